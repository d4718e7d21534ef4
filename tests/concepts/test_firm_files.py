import unicodedata

import pytest

from catchwords.core.concepts import concept_tree, concepts_version
from catchwords.core.errors import CatchwordsError

OUTLINE = "# The firm’s terms, for our café and pâtisserie clients\n"
OUTLINE += "Café law | bistro law\n\n    *Menu  # too bare\n\tWaiter’s lien\n\t\tTip\n"


def tree_with(home, content, setting="extra_concepts"):
    home.file("settings.toml").write_text(f'{setting} = "ours.txt"')
    if content is not None:
        home.file("ours.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    return concept_tree(home)


def test_without_settings_the_shipped_tree_is_used(home):
    assert concept_tree(home) is concept_tree()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_replaces_the_tree_however_it_was_saved(home, encoding):
    tree = tree_with(home, OUTLINE.replace("\n", "\r\n").encode(encoding), "concepts")
    assert [(concept.path, concept.generic) for concept in tree] == [
        (("Café law",), False),
        (("Café law", "Menu"), True),
        (("Café law", "Waiter’s lien"), False),
        (("Café law", "Waiter’s lien", "Tip"), False),
    ]
    assert tree.lookup("bistro law").name == "Café law"
    assert tree.lookup("negligence") is None


def test_a_term_whose_accents_were_saved_apart_from_their_letters_is_found(home):
    assert tree_with(home, unicodedata.normalize("NFD", "Pâtisserie law"), "concepts").find("under pâtisserie law")


def test_a_file_adds_terms_and_synonyms_under_shipped_ones(home):
    tree = tree_with(
        home,
        "Negligence > Drone strike | falling drone\n  Rotor cut\n"
        "Whiplash | neck snap\n  Dodgem whiplash\n"
        "Tort > Nuisance > Karaoke noise\n"
        "Rotor cut > Rotor nick\n",
    )
    assert tree.lookup("rotor nicks").path == ("Tort", "Negligence", "Drone strike", "Rotor cut", "Rotor nick")
    assert tree.broader(tree.lookup("dodgem whiplash")) is tree.lookup("neck snap") is tree.lookup("whiplash")
    assert tree.lookup("karaoke noise").path == ("Tort", "Nuisance", "Karaoke noise")
    assert len(tree) == len(concept_tree()) + 5


def test_a_parent_may_be_defined_after_its_child(home):
    assert tree_with(home, "Pets > Dogs\nPets", "concepts").lookup("dog").path == ("Pets", "Dogs")


def test_an_edit_takes_effect_and_changes_the_version(home):
    before = tree_with(home, "Pets", "concepts")
    after = tree_with(home, "Pets\n  Dogs", "concepts")
    assert (len(before), len(after)) == (1, 2)
    assert before.version != after.version == concepts_version(home)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Pets\n  Dogs\nDogs > Pets", 'ours.txt, line 3: putting "Pets" under "Dogs" makes a cycle'),
        ("Pets\n  Dogs\n    Pets", "line 3: .* makes a cycle"),
        ("Pets > Pets", "line 1: .* makes a cycle"),
        ("Pets\n\nFarm > Cows", 'line 3: "Cows" is an orphan: its parent, "Farm", is not in the tree'),
        ("# note\n  Dogs", 'line 2: "Dogs" is an orphan'),
        ("Pets\n  Dogs\nFarm\n  Dog", r'line 4: "Dog" cannot have a second parent.*"Pets" \(ours.txt, line 2\)'),
        ("Pets\nFarm\n  Pets > Dogs", 'line 3: "Dogs" has two parents'),
        ("Pets\n  Dogs | hounds\n  Wolves | hound", 'line 3: "hound" already stands for "Dogs"'),
        ("Pets\n  | hounds", "line 2: a term has no word in it"),
        ("".join(f"{' ' * depth}Level {depth}\n" for depth in range(2000)), "line 31: .* more than 30 levels deep"),
        ("# nothing yet\n", "ours.txt has no terms"),
        (b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)), "ours.txt is not plain text"),
        (None, "ours.txt cannot be read: No such file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_file_is_refused_with_its_line(home, content, message):
    with pytest.raises(CatchwordsError, match=message):
        tree_with(home, content, "concepts")


def test_a_clash_with_the_shipped_tree_names_both_files(home):
    with pytest.raises(CatchwordsError, match=r'ours.txt, line 1: .* under "Tort" \(tort.txt, line \d+\)'):
        tree_with(home, "Contract > Negligence")
