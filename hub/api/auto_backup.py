"""Makes a backup after each game and after each change to the set-up, off the game's thread."""

import time
import zlib
from collections.abc import Callable

from hub.formats.errors import BadInput, NotSaved
from hub.play.worker import Worker
from hub.store import copies, database
from hub.store.folder import Folder
from hub.store.inventory import kept_files

# Seconds between looks at the boxes and settings.
LOOK_EVERY = 60.0
# After a backup it rests this many times as long, so that a run of quick games is not slowed.
REST = 5


class AutoBackup(Worker):
    """`report` is told, on this thread, of each failure, and of each success with None."""

    supervised = False

    def __init__(self, folder: Folder, report: Callable[[BadInput | None], None]) -> None:
        super().__init__("backups")
        self._folder = folder
        self._report = report
        self._checked = folder.checked_whole
        self._copied = self._set_up()
        self._due = bool(folder.mended) or not folder.writable or not self._is_backed_up()
        self._rested_at = 0.0

    def request(self) -> None:
        self._due = True
        self.wake()

    def step(self) -> float:
        if (began := time.monotonic()) < self._rested_at:
            return self._rested_at - began
        self.back_up_if_due()
        ended = time.monotonic()
        self._rested_at = ended + REST * (ended - began)
        return LOOK_EVERY

    def close(self) -> None:
        self.back_up_if_due()

    def back_up_if_due(self) -> None:
        try:
            if not self._checked:
                self._checked = True
                database.check_in_use(self._folder.path / database.NAME)
            set_up = self._set_up()
            if self._due or set_up != self._copied:
                self._due = False
                if self._folder.awaits_disk:  # a backup made now would hide which files are missing
                    self._folder.try_the_disk()
                else:
                    copies.keep_backup(self._folder.path)
                self._copied = set_up
                self._report(None)
        except BadInput as error:
            self._due |= isinstance(error, NotSaved)
            self._report(error)

    def _is_backed_up(self) -> bool:
        """By content, since a Pi's clock may not have been set. Each other file is named by a JSON one."""
        data = self._folder.path
        held = copies.last_backed_up(data)
        names = (name for name in self._copied if name.endswith(".json"))
        try:
            return bool(held) and all(held.get(n) == zlib.crc32((data / n).read_bytes()) for n in names)
        except OSError:
            return False

    def _set_up(self) -> dict[str, int]:
        """Each file but the games, and when it was last written."""
        data = self._folder.path
        try:
            return {n: (data / n).stat().st_mtime_ns for n in kept_files(data) if n != database.NAME}
        except OSError:
            return {}  # One is being replaced at this moment.
