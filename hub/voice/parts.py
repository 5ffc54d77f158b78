"""The parts of a voice, as `hub.app` puts them together."""

from dataclasses import dataclass

from firmware.audio.voices import Engine
from hub.store.sound import SoundStore
from hub.voice.box_output import BoxOutput
from hub.voice.greeting import Greeting
from hub.voice.narrator import Narrator
from hub.voice.page_output import PageOutputs
from hub.voice.player import SpeechPlayer
from hub.voice.sound_test import SoundTest


@dataclass(frozen=True)
class BoxSound:
    """What a hub with sound cards has besides."""

    player: SpeechPlayer
    output: BoxOutput
    test: SoundTest
    greeting: Greeting


@dataclass(frozen=True)
class Voice:
    engine: Engine
    store: SoundStore
    narrator: Narrator
    pages: PageOutputs
    box: BoxSound | None  # without it, only pages speak
