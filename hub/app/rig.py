"""Joins the readers and the panel, real or simulated, to a session."""

import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.clock import Clock
from firmware.gpio import Header
from firmware.nfc.readers import Readers
from firmware.panel import Panel
from firmware.wiring import Wiring
from hub.api.devices import DevicesApi
from hub.api.stickers import StickersApi
from hub.devices.cameras import camera_named, is_device
from hub.devices.hub_address import HubAddress
from hub.devices.panel import NewPanel, PanelFeedback, PanelWorker
from hub.devices.readers import ReaderWorker
from hub.games.moles.meadow import Meadow
from hub.pad.context import PadContext
from hub.pad.memory import PadMemory
from hub.pad.taps import Pad
from hub.play.events import CAMERA, Event, Health
from hub.play.session import Session
from hub.store.fitted import Fitted
from hub.store.stickers import Stickers
from web.routes.devices import device_routes
from web.routes.stickers import sticker_routes

if TYPE_CHECKING:
    from hub.app.hub import Hub

log = logging.getLogger(__name__)


class Rig:
    def __init__(
        self,
        session: Session,
        data: Path,
        put: Callable[[Event], None],
        wiring: Wiring,
        readers: Readers,
        new_panel: NewPanel,
        clock: Clock = time,
    ) -> None:
        self.fitted = Fitted(data)
        self.context = PadContext(session, Stickers(data, session.boxes), PadMemory(data))
        self.pad = Pad(self.context, put)
        self.meadow = Meadow(self.context, put)
        self.readers = ReaderWorker(readers, wiring.readers, self.fitted, put, clock)
        self.panel = PanelWorker(new_panel, wiring.panel, self.fitted, put, clock)
        self.signs = PanelFeedback(session, self.panel.panel)


def wire_rig(hub: "Hub", readers: Readers, new_panel: NewPanel) -> Rig:
    rig = Rig(hub.session, hub.data, hub.loop.put, hub.config, readers, new_panel)
    hub.workers += [rig.readers, rig.panel]
    stickers, devices = StickersApi(hub.gateway, rig.pad.enrolment), DevicesApi(hub, rig)
    hub.areas += [lambda api: sticker_routes(api, stickers), lambda api: device_routes(api, devices)]
    hub.boxes.renamed.append(
        lambda _, old, new: hub.loop.call(lambda _: rig.context.stickers.rename_tile(old, new))
    )
    return rig


class _Pins:
    """Gives the header back once the workers that were listed after it have stopped."""

    def __init__(self, header: Header) -> None:
        self.stop = header.close

    def start(self) -> None:
        """It opens when a driver first asks for it."""


def wire_real_rig(hub: "Hub", camera: str | None) -> Rig:
    """With no camera named, the last one is looked for, or any; never having had one is no fault."""
    config, header = hub.config, Header(hub.config.gpio_chip)
    hub.workers += [_Pins(header), HubAddress(hub.data, lambda: hub.port)]
    rig = wire_rig(hub, Readers(config.readers, header), partial(Panel, config.panel, header))
    name = rig.fitted.camera if camera is None else camera
    hub.fit_camera(camera_named(name, config.camera), optional=camera is None and CAMERA not in rig.fitted)

    def note(event: Event) -> None:
        if event == Health(CAMERA, "ok") and is_device(name):
            rig.fitted.add(CAMERA, name)
        elif isinstance(event, Health) and event.state == "faulty":
            log.warning("play goes on without the %s: %s", event.device, event.detail or event.code)

    hub.session.listeners.append(note)
    return rig
