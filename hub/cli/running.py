"""What `serve` and `demo` share: taking a port, and running until told to stop."""

import errno
import logging
import signal
import socket
import threading
from collections.abc import Iterable

import click

from hub.app import Hub
from hub.formats.errors import BadInput
from web.server import listen

port = click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one.  [default: 8080]")


def take_port(address: str, number: int) -> socket.socket:
    try:
        return listen(address, number)
    except OSError as error:
        cause = (
            "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        )
        raise BadInput("port-in-use", f"port {number} {cause}; choose another with --port") from error


def run(hub: Hub, listener: socket.socket, greeting: Iterable[str]) -> None:
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    hub.start(listener)
    try:
        for line in greeting:
            click.echo(line)
        stopping.wait()
    finally:
        hub.stop()
