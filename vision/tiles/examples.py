"""Turning several examples of one label into the fewest pictures that stand for them all."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.tiles.album import Album
from vision.tiles.judge import SAME_SCORE, WORST_FLAW, Light, fit, tint_error
from vision.tiles.patches import AROUND, Array, Pose, cut, middle, pose_of, recut, soften, turned
from vision.tiles.pictures import CORE, KEPT, PLAIN_CONTRAST, Likeness, Picture, unevenness, unshade

IDENTICAL_SCORE, IDENTICAL_FLAW = 0.95, 0.3  # Two prints of one picture come this close.
_TAUGHT_LIGHT = Light(np.ones(3))


@dataclass(frozen=True)
class Example:
    pixels: Array
    pose: Pose


def _closest(picture: Picture, flat: Array) -> tuple[Pose, Likeness]:
    starts = [guess.shift for guess in Album([picture]).guesses(flat, 1)] + [turned(n) for n in range(4)]
    return max((fit(flat, picture, start) for start in starts), key=lambda each: each[1].score)


def _grain(picture: Picture) -> float:
    core = middle(picture.flat, CORE)
    return min(unevenness(core), unevenness(unshade(core, np.ones_like(core))))


def _mean(patches: Sequence[Array]) -> Array:
    """The median once brightness is evened out, so that a shadow or glare on one example leaves no trace."""
    levels = [float(middle(patch, CORE).mean()) + 1 for patch in patches]
    even = [patch * (np.median(levels) / level) for patch, level in zip(patches, levels, strict=True)]
    median: Array = np.clip(np.rint(np.median(even, axis=0)), 0, 255).astype(np.uint8)
    return median


def pictures_of(label: str, examples: Sequence[Example]) -> list[tuple[Picture, list[int]]]:
    """Each picture with the examples that it was made from, the best attested first."""
    singles = [Picture(label, cut(each.pixels, each.pose, KEPT)) for each in examples]
    grains = [_grain(single) for single in singles]
    if np.median(grains) < PLAIN_CONTRAST * 2:
        return _with_oddities(label, singles, grains)
    groups: list[tuple[Picture, dict[int, Array]]] = []
    for index, example in enumerate(examples):
        flat = soften(cut(example.pixels, example.pose, AROUND))
        for picture, members in groups[:4]:
            shift, likeness = _closest(picture, flat)
            if likeness.score > SAME_SCORE and likeness.flaw < WORST_FLAW:
                members[index] = cut(example.pixels, example.pose @ shift, KEPT)
                break
        else:
            groups.append((singles[index], {index: singles[index].pixels}))
        groups.sort(key=lambda group: -len(group[1]))
    if len(examples) >= 8 and len(groups[0][1]) < len(examples) / 3:
        # Cut anywhere from a printed sheet, or too fine to see twice alike: only colour and grain hold.
        return _with_oddities(label, singles, grains)
    return [(Picture(label, _mean(list(members.values()))), list(members)) for _, members in groups]


def _with_oddities(
    label: str, singles: list[Picture], grains: list[float]
) -> list[tuple[Picture, list[int]]]:
    """One plain picture; and by itself any example too bold to be it, which may be a slip of the finger."""
    bold = 0.1 + 2 * float(np.median(grains))
    even = [index for index, grain in enumerate(grains) if grain < bold]
    grain = float(np.quantile([grains[index] for index in even], 0.75))
    plain = Picture(label, _mean([singles[index].pixels for index in even]), grain)
    return [(plain, even)] + [(single, [index]) for index, single in enumerate(singles) if index not in even]


def identical(one: Picture, other: Picture) -> bool:
    """Whether no reader could tell two pictures apart."""
    tint = tint_error(one.colour, other.colour, _TAUGHT_LIGHT, 0.9)
    if one.grain is not None and other.grain is not None:
        return tint < 0.2 and abs(np.log((one.colour.sum() + 9) / (other.colour.sum() + 9))) < 0.15
    if tint > 1:
        return False
    likeness = _closest(one, recut(other.flat, pose_of(), AROUND))[1]
    return likeness.score > IDENTICAL_SCORE and likeness.flaw < IDENTICAL_FLAW
