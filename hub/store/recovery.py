"""A damaged file is set aside, and taken from the newest backup that holds it whole."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from hub.formats.errors import BadInput, NotSaved
from hub.store import copies
from hub.store.backup import unpack
from hub.store.box import BoxKinds, load_box, save_box
from hub.store.files import saving
from hub.store.inventory import Damage, Inventory, damage_at
from hub.store.log import Log

_SCRATCH = ".mending"


@dataclass(frozen=True)
class Mended:
    part: str
    name: str  # its place in the data folder
    restored: bool  # from a backup; otherwise only what could still be read was kept
    aside: Path


def recover(data: Path, damages: list[Damage], inventory: Inventory) -> list[Mended]:
    if not damages:
        return []
    with saving(data):
        aside = copies.place_aside(data, "damaged")
        return [_recover(data, damage, aside, inventory) for damage in damages]


def _recover(data: Path, damage: Damage, aside: Path, inventory: Inventory) -> Mended:
    part, name = damage.part, damage.path.relative_to(data)
    with _scratch(data) as scratch:
        restored = any(_has_whole(backup, damage, scratch, name) for backup in copies.backups(data))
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
