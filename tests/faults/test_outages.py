"""Whatever else is down, a report can be made."""

import json
import threading

import pytest

from interfaces.demo import SAMPLE
from interfaces.site import Site
from knowledge import download
from knowledge.download import Download, wait_for_downloads
from schemas.accounts import Account
from schemas.settings import Settings
from schemas.turn import Context
from tests.support.processes import eventually
from tests.support.reporter import report, sender
from tests.support.server import chatting, firstline

QUESTION = "How do I reset my VPN profile?"


def assert_works(send):
    answer = send(conversation="question", text=QUESTION)
    assert "network/vpn.md" in [source["document"] for source in answer["sources"]]
    receipt = report(send)[-1]
    assert receipt["fields"]["affected"] == ["vpn"]
    return receipt["request"]


@pytest.mark.parametrize("part", ["chroma", "encoder", "model", "monitoring"])
def test_with_one_part_down(home, open_site, dead_url, monkeypatch, part):
    monkeypatch.setenv("OPENAI_BASE_URL", dead_url)
    settings = {
        "chroma": {"chroma_url": dead_url},
        "encoder": {"encoder": "remote", "runbooks": {"embeddings_url": dead_url}},
        "model": {"model": "any"},
        "monitoring": {"monitoring": {name: {"url": dead_url} for name in ("prometheus", "alertmanager", "netbox")}},
    }
    assert assert_works(sender(open_site(**settings[part])))


def test_with_the_tracker_down_the_approval_is_kept(home, site, dead_url):
    number = assert_works(sender(site))
    tracker = json.dumps({"kind": "redmine", "url": dead_url, "token": "key", "project": "it"})
    approved = firstline(home, "approve", number, FIRSTLINE_TRACKER=tracker)
    assert approved.returncode == 0
    assert "isn't delivered yet" in approved.stdout
    (record,) = site.desk.queue.records(Account.system())
    assert (record.state, record.ticket) == ("approved", None)


def test_with_no_network_at_the_first_start(tmp_path, dead_url):
    home = tmp_path / "home"
    offline = {"FIRSTLINE_CACHE": str(tmp_path / "cache"), "HF_HUB_CACHE": str(tmp_path), "HF_ENDPOINT": dead_url}
    for kind, name in [("inventory", "inventory.csv"), ("runbooks", "runbooks")]:
        loaded = firstline(home, "load", kind, SAMPLE / name, **offline)
        assert loaded.returncode == 0, loaded.stderr
    assert "can't be loaded" in loaded.stderr
    with chatting(home, **offline) as chat:
        assert assert_works(chat.send)


def test_a_stalled_download_holds_up_no_report_and_is_used_when_it_ends(tmp_path, monkeypatch):
    settings, go_on = Settings(), threading.Event()
    converted = Download(settings.encoder, settings.cache).folder()
    monkeypatch.setattr(download, "REPORTERS_WAIT_SECONDS", 0.1)
    monkeypatch.setattr(Download, "hurried", True)
    monkeypatch.setattr(Download, "_fetch", lambda _, target: go_on.wait(600) and link_all(converted, target))
    site = Site(Settings(home=tmp_path / "home", cache=tmp_path / "cache"))
    try:
        assert report(sender(site))[-1]["request"]
    finally:
        go_on.set()
        wait_for_downloads()
    assert len(site.encoder.encode(["at last"])) == 1


def test_a_download_that_fails_unwatched_is_reported_before_it_is_tried_again(tmp_path, monkeypatch):
    go_on = threading.Event()

    def fail(*_):
        go_on.wait(60)
        raise OSError("no route")

    monkeypatch.setattr(download, "REPORTERS_WAIT_SECONDS", 0)
    monkeypatch.setattr(Download, "hurried", True)
    monkeypatch.setattr(Download, "_fetch", fail)
    model = Download("some/model", tmp_path)
    with pytest.raises(download.StillDownloading):
        model.folder()
    go_on.set()
    wait_for_downloads()
    with pytest.raises(OSError, match="no route"):
        model.folder()


def link_all(source, target):
    for file in source.iterdir():
        (target / file.name).symlink_to(file)


@pytest.mark.parametrize("damage", [b"", b"garbage " * 1000, None], ids=["emptied", "overwritten", "deleted"])
def test_a_damaged_index_is_rebuilt(home, open_site, damage):
    for file in [path for path in (home / "index").rglob("*") if path.is_file()]:
        file.unlink() if damage is None else file.write_bytes(damage)
    runbooks = open_site().runbooks
    assert runbooks.answer(QUESTION, Context("test", "reporters")).answered
    # No word is shared with the English runbook, so only the index can find it.
    eventually(
        lambda: (
            runbooks.rank("パスワードを忘れてログインできません", "reporters")[:1] == ["security/password-and-mfa.md"]
        )
    )
