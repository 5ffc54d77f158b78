"""Puts the narrator, the outputs and their menus together."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import TYPE_CHECKING

from firmware.audio.cards import Cards
from firmware.audio.voices import Engine, Voices
from hub.api.voice import VoiceApi
from hub.controls.buttons import Controls
from hub.controls.menu import MenuEntry
from hub.devices.network import home_address
from hub.dialog.notices import Notice
from hub.play.events import Health
from hub.store.sound import SoundStore, voices_folder
from hub.voice.box_output import BoxOutput, table_style
from hub.voice.camera_guide import CameraGuide
from hub.voice.greeting import Greeting
from hub.voice.narrator import Narrator
from hub.voice.page_output import PageOutputs
from hub.voice.player import SpeechPlayer
from hub.voice.sound_test import SoundTest
from hub.voice.swap import SwapMusic
from web.routes.voice import voice_routes

if TYPE_CHECKING:
    from hub.app.hub import Hub


class Voice:
    """With no sound card fitted, only pages speak."""

    def __init__(self, controls: Controls, engine: Engine, store: SoundStore, language: str) -> None:
        self.controls = controls
        self.engine = engine
        self.store = store
        self.narrator = Narrator(controls)
        self.pages = PageOutputs(controls, self.narrator)
        self.speech_player: SpeechPlayer | None = None
        self.test: SoundTest | None = None
        self._language = language
        controls.language = lambda: table_style(controls, language).language

    def fit_cards(
        self, cards: Cards, put: Callable[[Health], None], synthesiser: Executor | None = None
    ) -> SpeechPlayer:
        controls = self.controls
        speech_player = self.speech_player = SpeechPlayer(cards, self.engine, self.store, put, synthesiser)
        box = BoxOutput(controls, self.narrator, speech_player, self._language)
        self.narrator.outputs.append(box)
        self.test = SoundTest(controls, self.store, speech_player.outputs, box.earpiece)
        controls.has_earpiece = lambda: speech_player.outputs.earpiece is not None
        SwapMusic(controls.session, box, self.narrator.script)
        Greeting(controls, speech_player.outputs)
        return speech_player


def address_notice(address: str, port: int | None) -> Notice:
    if address == "localhost" or port is None:
        return Notice("hear-no-network")
    return Notice("hear-address", {"address": address if port == 80 else f"{address}:{port}"})


def wire_voice(hub: "Hub", cards: Cards | None) -> Voice:
    """After the camera has been fitted. Without `cards`, as in the demo, only pages speak."""
    controls = hub.controls
    voice = Voice(controls, Voices(voices_folder(hub.data)), SoundStore(hub.data), hub.config.language)
    controls.menu.add(
        MenuEntry("menu-address", lambda: controls.tell(address_notice(home_address(), hub.port)))
    )
    power = hub.care.power
    controls.menu.add(MenuEntry("menu-shut-down", power.off_soon, lambda: power.fitted, "shut-down-sure"))
    if hub.camera_worker is not None:
        hub.workers.append(
            CameraGuide(
                controls,
                hub.camera_worker.picture,
                lambda said: hub.loop.call(lambda _: controls.tell(*said)),
            )
        )
    if cards is not None:
        hub.workers.append(voice.fit_cards(cards, hub.loop.put))
    hub.areas.append(lambda api: voice_routes(api, VoiceApi(hub.gateway, voice)))
    return voice
