"""Limits, the cache, proxies and the address guard. Every connection is to loopback."""

import gzip
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from fake_web import PUBLIC, Answer, redirect, secure_web

from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Settings
from catchwords.core.samples import SAMPLES
from catchwords.core.web.fetching import fetch
from catchwords.core.web.network import is_public

JUDGEMENT = SAMPLES[0].read_bytes()
LINK, PAGE = "https://firm.example/case", "firm.example/case"
COURT_PAGE = "www.elitigation.sg/gd/s/2024_SGCA_1"


def test_a_link_is_fetched_once_under_our_own_name(web, get, cache):
    web.pages[PAGE] = Answer(gzip.compress(JUDGEMENT), headers={"Content-Encoding": "gzip"})
    with ThreadPoolExecutor(4) as pool:
        first, *_ = pool.map(get, [LINK] * 4)
    again = get(f"{LINK}#p3")
    assert web.asked == [PAGE]
    assert web.headers[0]["User-Agent"].startswith("Catchwords/")
    assert (first.judgement.case.source, again.judgement.case.source) == (LINK, f"{LINK}#p3")
    assert not first.from_court_site
    cache.forget(first.judgement.id)
    get(LINK)
    assert len(web.asked) == 2


def test_a_site_gets_one_request_at_a_time(web, get):
    serving, overlaps = threading.Lock(), []

    def slowly(out):
        overlaps.append(serving.locked())
        with serving:
            time.sleep(0.02)
        out.write(b"HTTP/1.0 200 OK\r\n\r\n" + JUDGEMENT)

    web.pages = {f"{PAGE}{number}": slowly for number in range(4)}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(get, [f"https://{page}" for page in web.pages]))
    assert overlaps == [False] * 4


@pytest.mark.parametrize("wait", ["0", "Wed, 21 Oct 2015 07:28:00 GMT"])
def test_retry_after_is_honoured(web, get, wait):
    web.pages[PAGE] = [Answer(status=429, headers={"Retry-After": wait}), JUDGEMENT]
    assert get(LINK).judgement.sentences
    assert len(web.asked) == 2


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Answer(status=404), "not found"),
        (Answer(b"<title>Just a moment...</title>", 403), "refused .* file"),
        (Answer(status=503, headers={"cf-mitigated": "challenge"}), "refused"),
        (Answer(status=500), "error 500"),
        (Answer(status=429, headers={"Retry-After": "3600"}), "60 minutes"),
        (Answer(status=429, headers={"Retry-After": "0"}), "too many requests"),
        (Answer(status=429, headers={"Retry-After": "9" * 400}), "too many requests"),
        (redirect("/case"), "kept redirecting"),
        (redirect("file:///notes.txt"), "http"),
        (redirect("http://firm.example:port/"), "http"),
        (Answer(b""), "empty"),
        (Answer(b"x", headers={"Content-Length": 2**30}), "limit of 1 MB"),
        (Answer(gzip.compress(bytes(2**21)), headers={"Content-Encoding": "gzip"}), "limit of 1 MB"),
        (Answer(gzip.compress(gzip.compress(b"x")), headers={"Content-Encoding": "gzip, gzip"}), "broken"),
        (Answer(JUDGEMENT, headers={"Content-Length": len(JUDGEMENT) + 1}), "cut short"),
        (lambda out: out.write(b"not HTTP\r\n\r\n"), "broken"),
    ],
)
def test_a_failure_is_one_sentence_and_is_not_cached(web, get, answer, words):
    web.pages[PAGE] = answer
    with pytest.raises(CatchwordsError, match=words):
        get(LINK, megabytes=1)
    web.pages[PAGE] = JUDGEMENT
    assert get(LINK).judgement.sentences


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n" + JUDGEMENT], ids=len)
def test_a_trickle_is_cut_off_at_the_deadline(web, get, start):
    def trickle(out):
        out.write(start)
        with suppress(OSError):
            while out.write(b"x"):
                time.sleep(0.02)

    web.pages[PAGE] = trickle
    with pytest.raises(CatchwordsError, match="too long"):
        get(LINK, seconds=0.3)


def test_the_owner_may_fetch_a_private_page_but_its_cached_copy_is_not_a_guests(web, cache, get):
    web.pages[f"{web.host}/case"] = JUDGEMENT
    assert fetch(f"http://{web.host}/case", cache, Settings(), public_only=False).judgement.sentences
    with pytest.raises(CatchwordsError, match="public address"):
        get(f"http://{web.host}/case", guest=True)
    assert len(web.asked) == 1


def test_a_courts_judgement_is_cached_for_everyone(web, get):
    web.pages[COURT_PAGE] = JUDGEMENT
    assert get("[2024] SGCA 1").from_court_site
    assert get(f"https://{COURT_PAGE}", guest=True).from_court_site
    assert web.asked == [COURT_PAGE]


def test_what_a_court_site_redirects_away_to_is_not_the_courts(web, get):
    web.pages = {COURT_PAGE: redirect(LINK), PAGE: JUDGEMENT}
    assert not get("[2024] SGCA 1").from_court_site


@pytest.mark.parametrize("addresses", [["127.0.0.1"], [PUBLIC, "127.0.0.1"], ["::1"], ["::ffff:127.0.0.1"], []])
def test_a_guest_is_stopped_after_a_redirect_and_name_resolution(web, get, addresses):
    web.pages = {PAGE: redirect("https://inside.example/case"), "inside.example/case": JUDGEMENT}
    web.addresses["inside.example"] = addresses
    with pytest.raises(CatchwordsError, match="public address"):
        get(LINK, guest=True)
    assert web.dialled == [PUBLIC]


@pytest.mark.parametrize(
    ("address", "public"),
    [
        (PUBLIC, True),
        ("2606:2800:220:1::1", True),
        (f"64:ff9b::{PUBLIC}", True),
        *((address, False) for address in ["0.0.0.0", "10.1.2.3", "100.64.1.2", "169.254.1.2", "192.168.1.2"]),
        *((address, False) for address in ["224.0.0.9", "::", "fe80::1", "fec0::1", "fd12::1", "ff0e::1"]),
        *((address, False) for address in ["64:ff9b::10.1.2.3", "64:ff9b:1::1", "::10.1.2.3", "2002:7f00:1::"]),
    ],
)
def test_which_addresses_are_public(address, public):
    assert is_public(address) is public


@pytest.fixture
def secure(tmp_path, monkeypatch):
    with secure_web(tmp_path, monkeypatch) as secure:
        secure.pages = dict.fromkeys([PAGE, COURT_PAGE, "other.example/case"], JUDGEMENT)
        yield secure


def test_a_guest_connects_to_the_checked_address_and_verifies_the_hosts_certificate(secure, cache):
    assert fetch(LINK, cache, Settings(), True, secure.network()).judgement.sentences
    assert secure.dialled == [PUBLIC]
    with pytest.raises(CatchwordsError, match="certificate"):
        fetch("https://other.example/case", cache, Settings(), True, secure.network())


def test_behind_a_proxy_the_owner_fetches_anything_and_a_guest_court_sites_only(web, secure, get, monkeypatch):
    web.tunnel_to = secure
    monkeypatch.setenv("HTTPS_PROXY", f"http://{web.host}")
    with pytest.raises(CatchwordsError, match="court sites only"):
        get(LINK, guest=True)
    assert get("[2024] SGCA 1", guest=True).from_court_site
    assert get(LINK).judgement.sentences
    web.pages["exempt.example/case"] = JUDGEMENT
    get("https://exempt.example/case")
    assert web.asked == ["www.elitigation.sg:443", "firm.example:443", "exempt.example/case"]
