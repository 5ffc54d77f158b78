"""From sending a move to `molehill serve` until the last of twelve event streams has shown it."""

import json
import re
import selectors
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import numpy as np

from tests.support.hubs import PAIRS, card, moles_start

STREAMS, MOVES = 12, 300
TARGET_MS = 100
BETWEEN_MOVES = 0.1  # seconds: faster than any child, yet within what one device may ask of the hub
GIVE_UP = 10.0


@contextmanager
def server():
    """In a process of its own, so that the readers here take none of its time. Yields its port."""
    with tempfile.TemporaryDirectory() as data:
        program = Path(sys.executable).with_name("molehill")
        command = [program, "serve", "--camera", "none", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                addresses = (re.search(r"http://[^/\s]+:(\d+)", line) for line in process.stdout)
                yield int(next(filter(None, addresses))[1])
            finally:
                process.terminate()


def post(connection, path, body):
    connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    response = connection.getresponse()
    answer = response.read()
    assert response.status in (200, 201), answer


def wait_for_move(streams, number):
    """Until every stream has sent a whole view with this count of moves."""
    view = re.compile(rb'"moves":%d,.*?\n\n' % number, re.DOTALL)
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ, bytearray())
        while waiting.get_map():
            ready = waiting.select(GIVE_UP)
            assert ready, f"move {number} did not reach every stream"
            for key, _ in ready:
                data = key.fileobj.recv(65536)
                assert data, "a stream was closed"
                key.data.extend(data)
                if view.search(key.data):
                    waiting.unregister(key.fileobj)


def delays(port):
    pairs, mover = dict(PAIRS), HTTPConnection("127.0.0.1", port)
    post(mover, "/api/games", moles_start(pile=[card(red=4, green=3, blue=2, yellow=1)] * 200))
    with ExitStack() as stack:
        stack.callback(mover.close)
        streams = [stack.enter_context(socket.create_connection(("127.0.0.1", port))) for _ in range(STREAMS)]
        for stream in streams:
            stream.sendall(b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
        wait_for_move(streams, 0)
        for number in range(1, MOVES + 1):
            hole = str(number % 10 + 1)
            pairs[hole] = pairs[hole][::-1]
            time.sleep(BETWEEN_MOVES)
            sent = time.perf_counter()
            post(mover, "/api/game/moves", {"flip": hole, "shows": pairs[hole][0]})
            wait_for_move(streams, number)
            yield (time.perf_counter() - sent) * 1000


def main():
    with server() as port:
        times = list(delays(port))
    median, slow = np.percentile(times, [50, 95])
    print(
        f"A move reaches {STREAMS} streams: median {median:.1f} ms, 95th percentile {slow:.1f} ms "
        f"(target {TARGET_MS}), most {max(times):.1f} ms, over {MOVES} moves written to the disk"
    )
    return bool(slow <= TARGET_MS)
