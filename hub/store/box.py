"""A box is one folder: `box.json` lists its cards, tiles and easels, and names its taught look."""

import shutil
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from hub.formats import names
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.lines import GAME_NAMES, CardLine, card_line, lowered, parse_card, parse_mode
from hub.rules import moles, tiles
from hub.rules.trail import DEAD_END, FLIP_TWO, GRIDS, HOUSE, RACE, SPECIALS, SWAP, TOGETHER
from hub.rules.verdict import check_choice
from hub.store.files import load_json, save_json, saving, sync

if TYPE_CHECKING:
    from vision.reading import Look, TappedPhoto

FORMAT = 1
BOX_FILE, TAGS_FILE = "box.json", "tags.json"
DECK, TILES, EASELS = "deck", "tiles", "easels"
ROLES = (HOUSE, *SPECIALS)
# The rulebook says which mode does without each of these; of the ordinary pictures it says nothing.
LEFT_OUT_OF = {SWAP: TOGETHER, DEAD_END: TOGETHER, FLIP_TWO: RACE}
# Well above the published boxes: 30 cards, and 26 tiles.
MOST_CARDS, MOST_TILES, MOST_ALIKE, MOST_EASELS = 200, 100, 36, 100
LONGEST_NAME = 60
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
    own_cards: int = 0  # how many cards, at the head of a stand-in deck, are the owner's all the same
    tiles: tuple[Tile, ...] = ()
    easels: tuple[tuple[str, ...], ...] = ()
    look: str | None = None

    def pictures(self, mode: str | None = None) -> list[str]:
        """The ordinary pictures; with a mode, only those that it lays out."""
        laid = [tile.id for tile in self.tiles if tile.count > tile.sits_out.get(mode or "", 0)]
        return [picture for picture in laid if picture not in ROLES]

    def tile(self, id_: str) -> Tile | None:
        return next((tile for tile in self.tiles if tile.id == id_), None)

    def laid(self, mode: str) -> int:
        """How many tiles are left once those that sit out are put away."""
        return sum(tile.count - tile.sits_out.get(mode, 0) for tile in self.tiles)

    @property
    def real_cards(self) -> tuple[CardLine, ...]:
        return self.deck[: self.own_cards] if DECK in self.stand_in else self.deck


@cache
def stand_in_box(game: str) -> Box:
    return checked(load_json(_STAND_INS / f"{game}.json", Box, FORMAT))


def is_box(folder: Path) -> bool:
    return (folder / BOX_FILE).exists()


def load_box(folder: Path) -> Box:
    if not is_box(folder):
        raise BadInput("no-box", f"{folder}: this is not a box's folder; make one with `molehill teach`")
    box = load_json(folder / BOX_FILE, Box, FORMAT, lowered)
    with as_bad_input(folder / BOX_FILE):
        return checked(box)


def checked(box: Box) -> Box:
    """The file may have been edited by hand."""
    box = replace(box, game=names.slug(box.game), stand_in=tuple(map(names.slug, box.stand_in)))
    check_choice("game", box.game, GAME_NAMES)
    if box.look is not None and not (box.look.startswith("look-") and Path(box.look).name == box.look):
        raise BadInput("no-box", "look: it must name a folder inside the box; teach the box again")
    for part in box.stand_in:
        check_choice("stand_in", part, (DECK, TILES, EASELS))
    for part, most in ((DECK, MOST_CARDS), (TILES, MOST_TILES), (EASELS, MOST_EASELS)):
        if len(getattr(box, part)) > most:
            raise BadInput("box-full", f"{part}: a box holds at most {most}; remove some", most=most)
    deck = []
    for number, card in enumerate(box.deck, 1):
        with as_bad_input(f"deck, number {number}"):
            deck.append(card_line(parse_card(card)))
    kinds = tuple(map(_checked_tile, box.tiles))
    for id_, count in Counter(tile.id for tile in kinds).items():
        if count > 1:
            raise BadInput("tile-twice", f"tiles: {id_!r} is listed twice; keep one", piece=id_)
    easels = tuple(tuple(dict.fromkeys(map(names.piece, easel))) for easel in box.easels)
    if any(not easel or set(easel) & set(ROLES) for easel in easels):
        raise BadInput("easel-pictures", "easels: each lists pictures, without the house or a special tile")
    own_cards = min(max(box.own_cards, 0), len(deck))
    return replace(box, deck=tuple(deck), own_cards=own_cards, tiles=kinds, easels=easels)


def checked_name(text: str) -> str:
    name = names.tidy(text)
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(letter) == "Cc" for letter in name):
        message = f"a tile's name takes 1 to {LONGEST_NAME} printable characters; type it again"
        raise BadInput("tile-name", message, most=LONGEST_NAME)
    return name


def _checked_tile(tile: Tile) -> Tile:
    id_ = checked_name(names.piece(tile.id))
    if id_ in ("back", "empty", "unknown"):
        raise BadInput("tile-name-kept", f"tiles: {tile.id!r} cannot name a picture; choose another name")
    if not 1 <= tile.count <= MOST_ALIKE:
        raise BadInput("tile-count", f"count: give 1 to {MOST_ALIKE} for {id_!r}", most=MOST_ALIKE)
    sits_out = {parse_mode(mode): count for mode, count in tile.sits_out.items()}
    for mode, count in sits_out.items():
        check_choice("sits_out", mode, tuple(GRIDS))
        if not 0 <= count <= tile.count:
            raise BadInput("tile-sits-out", f"sits_out: give 0 to {tile.count} for {id_!r}", most=tile.count)
    own_names = {language: checked_name(name) for language, name in tile.names.items()}
    return Tile(id_, tile.count, own_names, {mode: count for mode, count in sits_out.items() if count})


def new_tile(label: str, count: int = 1, language: str = "en") -> Tile:
    """A piece that we know needs no name of its own."""
    id_ = names.piece(label)
    own_names = {} if id_ == names.label(label) else {language: names.label(label)}
    return Tile(id_, count, own_names, {LEFT_OUT_OF[id_]: count} if id_ in LEFT_OUT_OF else {})


def save_box(folder: Path, box: Box, look: "Look | None" = None) -> Box:
    """A new look goes into a folder of its own first, so that replacing `box.json` commits all at once."""
    with saving(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if look is not None:
            box = replace(box, look=_save_look(folder, look))
    save_json(folder / BOX_FILE, box, FORMAT)
    for old in folder.glob("look-*"):
        if old.name != box.look:
            shutil.rmtree(old, ignore_errors=True)
    return box


def _save_look(folder: Path, look: "Look") -> str:
    draft = Path(tempfile.mkdtemp(dir=folder, prefix="look-"))
    try:
        draft.chmod(0o755)
        look.save(draft)
        for path in (*draft.rglob("*"), draft):
            sync(path)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)  # on a full disk, half a look would take the last room
        raise
    return draft.name


@contextmanager
def seeing(where: str | Path = "") -> Iterator[None]:
    """Turns vision's complaints into `BadInput`."""
    from vision.reading import VisionError

    with as_bad_input(where):
        try:
            yield
        except VisionError as error:
            raise BadInput(error.code, str(error), **error.values) from error


def load_look(folder: Path, box: Box) -> "Look":
    if box.look is None:
        raise BadInput("not-taught", f"{folder}: this box has not been taught; run `molehill teach`")
    with seeing(folder):
        look: Look = import_module(_READERS[box.game]).load(folder / box.look)
    return look


def learn_look(game: str, photos: Sequence["TappedPhoto"]) -> "Look":
    with seeing():
        look: Look = import_module(_READERS[game]).teach(photos)
    return look


def label_in(look: "Look", piece: str) -> str | None:
    """A look keeps each label as its owner spelt it."""
    return next((label for label in look.labels if names.piece(label) == piece), None)


def with_tiles_of(box: Box, photos: Sequence["TappedPhoto"], language: str = "en") -> Box:
    """Teaching makes the tile list, so that no picture is dealt which the photos lack.

    What the owner has already said of a tile is kept.
    """
    if box.game != tiles.NAME:
        return box
    most: Counter[str] = Counter()
    for photo in photos:
        most |= Counter(tap.shows for tap in photo.taps if tap.shows not in ("back", "empty"))
    ours = stand_in_box(box.game).tiles if TILES in box.stand_in else ()
    kinds = []
    for label, count in most.items():
        tapped = new_tile(label, min(count, MOST_ALIKE), language)
        known = box.tile(tapped.id)
        if known is None or known in ours:
            kinds.append(tapped)
        elif ours:  # it was edited while its counts were still our guess
            kinds.append(replace(tapped, names=known.names or tapped.names))
        else:
            kinds.append(replace(known, count=max(known.count, tapped.count)))
    easels = () if EASELS in box.stand_in else box.easels
    return checked(replace(box, stand_in=(), tiles=tuple(kinds), easels=easels))
