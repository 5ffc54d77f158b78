"""What an owner can change in a box. Each edit gives a new box, for `Boxes.change` to check and keep."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from hub.formats import names
from hub.formats.errors import BadInput
from hub.games.tiles.box import ROLES, TILES, Tile, TilesBox
from hub.rules.trail import EASEL_SIZES
from hub.store.box import not_in_box


def with_tile(box: TilesBox, tile: Tile, was: str | None = None) -> TilesBox:
    """Adds a tile, or replaces the one whose id `was`. An easel follows a picture whose id changes."""
    if tile.id != was and box.tile(tile.id):
        raise BadInput("tile-twice", f"the box already has {tile.id!r}; change that tile", piece=tile.id)
    if was is None:
        return _with_tiles(box, (*box.tiles, tile))
    if box.tile(was) is None:
        raise not_in_box()
    box = _with_tiles(box, [tile if each.id == was else each for each in box.tiles])

    def followed(easels: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
        renamed = (tuple(tile.id if picture == was else picture for picture in easel) for easel in easels)
        return [easel for easel in renamed if not set(easel) & set(ROLES)]

    return box.with_easels(followed(box.real_easels), followed(box.stand_in_easels))


def without_tile(box: TilesBox, id_: str) -> TilesBox:
    if box.tile(id_) is None:
        raise not_in_box()
    return _with_tiles(box, [tile for tile in box.tiles if tile.id != id_])


def _with_tiles(box: TilesBox, tiles: Sequence[Tile]) -> TilesBox:
    box = replace(box, tiles=tuple(tiles))
    return box.marked(TILES, bool(box.stand_in_tiles))


def with_easel(box: TilesBox, pictures: Sequence[str], was: Sequence[str] | None = None) -> TilesBox:
    """A new easel puts the stand-ins away. One that replaces another leaves the rest as they are."""
    easel, sizes = tuple(map(names.piece, pictures)), sorted(EASEL_SIZES.values())
    if len(easel) not in sizes or len(set(easel)) < len(easel):
        raise BadInput("easel-size", f"pictures: an easel has {sizes[0]} or {sizes[-1]} different pictures")
    if lacking := tuple(picture for picture in easel if picture not in box.pictures()):
        message = f"pictures: these are not among the box's pictures: {', '.join(lacking)}"
        raise BadInput("easel-lacking", message, pieces=lacking)
    if was is not None:
        box = without_easel(box, was)
    ours = [] if was is None else _other_than(box.stand_in_easels, easel)
    return box.with_easels([*_other_than(box.real_easels, easel), easel], ours)


def without_easel(box: TilesBox, pictures: Sequence[str]) -> TilesBox:
    easel = set(map(names.piece, pictures))
    if easel not in map(set, box.easels):
        raise not_in_box()
    return box.with_easels(_other_than(box.real_easels, easel), _other_than(box.stand_in_easels, easel))


def _other_than(easels: Sequence[tuple[str, ...]], pictures: Collection[str]) -> list[tuple[str, ...]]:
    return [easel for easel in easels if set(easel) != set(pictures)]
