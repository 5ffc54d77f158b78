"""Makes a backup after each game and after each change to the set-up, off the game's thread."""

import time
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
        made = [path.stat().st_mtime_ns for path in copies.backups(folder.path)[:1]]
        self._due = bool(folder.mended) or not made or max(self._copied.values(), default=0) > made[0]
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
                database.settle(self._folder.path / database.NAME)
                copies.keep_backup(self._folder.path)
                self._copied = set_up
                self._report(None)
        except BadInput as error:
            self._due |= isinstance(error, NotSaved)
            self._report(error)

    def _set_up(self) -> dict[str, int]:
        """Each file but the games, and when it was last written."""
        data = self._folder.path
        try:
            return {n: (data / n).stat().st_mtime_ns for n in kept_files(data) if n != database.NAME}
        except OSError:
            return {}  # One is being replaced at this moment.
