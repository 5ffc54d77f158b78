"""Piper, a warmer voice, when the owner has installed it and put a voice in the folder."""

import threading
from pathlib import Path
from typing import Any

import numpy as np

from firmware.audio.clip import Clip, speech
from firmware.audio.espeak import plain
from firmware.faults import as_fault

OWN_RATE = 175  # words a minute, roughly, of a voice left to itself


def piper_models(folder: Path) -> dict[str, Path]:
    """By language. Voices are published as fr_FR-name-medium.onnx, with a .json beside it."""
    return {path.name[:2]: path for path in sorted(folder.glob("??_*.onnx"), reverse=True)}


class Piper:
    def __init__(self, model: Path) -> None:
        self.name = f"Piper ({model.stem})"
        self._lock = threading.Lock()
        with as_fault("piper-missing", f"{model.name} needs Piper. Run: pip install piper-tts"):
            from piper import PiperVoice, SynthesisConfig
        with as_fault("piper-failed", f"{model} does not load; download it again, with its .json"):
            self._voice: Any = PiperVoice.load(model)
        self._settings = SynthesisConfig

    def speak(self, text: str, language: str, rate: int) -> Clip:
        with self._lock, as_fault("piper-failed", f"{self.name} could not speak"):
            settings = self._settings(length_scale=OWN_RATE / rate)
            chunks = [chunk.audio_int16_array for chunk in self._voice.synthesize(plain(text), settings)]
        return speech(np.concatenate([np.zeros(0, np.int16), *chunks]), self._voice.config.sample_rate, text)
