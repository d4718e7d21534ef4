"""Filling the library, and keeping it through changes and faults."""

import re
import shutil
import sys
import zipfile

import joblib
from distributed import LocalCluster
from talk import LADDER, WET_FLOOR, Talk

from catchwords.commands.reply import Attachment
from catchwords.core import intake, workers
from catchwords.core.engine import Engine
from catchwords.core.home import Home
from catchwords.core.reading.bundles import File
from catchwords.core.samples import SAMPLES


def counts(reply):
    return tuple(len(reply.data[outcome]) for outcome in ("added", "skipped", "failed"))


def test_a_folder_goes_in_but_for_its_bad_file_and_a_second_run_skips_it(talk, tmp_path):
    folder = tmp_path / "my cases"
    folder.mkdir()
    for sample in SAMPLES:
        shutil.copy(sample, folder)
    for sample in SAMPLES[:4]:
        (folder / f"copy of {sample.name}").write_bytes(sample.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "broken.docx").write_bytes(b"PK\x03\x04 cut short")
    steps = []
    reply = talk(f"add {folder}", progress=lambda *step: steps.append(step))
    assert (reply.status, counts(reply)) == (1, (12, 4, 1))
    assert reply.data["failed"][0]["source"] == str(folder / "broken.docx")
    assert steps[-1] == ("Adding", 17, 17)
    assert reply.data["differing"] == []
    assert counts(talk(f"add {folder}")) == (0, 16, 1)


def test_a_second_run_reads_nothing_and_a_twin_is_never_analysed(talk, tmp_path, monkeypatch):
    talk.data(f"add {WET_FLOOR}")
    (twin := tmp_path / "twin.txt").write_bytes(WET_FLOOR.read_bytes() + b"\n")
    monkeypatch.delattr(Engine, "tags")
    assert counts(talk(f"add {twin}")) == (0, 1, 0)
    monkeypatch.delattr(intake, "read_bytes")
    assert counts(talk(f"add {twin} {WET_FLOOR}")) == (0, 2, 0)


def test_several_sources_on_one_line(talk, tmp_path):
    spaced = shutil.copy(LADDER, tmp_path / "the ladder.txt")
    reply = talk(f'add {WET_FLOOR} "{spaced}" missing.pdf')
    assert counts(reply) == (2, 0, 1)
    assert counts(talk("add [2023] HKDC 9001 [2020] HKDC 9003")) == (0, 2, 0)


def test_an_empty_folder_is_named(talk, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "no files" in talk(f"add {tmp_path / 'empty'}").data["failed"][0]["error"]


def test_an_uploaded_zip(talk, tmp_path):
    with zipfile.ZipFile(tmp_path / "cases.zip", "w") as bundle:
        for sample in (WET_FLOOR, LADDER):
            bundle.write(sample, sample.name)
    upload = Attachment("cases.zip", (tmp_path / "cases.zip").read_bytes())
    assert counts(talk("add", guest="U1", uploads=(upload,))) == (2, 0, 0)


def test_a_correction_is_told_apart_and_goes_in_once_the_first_text_is_removed(talk, tmp_path):
    corrected = tmp_path / "corrected.txt"
    corrected.write_text(WET_FLOOR.read_text(encoding="utf-8").replace("$", "$1", 1), encoding="utf-8")
    changed = next(each["number"] for each in talk.data(f"show {WET_FLOOR}")["paragraphs"] if "$" in each["text"])
    talk.data(f"add {WET_FLOOR}")
    reply = talk(f"add {corrected}")
    assert (reply.status, counts(reply)) == (0, (0, 1, 0))
    assert [(one["source"], one["paragraph"]) for one in reply.data["differing"]] == [(str(corrected), changed)]
    talk.data(re.search(r"“(remove .+)”", talk.notes(f"add {corrected}"))[1])
    assert counts(talk(f"add {corrected}")) == (1, 0, 0)


def test_a_cluster_that_does_not_answer_is_named(talk):
    assert "No Dask scheduler" in talk(f"add {WET_FLOOR} --cluster nonsense://127.0.0.1").error


def test_a_cluster_without_dask_says_what_to_install(talk, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[cluster]" in talk(f"add {WET_FLOOR} --cluster tcp://127.0.0.1:1").error


def test_files_are_opened_a_round_at_a_time_so_that_memory_stays_flat(talk, monkeypatch):
    monkeypatch.setattr(workers, "_ROUND_PER_WORKER", 1)
    monkeypatch.setattr(joblib, "effective_n_jobs", lambda _: 2)
    held_at_opening, content = [], File.content

    def noted(file):
        held_at_opening.append(talk.chat.engine.library.count())
        return content(file)

    monkeypatch.setattr(File, "content", noted)
    talk.data(f"add {' '.join(map(str, SAMPLES[:5]))}")
    assert held_at_opening == [0, 0, 2, 2, 4]


def test_on_a_dask_cluster(talk):
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        reply = talk(f"add {WET_FLOOR} {LADDER} --cluster {cluster.scheduler_address}")
        assert counts(reply) == (2, 0, 0)
        assert cluster.scheduler.transition_counter > 0


def test_a_backup_is_a_library(talk, tmp_path):
    talk.data(f"add {WET_FLOOR}")
    (tmp_path / "restored").mkdir()
    talk.data(f"backup {tmp_path / 'restored' / 'library.sqlite'}")
    assert Talk(Home.at(tmp_path / "restored")).data("Lam Siu Fong")["tags"] == talk.data(WET_FLOOR)["tags"]
    assert talk(f"backup {tmp_path / 'restored' / 'library.sqlite'}").status == 1


def test_a_ruined_cache_only_costs_time(talk, home):
    before = talk.data(WET_FLOOR)
    shutil.rmtree(home.cache)
    home.cache.mkdir()
    (home.cache / "cache.db").write_bytes(b"not a database" * 500)
    assert Talk(home).data(WET_FLOOR) == before


def test_a_wrong_setting_is_named(talk, home):
    (home.folder / "settings.toml").write_text('parsr = "stanford"')
    assert "parsr" in Talk(Home.default())(WET_FLOOR).error
