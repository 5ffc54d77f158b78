"""Serves the application on waitress."""

import logging
import socket
import threading
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from web.routes.events import MOST_STREAMS

# Streams must never fill the pool, or every page would hang.
THREADS = MOST_STREAMS + 8
LARGEST_UPLOAD = 64 * 1024 * 1024


def listen(address: str, port: int) -> socket.socket:
    """Takes the port before anything else is opened, so that one in use changes nothing. 0 picks any."""
    return socket.create_server((address, port))


class Server:
    def __init__(self, app: Flask, listener: socket.socket) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self.port: int = listener.getsockname()[1]
        self._sockets: dict[int, Any] = {}
        self._server: Any = create_server(
            app,
            map=self._sockets,
            sockets=[listener],
            threads=THREADS,
            connection_limit=400,
            channel_request_lookahead=1,  # so that a closed page frees its thread at once
            max_request_body_size=LARGEST_UPLOAD,
            asyncore_use_poll=True,
            ident="Molehill",
        )
        self._thread = threading.Thread(target=self._server.run, name="web", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """End the streams first, or their threads hold this up."""
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join(5)
