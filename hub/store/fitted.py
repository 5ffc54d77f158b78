"""The parts that have once worked at this table, so that their absence is a fault and not a choice."""

import logging
import threading
from pathlib import Path

import msgspec

from hub.formats.errors import NotSaved
from hub.store.files import load_json
from hub.store.stored_file import StoredFile, write_now

FORMAT = 1
NAME = "devices.json"
PANEL = "panel"
PARTS = ("camera", "pad", "meadow", PANEL)
log = logging.getLogger(__name__)


class Parts(msgspec.Struct, frozen=True):
    fitted: frozenset[str] = frozenset()
    camera: str | None = None  # as --camera named it


def read_parts(path: Path) -> Parts:
    return load_json(path, Parts, FORMAT)


class Fitted:
    """For any thread but the game's. With `keeps` false it only reads the folder."""

    def __init__(self, data: Path, keeps: bool = True) -> None:
        self._file = StoredFile(
            data / NAME, FORMAT, read_parts, Parts(), write_now if keeps else lambda _: None
        )
        self._lock = threading.Lock()

    def __contains__(self, part: str) -> bool:
        return part in self._file.value.fitted

    @property
    def camera(self) -> str | None:
        return self._file.value.camera

    def add(self, part: str, camera: str | None = None) -> None:
        """A full disk must not stop a device that works."""
        with self._lock:
            parts = Parts(self._file.value.fitted | {part}, camera or self.camera)
            try:
                self._file.set(parts)
            except NotSaved as error:
                log.warning("the %s is not remembered: %s", part, error)
                self._file.value = parts

    def forget(self, part: str) -> None:
        with self._lock:
            self._file.set(Parts(self._file.value.fitted - {part}, None if part == "camera" else self.camera))
