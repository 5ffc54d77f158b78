"""The best voice to be had for each language."""

import logging
import threading
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from firmware.audio.clip import Clip
from firmware.audio.espeak import espeak
from firmware.audio.piper import Piper, piper_models
from firmware.signals import DeviceFault

KEPT_SENTENCES = 200  # about 10 MB; in memory only, since some are secret
log = logging.getLogger(__name__)


class Engine(Protocol):
    """Any thread may call it. `rate` is in words a minute."""

    def speak(self, text: str, language: str, rate: int) -> Clip: ...


class Voices:
    """Piper where `folder` has a voice that works, and eSpeak NG otherwise. Each loads when first used."""

    def __init__(self, folder: Path) -> None:
        self.trouble: DeviceFault | None = None  # why a Piper voice was set aside
        self._models = piper_models(folder)
        self._pipers: dict[str, Piper] = {}
        self._lock = threading.Lock()
        self._cached = lru_cache(KEPT_SENTENCES)(self._speak)

    def speak(self, text: str, language: str, rate: int) -> Clip:
        return self._cached(text, language, rate)

    def name(self, language: str) -> str:
        return self._pipers[language].name if language in self._pipers else espeak().name

    def _speak(self, text: str, language: str, rate: int) -> Clip:
        try:
            with self._lock:
                if model := self._models.pop(language, None):
                    self._pipers[language] = Piper(model)
            if piper := self._pipers.get(language):
                return piper.speak(text, language, rate)
        except DeviceFault as fault:
            log.warning("%s; eSpeak NG speaks instead", fault.code)
            self._pipers.pop(language, None)
            self.trouble = fault
        return espeak().speak(text, language, rate)
