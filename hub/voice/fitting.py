"""Puts the narrator, the outputs and their menus together."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import TYPE_CHECKING

from firmware.audio.cards import SoundCards
from firmware.audio.voices import Engine, Voices
from hub.controls.buttons import Controls
from hub.controls.menu import Entry
from hub.devices.network import home_address
from hub.dialog.notices import Notice
from hub.events import Health
from hub.site.voice import VoiceSite
from hub.store.sound import SoundStore, voices_folder
from hub.voice.box import BoxEar, table_style
from hub.voice.greeting import Greeting
from hub.voice.lookout import Lookout
from hub.voice.mouth import Mouth
from hub.voice.narrator import Narrator
from hub.voice.pages import Pages
from hub.voice.soundtest import SoundTest
from hub.voice.swap import SwapMusic
from web.routes.voice import voice_routes

if TYPE_CHECKING:
    from hub.app import Hub


class Voice:
    """With no sound card fitted, only pages speak."""

    def __init__(self, controls: Controls, engine: Engine, store: SoundStore, language: str) -> None:
        self.controls = controls
        self.engine = engine
        self.store = store
        self.narrator = Narrator(controls)
        self.pages = Pages(controls, self.narrator)
        self.mouth: Mouth | None = None
        self.test: SoundTest | None = None
        self._language = language
        controls.language = lambda: table_style(controls, language).language

    def fit_cards(
        self, cards: SoundCards, put: Callable[[Health], None], synthesiser: Executor | None = None
    ) -> Mouth:
        controls = self.controls
        mouth = self.mouth = Mouth(cards, self.engine, self.store, put, synthesiser)
        box = BoxEar(controls, self.narrator, mouth, self._language)
        self.narrator.ears.append(box)
        self.test = SoundTest(controls, self.store, mouth.outputs, box.earpiece)
        controls.has_earpiece = lambda: mouth.outputs.earpiece is not None
        SwapMusic(controls.session, box, self.narrator.script)
        Greeting(controls, mouth.outputs)
        return mouth


def address_notice(address: str, port: int | None) -> Notice:
    if address == "localhost" or port is None:
        return Notice("hear-no-network")
    return Notice("hear-address", {"address": address if port == 80 else f"{address}:{port}"})


def fit_voice(hub: "Hub", cards: SoundCards | None) -> Voice:
    """After the camera has been fitted. Without `cards`, as in the demo, only pages speak."""
    controls = hub.controls
    voice = Voice(controls, Voices(voices_folder(hub.data)), SoundStore(hub.data), hub.config.language)
    controls.menu.add(Entry("menu-address", lambda: controls.tell(address_notice(home_address(), hub.port))))
    power = hub.care.power
    controls.menu.add(Entry("menu-shut-down", power.off_soon, lambda: power.fitted, "shut-down-sure"))
    if hub.eye is not None:
        hub.workers.append(
            Lookout(controls, hub.eye.picture, lambda said: hub.loop.call(lambda _: controls.tell(*said)))
        )
    if cards is not None:
        hub.workers.append(voice.fit_cards(cards, hub.loop.put))
    hub.areas.append(lambda api: voice_routes(api, VoiceSite(hub.desk, voice)))
    return voice
