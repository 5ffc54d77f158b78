"""The parts that have once worked at this table, so that their absence is a fault and not a choice."""

import logging
import threading
from pathlib import Path

import msgspec

from hub.formats.errors import NotSaved
from hub.store.files import load_json, save_json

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
        self._path = data / NAME
        self._keeps = keeps
        self._parts = read_parts(self._path) if self._path.exists() else Parts()
        self._lock = threading.Lock()

    def __contains__(self, part: str) -> bool:
        return part in self._parts.fitted

    @property
    def camera(self) -> str | None:
        return self._parts.camera

    def add(self, part: str, camera: str | None = None) -> None:
        """A full disk must not stop a device that works."""
        if part in self and camera in (None, self.camera):
            return
        with self._lock:
            parts = Parts(self._parts.fitted | {part}, camera or self.camera)
            try:
                self._keep(parts)
            except NotSaved as error:
                log.warning("the %s is not remembered: %s", part, error)
                self._parts = parts

    def forget(self, part: str) -> None:
        with self._lock:
            self._keep(Parts(self._parts.fitted - {part}, None if part == "camera" else self.camera))

    def _keep(self, parts: Parts) -> None:
        if self._keeps and parts != self._parts:
            save_json(self._path, parts, FORMAT)
        self._parts = parts
