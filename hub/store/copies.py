"""What is kept for safety inside the data folder: the last few backups, and whatever was set aside.

Both are numbered rather than dated, since a Pi does not know the time until it finds the network.
"""

import re
import shutil
from pathlib import Path

from hub.formats.errors import NotSaved
from hub.store.backup import save_backup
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


def keep_backup(data: Path) -> None:
    """Only the games are checked: one damaged file must not leave all the rest without a backup."""
    with saving(data / BACKUPS):
        path = _next_in(data / BACKUPS, ".backup")
        for draft in path.parent.glob(".*"):
            draft.unlink()
        kept = backups(data)
        needed = ROOM_TO_PLAY + (kept[0].stat().st_size if kept else 0)
        while shutil.disk_usage(data).free < needed:
            if len(kept) < 2:
                raise NotSaved("not-saved", f"{data}: there is no room for a backup; free some space")
            kept.pop().unlink()
        save_backup(data, path, inventory=None)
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
