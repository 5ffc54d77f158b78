"""What an owner can change in a box. Each edit gives a new box, for `Shelf.change` to check and keep."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from hub.formats import names
from hub.formats.errors import BadInput, NotNow
from hub.formats.lines import CardLine, card_line, parse_card
from hub.rules.trail import EASEL_SIZES
from hub.store.box import DECK, EASELS, ROLES, TILES, Box, Tile, stand_in_box

LOOK = "look"
# A box has eighteen cards of 2 or 3 shovels, but the rulebook does not say how many of each.
_INTERCHANGEABLE = {2: 3, 3: 2}


def with_card(box: Box, card: CardLine, was: CardLine | None = None) -> Box:
    """A real card takes the place of `was`, or else of a stand-in of its worth, so the deck stays whole."""
    card = card_line(parse_card(card))
    if was is not None:
        box = without_card(box, was)
    real, ours = _split(box)
    if was is None:
        rivals = [each for each in ours if each == card]
        for shovels in (card.shovels, _INTERCHANGEABLE.get(card.shovels)):
            rivals += [each for each in reversed(ours) if each.shovels == shovels]
        if rivals:
            ours.remove(rivals[0])
    return _with_deck(box, [*real, card], ours)


def without_card(box: Box, card: CardLine) -> Box:
    card = card_line(parse_card(card))
    real, ours = _split(box)
    if card not in box.deck:
        raise _gone()
    (real if card in real else ours).remove(card)
    return _with_deck(box, real, ours)


def with_stand_in_for(box: Box, card: CardLine) -> Box:
    """Undoes `with_card`, for a card that was entered by mistake."""
    if card not in box.real_cards:
        return box
    real, ours = _split(without_card(box, card))
    spare = [each for each in stand_in_box(box.game).deck if each not in (*real, *ours)]
    spare.sort(key=lambda each: each.shovels != card.shovels)
    return _with_deck(box, real, ours + spare[:1] if ours else ours)


def _split(box: Box) -> tuple[list[CardLine], list[CardLine]]:
    return list(box.real_cards), list(box.deck[len(box.real_cards) :])


def _with_deck(box: Box, real: Sequence[CardLine], ours: Sequence[CardLine]) -> Box:
    box = replace(box, deck=(*real, *ours), own_cards=len(real) if ours else 0)
    return _marked(box, DECK, bool(ours))


def with_tile(box: Box, tile: Tile, was: str | None = None) -> Box:
    """Adds a tile, or replaces the one whose id `was`. An easel follows a picture whose id changes."""
    if tile.id != was and box.tile(tile.id):
        raise BadInput("tile-twice", f"the box already has {tile.id!r}; change that tile", piece=tile.id)
    if was is None:
        return _with_tiles(box, (*box.tiles, tile))
    if box.tile(was) is None:
        raise _gone()
    box = _with_tiles(box, [tile if each.id == was else each for each in box.tiles])
    easels = (tuple(tile.id if picture == was else picture for picture in easel) for easel in box.easels)
    return replace(box, easels=tuple(easel for easel in easels if not set(easel) & set(ROLES)))


def without_tile(box: Box, id_: str) -> Box:
    if box.tile(id_) is None:
        raise _gone()
    return _with_tiles(box, [tile for tile in box.tiles if tile.id != id_])


def _with_tiles(box: Box, tiles: Sequence[Tile]) -> Box:
    return _marked(replace(box, tiles=tuple(tiles)), TILES, bool(set_by_us(box, tiles)))


def set_by_us(box: Box, tiles: Sequence[Tile]) -> list[Tile]:
    """Those of these tiles that are still stand-ins."""
    ours = stand_in_box(box.game).tiles if TILES in box.stand_in else ()
    return [tile for tile in tiles if tile in ours]


def with_easel(box: Box, pictures: Sequence[str], was: Sequence[str] | None = None) -> Box:
    """The first real easel puts all the stand-ins away: they are on none of the owner's stands."""
    easel, sizes = tuple(map(names.piece, pictures)), sorted(EASEL_SIZES.values())
    if len(easel) not in sizes or len(set(easel)) < len(easel):
        raise BadInput("easel-size", f"pictures: an easel has {sizes[0]} or {sizes[-1]} different pictures")
    if lacking := tuple(picture for picture in easel if picture not in box.pictures()):
        message = f"pictures: these are not among the box's pictures: {', '.join(lacking)}"
        raise BadInput("easel-lacking", message, pieces=lacking)
    if was is not None:
        box = without_easel(box, was)
    kept = () if EASELS in box.stand_in else box.easels
    return _marked(replace(box, easels=(*_other_than(kept, easel), easel)), EASELS, False)


def without_easel(box: Box, pictures: Sequence[str]) -> Box:
    others = _other_than(box.easels, [names.piece(picture) for picture in pictures])
    if len(others) == len(box.easels):
        raise _gone()
    return replace(box, easels=tuple(others))


def _other_than(easels: Sequence[tuple[str, ...]], pictures: Collection[str]) -> list[tuple[str, ...]]:
    return [easel for easel in easels if set(easel) != set(pictures)]


def restored(box: Box, part: str) -> Box:
    """With one part back to our stand-in, or with its look forgotten."""
    ours = stand_in_box(box.game)
    if part == LOOK:
        return replace(box, look=None)
    if part not in ours.stand_in:
        raise BadInput("not-a-choice", f"part: use one of {', '.join((*ours.stand_in, LOOK))}", value=part)
    if part != DECK and box.look is not None:
        raise NotNow(
            "box-is-taught", "the stand-ins name pictures that this box lacks; forget its look first"
        )
    box = replace(box, own_cards=0, **{part: getattr(ours, part)})
    return _marked(box, part, True)


def _marked(box: Box, part: str, stand_in: bool) -> Box:
    parts = {*box.stand_in, part} if stand_in else set(box.stand_in) - {part}
    return replace(box, stand_in=tuple(each for each in (DECK, TILES, EASELS) if each in parts))


def _gone() -> NotNow:
    return NotNow("not-in-box", "that is not in the box, or no longer; look at the box again")
