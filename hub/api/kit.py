"""The printable kit, as the page asks for it."""

import threading
from collections.abc import Callable

from hub.api.gateway import Gateway
from web.port import Reader
from web.routes.kit import KitOrder


class KitApi:
    def __init__(self, gateway: Gateway, make: Callable[[KitOrder, str], bytes]) -> None:
        """`make` is also given the reader's language."""
        self._gateway = gateway
        self._make = make
        self._one_at_a_time = threading.Lock()  # a Pi Zero has the memory for no more

    def make(self, reader: Reader, order: KitOrder) -> bytes:
        with self._gateway.refusing(reader), self._one_at_a_time:
            return self._make(order, reader.language)
