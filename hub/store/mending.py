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
from hub.store.box import load_box, save_box
from hub.store.files import saving
from hub.store.log import Log
from hub.store.parts import BOX, GAMES, Damage, damage_at

_BENCH = ".mending"


@dataclass(frozen=True)
class Mended:
    part: str
    name: str  # its place in the data folder
    restored: bool  # from a backup; otherwise only what could still be read was kept
    aside: Path


def mend(data: Path, damages: list[Damage]) -> list[Mended]:
    if not damages:
        return []
    with saving(data):
        aside = copies.place_aside(data, "damaged")
        return [_mend(data, damage, aside) for damage in damages]


def _mend(data: Path, damage: Damage, aside: Path) -> Mended:
    part, name = damage.part, damage.path.relative_to(data)
    with _bench(data) as bench:
        restored = any(_has_whole(backup, damage, bench, name) for backup in copies.backups(data))
        if not restored:
            _clear(bench)
        if part is GAMES:
            with closing(Log(bench / name)) as log:
                log.salvage(damage.path)
        elif part is BOX and not restored:
            _salvage_lists(damage.path.parent, (bench / name).parent)
        for path in part.files(damage.path):
            copies.move(path, aside / path.relative_to(data))
        # The file itself comes last, since it names the others.
        for path in reversed(part.files(bench / name)):
            copies.move(path, data / path.relative_to(bench))
    return Mended(part.name, name.as_posix(), restored, aside)


def _has_whole(backup: Path, damage: Damage, bench: Path, name: Path) -> bool:
    _clear(bench)
    try:
        with backup.open("rb") as file:
            unpack(file, bench)
        return (bench / name).exists() and damage_at(damage.part, bench / name) is None
    except NotSaved:
        raise
    except (BadInput, OSError):
        return False


def _salvage_lists(folder: Path, to: Path) -> None:
    """When only the taught look is damaged, the cards and tiles that were typed in are kept."""
    with suppress(BadInput):
        if (box := load_box(folder)).game == folder.name:
            save_box(to, replace(box, look=None))


def _clear(bench: Path) -> None:
    shutil.rmtree(bench, ignore_errors=True)
    bench.mkdir()


@contextmanager
def _bench(data: Path) -> Iterator[Path]:
    try:
        yield data / _BENCH
    finally:
        shutil.rmtree(data / _BENCH, ignore_errors=True)
