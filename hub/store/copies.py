"""What is kept for safety inside the data folder: the last few backups, and whatever was set aside.

Both are numbered rather than dated, since a Pi does not know the time until it finds the network.
"""

import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from hub.formats.errors import NotSaved
from hub.store.backup import UNREADABLE_ZIP, save_backup
from hub.store.files import MEGABYTE, saving, sync

BACKUPS, ASIDE = "backups", "aside"
MOST_BACKUPS, MOST_ASIDE = 5, 10
# A backup must never take the room that the next games need.
ROOM_TO_PLAY = 20 * MEGABYTE


def _numbered(folder: Path) -> dict[int, Path]:
    found = ((re.match(r"[0-9]+(?=[.-])", path.name), path) for path in folder.glob("*"))
    return dict(sorted(((int(number[0]), path) for number, path in found if number), reverse=True))


def _next_in(folder: Path, ending: str) -> Path:
    folder.mkdir(exist_ok=True)
    sync(folder.parent)
    return folder / f"{max(_numbered(folder), default=0) + 1:06}{ending}"


def backups(data: Path) -> list[Path]:
    """Newest first."""
    return list(_numbered(data / BACKUPS).values())


def set_aside(data: Path) -> list[Path]:
    """Newest first."""
    return list(_numbered(data / ASIDE).values())


def last_backed_up(data: Path) -> dict[str, int]:
    """The CRC of each file in the newest backup that can be listed."""
    for backup in backups(data):
        with suppress(*UNREADABLE_ZIP), zipfile.ZipFile(backup) as archive:
            return {entry.filename: entry.CRC for entry in archive.infolist()}
    return {}


def has_room(data: Path) -> bool:
    """For one more backup."""
    last = sum(path.stat().st_size for path in backups(data)[:1])
    return shutil.disk_usage(data).free >= ROOM_TO_PLAY + last


def make_room(data: Path) -> None:
    with saving(data / BACKUPS):
        for draft in (data / BACKUPS).glob(".*"):
            draft.unlink()
        kept = backups(data)
        while not has_room(data):
            if len(kept) < 2:
                raise NotSaved("not-saved", f"{data}: there is no room for a backup; free some space")
            kept.pop().unlink()


def keep_backup(data: Path) -> None:
    make_room(data)
    with saving(data / BACKUPS):
        save_backup(data, _next_in(data / BACKUPS, ".backup"))
        for old in backups(data)[MOST_BACKUPS:]:
            old.unlink()


def place_aside(data: Path, why: str) -> Path:
    """The name for a new folder of things set aside."""
    path = _next_in(data / ASIDE, f"-{why}")
    for old in set_aside(data)[MOST_ASIDE - 1 :]:
        shutil.rmtree(old, ignore_errors=True)
    return path


def move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    path.rename(to)
    sync(to.parent)
    sync(path.parent)
