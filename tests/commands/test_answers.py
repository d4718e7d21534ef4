"""Each command through the chat, on the real engine and the invented samples."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from talk import LADDER, WET_FLOOR, Talk

from catchwords.commands.catalogue import COMMANDS
from catchwords.commands.reply import Cancelled, Diagram, Table
from catchwords.core.samples import SAMPLES

CLEANER = "52-year-old cleaner, slipped on a wet floor, fractured left wrist, plate and screws"


def paragraphs(talk):
    return {p["number"]: p["text"] for p in talk.data("show")["paragraphs"] if p["number"]}


def test_a_source_alone_opens_it_and_gives_its_tags(stocked):
    reply = stocked.data(WET_FLOOR)
    assert reply["judgement"]["citation"] == "[2023] HKDC 9001"
    assert reply["judgement"]["source"] == str(WET_FLOOR)
    assert len(reply["tags"]) == 10
    assert {tag["paragraph"] for tag in reply["tags"]} <= paragraphs(stocked).keys()
    assert stocked.data("tags") == reply


@pytest.mark.parametrize(
    "source", ["[2023] hkdc 9001", "DCPI 9001/2021", "Lam Siu Fong v Golden Heron", "lam siu fong"]
)
def test_a_case_in_the_library_opens_by_any_of_its_names(stocked, source):
    assert stocked.data(source)["judgement"]["citation"] == "[2023] HKDC 9001"


@pytest.mark.parametrize("written", ["{}", '"{}"', "'{}' ", "“{}”", "file://{}", "escaped"])
def test_a_dropped_file_opens(talk, tmp_path, written):
    path = tmp_path / "Lam's case (2).txt"
    path.write_bytes(WET_FLOOR.read_bytes())
    line = str(path).replace(" ", "\\ ").replace("(", "\\(") if written == "escaped" else written.format(path)
    assert talk.data(f"show {line}")["judgement"]["source"] == str(path)


def test_pasted_text_reads_as_its_file_does(stocked):
    assert stocked.data(WET_FLOOR.read_text(encoding="utf-8"))["tags"] == stocked.data(WET_FLOOR)["tags"]


@pytest.mark.parametrize("options", ["", "--words 60", "--sentences 3", "--aspect injury", "--method kmeans"])
@pytest.mark.parametrize("sample", [WET_FLOOR, LADDER])
def test_a_summary_quotes_the_paragraphs_that_it_names(stocked, sample, options):
    sentences = stocked.data(f"summarize {sample} {options}")["sentences"]
    texts = paragraphs(stocked)
    assert sentences
    assert all(sentence["text"] in texts[sentence["paragraph"]] for sentence in sentences)


def test_a_command_may_follow_its_source(stocked):
    assert stocked.data(f"{WET_FLOOR} summarise please") == stocked.data(f"summarize {WET_FLOOR}")


@pytest.mark.parametrize("line", ["show para 5", "show [5]", "show paragraph 5", "[5]", "show me para 5"])
def test_one_paragraph(stocked, line):
    stocked.data(WET_FLOOR)
    (paragraph,) = stocked.data(line)["paragraphs"]
    assert paragraph["number"] == "5"
    assert paragraph["sentences"][0].startswith("An employer must provide a safe place of work")


def test_picked_tags_find_other_cases_and_a_result_opens(stocked):
    tags = [tag["text"] for tag in stocked.data(WET_FLOOR)["tags"]]
    found = stocked.data("similar to 1 3")
    assert {reason["asked"] for match in found["matches"] for reason in match["because"]} <= {tags[0], tags[2]}
    assert "[2023] HKDC 9001" not in [match["citation"] for match in found["matches"]]
    assert stocked.data("open 1")["judgement"]["title"] == found["matches"][0]["title"]


@pytest.mark.parametrize("method", ["", "--method tags", "--method fulltext"])
def test_a_search_says_how_many_it_looked_through(stocked, method):
    matches = stocked.data(f"similar to back pain, sick leave {method}")["matches"]
    assert "[2022] HKDC 9004" in [match["citation"] for match in matches[:2]]
    assert "12 judgements" in stocked.notes(f"similar to back pain, sick leave {method}")


def test_filters(stocked):
    matches = stocked.data(f"similar to {WET_FLOOR} --years 2022- --court district")["matches"]
    assert matches
    assert all(match["date"] >= "2022" and "District" in match["court"] for match in matches)


def test_nothing_close_is_an_empty_list_with_nothing_to_open(stocked):
    stocked.data("library")
    assert stocked.data("similar to quantum chromodynamics of penguins")["matches"] == []
    assert "No results" in stocked("open 1").error


def test_an_empty_library_says_how_to_fill_it(talk):
    assert "“add”" in talk.notes("similar to negligence")
    assert "“add”" in talk.notes("library")


def test_a_clients_story_gets_comparable_awards(stocked):
    reply = stocked(f"similar to {CLEANER}")
    (table,) = (section for section in reply.sections if isinstance(section, Table))
    rows = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
    assert any("as described in" in row["Case"] and "Kwan Lai Chun" in row["Case"] for row in rows)
    assert any("[2023] HKDC 9001" in row["Case"] and "300,000" in row["PSLA"] for row in rows)
    assert "not adjusted for inflation" in stocked.notes(f"similar to {CLEANER}")


def test_a_brief(stocked):
    brief = stocked.data(f"brief {WET_FLOOR}")
    psla = next(award for award in brief["awards"] if award["head"] == "PSLA")
    assert (psla["amount"], psla["currency"], psla["basis"]) == (300_000, "HKD", "decided")
    assert brief["outcome"]
    linked = {authority["citation"]: bool(authority["library"]) for authority in brief["authorities"]}
    assert linked == {"[2021] HKDC 9002": True, "[2012] 9 HKLRD 901": False}
    assert "subsequent history not checked" in stocked.notes("brief")


def test_cited_by(stocked):
    citing = stocked.data("cited by [2021] HKDC 9002")["cited_by"]
    assert {case["citation"]: case["paragraphs"][0] for case in citing} == {
        "[2023] HKDC 9001": "10",
        "[2023] HKDC 9006": "7",
    }


def test_a_source_and_a_question(stocked):
    assert stocked.data(f"{WET_FLOOR} any use on contributory negligence?")["passages"]
    assert stocked.data("anything on defamation?")["passages"] == []
    assert "absent" in stocked.notes("find defamation")


@pytest.mark.parametrize("chatter", ["can you take a look at this?", "FYI, new judgment", "thoughts on this one?"])
def test_a_source_with_small_talk_gets_its_tags(stocked, chatter):
    assert stocked.data(f"{chatter} {WET_FLOOR}")["tags"]


def test_why_shows_the_sentence_and_its_parse(stocked):
    tag = stocked.data(WET_FLOOR)["tags"][2]
    reply = stocked("why 3")
    assert reply.data["tag"] == tag
    assert reply.data["sentence"] in paragraphs(stocked)[tag["paragraph"]]
    assert "In broader terms: " in stocked.notes("why 3")
    assert any(isinstance(section, Diagram) and "NP" in section.text for section in reply.sections)


def test_concepts(talk):
    concept = talk.data("concepts negligence")
    assert concept["broader"] == ("Tort",)
    assert "Contributory negligence" in concept["narrower"]
    assert "did you mean “negligence”" in talk("concepts neglignece").error


def test_simplify(stocked):
    assert stocked.data("simplify She fell and he ran away.")["simple"] == ["She fell.", "He ran away."]
    stocked.data(WET_FLOOR)
    assert len(stocked.data("simplify para 1")["simple"]) >= 3


def test_an_old_reply_can_be_followed_after_a_restart(stocked):
    first = stocked(WET_FLOOR)
    stocked.data(LADDER)
    restarted = Talk(stocked.chat.engine.home)
    assert restarted.data("why 1", after=first.id)["tag"] == first.data["tags"][0]


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("sumarize", 2, "did you mean “summarize”"),
        ("frobnicate the widget", 2, "is not a command"),
        ("help smilar", 2, "did you mean “similar”"),
        ("summarize", 1, "No judgement is open"),
        ("tags missing.docx", 1, "no file called missing.docx"),
        ("similar to 1 3", 1, "No tags have been shown"),
        ("similar to Nobody v Nobody", 1, "not a link, a citation, a file or a case in the library"),
        ("similar to tort --years soon", 2, "2015-2020"),
        (f"summarize {WET_FLOOR} --words 5 --sentences 5", 2, "not both"),
        ("export a.docx", 1, "nothing to export"),
        ("remove", 2, "which judgement"),
    ],
)
def test_a_mistake_gets_one_sentence(talk, line, status, said):
    reply = talk(line)
    assert (reply.status, said in reply.error, "\n" in reply.error) == (status, True, False)


@pytest.mark.parametrize("line", ["why 11", "why 0", "similar to 1 99", "show para 999"])
def test_a_number_out_of_range_says_what_there_is(stocked, line):
    stocked.data(WET_FLOOR)
    assert any(said in stocked(line).error for said in ("from 1 to 10", "its last is"))


def test_progress_can_cancel(talk):
    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        talk(f"add {WET_FLOOR}", progress=cancel)
    assert talk.data("library")["count"] == 0


def test_completion(stocked):
    tag = stocked.data(WET_FLOOR)["tags"][0]["text"]

    def complete(line):
        return stocked.chat.complete(line, "main")

    assert "summarize" in complete("summ")
    assert complete("tags --me") == ["tags --method"]
    assert complete("tags --method h") == ["tags --method hybrid"]
    assert f"similar to ladder, {tag}" in complete(f"similar to ladder, {tag[:3]}")
    assert "concepts contributory negligence" in complete("concepts contributory n")
    assert complete(f"add {str(WET_FLOOR)[:-6]}") == [f"add {WET_FLOOR}"]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_help_has_examples_for_every_command(talk, command):
    assert command.examples[0] in talk.notes(f"help {command.name}")


# Commands that write files or use the network are left out, since their argument is random.
HARMLESS = ["", *(c.name for c in COMMANDS if c.name not in ("export", "backup", "add", "remove", "download-parser"))]
PIECES = [
    "to",
    "1",
    "99",
    "²",
    "para",
    "[",
    "]",
    '"',
    "'",
    ",",
    "--count",
    "--years",
    "--court",
    "NOT",
    "*",
    "id:",
    "?",
    "\0",
]


@given(st.sampled_from(HARMLESS), st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=6))
def test_no_line_meets_a_fault(stocked, command, pieces):
    stocked.data(SAMPLES[0])
    assert "fault of its own" not in (stocked(" ".join([command, *pieces])).error or "")


@pytest.mark.parametrize("command", ["tags", "summarize", "summarize --method kmeans", "brief", "show", "similar to"])
@pytest.mark.parametrize(
    "content",
    [
        b"",
        bytes(range(256)) * 8,
        b"1. " + b"the driver was negligent and " * 1000 + b"he fell.",
        b"no full stops in this claim for damages\n" * 200,
        b"<html><table>" + b"<tr><td>PSLA</td><td>$100,000</td></tr>" * 50 + b"</table></html>",
        b"1. The appeal fails.",
    ],
    ids=["empty", "binary", "one sentence", "no full stops", "only a table", "three words"],
)
def test_no_odd_file_meets_a_fault(stocked, tmp_path, command, content):
    (tmp_path / "odd.txt").write_bytes(content)
    assert "fault of its own" not in (stocked(f"{command} {tmp_path / 'odd.txt'}").error or "")


@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=False), st.integers(20, 400))
def test_what_is_quoted_from_a_mangled_judgement_is_in_it(talk, tmp_path, sample, random, words):
    lines = [line for line in sample.read_text(encoding="utf-8").split("\n\n") if random.random() < 0.8]
    (tmp_path / "mangled.txt").write_text("\n\n".join(lines), encoding="utf-8")
    reply = talk(f"summarize {tmp_path / 'mangled.txt'} --words {words}")
    assert "fault of its own" not in (reply.error or "")
    for sentence in reply.data.get("sentences", ()):
        assert any(p.number == sentence["paragraph"] and sentence["text"] in p.text for p in reply.judgement.paragraphs)


@pytest.mark.parametrize("line", ["'{}' '{}'", "tags {} {}"])
def test_a_second_file_is_not_passed_over_in_silence(talk, line):
    assert "one file at a time" in talk(line.format(WET_FLOOR, LADDER)).error


def test_a_question_that_finds_nothing_says_how_it_was_searched_for(talk):
    talk.data(WET_FLOOR)
    assert "“brief” gives" in talk.notes("was there a helicopter?")
    assert "“brief” gives" not in talk.notes("find helicopter")
