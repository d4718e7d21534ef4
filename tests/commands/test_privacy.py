"""Who may see and do what, and what is left behind."""

import stat
import time

import pytest
from talk import LADDER, WET_FLOOR, Talk

from catchwords.commands.conversations import LIFETIME
from catchwords.commands.reply import Attachment
from catchwords.core.home import Home

UPLOAD = (Attachment("client.txt", WET_FLOOR.read_bytes()),)


def on_disk(folder, words=b"wet floor"):
    return any(words in path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("command", ["", "tags", "show", "summarize", "similar to", "brief", "add", "remove"])
def test_a_guest_cannot_tell_a_real_path_from_a_missing_one(talk, command):
    missing = WET_FLOOR.with_name("01-dry-floor.txt")
    real, absent = (talk(f"{command} {path}", guest="U1") for path in (WET_FLOOR, missing))
    assert real.status
    assert real.judgement is None
    assert str(real.data).replace("wet", "dry") == str(absent.data)


@pytest.mark.parametrize("line", ["backup {}/a.db", "export {}/a.md", "download-parser", "add --cluster 127.0.0.1:1"])
def test_a_guest_writes_nothing_on_the_server(talk, tmp_path, line):
    talk.data("", guest="U1", uploads=UPLOAD)
    assert talk(line.format(tmp_path), guest="U1").status == 2
    assert not list(tmp_path.glob("a.*"))


def test_an_upload_belongs_to_its_conversation_until_it_is_added(talk):
    reply = talk("", "one", guest="U1", uploads=UPLOAD)
    assert talk.data("Lam Siu Fong", "one", guest="U1")["tags"]
    for line in ("Lam Siu Fong", "client.txt", f"open id:{reply.judgement.id}", "summarize", "DCPI 9001/2021"):
        assert talk(line, "two", guest="U2").error
    assert talk("summarize", "two", guest="U2", after=reply.id).error
    assert talk.data("similar to wet floor", "two", guest="U2")["matches"] == []

    assert "shared" in talk.notes("add", "one", guest="U1")
    assert talk.data("Lam Siu Fong", "two", guest="U2")["tags"]
    assert talk.data("library")["judgements"][0]["added_by"] == "U1"


def test_a_guest_removes_only_what_they_added(talk):
    talk.data("add", guest="U1", uploads=UPLOAD)
    assert talk("remove Lam Siu Fong", guest="U2").status == 1
    talk.data("remove Lam Siu Fong", guest="U1")
    assert talk.data("library")["count"] == 0


def test_forget_leaves_no_trace(talk, home):
    for line in (WET_FLOOR, "why 1", "summarize", "simplify She slipped on the wet floor and fell."):
        talk.data(line)
    assert on_disk(home.folder)
    talk.data("forget")
    assert not on_disk(home.folder)
    assert "No judgement is open" in talk("tags").error


def test_remove_takes_a_judgement_out_of_the_cache(talk, home):
    for line in (f"add {WET_FLOOR}", f"brief {WET_FLOOR}"):
        talk.data(line)
    assert on_disk(home.cache)
    talk.data(f"remove {WET_FLOOR}")
    assert not on_disk(home.cache)


def test_a_conversation_expires(talk, home, monkeypatch):
    talk.data(WET_FLOOR)
    later = time.time() + LIFETIME + 1
    monkeypatch.setattr(time, "time", lambda: later)
    talk.data("help", "another")
    assert not on_disk(home.folder)
    assert "No judgement is open" in talk("tags").error


def test_a_home_is_its_owners_alone_and_takes_no_invented_sample(tmp_path):
    (tmp_path / "real").mkdir(mode=0o755)
    talk = Talk(Home.at(tmp_path / "real"))
    assert "invented" in talk(f"add {LADDER}").data["failed"][0]["error"]
    talk.data(LADDER)
    for path in (tmp_path / "real", *(tmp_path / "real").rglob("*")):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


def test_a_files_name_is_never_taken_for_the_citation_in_it(talk):
    name = "[2023] HKDC 9001.txt"
    talk.data(f"add {WET_FLOOR}")
    assert talk(name).error == f"There is no file called {name}."
    talk.data("", guest="U1", uploads=(*UPLOAD, Attachment(name, LADDER.read_bytes())))
    assert talk.data(name, guest="U1")["judgement"]["citation"] == "[2020] HKDC 9003"
