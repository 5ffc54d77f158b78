"""What a data folder holds, and how each stored file is checked without being changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from hub.formats.errors import BadInput, NotSaved
from hub.store import box, database, fitted, players, settings, sound, stickers
from hub.store.files import load_json
from hub.store.log import check_log

BOXES = "boxes"
NEWER = ("newer-format", "look-too-new")


@dataclass(frozen=True)
class StoredPart:
    """A stored file. `check` raises if it is damaged or newer; `belongings` are the files beside it that
    stand or fall with it. The name picks the words for it."""

    name: str
    pattern: str
    check: Callable[[Path], object]
    belongings: tuple[str, ...] = ()

    def files(self, path: Path) -> list[Path]:
        """Those that exist."""
        return [found for name in (path.name, *self.belongings) for found in path.parent.glob(name)]


@dataclass(frozen=True)
class Damage:
    part: StoredPart
    path: Path
    cause: str


def _check_box(path: Path) -> None:
    found = box.load_box(path.parent)
    if found.game != path.parent.name:
        raise BadInput("no-box", f"{path}: this is another game's box; move it to that game's folder")
    if found.look is not None:
        box.load_look(path.parent, found)


def _holding(kind: type[msgspec.Struct], version: int) -> Callable[[Path], object]:
    return lambda path: load_json(path, kind, version)


# The pad's memory hangs on the log's numbers, which an older log will give out again.
GAMES = StoredPart("games", database.NAME, check_log, (f"{database.NAME}-*", ".pad.json"))
BOX = StoredPart("box", f"{BOXES}/*/{box.BOX_FILE}", _check_box, ("look-*",))
PARTS = (
    GAMES,
    BOX,
    StoredPart("key", settings.NAME, settings.read_settings),
    StoredPart("stickers", f"{BOXES}/*/{stickers.BOX_FILE}", stickers.read_stickers),
    StoredPart("stickers", stickers.TOKENS_FILE, stickers.read_stickers),
    StoredPart("settings", "players.json", _holding(players.Family, players.FORMAT)),
    StoredPart("settings", "sound.json", _holding(sound.Sound, sound.FORMAT)),
    StoredPart("settings", fitted.NAME, fitted.read_parts),
)


def is_kept(name: str) -> bool:
    """Whether a backup holds the file at this place in a data folder. Hidden files are drafts."""
    first, *rest = steps = name.split("/")
    if any(not step or step.startswith(".") or "\\" in step or not step.isprintable() for step in steps):
        return False
    return first == BOXES if rest else first == database.NAME or first.endswith(".json")


def kept_files(data: Path) -> list[str]:
    boxes = (path for folder in data.glob(f"{BOXES}/*") for path in folder.rglob("*"))
    names = (path.relative_to(data).as_posix() for path in (*data.glob("*"), *boxes) if path.is_file())
    return sorted(filter(is_kept, names))


def damage_at(part: StoredPart, path: Path) -> Damage | None:
    """Raises for what is no damage, and so must be left alone: a newer format, a disk that refuses, or
    a broken installation."""
    try:
        part.check(path)
    except BadInput as error:
        if error.code in NEWER or isinstance(error, NotSaved):
            raise
        return Damage(part, path, str(error))
    except ImportError:
        raise
    except Exception as error:  # Damaged bytes can fail in ways that no reader foresaw.
        return Damage(part, path, f"{path}: it cannot be read ({type(error).__name__})")
    return None


def damage_in(data: Path, parts: tuple[StoredPart, ...] = PARTS) -> Iterator[Damage]:
    for part in parts:
        for path in sorted(data.glob(part.pattern)):
            if damage := damage_at(part, path):
                yield damage
