"""Adding, finding and removing. The names are invented."""

import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shelves import VERSION, entry, numbered, retitled, sample, tags_for, written

from catchwords.core.analysis import Filters
from catchwords.core.errors import CatchwordsError
from catchwords.core.library import Library
from catchwords.core.library.sameness import fingerprint

CASES = {
    "trial": {
        "title": "O'Hare Zoë v Tinsel Freight Limited",
        "citation": "[2019] HKDC 9301",
        "action_number": "DCPI 9306/2015",
        "court": "District Court",
        "date": "2019-03-04",
    },
    "costs": {
        "title": "O'Hare Zoë v Tinsel Freight Limited",
        "action_number": "DCPI 9306/2015",
        "court": "District Court",
        "date": "2020-01-09",
    },
    "appeal": {"title": "Pell v Harrow", "citation": "[2021] HKCA 9007", "court": "Court of Appeal"},
    "final": {"title": "Harrow v Pell", "citation": "[2022] HKCFA 907", "court": "Court of Final Appeal"},
}


@pytest.fixture
def filled(library):
    for name, case in CASES.items():
        library.add(entry(written(f"This is the {name} in {name} matters.", source=name, **case)))
    return library


def sources(records):
    return [record.case.source for record in records]


def test_a_judgement_comes_back_whole_in_another_process(library, home):
    judgement = sample("wet-floor")
    tags = tags_for(judgement, "wet floor")
    record, is_new = library.add(pickle.loads(pickle.dumps(entry(judgement, tags))), "U1")
    again = Library(home)
    assert is_new and record.added_by == "U1"
    assert again.record(judgement.id) == record
    assert again.judgement(judgement.id) == judgement
    assert again.tags(judgement.id) == tags


def test_a_twin_is_known_before_tagging_and_changes_nothing(library):
    first, _ = library.add(entry(sample("wet-floor")), "U1")
    twin, before = retitled(sample("wet-floor")), library.generation()
    assert library.twin(fingerprint(twin)) == first
    assert library.twin(fingerprint(sample("ladder"))) is None
    assert library.add(entry(twin), "U2") == (first, False)
    assert (library.count(), library.generation()) == (1, before)


def test_another_text_that_claims_a_citation_overwrites_nothing(library):
    real = sample("wet-floor")
    library.add(entry(real))
    assert library.add(entry(replace(sample("ladder"), case=real.case)))[1]
    assert library.judgement(real.id) == real
    assert len(library.look_up(real.case.citation)) == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[2019] HKDC 9301", ["trial"]),
        ("2019 hkdc 9301", ["trial"]),
        ("DCPI 9306/2015", ["costs", "trial"]),
        ("dcpi009306_2015", ["costs", "trial"]),
        ("DCPI No. 9306 of 2015", ["costs", "trial"]),
        ("O’Hare Zoe vs Tinsel Freight Ltd.", ["costs", "trial"]),
        ("Pell v Harrow", ["appeal"]),
        ("Harrow v Pell", ["final"]),
        ("Harrow", ["final", "appeal"]),
        ("Pell v Harrow [2021] HKCA 9007", ["appeal"]),
        ("[2019] HKDC 930", []),
        ("2019", []),
        ("district court", []),
        ("Tin", []),
        ("v", []),
        ("%", []),
    ],
)
def test_look_up(filled, text, expected):
    assert sources(filled.look_up(text)) == expected


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ("", ["final", "appeal", "costs", "trial"]),
        ("tinsel 2020", ["costs"]),
        ("tins", ["costs", "trial"]),
        ("%", []),
        (Filters(court="district court"), ["costs", "trial"]),
        (Filters(court="HKCFA"), ["final"]),
        (Filters(court="Court of Appeal"), ["appeal"]),
        (Filters(first_year=2020, last_year=2021), ["appeal", "costs"]),
        (Filters(last_year=10**30), ["final", "appeal", "costs", "trial"]),
    ],
)
def test_listing_and_count(filled, wanted, expected):
    assert sources(filled.listing(wanted)) == expected
    assert sources(filled.listing(wanted, 1)) == expected[:1]
    assert filled.count(wanted) == len(expected)


@given(st.text(st.characters(), max_size=30))
def test_no_text_is_read_as_a_query(filled, text):
    assert len(filled.look_up(text)) <= len(CASES)
    assert len(filled.listing(text)) == filled.count(text)


@pytest.mark.parametrize(
    ("added_by", "guest", "allowed"), [("U1", "U1", True), ("U1", None, True), ("U1", "U2", False), (None, "U1", False)]
)
def test_a_guest_removes_only_what_they_added(library, added_by, guest, allowed):
    record, _ = library.add(entry(numbered(1)), added_by)
    if allowed:
        assert library.remove(record.id, guest) == record
    else:
        with pytest.raises(CatchwordsError, match="only the judgements that you added"):
            library.remove(record.id, guest)
    assert library.count() == (not allowed)


def test_remove_leaves_no_text_in_the_files(library, home):
    entries = [
        entry(one, tags_for(one, f"secret{n}x"), derived={"note": f"secret{n}x" + "!" * (n * 37 % 900)})
        for n, one in enumerate(map(numbered, range(60)))
    ]
    library.add_all(entries)
    for n in range(0, 60, 3):
        library.remove(entries[n].id)
    left = b"".join(path.read_bytes() for path in home.folder.glob("library*"))
    for n, each in enumerate(entries):
        traces = [f"secret{n}x".encode(), each.case.title.encode(), each.judgement, each.indexed.concordance]
        assert any(trace in left for trace in traces) == bool(n % 3)
    with pytest.raises(CatchwordsError, match="not in the library"):
        library.judgement(entries[0].id)


def test_a_stale_entry_is_replaced_from_its_stored_text(library):
    old, _ = library.add(entry(sample("ladder"), version="old"), "U1")
    library.add(entry(sample("wet-floor")))
    assert (library.stale(VERSION), library.count_stale(VERSION)) == ([old.id], 1)
    judgement = library.judgement(old.id)
    library.replace(entry(judgement, tags_for(judgement, "ladder")))
    assert library.stale(VERSION) == []
    assert library.record(old.id) == old
    assert [tag.text for tag in library.tags(old.id)] == ["ladder"]


def test_replace_does_not_bring_back_what_was_removed(library):
    library.replace(entry(numbered(1)))
    assert library.count() == 0


def test_derived_values_and_citations_go_with_their_entry(filled):
    record, _ = filled.add(entry(numbered(1), derived={"ages": [52]}, cites=["dcpi 9306 of 2015", "[1901] AC 1"]))
    cited = filled.look_up("[2019] HKDC 9301")[0].case
    assert filled.derived("ages", tuple[int, ...]) == {record.id: (52,)}
    assert filled.derived("other", tuple[int, ...]) == {}
    assert filled.derived("ages", dict[str, int]) == {}  # as if a later version had changed its shape
    assert filled.citing(cited) == [record]
    filled.remove(record.id)
    assert (filled.derived("ages", list[int]), filled.citing(cited)) == ({}, [])
