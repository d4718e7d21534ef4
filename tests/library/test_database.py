"""Faults, formats and several users at once. `format-1.sqlite.xz` holds three of the invented samples."""

import lzma
import pickle
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from shelves import VERSION, entry, numbered, sample

from catchwords.core.concepts import concept_tree
from catchwords.core.engine import Engine
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.library import Library, database
from catchwords.core.library.database import FILE_NAME
from catchwords.core.recommendation.recommender import Recommender

ADDER = """
import pickle, sys
from catchwords.core.home import Home
from catchwords.core.library import Library
library = Library(Home.default())
for entry in pickle.load(sys.stdin.buffer):
    if library.add(entry)[1]:
        print(entry.id, flush=True)
assert "numpy" not in sys.modules
"""


def adding(entries):
    process = subprocess.Popen([sys.executable, "-c", ADDER], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    process.stdin.write(pickle.dumps(entries))
    process.stdin.close()
    return process


def sql(home, statement):
    with closing(sqlite3.connect(home.folder / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_processes_and_threads_add_each_judgement_once(library):
    entries = [entry(numbered(n)) for n in range(12)]
    with adding(entries) as one, adding(entries[::-1]) as other, ThreadPoolExecutor(4) as threads:
        added = [record.id for record, is_new in threads.map(library.add, entries * 2) if is_new]
        added += (one.stdout.read() + other.stdout.read()).decode().split()
    assert (one.returncode, other.returncode) == (0, 0)
    assert sorted(added) == sorted(each.id for each in entries)


def test_a_kill_loses_nothing_acknowledged_and_leaves_nothing_half_there(library, home):
    with adding([entry(numbered(n)) for n in range(60)]) as process:
        acknowledged = [process.stdout.readline().decode().strip() for _ in range(5)]
        process.kill()
    assert library.records(acknowledged).keys() == set(acknowledged)
    for table in ("texts", "signatures", "tag_vectors", "concordances", "fulltext"):
        assert sql(home, f"SELECT count(*) FROM {table}") == [(library.count(),)]


def test_a_full_disk_is_one_sentence_and_leaves_the_library_as_it_was(library):
    library.add(entry(numbered(1)))
    library._database.rows("PRAGMA max_page_count = 1")  # SQLite then fails just as on a full disk
    with pytest.raises(CatchwordsError, match="disk is full"):
        library.add_all(entry(sample(name)) for name in ("ladder", "wet-floor"))
    assert library.count() == 1
    library.close()
    assert library.add(entry(sample("ladder")))[1]


def test_a_removal_stands_and_says_so_when_the_file_cannot_be_rewritten(home):
    engine = Engine(home)
    record, _ = engine.library.add(entry(numbered(1)))
    engine.cache.put(("tags",), "secret", record.id)
    with engine.library._database.connection() as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # VACUUM attaches the copy that it writes
    with pytest.raises(CatchwordsError, match="removed, but fragments may stay"):
        engine.remove(record.id, None)
    assert (engine.library.count(), engine.cache.get(("tags",), str)) == (0, None)


@pytest.mark.parametrize("kept", [0, 5000])
def test_a_corrupt_file_is_one_sentence_and_is_not_touched(library, home, kept):
    library.add(entry(sample("ladder")))
    library.close()
    path = home.folder / FILE_NAME
    path.write_bytes(damaged := path.read_bytes()[:kept] + b"not a database" * 999)
    with pytest.raises(CatchwordsError, match="damaged"):
        library.listing()
    assert path.read_bytes() == damaged


def test_a_newer_library_is_refused_untouched(library, home):
    library.add(entry(numbered(1)))
    sql(home, "PRAGMA user_version = 99")
    with pytest.raises(CatchwordsError, match="newer"):
        library.add(entry(numbered(2)))
    library.close()
    before = (home.folder / FILE_NAME).read_bytes()
    with pytest.raises(CatchwordsError, match="newer"):
        Library(home).count()
    assert (home.folder / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(("last_step", "format"), [("CREATE TABLE more (x)", 1), ("NOT SQL", 0)])
def test_a_migration_happens_whole_or_not_at_all(library, home, monkeypatch, last_step, format):
    library.add(entry(numbered(1)))
    now = len(database.MIGRATIONS)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, ("CREATE TABLE notes (x)", last_step)))
    if format:
        assert Library(home).count() == 1
    else:
        with pytest.raises(CatchwordsError):
            Library(home).count()
    assert sql(home, "PRAGMA user_version") == [(now + format,)]
    assert sql(home, "SELECT count(*) FROM sqlite_master WHERE name = 'notes'") == [(format,)]


def test_a_format_1_library_is_brought_up_to_date_without_its_files(library, home):
    home.file(FILE_NAME).write_bytes(lzma.decompress((Path(__file__).parent / "format-1.sqlite.xz").read_bytes()))
    assert [record.added_by for record in library.look_up("[2023] HKDC 9001")] == ["U1"]
    stale = library.stale(VERSION)
    assert len(stale) == 3
    for id in stale:
        assert library.tags(id)
        library.replace(entry(library.judgement(id)), id)
    (match,) = Recommender(library, concept_tree()).similar_to_tags(["wet floor"]).matches
    assert match.case.citation == "[2023] HKDC 9001"


def test_vectors_of_another_model_are_never_compared(library):
    old = entry(sample("wet-floor"))
    library.add(replace(old, indexed=replace(old.indexed, version="0", signature=b"of another size")))
    recommender = Recommender(library, concept_tree())
    assert recommender.similar_to_tags(["wet floor"]).searched == 0
    assert library.stale(VERSION) == [old.id]
    library.replace(old)
    assert len(recommender.similar_to_tags(["wet floor"]).matches) == 1


def test_a_backup_is_private_whole_and_overwrites_nothing(library, home, tmp_path):
    library.add(entry(sample("ladder")))
    (folder := tmp_path / "restored").mkdir()
    library.backup(folder / FILE_NAME)
    assert [path.stat().st_mode & 0o077 for path in [*folder.iterdir(), *home.folder.glob("library*")]] == [0] * 4
    with pytest.raises(CatchwordsError, match="already exists"):
        library.backup(folder / FILE_NAME)
    with pytest.raises(CatchwordsError, match="cannot be written"):
        library.backup(folder / "missing" / "copy")
    assert Library(Home.at(folder)).judgement(sample("ladder").id) == sample("ladder")
