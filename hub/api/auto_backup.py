"""Makes a backup after each game and after each change to the set-up, off the game's thread."""

import logging
import threading
import time
from collections.abc import Callable

from hub.formats.errors import BadInput, NotSaved
from hub.store import copies, database
from hub.store.folder import Folder
from hub.store.inventory import kept_files

# Seconds between looks at the boxes and settings.
LOOK_EVERY = 60.0
# After a backup it rests this many times as long, so that a run of quick games is not slowed.
REST = 5
log = logging.getLogger(__name__)


class AutoBackup:
    """`report` is told, on the keeper's thread, of each failure, and of each success with None."""

    def __init__(self, folder: Folder, report: Callable[[BadInput | None], None]) -> None:
        self._folder = folder
        self._report = report
        self._checked = folder.checked_whole
        self._copied = self._set_up()
        made = [path.stat().st_mtime_ns for path in copies.backups(folder.path)[:1]]
        self._due = bool(folder.mended) or not made or max(self._copied.values(), default=0) > made[0]
        self._wake, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A backup that is due is made first."""
        self._stopping.set()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join()

    def request(self) -> None:
        self._due = True
        self._wake.set()

    def step(self) -> None:
        try:
            if not self._checked:
                self._checked = True
                self._folder.check_games()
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

    def _run(self) -> None:
        while True:
            last, began = self._stopping.is_set(), time.monotonic()
            self._wake.clear()
            try:
                self.step()
            except Exception:
                log.exception("the backup failed")
            if last:
                return
            if not self._stopping.wait(REST * (time.monotonic() - began)):
                self._wake.wait(LOOK_EVERY)
