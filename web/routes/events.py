"""The event stream. Each open one holds a thread, so they are counted and do not live for ever."""

import threading
import time
from collections.abc import Callable, Iterator

import msgspec
from flask import Response, request

from web.api import Api
from web.port import Port, Reader, Refused

MOST_STREAMS = 40
# Seconds. A phone that leaves the Wi-Fi closes nothing, so a stream ends and the page opens another.
POLL, HEARTBEAT, LIFE = 0.3, 15.0, 600.0


def event_routes(api: Api) -> None:
    room = threading.BoundedSemaphore(MOST_STREAMS)

    @api.route("GET", "/api/events", reply="text/event-stream")
    def events(reader: Reader) -> Response:
        """The table's view now, then at each change, and again after fifteen quiet seconds."""
        if not room.acquire(blocking=False):
            raise Refused(503, "too-many-pages", f"{MOST_STREAMS} pages are open already; close one")
        gone = request.environ.get("waitress.client_disconnected", lambda: False)
        response = Response(_stream(api.port, reader, gone), mimetype="text/event-stream")
        response.call_on_close(room.release)
        return response


def _stream(port: Port, reader: Reader, gone: Callable[[], bool]) -> Iterator[bytes]:
    opened = sent = time.monotonic()
    for view in port.follow(reader, POLL):
        now = time.monotonic()
        if view is None and now - sent >= HEARTBEAT:
            view = port.view(reader)
        if view is not None:
            sent = now
            yield b"data: " + msgspec.json.encode(view) + b"\n\n"
        if gone() or now - opened >= LIFE:
            return
