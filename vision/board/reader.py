"""Judging one place from its patch: is it covered, in what light, and which taught piece is it like?"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.board.colours import MIDDLE, Colours
from vision.board.cover import Surroundings, Texture
from vision.board.geometry import Floats, Mask, floats
from vision.board.light import local_gains, overall_gains, relight
from vision.board.outline import DISTINCT, Outline
from vision.board.plan import RADIUS, SIDE, Example, Plan
from vision.reading import EMPTY, UNKNOWN, Pixels
from vision.track import Judgement

# Shares of the ring round a place that do not look like the board.
BESIDE = 0.2  # a leaning mole and its shadow hide this much; more is a hand beside it
COVERED = 0.45
CROWDED = 0.15  # share of taught places with changed surroundings beyond which cover cannot be told

# Distances between mixes of colours.
FAIR = 0.42
SURE = 0.3
PER_COVER = 0.35  # both shrink by this times the hidden share: near a hand, only a good match will do
RIVAL = 0.2  # a second label this near to the first must be ruled out by other means

# How unlike its empty self a place is, where a taught piece is 1.
HOLLOW = 0.45
FILLED = 0.6


@dataclass(frozen=True)
class View:
    """What was measured of one patch."""

    place: int
    texture: Texture
    hidden: float
    colours: Floats


class Reader:
    def __init__(self, plan: Plan, examples: Sequence[Example]) -> None:
        places = range(len(plan.slots))
        self._plan = plan
        # Emptiest first: no piece leans into its ring. The first photo's light is the one we correct to.
        order = np.argsort(
            [-sum(e.label == EMPTY for e in examples if e.photo == n) for n in range(len(plan.flats))],
            kind="stable",
        )
        patches = [
            [next(e.patch for e in examples if (e.photo, e.place) == (n, place)) for n in order]
            for place in places
        ]
        self._flat = plan.flats[order[0]]
        self._bare = [each[0].reshape(-1, 3) for each in patches]
        textures = [[Texture.of(patch) for patch in each] for each in patches]
        self._rings = [Surroundings(textures[place], self._own_ground(place)) for place in places]
        self.crowded = self._is_crowded(textures)
        self.examples = [example for example in examples if example.label is not None]
        self._labels = np.array([example.label for example in self.examples])
        self._members = {
            str(label): np.flatnonzero(self._labels == label) for label in dict.fromkeys(self._labels)
        }
        self.views = [self.view(each.patch, each.place, self._taught_light(each)) for each in self.examples]
        self.colours = Colours([view.colours for view in self.views])
        self._empties = {
            int(index): Outline.of(self.views[index].texture) for index in self._members.get(EMPTY, [])
        }
        self._usual: dict[str, Floats] = {}

    def _own_ground(self, place: int) -> Mask:
        """The part of a patch that no other place's piece may stand on."""
        offsets = (
            (np.delete(self._plan.centres, place, axis=0) - self._plan.centres[place])
            * RADIUS
            / self._plan.radius
        )
        y, x = np.indices((SIDE, SIDE)) - (SIDE - 1) / 2
        near = offsets[np.abs(offsets).max(axis=1) < SIDE]
        return np.asarray(
            (np.hypot(x[..., None] - near[:, 0], y[..., None] - near[:, 1]) > 1.15 * RADIUS).all(axis=2)
        )

    def _is_crowded(self, textures: Sequence[Sequence[Texture]]) -> bool:
        """Do pieces come and go between the places? Then the teaching photos look covered to one another."""
        failed = [
            1 - np.delete(ring.showing(texture), photo, axis=0).mean(axis=1).min() > COVERED
            for ring, taught in zip(self._rings, textures, strict=True)
            for photo, texture in enumerate(taught)
            if len(taught) > 1 and len(ring.pixels)
        ]
        return bool(failed) and sum(failed) > CROWDED * len(failed)

    def _taught_light(self, example: Example) -> Floats | None:
        return None if example.photo is None else self.board_light(self._plan.flats[example.photo])

    def board_light(self, flat: Pixels) -> Floats | None:
        """On a crowded board, a place's surroundings tell nothing of the light, so the whole board must."""
        return overall_gains(flat[::4, ::4], self._flat[::4, ::4]) if self.crowded else None

    def view(self, patch: Pixels, place: int, gains: Floats | None) -> View:
        texture, ring, pixels, hidden = Texture.of(patch), self._rings[place], patch.reshape(-1, 3), 0.0
        if not self.crowded and len(ring.pixels):
            showing = ring.showing(texture).any(axis=0)
            hidden = 1 - showing.sum() / len(showing)
            if showing.any():
                seen = ring.pixels[showing, ::3]
                gains = local_gains(pixels.take(seen, axis=0), self._bare[place].take(seen, axis=0))
        return View(
            place, texture, hidden, relight(pixels[MIDDLE], floats([1, 1, 1]) if gains is None else gains)
        )

    def judge(self, view: View) -> Judgement:
        covered = view.hidden > BESIDE
        if view.hidden > COVERED:
            return Judgement(UNKNOWN, covered=True)
        mix = self.colours.mix(view.colours)
        gaps = self.colours.gaps(mix)
        ranked = sorted((float(gaps[members].min()), label) for label, members in self._members.items())
        label = self._choose(view, mix, gaps, ranked)
        gap = next((gap for gap, each in ranked if each == label), 1.0) + PER_COVER * view.hidden
        if gap > FAIR:
            return Judgement(UNKNOWN, covered=covered)
        return Judgement(label, sure=gap < SURE, covered=covered)

    def _choose(self, view: View, mix: Floats, gaps: Floats, ranked: Sequence[tuple[float, str]]) -> str:
        pieces = [(gap, label) for gap, label in ranked if label != EMPTY]
        if not pieces:
            return EMPTY
        gap, piece = pieces[0]
        hollow = next((gap for gap, label in ranked if label == EMPTY), 1.0)
        if hollow < gap - RIVAL and self.crowded:
            return EMPTY
        if hollow < gap + 2 * RIVAL:
            state = self._emptiness(view, piece, gaps)
            if state != piece:
                return state
        for other_gap, other in pieces[1:]:
            if other_gap < gap + RIVAL and not self.colours.prefers(
                mix, self._members[piece], self._members[other]
            ):
                return UNKNOWN
        return piece

    def _emptiness(self, view: View, piece: str, gaps: Floats) -> str:
        """Chooses by shape between an empty place and the piece most like it in colour."""
        if piece not in self._usual:
            taught = [self.unlike_empty(self.views[index], gaps) for index in self._members[piece][:8]]
            self._usual[piece] = floats(np.median(taught, axis=0))
        usual = self._usual[piece]
        unlike = self.unlike_empty(view, gaps)
        weights = np.minimum(usual / DISTINCT, 1) ** 2 + 1e-3
        if np.average(unlike / np.maximum(usual, DISTINCT / 2), weights=weights) < HOLLOW:
            return EMPTY
        if np.average(unlike / np.clip(usual, DISTINCT, 1.5 * DISTINCT), weights=weights) > FILLED:
            return piece
        return UNKNOWN

    def same_shape(self, one: int, other: int) -> bool:
        outlines = [Outline.of(self.views[index].texture) for index in (one, other)]
        return bool(outlines[0].unlike(outlines[1])[0] < 2 * DISTINCT[0])

    def unlike_empty(self, view: View, gaps: Floats) -> Floats:
        """Against this place's own empty pictures; if it has none, against those nearest in colour."""
        own = [index for index in self._empties if self.examples[index].place == view.place]
        outline = Outline.of(view.texture)
        chosen = own or sorted(self._empties, key=lambda index: float(gaps[index]))[:4]
        return min(
            (outline.unlike(self._empties[index]) for index in chosen), key=lambda each: float(each.sum())
        )
