"""The installed command, in processes of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from talk import LADDER, WET_FLOOR, Talk

CATCHWORDS = str(Path(sys.executable).with_name("catchwords"))
HEAVY = {"gensim", "nltk", "scipy", "sklearn", "slack_bolt", "stanza", "textual", "torch"}


def run(*words, lines="", **environment):
    return subprocess.run(
        [CATCHWORDS, *map(str, words)], input=lines, capture_output=True, encoding="utf-8", env=os.environ | environment
    )


def test_the_demo_shows_the_whole_flow_and_leaves_nothing(home):
    done = run("demo")
    assert (done.returncode, done.stderr) == (0, "")
    for said in ("Added 12 judgements", "[2023] HKDC 9001", "Outcome", "Looked through", "PSLA", "invented"):
        assert said in done.stdout
    assert Talk(home).data("library")["count"] == 0


def test_one_line_goes_on_from_the_one_before(tmp_path):
    path = tmp_path / "Lam's case.txt"
    path.write_bytes(WET_FLOOR.read_bytes())
    run("show", path)
    reply = json.loads(run("show", "para", "1", "--json").stdout)
    assert reply["judgement"]["source"] == str(path)
    assert [paragraph["number"] for paragraph in reply["paragraphs"]] == ["1"]


def test_batch_is_a_new_conversation_that_goes_on_after_a_failure():
    run("show", LADDER)
    done = run("batch", "--json", lines=f"\ufeffshow [1]\r\n\r\nshow {WET_FLOOR}\r\nshow [2]\r\n")
    failed, _, shown = map(json.loads, done.stdout.splitlines())
    assert "No judgement is open" in failed["error"]
    assert shown["judgement"]["citation"] == "[2023] HKDC 9001"
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("words", "status"), [(["sumarize"], 2), (["tags", "missing.pdf"], 1), ([], 2), (["demo", "x"], 2)]
)
def test_an_error_is_one_line_on_standard_error(words, status):
    done = run(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)


def test_a_judgements_text_is_never_markup(tmp_path):
    text = "1. [T]he court [sic] held [/b] that :smile: \x1b[31mthe claim fails."
    (tmp_path / "a.txt").write_text(text)
    shown = run("show", tmp_path / "a.txt").stdout
    assert "[T]he court [sic] held [/b] that :smile:" in shown
    assert "\x1b" not in shown


def imported_by(*words):
    done = run(*words, PYTHONPROFILEIMPORTTIME="1")
    return {line.split("|")[-1].strip() for line in done.stderr.splitlines()}


def test_parsing_imports_neither_transformers_nor_torchs_compiler():
    imported = imported_by("simplify She slipped and fell.")
    assert "stanza" in imported
    assert not imported & {"transformers.utils", "torch._dynamo"}


@pytest.mark.parametrize("words", [["--help"], ["tags", WET_FLOOR], ["summarize", WET_FLOOR], ["brief", WET_FLOOR]])
def test_help_and_cached_answers_load_no_model(home, words):
    Talk(home).data(" ".join(map(str, words)))
    imported = imported_by(*words)
    assert "catchwords.commands.chat" in imported
    assert not imported & HEAVY
