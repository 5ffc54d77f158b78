"""One connection. Left to itself, waitress stores a whole body before any route may refuse it."""

import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError

from web.limits import LARGEST_JSON, MOST_CONNECTIONS_EACH

# Given the method, the path, the address and the Authorization header.
LargestBody = Callable[[str, str, str, str], int]
# Milliseconds for which a reply may go unacknowledged, as to a phone that has left the Wi-Fi.
UNHEARD = 60_000


class _Parser(HTTPRequestParser):
    """A request whose body is too large goes on at once without it, for the application to refuse."""

    command: Any
    path: str

    def __init__(self, adj: Any, channel: "Channel") -> None:
        super().__init__(adj)
        self._channel = channel
        self._largest: int | None = None

    def parse_header(self, header_plus: bytes) -> None:
        try:
            super().parse_header(header_plus)
        except ValueError as error:
            raise ParsingError("The request cannot be read") from error
        self._check(self.content_length)

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if self.chunked and not self.error and self._check(self.body_bytes_received):
            self.completed = True
        return len(data) if self._channel.discarding else consumed

    def _check(self, size: int) -> bool:
        if size <= LARGEST_JSON:
            return False
        if self._largest is None:
            asked = (self.command, self.path, self._channel.addr[0], self.headers.get("AUTHORIZATION", ""))
            self._largest = self._channel.largest_body(*asked)
        if size <= self._largest:
            return False
        self.close()
        self.headers = {**self.headers, "CONTENT_LENGTH": str(size), "CONNECTION": "close"}
        self.body_rcv, self.content_length, self.expect_continue = None, 0, False
        self._channel.discarding = True
        return True


class Channel(HTTPChannel):
    def __init__(self, largest_body: LargestBody, *args: Any, **options: Any) -> None:
        self.largest_body = largest_body
        self.discarding = self._lingering = False
        self.parser_class: Any = partial(_Parser, channel=self)
        super().__init__(*args, **options)

    def received(self, data: bytes) -> bool:
        return self.discarding or super().received(data)

    def handle_close(self) -> None:
        """Closing on a client that is still sending would reset the connection, and lose the refusal."""
        if self.discarding and self.will_close and self.socket and not self._lingering:
            self._lingering, self.will_close = True, False
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                return
        super().handle_close()


def accept(
    largest_body: LargestBody, server: Any, sock: socket.socket, addr: Any, *args: Any, **options: Any
) -> None:
    """One device must not be able to take every connection."""
    if sum(other.addr[0] == addr[0] for other in server.active_channels.values()) >= MOST_CONNECTIONS_EACH:
        sock.close()
        return
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, option, UNHEARD)
    Channel(largest_body, server, sock, addr, *args, **options)
