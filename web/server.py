"""Serves the application on waitress."""

import logging
import socket
import threading
from functools import partial
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from web.api import Api
from web.channel import accept
from web.limits import LARGEST_HEADERS, MOST_CONNECTIONS, MOST_STREAMS

# Streams must never fill the pool, or every page would hang.
THREADS = MOST_STREAMS + 12


def listen(address: str, port: int) -> socket.socket:
    """Takes the port before anything else is opened, so that one in use changes nothing. 0 picks any."""
    return socket.create_server((address, port))


class Server:
    def __init__(self, app: Flask, listener: socket.socket) -> None:
        # Its warnings tell of a busy moment, or of requests dropped at a stop: neither is a fault.
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self.port: int = listener.getsockname()[1]
        self._sockets: dict[int, Any] = {}
        server: Any = create_server(
            app,
            map=self._sockets,
            sockets=[listener.dup()],  # the port is kept while a hub is opened afresh
            threads=THREADS,
            connection_limit=MOST_CONNECTIONS,
            channel_request_lookahead=1,  # so that a closed page frees its thread at once
            max_request_header_size=LARGEST_HEADERS,
            log_socket_errors=False,  # phones come and go
            recv_bytes=64 * 1024,
            asyncore_use_poll=True,
            ident="Molehill",
        )
        api: Api = app.extensions["api"]
        server.channel_class = partial(accept, api.largest_body)
        self._server = server
        self._thread = threading.Thread(target=self._server.run, name="web", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """End the streams first, or their threads hold this up."""
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join(5)
