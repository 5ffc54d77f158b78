"""A damaged or missing file is set aside, and taken from the newest backup that holds it whole."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from hub.formats.errors import BadInput, NotNow, NotSaved
from hub.store import copies
from hub.store.backup import pack, snapshot, unpack
from hub.store.box import BoxKinds, load_box, save_box
from hub.store.files import saving
from hub.store.inventory import Damage, Inventory, damage_at, damage_in, missing_in
from hub.store.log import Log

_SCRATCH = ".mending"


@dataclass(frozen=True)
class Mended:
    part: str
    name: str  # its place in the data folder
    restored: bool  # from a backup; otherwise only what could still be read was kept
    aside: Path


def damage_to_set_up(folder: Path, data: Path, inventory: Inventory) -> list[Damage]:
    """To all but the games, in the data folder or a snapshot of it."""
    known = copies.last_backed_up(data)
    return [*damage_in(folder, inventory.set_up), *missing_in(folder, inventory.set_up, known)]


def recover(data: Path, damages: list[Damage], inventory: Inventory) -> Iterator[Mended]:
    """In order, as far as the disk allows."""
    if damages:
        with saving(data):
            aside = copies.place_aside(data, "damaged")
            for damage in damages:
                yield _recover(data, damage, aside, inventory, copies.backups(data))


def write_mended_backup(data: Path, out: IO[bytes], inventory: Inventory) -> list[Mended]:
    """One that a restore will accept. Only the copy is mended: the folder may be read-only or in use."""
    with snapshot(data) as folder, saving(folder):
        try:
            games = next(damage_in(folder, [inventory.log]), None)
            damages = damage_to_set_up(folder, data, inventory)
        except BadInput as error:
            raise type(error)(error.code, str(error).replace(str(folder), str(data))) from error
        if games:
            cause = games.cause.replace(str(folder), str(data))
            raise NotNow(
                "data-damaged", f"start Molehill afresh, which mends this, and then back up: {cause}"
            )
        aside, backups = folder / copies.ASIDE, copies.backups(data)
        mended = [_recover(folder, damage, aside, inventory, backups) for damage in damages]
        pack(folder, out)
    return mended


def _recover(data: Path, damage: Damage, aside: Path, inventory: Inventory, backups: list[Path]) -> Mended:
    part, name = damage.part, damage.path.relative_to(data)
    with _scratch(data) as scratch:
        restored = any(_has_whole(backup, damage, scratch, name) for backup in backups)
        if not restored:
            _clear(scratch)
        if part is inventory.log:
            with closing(Log(scratch / name, inventory.records)) as log:
                log.salvage(damage.path)
        elif part is inventory.box and not restored:
            _salvage_lists(damage.path.parent, (scratch / name).parent, inventory.boxes)
        for path in part.files(damage.path):
            copies.move(path, aside / path.relative_to(data))
        # The file itself comes last, since it names the others.
        for path in reversed(part.files(scratch / name)):
            copies.move(path, data / path.relative_to(scratch))
    return Mended(part.name, name.as_posix(), restored, aside)


def _has_whole(backup: Path, damage: Damage, scratch: Path, name: Path) -> bool:
    _clear(scratch)
    try:
        with backup.open("rb") as file:
            unpack(file, scratch)
        return (scratch / name).exists() and damage_at(damage.part, scratch / name) is None
    except NotSaved:
        raise
    except (BadInput, OSError):
        return False


def _salvage_lists(folder: Path, to: Path, kinds: BoxKinds) -> None:
    """When only the taught look is damaged, the lists that were typed in are kept."""
    with suppress(BadInput):
        if (box := load_box(folder, kinds)).game == folder.name:
            save_box(to, replace(box, look=None))


def _clear(scratch: Path) -> None:
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()


@contextmanager
def _scratch(data: Path) -> Iterator[Path]:
    try:
        yield data / _SCRATCH
    finally:
        shutil.rmtree(data / _SCRATCH, ignore_errors=True)
