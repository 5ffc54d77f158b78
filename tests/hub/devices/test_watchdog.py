"""The hub as systemd sees it, through a socket of the test's own."""

import os
import signal
import socket
import tempfile
import threading
import time
from pathlib import Path

import pytest

from hub.app.real import real_hub
from hub.devices.watchdog import STUCK, Watchdog
from hub.formats.config import Config
from tests.support.folders import verdicts
from tests.support.hubs import running
from tests.support.scripts import script
from tests.support.serves import PATIENCE, Client, served, until
from tests.support.stress import on_linux


class Systemd:
    def __init__(self, address):
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.bind(address.replace("@", "\0"))
        self.variables = {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "30000000"}

    def heard(self):
        self.socket.setblocking(False)
        try:
            return self.socket.recv(99).decode()
        except BlockingIOError:
            return None

    def next_but_beats(self):
        self.socket.settimeout(PATIENCE)
        while (message := self.socket.recv(99).decode()) == "WATCHDOG=1":
            pass
        return message


@pytest.fixture
def systemd():
    with tempfile.TemporaryDirectory() as short:  # a socket's name has little room
        systemd = Systemd(str(Path(short, "notify")))
        with systemd.socket:
            yield systemd


def test_it_beats_only_while_every_thread_comes_round(systemd, caplog):
    watchdog = Watchdog(variables := dict(systemd.variables))
    assert not variables and watchdog.every <= 10
    watchdog.beat({"game": 100, "camera": 95}, 101)
    assert systemd.heard() == "WATCHDOG=1"
    watchdog.beat({"game": 120, "camera": 95}, 121)
    assert systemd.heard() is None and "camera" in caplog.text


def test_a_watchdog_that_is_another_processs_or_missing_gets_no_beat(systemd):
    for variables in (
        {},
        {"NOTIFY_SOCKET": systemd.variables["NOTIFY_SOCKET"] + "-gone", "WATCHDOG_USEC": "9"},
    ):
        Watchdog(variables).beat({}, 0)
    Watchdog(systemd.variables | {"WATCHDOG_PID": str(os.getpid() + 1)}).beat({}, 0)
    assert systemd.heard() is None


@on_linux
def test_an_abstract_socket_is_reached():
    systemd = Systemd(f"@molehill-test-{os.getpid()}")
    with systemd.socket:
        Watchdog({"NOTIFY_SOCKET": systemd.variables["NOTIFY_SOCKET"]}).ready()
        assert systemd.heard() == "READY=1"


def test_unplugged_devices_keep_the_beat_and_a_stuck_game_stops_it(systemd, tmp_path):
    hub = real_hub(tmp_path, Config(), (), "usb:99")
    watchdog, freed, stuck = Watchdog(dict(systemd.variables)), threading.Event(), threading.Event()
    with running(hub) as app:
        until(
            lambda: (
                app.test_client().get("/api/health").json["devices"].get("camera", {}).get("state")
                == "faulty"
            )
        )
        waiting = threading.Thread(target=hub.loop.call, args=[lambda _: (stuck.set(), freed.wait())])
        waiting.start()
        try:
            stuck.wait()
            since = time.monotonic()
            until(lambda: [name for name, at in hub.stepped_at().items() if at < since] == ["game"])
            assert len(hub.stepped_at()) >= 4
            watchdog.beat(hub.stepped_at(), since + STUCK)
            assert systemd.heard() is None
        finally:
            freed.set()
            waiting.join()
        until(lambda: hub.stepped_at()["game"] > since)
        watchdog.beat(hub.stepped_at(), since + STUCK)
        assert systemd.heard() == "WATCHDOG=1"


def test_the_real_command_is_ready_beats_reopens_a_backup_and_stops_cleanly(systemd, tmp_path):
    data = tmp_path / "data"
    with served(data, env=systemd.variables) as hub:
        assert systemd.next_but_beats() == "READY=1\nWATCHDOG_USEC=30000000"
        assert systemd.socket.recv(99) == b"WATCHDOG=1"
        hub.client.play(script(1))
        backup = hub.client("GET", "/api/backup")
        assert backup.headers["Content-Disposition"].endswith(".backup")
        hub.client.play(script(2))
        assert hub.client("POST", "/api/restore", backup.data).status == 204
        assert systemd.next_but_beats() == "WATCHDOG_USEC=600000000"
        assert systemd.next_but_beats() == "READY=1\nWATCHDOG_USEC=30000000"
        page = Client(hub.port, hub.key)
        assert page("GET", "/api/game").json["id"] == 1 and page("GET", "/api/key").status == 200
        assert page.stream() == 200
        hub.process.send_signal(signal.SIGTERM)
        assert systemd.next_but_beats() == "STOPPING=1" and hub.process.wait() == 0
        page.close()
    assert not (data / "games.db-wal").exists() and not data.with_name("stderr").read_text()
    assert verdicts(data) == [script(1).verdicts]
    assert verdicts(next(data.glob("aside/*"))) == [script(1).verdicts, script(2).verdicts]
