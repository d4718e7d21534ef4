import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.commands.catalogue import COMMANDS, TAGS
from catchwords.commands.line import arguments, asked_tags, joined, parse
from catchwords.core.errors import Misuse

LINK = "https://www.hklii.hk/en/cases/hkcfi/2019/123"


@pytest.mark.parametrize(
    ("typed", "name", "argument", "options"),
    [
        ("Summarise", "summarize", "", {}),
        ("summary please", "summarize", "", {}),
        ("Could you summarise this case?", "summarize", "", {}),
        (f"tags for {LINK}", "tags", LINK, {}),
        ("tags My Case (2).docx --count 5", "tags", "My Case (2).docx", {"count": 5}),
        ("tags --count=5 --method Words a.txt", "tags", "a.txt", {"count": 5, "method": "words"}),
        ("summarise this in 100 words please", "summarize", "", {"words": 100}),
        ("summary of a.pdf in 1 sentence", "summarize", "a.pdf", {"sentences": 1}),
        ("summarize —words 80", "summarize", "", {"words": 80}),
        ('tags "a --count 3.txt"', "tags", '"a --count 3.txt"', {}),
        (
            "similar to plaintiff's back pain --court “District Court”",
            "similar",
            "plaintiff's back pain",
            {"court": "District Court"},
        ),
        ("find similar to 1 3", "similar", "1 3", {}),
        ("cited by [2020] UKSC 5", "cited by", "[2020] UKSC 5", {}),
        ("simplify On Monday he said thanks", "simplify", "On Monday he said thanks", {}),
        ("export a.csv --overwrite", "export", "a.csv", {"overwrite": True}),
        ("?", "help", "", {}),
        (f"{LINK} --count 3", None, LINK, {"count": 3}),
        ("tags.txt", None, "tags.txt", {}),
    ],
)
def test_lines_as_people_type_them(typed, name, argument, options):
    line = parse(typed, COMMANDS, TAGS)
    assert (line.command and line.command.name, line.argument, line.options) == (name, argument, options)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("tags --cuont 3", "did you mean --count"),
        ("tags --count", "needs a value"),
        ("tags --count 0", "from 1 to 100"),
        ("tags --count ten", "whole number"),
        ("tags --method magic", "hybrid, dependency, constituency, words"),
        ("show --count 3", "help show"),
    ],
)
def test_a_wrong_option_is_named(typed, said):
    with pytest.raises(Misuse, match=said):
        parse(typed, COMMANDS, TAGS)


def test_a_pasted_judgement_keeps_its_dashes_and_lines():
    pasted = "The driver --count him in --said so.\n" * 20
    assert parse(pasted, COMMANDS, TAGS).argument == pasted.strip()


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("back pain, sick leave", ["back pain", "sick leave"]),
        ("“back injury” and ladder", ["back injury", "ladder"]),
        ('ladder and "back injury"', ["ladder", "back injury"]),
        ("pain and suffering; section 3", ["pain and suffering", "section 3"]),
        ("award of $180,000, occupiers' liability", ["award of $180,000", "occupiers' liability"]),
        ('"pain, suffering and loss", wrist', ["pain, suffering and loss", "wrist"]),
        ("“back pain,” “sick leave”", ["back pain", "sick leave"]),
        (" , ; ", []),
    ],
)
def test_tags_asked_for(typed, tags):
    assert asked_tags(typed) == tags


def test_windows_paths_keep_their_backslashes():
    assert arguments(r'C:\cases\a.pdf "C:\my cases\b.pdf"') == [r"C:\cases\a.pdf", r"C:\my cases\b.pdf"]


@given(st.lists(st.from_regex(r"[a-z][a-z' .\"()]{0,12}[a-z]", fullmatch=True), min_size=1, max_size=4))
def test_a_shells_arguments_come_back_whole(words):
    assert arguments(joined(["add", *words])) == ["add", *words]
