"""Filling the library, and keeping it through changes and faults."""

import shutil
import zipfile

from distributed import LocalCluster
from talk import LADDER, SUPERMARKET, WET_FLOOR, Talk

from catchwords.commands.reply import Attachment
from catchwords.core.home import Home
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
    assert counts(talk(f"add {folder}")) == (0, 16, 1)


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


def test_on_a_dask_cluster(talk):
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        reply = talk(f"add {WET_FLOOR} {LADDER} --cluster {cluster.scheduler_address}")
        assert counts(reply) == (2, 0, 0)
        assert cluster.scheduler.transition_counter > 0


def test_a_new_concept_tree_brings_the_library_up_to_date_without_the_files(talk, home, tmp_path):
    original = shutil.copy(SUPERMARKET, tmp_path / "gone.txt")
    talk.data(f"add {original}")
    original.unlink()
    (home.folder / "ours.txt").write_text("Retail\n  Supermarket aisle\n")
    (home.folder / "settings.toml").write_text('extra_concepts = "ours.txt"')
    later = Talk(Home.default())
    engine = later.chat.engine
    assert engine.library.stale(engine.version)
    assert later.data("similar to spillage")["searched"] == 1
    assert not engine.library.stale(engine.version)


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
