"""The real `molehill` command in a process of its own, and a plain HTTP client for the loopback."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass

MAIN = "from hub.cli import main; main()"
PATIENCE = 120  # Seconds. Only a failing test waits this long.
_NOT_OURS = ("NOTIFY_SOCKET", "WATCHDOG_", "MOLEHILL_")


def environment(**more):
    """No child may reach this computer's own systemd, or read its owner's configuration."""
    return {name: value for name, value in os.environ.items() if not name.startswith(_NOT_OURS)} | more


def until(condition):
    """For what another thread or process is about to do."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)


class Client:
    def __init__(self, port, key=None, address="127.0.0.1"):
        self.port, self.key = port, key
        self.connection = http.client.HTTPConnection("127.0.0.1", port, PATIENCE, (address, 0))

    def __call__(self, method, path, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        return Reply(response.status, response.headers, response.read())

    def play(self, played):
        """A whole script, checking each verdict. Gives the game's id."""
        started = self("POST", "/api/games", played.start)
        assert started.status == 201, started.data
        for move, verdict in zip(played.moves, played.verdicts, strict=True):
            assert self("POST", "/api/game/moves", move).json == {"verdict": verdict}
        return started.json["id"]

    def stream(self):
        """Opens the event stream, and reads its first event if it is granted."""
        self.connection.request("GET", "/api/events")
        self.response = self.connection.getresponse()
        if self.response.status == 200:
            assert self.response.readline().startswith(b"data: ")
        return self.response.status

    def close(self):
        if hasattr(self, "response"):
            self.response.close()
        self.connection.close()


@dataclass
class Served:
    process: subprocess.Popen
    port: int
    key: str
    client: Client


@contextmanager
def served(data, *options, before=(), main=MAIN, env=None):
    """`molehill serve`, killed at the end unless it has stopped. Its standard error is kept beside `data`."""
    command = [
        *before,
        sys.executable,
        "-c",
        main,
        "serve",
        "--camera",
        "none",
        "--port",
        "0",
        "--data",
        data,
    ]
    scratch = data.with_name("scratch")
    scratch.mkdir(exist_ok=True)
    with data.with_name("stderr").open("a") as errors:
        process = subprocess.Popen(
            [*command, *options],
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env=environment(TMPDIR=str(scratch), **(env or {})),
        )
    with process:
        try:
            greeting = process.stdout.readline() + process.stdout.readline()
            found = re.search(r":(\d+)/.*key: (\S+)", greeting, re.DOTALL)
            assert found, data.with_name("stderr").read_text()
            client = Client(int(found[1]), found[2])
            try:
                yield Served(process, client.port, client.key, client)
            finally:
                client.close()
        finally:
            process.kill()


def pretend_switch(mark):
    """A power command that only makes a file."""
    return sys.executable, "-c", "import sys; open(sys.argv[1], 'x')", str(mark)
