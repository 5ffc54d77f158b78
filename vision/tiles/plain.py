"""Tiles with no telling pattern, which need four edges, an even middle and the right colour."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.images import Array, Pose
from vision.tiles import outline
from vision.tiles.matches import GridLight, TileMatch, keeps_shape, tint_error
from vision.tiles.patches import TILE, border_colour, mean_colour, middle, pose_of, recut
from vision.tiles.pictures import CORE, Picture, contrast, unevenness, unshade
from vision.tiles.taught_pictures import TaughtPictures

FADED = 0.45  # What strong glare leaves of a colour's strength.
WORST_TINT = 0.6  # Stricter than for a drawing, since there is little else to go by.


def may_be(flat: Array, pictures: Sequence[Picture], light: GridLight) -> list[Picture]:
    """Those that the middle of a place resembles in colour: a quick way to spare a search."""
    colour, worst = mean_colour(middle(flat, CORE // 2)), _worst_tint(light) + 0.2
    alike = [picture for picture in pictures if tint_error(colour, picture.colour, light, FADED) < worst]
    return alike if alike and unevenness(middle(flat, 18)) <= 0.25 else []


def _worst_tint(light: GridLight) -> float:
    return 1.0 if light.balance is None else WORST_TINT


def find(
    flat: Array, taught: TaughtPictures, light: GridLight, skews: Sequence[float], reach: int
) -> TileMatch | None:
    calm = _calmed(flat, taught)
    edges = outline.snap(calm, outline.search(calm, skews, reach, bare_inside=True).shift)
    if edges.strength < outline.CLEAR_EDGE:
        return None
    # One tile taken too long would pass its shape on to the whole grid.
    return _within(flat, replace(edges, shift=outline.own(calm, edges.shift)), taught, light)


def check(flat: Array, taught: TaughtPictures, light: GridLight) -> TileMatch | None:
    return _within(flat, outline.snap(_calmed(flat, taught), pose_of()), taught, light)


def _within(
    flat: Array, edges: outline.TileOutline, taught: TaughtPictures, light: GridLight
) -> TileMatch | None:
    if edges.strength < outline.CLEAR_EDGE or not keeps_shape(edges.shift):
        return None
    core = recut(flat, edges.shift, CORE)
    colour = mean_colour(core)
    picture = _by_colour(colour, taught.plain, light)
    if picture is None or not _is_as_even(core, picture, taught):
        return None
    rim = _rim(flat, edges.shift, colour)
    # The edges of its neighbours frame a gap too, but the step across them runs the other way.
    if light.rim is not None and light.rim @ light.rim > 0.03 and rim @ light.rim < 0:
        return None
    whole, model = recut(flat, edges.shift, TILE - 4), middle(picture.flat, TILE - 4)
    gain = (colour + 8) / (picture.colour + 8)
    score = 1 - float(np.abs(whole / gain - model).mean() / (model.mean() + 8))
    return TileMatch(edges.shift, picture, score, gain, rim)


def _calmed(flat: Array, taught: TaughtPictures) -> Array:
    """Blurs away a fine print, which would drown the tile's own edges."""
    return cv2.GaussianBlur(flat, (7, 7), 1.3) if any(picture.busy for picture in taught.plain) else flat


def _by_colour(colour: Array, pictures: Sequence[Picture], light: GridLight) -> Picture | None:
    errors = {picture: tint_error(colour, picture.colour, light, FADED) for picture in pictures}
    best = min(errors, key=errors.__getitem__)
    rival = min((error for other, error in errors.items() if other.label != best.label), default=np.inf)
    return best if errors[best] < _worst_tint(light) and rival > 2 * errors[best] + 0.2 else None


def _is_as_even(core: Array, picture: Picture, taught: TaughtPictures) -> bool:
    own = 1.5 * (picture.grain or 0)
    # However pale the palest drawing in the box, it must not pass.
    allowed = own + min(0.06, max(0.025, 0.6 * taught.faintest - own))
    if picture.busy and not 0.25 < contrast(core) / contrast(middle(picture.flat, CORE)) < 2.5:
        return False
    uneven = unevenness(core)
    return uneven < allowed or unevenness(unshade(core)) < allowed + 0.15 * uneven


def _rim(flat: Array, shift: Pose, inside: Array) -> Array:
    outside = border_colour(recut(flat, shift, TILE + 4))
    rim: Array = np.log((inside + 10) / (outside + 10))
    return rim
