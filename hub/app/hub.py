"""Picks real or simulated parts, once, and wires them to the game's thread."""

import socket
import time
from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom
from typing import Protocol

from flask import Flask

from firmware.audio.cards import sound_cards
from firmware.signals import Camera
from hub.api.gateway import Gateway
from hub.api.hints import fit_hints
from hub.api.history import fit_history
from hub.api.kit import fit_kit
from hub.api.maintenance import fit_care
from hub.api.play import PlayApi
from hub.app.box import wire_box
from hub.app.voice import wire_voice
from hub.controls.buttons import Controls
from hub.devices.camera_worker import CameraWorker
from hub.devices.filming import wire_filming
from hub.formats.config import Config
from hub.play.events import CAMERA, Health
from hub.play.loop import Loop
from hub.play.session import Session
from hub.store.boxes import Boxes
from hub.store.folder import Folder
from hub.store.log import Log
from hub.store.players import Players
from hub.store.settings import load_settings
from web.app import Area, create_app
from web.server import Server


class Worker(Protocol):
    def start(self) -> None: ...

    def stop(self) -> None: ...


class Hub:
    """Before `start`, parts plug into `session` and add their `workers` and the routes in `areas`."""

    def __init__(self, data: Path, config: Config, profiles: Sequence[Path] = (), keyed: bool = True) -> None:
        self.data = data
        self.config = config
        self.folder = Folder(data)
        self.boxes = Boxes(data, profiles)
        self.key = load_settings(data).key if keyed else None
        self.session = Session(Log(data / "games.db"), self.boxes, SystemRandom(), time.monotonic())
        self.loop = Loop(self.session, time.monotonic)
        self.gateway = Gateway(self.loop, self.boxes)
        self.controls = Controls(self.session, Players(data))
        self.camera_worker: CameraWorker | None = None
        self.port: int | None = None
        self.workers: list[Worker] = []
        self.areas: list[Area] = []
        self._server: Server | None = None
        self.care = fit_care(self)
        fit_hints(self)
        fit_history(self)
        fit_kit(self)

    def fit_camera(self, camera: Camera | None, optional: bool = False) -> None:
        if camera is None:
            self.loop.put(Health(CAMERA, "absent"))
            return
        self.camera_worker = CameraWorker(camera, self.loop.put, optional)
        self.workers.append(self.camera_worker)
        camera_worker = self.camera_worker
        self.session.watchers.append(lambda: camera_worker.aim(self.session))

    def flask(self) -> Flask:
        site = PlayApi(self.gateway, self.key, self.config.language, self.camera_worker)
        return create_app(site, self.areas, self.config.hosts)

    def start(self, listener: socket.socket | None = None) -> None:
        self.port = listener.getsockname()[1] if listener else None
        self.loop.start()
        for worker in self.workers:
            worker.start()
        if listener is not None:
            self._server = Server(self.flask(), listener)
            self._server.start()

    def stop(self) -> None:
        for worker in reversed(self.workers):
            worker.stop()
        self.loop.stop()
        if self._server is not None:
            self._server.stop()
        self.session.log.close()
        self.folder.close()


def real_hub(
    data: Path, config: Config, profiles: Sequence[Path], camera: str | None, films: Path | None = None
) -> Hub:
    """With no camera named, one is looked for, and its absence is no fault."""
    from hub.app.rig import wire_real_rig
    from hub.devices.cameras import camera_named

    # Bad input is refused before the data folder is touched.
    camera_named(camera, config.camera)
    Boxes(None, profiles)
    hub = Hub(data, config, profiles)
    wire_real_rig(hub, camera)
    wire_voice(hub, sound_cards())
    return _finished(hub, films)


def demo_hub(data: Path, config: Config, films: Path | None = None) -> Hub:
    """In a folder of its own, so that it never touches a family's boxes or games."""
    from hub.app.demo import wire_demo
    from hub.demo.rig import wire_demo_rig

    hub = Hub(data / "demo", config, keyed=False)
    wire_demo_rig(hub, wire_demo(hub))
    wire_voice(hub, None)
    return _finished(hub, films)


def _finished(hub: Hub, films: Path | None) -> Hub:
    """The parts that need the camera."""
    wire_box(hub)
    if films is not None:
        wire_filming(hub, films)
    return hub
