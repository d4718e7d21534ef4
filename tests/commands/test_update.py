"""A library that other models or another concept tree analysed."""

import shutil

import pytest
from shelves import entry, written
from talk import LADDER, SUPERMARKET, WET_FLOOR, Talk

from catchwords.commands.reply import Cancelled
from catchwords.core import updating
from catchwords.core.home import Home


@pytest.fixture
def later(talk, home, tmp_path):
    """The chat after the tree has changed, with the files gone, and an upload open."""
    for sample in (SUPERMARKET, LADDER):
        talk.data(f"add {shutil.copy(sample, tmp_path / 'gone.txt')}")
    talk.data(shutil.copy(WET_FLOOR, tmp_path / "gone.txt"))
    (tmp_path / "gone.txt").unlink()
    (home.folder / "ours.txt").write_text("Retail\n  Supermarket aisle\n")
    (home.folder / "settings.toml").write_text('extra_concepts = "ours.txt"')
    return Talk(Home.default())


def stale(talk):
    return talk.chat.engine.library.count_stale(talk.chat.engine.version)


def test_a_small_library_is_updated_by_the_next_search_which_says_so_once(later):
    before = later.chat.engine.library.listing()
    assert stale(later) == 2
    assert "first analysed 2 judgements again" in later.notes("similar")
    assert (stale(later), later.chat.engine.library.listing()) == (0, before)
    assert "analysed" not in later.notes("similar")
    assert later.data("similar to spillage")["searched"] == 2


def test_a_large_library_answers_at_once_until_it_is_told_to_update(later, monkeypatch):
    monkeypatch.setattr(updating, "_MOST_AWAITED", 1)
    assert later.data("similar to spillage")["matches"]
    assert "“library update”" in later.notes("similar to spillage")
    assert stale(later) == 2
    assert later.data("library update") == {"updated": 2, "failed": []}
    assert "library update" not in later.notes("similar to spillage")


def test_an_update_that_is_stopped_goes_on_from_where_it_was(later):
    def stop(doing, done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        later("library update", progress=stop)
    assert later.data("library update")["updated"] == 1


def test_a_second_search_does_not_wait_for_the_update_that_the_first_began(later):
    answers = []

    def meanwhile(doing, done, total):
        if total and not done:
            answers.append((later.data("similar to spillage", "other")["searched"], stale(later)))

    later.data("similar to spillage", progress=meanwhile)
    assert answers == [(2, 2)]


def test_an_entry_that_cannot_be_analysed_is_kept_named_and_delays_only_one_search(talk):
    talk.chat.engine.library.add(entry(written(source="empty.txt")))
    steps = []
    for _ in range(2):
        talk.data("similar to ladder", progress=lambda doing, done, total: steps.append((done, total)))
    assert steps.count((1, 1)) == 1
    reply = talk("library update")
    assert (reply.status, [failure["source"] for failure in reply.data["failed"]]) == (1, ["empty.txt"])
    assert talk.data("library")["count"] == 1
