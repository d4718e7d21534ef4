"""Links and citations through the chat. Every host is one loopback server, reached as the user's proxy."""

import pytest
from fake_web import FakeWeb, secure_web
from talk import LADDER, WET_FLOOR

COURT_PAGE = "www.elitigation.sg/gd/s/2022_SGHC_9008"


@pytest.fixture
def sites(monkeypatch, tmp_path):
    with FakeWeb() as proxy, secure_web(tmp_path, monkeypatch) as sites:
        proxy.tunnel_to = sites
        monkeypatch.setenv("https_proxy", f"http://{proxy.host}")
        sites.pages[COURT_PAGE] = WET_FLOOR.with_name("08-sale-of-goods.txt").read_bytes()
        sites.pages["firm.example/case"] = LADDER.read_bytes()
        yield sites


def test_a_courts_judgement_is_fetched_once_and_joins_the_library(talk, sites):
    reply = talk.data(f"<https://{COURT_PAGE}>.", guest="U1")
    assert reply["judgement"]["source"] == f"https://{COURT_PAGE}"
    assert [entry["added_by"] for entry in talk.data("library")["judgements"]] == ["U1"]
    assert talk.data("[2022] sghc 9008", "another")["tags"] == reply["tags"]
    assert talk.data(f"https://{COURT_PAGE} any use on the implied condition?")["passages"]
    assert sites.asked == [COURT_PAGE]


def test_any_other_page_joins_only_on_add(talk, sites):
    assert talk.data("tags for https://firm.example/case")["tags"]
    assert talk.data("library")["count"] == 0
    assert len(talk.data("add https://firm.example/case [2022] SGHC 9008")["added"]) == 2


def test_a_challenge_is_never_stored(talk, sites):
    sites.pages[COURT_PAGE] = b"<html><head><title>Just a moment...</title></head><body>Checking</body></html>"
    assert "refused" in talk("[2022] SGHC 9008").error
    assert talk.data("library")["count"] == 0
