"""A small file that the game's thread changes without waiting for the disk."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from hub.formats.errors import NotSaved
from hub.store.files import save_json, saving

T = TypeVar("T", bound=msgspec.Struct)
Writer = Callable[[Callable[[], None]], None]  # carries out a write, now or on another thread


def write_now(write: Callable[[], None]) -> None:
    write()


class StoredFile(Generic[T]):
    """`value` changes at once, and changes back if the disk refuses it. With no path, nothing is kept."""

    def __init__(
        self, path: Path | None, version: int, read: Callable[[Path], T], empty: T, writer: Writer
    ) -> None:
        self.value = self._saved = self._empty = empty
        self._path = path
        self._version = version
        self._read = read
        self._writer = writer
        self._stamp: object = None
        self._lock = threading.Lock()
        self.refresh()

    def refresh(self) -> None:
        """Reads it again if something else has replaced it, as the import of a box does."""
        with self._lock:
            if self._path and self.value is self._saved and (stamp := _stamp(self._path)) != self._stamp:
                self.value = self._saved = self._read(self._path) if stamp else self._empty
                self._stamp = stamp

    def set(self, value: T) -> None:
        with self._lock:
            if value == self.value:
                return
            self.value = value
        self._writer(lambda: self._write(value))

    def _write(self, value: T) -> None:
        if (path := self._path) is None:
            return
        try:
            with saving(path):
                path.parent.mkdir(parents=True, exist_ok=True)
            save_json(path, value, self._version)
        except NotSaved:
            with self._lock:
                if self.value is value:
                    self.value = self._saved
            raise
        with self._lock:
            self._saved, self._stamp = value, _stamp(path)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
