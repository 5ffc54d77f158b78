"""A small file that the game's thread changes without waiting for the disk."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from hub.formats.errors import NotSaved
from hub.store import unmended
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
        self._refusal: NotSaved | None = None
        self._lock = threading.Lock()
        self.refresh()

    def refresh(self) -> None:
        """Reads it again if something else has replaced it, as the import of a box does."""
        with self._lock:
            if self._path and self.value is self._saved and (stamp := _stamp(self._path)) != self._stamp:
                self.value = self._saved = self._read(self._path) if stamp else self._empty
                self._stamp = stamp

    def set(self, value: T, then: Sequence[tuple["StoredFile[T]", T]] = ()) -> None:
        """The files in `then` change with it, and each is written only if those before it were."""
        changes = [(file, new, file._refusal) for file, new in ((self, value), *then) if file._take(new)]

        def write() -> None:
            for done, (file, new, earlier_refusal) in enumerate(changes):
                try:
                    file._write(new, earlier_refusal)
                except NotSaved as refusal:
                    for unwritten, _, _ in changes[done:]:
                        unwritten._take_back(refusal)
                    raise

        if changes:
            self._writer(write)

    def _take(self, value: T) -> bool:
        """Whether it must be written, as it must if the same value is still on its way to the disk."""
        with self._lock:
            if value == self._saved and self.value is self._saved:
                return False
            self.value = value
            return True

    def _take_back(self, refusal: NotSaved) -> None:
        with self._lock:
            self.value, self._refusal = self._saved, refusal

    def _write(self, value: T, earlier_refusal: NotSaved | None) -> None:
        if self._refusal and self._refusal is not earlier_refusal:
            raise self._refusal  # this value was built on the one that was refused
        if path := self._path:
            with saving(path):
                path.parent.mkdir(parents=True, exist_ok=True)
            save_json(path, value, self._version)
        with self._lock:
            self._saved, self._stamp = value, path and _stamp(path)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return None if path in unmended.PATHS else (status.st_ino, status.st_mtime_ns, status.st_size)
