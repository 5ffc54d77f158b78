"""Dealing the easels."""

from random import Random

from msgspec.structs import replace

from hub.formats.errors import BadInput
from hub.formats.lines import Line, to_line
from hub.games.tiles.box import TilesBox
from hub.games.tiles.record import TilesStartLine, parse_mode
from hub.rules.trail import EASEL_SIZES, RACE, TOGETHER


def deal(start: TilesStartLine, box: TilesBox, random: Random) -> Line:
    """The box's own easels where it has enough that fit, else pictures that it holds."""
    if start.easels is not None:
        return to_line(start)
    mode = parse_mode(start.mode)
    needed = len(start.players) if mode == RACE else 1
    pictures = box.pictures(mode)
    if not pictures:
        raise BadInput("no-pictures", "easels: the box has no pictures to deal; teach its tiles first")
    size = min(EASEL_SIZES.get(mode, EASEL_SIZES[TOGETHER]), len(pictures))
    own = [list(easel) for easel in box.easels if len(easel) == size and set(easel) <= set(pictures)]
    easels = random.sample(own, min(needed, len(own)))
    easels += [random.sample(pictures, size) for _ in range(needed - len(easels))]
    return to_line(replace(start, easels=easels))
