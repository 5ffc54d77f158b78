"""Opens a data folder for one hub: locked, checked, and mended if need be."""

import fcntl
import os
import shutil
import weakref
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from hub.formats.errors import BadInput, NotNow
from hub.store import copies, database, restoring
from hub.store.files import saving
from hub.store.inventory import GAMES, PARTS, Damage, damage_at, damage_in, kept_files
from hub.store.log import check_log
from hub.store.recovery import mend

# Reading every page of a larger database would hold up the start, so that is done during play.
CHECKED_AT_START = 4 * 1024 * 1024
_SUSPECT = ".suspect"


class Lock:
    """Held on the folder itself, so it writes nothing, and ends with its process however that ends."""

    def __init__(self, data: Path) -> None:
        with saving(data):
            if data.exists() and not data.is_dir():
                raise BadInput("not-a-folder", f"{data}: this is a file; name a folder with --data")
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor = os.open(data, os.O_RDONLY)
            self._release = weakref.finalize(self, os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                self.close()
                message = f"{data}: another Molehill is using this folder; stop it, or choose another --data"
                raise NotNow("folder-in-use", message) from None

    def close(self) -> None:
        self._release()


class Folder:
    """A folder that holds anything in a newer format is refused before anything in it is changed."""

    def __init__(self, data: Path) -> None:
        self.path = data
        self._lock = Lock(data)
        try:
            self.restored = restoring.finish(data) is not None
            check_readable(data)
            self.checked_whole = (data / _SUSPECT).exists() or _size(data / database.NAME) <= CHECKED_AT_START
            self.mended = mend(data, self._damage())
        except BaseException:
            self.close()
            raise
        with suppress(OSError):
            (data / _SUSPECT).unlink(missing_ok=True)

    def close(self) -> None:
        self._lock.close()

    def _damage(self) -> list[Damage]:
        path = self.path / database.NAME
        # Reading an empty file would delete its write-ahead log, which is rather set aside.
        emptied = not _size(path) and _size(path.with_name(f"{path.name}-wal"))
        games = replace(GAMES, check=partial(check_log, every_page=self.checked_whole))
        damage = None if emptied or not path.exists() else damage_at(games, path)
        if emptied or (not damage and copies.backups(self.path) and database.is_blank(path)):
            damage = Damage(GAMES, path, f"{path}: the file is empty or missing")
        others = damage_in(self.path, tuple(part for part in PARTS if part is not GAMES))
        return [*([replace(damage, part=GAMES)] if damage else []), *others]

    def check_games(self) -> None:
        """Reads every page, while the hub plays on."""
        path = self.path / database.NAME
        with database.as_storage_error(path), closing(database.open_to_read(path, live=True)) as db:
            database.check_pages(db, path)

    def suspect(self) -> None:
        """Has the next start read every page, however many there are."""
        with saving(self.path):
            (self.path / _SUSPECT).touch()

    def free_space(self) -> int:
        return shutil.disk_usage(self.path).free


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def check_readable(data: Path) -> None:
    """A file that belongs to another account is not damaged, and must not be replaced."""
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            os.scandir(data).close()
        barred = [data / name for name in kept_files(data) if not os.access(data / name, os.R_OK)]
    except PermissionError:
        barred = [data]
    if barred:
        raise BadInput("file-unreadable", f"{barred[0]}: it belongs to another account; run as that one")
