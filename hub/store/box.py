"""A box is one folder: `box.json` lists its cards, tiles and easels, and names its taught look."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from hub.formats import names
from hub.formats.errors import BadInput, blaming
from hub.formats.lines import GAME_NAMES, CardLine, card_line, parse_card
from hub.rules import moles, tiles
from hub.rules.trail import HOUSE, SPECIALS
from hub.rules.verdict import check_choice
from hub.store.files import load_json, save_json, saving, sync

if TYPE_CHECKING:
    from vision.reading import Look, TappedPhoto

FORMAT = 1
_STAND_INS = Path(__file__).with_name("stand_ins")
_READERS = {moles.NAME: "vision.board", tiles.NAME: "vision.tiles"}


class Tile(msgspec.Struct, frozen=True, omit_defaults=True):
    """A kind of tile. The house and the special tiles have their role in the rules as their id."""

    id: str
    count: int = 1
    names: dict[str, str] = {}  # by language; any one serves until it is translated
    sits_out: dict[str, int] = {}  # how many are left in the box, by mode


class Box(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    stand_in: tuple[str, ...] = ()  # which of "deck", "tiles" and "easels" are ours, not the owner's
    deck: tuple[CardLine, ...] = ()
    tiles: tuple[Tile, ...] = ()
    easels: tuple[tuple[str, ...], ...] = ()
    look: str | None = None

    def pictures(self, mode: str | None = None) -> list[str]:
        """The ordinary pictures; with a mode, only those that it lays out."""
        laid = [tile.id for tile in self.tiles if tile.count > tile.sits_out.get(mode or "", 0)]
        return [picture for picture in laid if picture not in (HOUSE, *SPECIALS)]


def stand_in_box(game: str) -> Box:
    return _checked(load_json(_STAND_INS / f"{game}.json", Box, FORMAT))


def is_box(folder: Path) -> bool:
    return (folder / "box.json").exists()


def load_box(folder: Path) -> Box:
    if not is_box(folder):
        raise BadInput("no-box", f"{folder}: this is not a box's folder; make one with `molehill teach`")
    box = load_json(folder / "box.json", Box, FORMAT)
    with blaming(folder / "box.json"):
        return _checked(box)


def _checked(box: Box) -> Box:
    """The file may have been edited by hand."""
    check_choice("game", box.game, GAME_NAMES)
    if box.look is not None and not (box.look.startswith("look-") and Path(box.look).name == box.look):
        raise BadInput("no-box", "look: it must name a folder inside the box; teach the box again")
    deck = []
    for number, card in enumerate(box.deck, 1):
        with blaming(f"deck, number {number}"):
            deck.append(card_line(parse_card(card)))
    return replace(
        box,
        deck=tuple(deck),
        tiles=tuple(replace(tile, id=names.piece(tile.id)) for tile in box.tiles),
        easels=tuple(tuple(map(names.piece, easel)) for easel in box.easels),
    )


def save_box(folder: Path, box: Box, look: "Look | None" = None) -> Box:
    """A new look goes into a folder of its own first, so that replacing `box.json` commits all at once."""
    with saving(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if look is not None:
            draft = Path(tempfile.mkdtemp(dir=folder, prefix="look-"))
            draft.chmod(0o755)
            look.save(draft)
            for path in (*draft.rglob("*"), draft):
                sync(path)
            box = replace(box, look=draft.name)
    save_json(folder / "box.json", box, FORMAT)
    for old in folder.glob("look-*"):
        if old.name != box.look:
            shutil.rmtree(old, ignore_errors=True)
    return box


def load_look(folder: Path, box: Box) -> "Look":
    from vision.reading import VisionError

    if box.look is None:
        raise BadInput("not-taught", f"{folder}: this box has not been taught; run `molehill teach`")
    try:
        look: Look = import_module(_READERS[box.game]).load(folder / box.look)
    except VisionError as error:
        raise BadInput(error.code, f"{folder}: {error}", **error.values) from error
    return look


def learn_look(game: str, photos: Sequence["TappedPhoto"]) -> "Look":
    from vision.reading import VisionError

    try:
        look: Look = import_module(_READERS[game]).teach(photos)
    except VisionError as error:
        raise BadInput(error.code, str(error), **error.values) from error
    return look


def with_tiles_of(box: Box, photos: Sequence["TappedPhoto"]) -> Box:
    """Teaching the tiles makes the tile list; what the owner has already said of a tile is kept."""
    if box.game != tiles.NAME:
        return box
    most: Counter[str] = Counter()
    for photo in photos:
        most |= Counter(tap.shows for tap in photo.taps if tap.shows not in ("back", "empty"))
    known = {} if "tiles" in box.stand_in else {tile.id: tile for tile in box.tiles}
    for label, count in most.items():
        id_ = names.piece(label)
        known.setdefault(id_, Tile(id_, count, {} if id_ == label else {"en": label}))
    easels = () if "easels" in box.stand_in else box.easels
    return replace(box, stand_in=(), tiles=tuple(known.values()), easels=easels)
