"""Opens a data folder for one hub: locked, checked, and mended if need be."""

import fcntl
import os
import shutil
import weakref
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from hub.formats.errors import BadInput, NotNow
from hub.store import copies, database, restoring
from hub.store.files import saving
from hub.store.inventory import Damage, Inventory, damage_at, damage_in, kept_files
from hub.store.log import check_log
from hub.store.recovery import recover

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

    def __init__(self, data: Path, inventory: Inventory) -> None:
        self.path = data
        self.inventory = inventory
        self._lock = Lock(data)
        try:
            self.restored = restoring.finish(data) is not None
            check_readable(data)
            self.checked_whole = (data / _SUSPECT).exists() or _size(data / database.NAME) <= CHECKED_AT_START
            self.mended = recover(data, self._damage(), inventory)
        except BaseException:
            self.close()
            raise
        with suppress(OSError):
            (data / _SUSPECT).unlink(missing_ok=True)

    def close(self) -> None:
        self._lock.close()

    def _damage(self) -> list[Damage]:
        path, log = self.path / database.NAME, self.inventory.log
        # Reading an empty file would delete its write-ahead log, which is rather set aside.
        emptied = not _size(path) and _size(path.with_name(f"{path.name}-wal"))
        games = replace(
            log, check=partial(check_log, records=self.inventory.records, every_page=self.checked_whole)
        )
        damage = None if emptied or not path.exists() else damage_at(games, path)
        if emptied or (not damage and copies.backups(self.path) and database.is_blank(path)):
            damage = Damage(log, path, f"{path}: the file is empty or missing")
        others = damage_in(self.path, (part for part in self.inventory.parts if part is not log))
        return [*([replace(damage, part=log)] if damage else []), *others]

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
