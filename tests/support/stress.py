"""What a real `molehill serve` is put through: briefly in `make test`, at length in `make test-long`."""

import http.client
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from hub.app.parts import RECORDS
from hub.store.log import Log
from tests.support.games import parse_move
from tests.support.scripts import script
from tests.support.serves import MAIN, Client, served, until

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /proc, prlimit and strace")

# SQLite keeps the database open once for a backup's reader and once for its checkpoint, and uses both again.
SPARE_FILES = 2


class Player:
    """Plays seeded games one after another, and knows just what has been acknowledged."""

    def __init__(self, seed):
        self.seed = seed
        self.games = []  # the scripts whose start was acknowledged
        self.acknowledged = 0  # moves, in the last of them
        self.counts = Counter()

    def next_script(self):
        return script(f"{self.seed} {len(self.games)}")

    def send(self, client, number):
        game = self.games[-1]
        key = f"{len(self.games)}-{number}"
        reply = client("POST", "/api/game/moves", game.moves[number], Idempotency_Key=key)
        assert reply.json == {"verdict": game.verdicts[number]}

    def step(self, client):
        if self.games and self.acknowledged < len(self.games[-1].moves):
            self.send(client, self.acknowledged)
            self.acknowledged += 1
            self.counts["moves"] += 1
        else:
            assert client("POST", "/api/games", self.next_script().start).json == {"id": len(self.games) + 1}
            self.begin()

    def begin(self):
        self.games.append(self.next_script())
        self.acknowledged = 0

    def resume(self, client):
        """The one request that got no reply may have been saved or not. It is sent again."""
        view = client("GET", "/api/game").json
        if view["id"] == len(self.games) + 1:
            assert not self.games or self.acknowledged == len(self.games[-1].moves)
            self.begin()
        assert (view["id"] or 0) == len(self.games)
        assert view["moves"] - self.acknowledged in (0, 1)
        self.counts["saved but not acknowledged"] += view["moves"] - self.acknowledged
        if self.acknowledged:
            self.send(client, self.acknowledged - 1)
        self.step(client)
        assert client("GET", "/api/game").json["moves"] == self.acknowledged

    def check(self, data):
        with closing(Log(data / "games.db", RECORDS)) as log:
            for number, game in enumerate(self.games, 1):
                moves = game.moves[: self.acknowledged] if game is self.games[-1] else game.moves
                assert [step.move for step in log.match(number).steps] == list(map(parse_move, moves))


def kill_in_play(data, kills, seed):
    random, player = Random(seed), Player(seed)
    for _ in range(kills):
        with served(data) as hub:
            player.resume(hub.client)
            # So many moves first, so that a slow computer still plays its games to their ends.
            for _ in range(random.randrange(20)):
                player.step(hub.client)
            killer = threading.Timer(random.uniform(0, 0.05), hub.process.kill)
            killer.start()
            with pytest.raises((OSError, http.client.HTTPException)):
                while True:
                    player.step(hub.client)
            killer.join()
            assert hub.process.wait() == -signal.SIGKILL
    with served(data) as hub:
        player.resume(hub.client)
    player.check(data)
    assert not (data / "aside").exists(), "a kill was taken for damage"
    assert "Traceback" not in data.with_name("stderr").read_text()
    return player.counts + Counter(games=len(player.games))


def _strace():
    if not shutil.which("strace") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "install", "-qqy", "strace"])
    return shutil.which("strace") or pytest.skip("strace is missing, and installing it takes root")


def flushed_replies(data, games, main=MAIN):
    """For each start and move, as the kernel saw it: whether all that it wrote to the write-ahead log had
    been flushed before the first byte of its reply was sent."""
    trace = data.with_name("trace")
    calls = "trace=pwrite64,write,fsync,fdatasync,sendto"
    tracing = [_strace(), "-f", "--seccomp-bpf", "-qq", "-y", "-e", calls, "-o", trace]
    with served(data, before=tracing, main=main) as hub:
        traced = int(Path(f"/proc/{hub.process.pid}/task/{hub.process.pid}/children").read_text().split()[0])
        try:
            assert hub.client("GET", "/api/health").status == 200
            for game in games:
                hub.client.play(game)
        finally:
            os.kill(traced, signal.SIGTERM)
            hub.process.wait()
    replies, wrote, unflushed, flushing = [], False, False, set()
    for line in trace.read_text().splitlines():
        thread, call = line.split(maxsplit=1)
        if re.match(r"p?write\w*\(\d+<.*/games\.db-wal>", call):
            wrote, unflushed, flushing = True, True, set()
        elif re.match(r"f(data)?sync\(\d+<.*/games\.db-wal>", call):
            flushing.add(thread)  # a backup's thread may be flushing it too
        elif call.startswith("sendto") and '"HTTP/1.1 ' in call:
            replies.append(wrote and not unflushed)
            wrote = False
        if thread in flushing and call.endswith("= 0"):
            unflushed, flushing = False, set()
    return replies[1:]


def _open_files(pid):
    names = []
    for path in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            names.append(str(path.readlink()))
    return names


def _usage(pid):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    files = len(_open_files(pid))
    return {
        "megabytes": int(status["VmRSS"].split()[0]) / 1024,
        "threads": int(status["Threads"]),
        "files": files,
    }


def soak(data, warm_up, games):
    """Gives what the process holds after the games that warm it up, and after the rest."""
    random, pages = Random(0), []
    # Each thread's own malloc cache takes some hundred games to fill, which would hide a small leak.
    with served(data, env={"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}) as hub:

        def play(count):
            for _ in range(count):
                for _ in range(3):
                    pages.append(Client(hub.port))
                    for path in ("/", "/care", "/api/games", "/api/care"):
                        assert pages[-1]("GET", path).status == 200
                    assert pages[-1].stream() == 200
                hub.client.play(script(random.random()))
                while len(pages) > 3:
                    pages.pop(random.randrange(len(pages))).close()
            while pages:
                pages.pop().close()

        def at_rest():
            """Once closed pages have been noticed, and the last backup is made."""
            names = _open_files(hub.process.pid)
            busy = any(re.search(r"/scratch|/backups|\.py", name) for name in names)
            return not busy and sum(name.startswith("socket:") for name in names) <= sockets

        def settled():
            readings = []
            while len(readings) < 9:
                until(at_rest)
                readings.append(_usage(hub.process.pid))
                hub.client("GET", "/api/health")
            return {name: min(reading[name] for reading in readings) for name in readings[0]}

        hub.client("GET", "/api/health")
        sockets = sum(name.startswith("socket:") for name in _open_files(hub.process.pid))
        play(warm_up)
        warm = settled()
        play(games)
        after = settled()
    assert "Traceback" not in data.with_name("stderr").read_text()
    return warm, after
