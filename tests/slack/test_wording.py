"""What comes in from Slack, what goes out, and what the app asks for. Names are invented."""

import json
from importlib.resources import files

import pytest
from fake_slack import faults, said
from hypothesis import given
from hypothesis import strategies as st

from catchwords.assistant.slack.api import SCOPES
from catchwords.assistant.slack.blocks import messages
from catchwords.assistant.slack.drawing import Drawing
from catchwords.assistant.slack.question import typed
from catchwords.commands import reply
from catchwords.core.analysis import Aspect, Match, Reason, Tag
from catchwords.core.judgement import Case, Quotation


@pytest.mark.parametrize(
    ("sent", "line"),
    [
        ("<@UBOT> tags <https://a.example/x?a=1&amp;section=2>", "tags https://a.example/x?a=1&section=2"),
        ("<https://a.example/x|Ho v Ng> <@UBOT|catchwords>", "https://a.example/x"),
        ("export <http://notes.md|notes.md>", "export notes.md"),
        ("<@UBOT> `similar to 1 3`", "similar to 1 3"),
        ("*[2019] HKCFI 123*", "[2019] HKCFI 123"),
        ("find A &lt;b&gt; &amp;amp; C", "find A <b> &amp; C"),
        ("word " * 100 + "<https://a.example/x|Ho v Ng>", "word " * 100 + "Ho v Ng"),
    ],
)
def test_slacks_markup_is_taken_off(sent, line):
    assert typed(sent) == line


@given(
    st.sampled_from(["Z", "Z ", "Z\n", "𠮷Z", "Z<&"]), st.sampled_from([0, 1, 74, 151, 3001, 12000]), st.integers(1, 23)
)
def test_every_kind_of_section_fits_slacks_limits_with_nothing_cut_off(unit, repeats, count):
    text = unit * repeats
    case, quotation = Case(text), Quotation(text, "12", 0)
    for section, times in [
        (reply.CaseHeader(case), 1),
        (reply.Heading(text), 1),
        (reply.Note(text), 1),
        (reply.Diagram(text), 1),
        (reply.Quotations((quotation,) * count), count),
        (reply.TagList((Tag(text, (), Aspect.FACTS, 1, quotation),) * count), count),
        (reply.MatchList((Match("1", case, 1, (Reason(text, quotation),)),) * count), 3 * count),
        (reply.Table(("a", "b", "c"), ((text, None, text),) * count), 2 * count),
        (reply.Table(("a", "b"), ((text, text),) * count, opens=("1",) * count), 2 * count),
    ]:
        drawn = Drawing(reply.Reply((section,)), None).blocks()
        assert [fault for message in messages(drawn) for fault in faults(message)] == []
        assert said({"blocks": drawn}).count("Z") >= repeats * times


def test_the_manifest_asks_for_just_the_scopes_that_are_used():
    manifest = json.loads((files("catchwords.assistant.slack") / "manifest.json").read_text())
    assert set(manifest["oauth_config"]["scopes"]["bot"]) == set(SCOPES)
    assert manifest["settings"]["socket_mode_enabled"]
