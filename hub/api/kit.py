"""The printable kit, as the page asks for it."""

import threading
from typing import TYPE_CHECKING

from hub.kit import make_kit
from hub.store.players import Players
from web.port import Reader
from web.routes.kit import KitOrder, kit_routes

if TYPE_CHECKING:
    from hub.app.hub import Hub


class KitApi:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._one_at_a_time = threading.Lock()  # a Pi Zero has the memory for no more

    def make(self, reader: Reader, order: KitOrder) -> bytes:
        hub = self._hub
        with hub.gateway.refusing(reader), self._one_at_a_time:
            port = hub.port or hub.config.port
            return make_kit(order, hub.boxes, Players(hub.data), reader.language, port).pdf


def fit_kit(hub: "Hub") -> None:
    site = KitApi(hub)
    hub.areas.append(lambda api: kit_routes(api, site))
