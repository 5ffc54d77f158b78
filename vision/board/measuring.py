"""Measuring a patch against the taught board: how much of its ring is hidden, and what light it lies in."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from vision.board.cover import Surroundings, Texture
from vision.board.light import AS_TAUGHT, PatchLight, local_light, overall_light, relight
from vision.board.outline import WITH_RIM, WITHOUT_RIM, PatchOutline
from vision.board.plan import RADIUS, SIDE, PlaceExample, Plan
from vision.images import Floats, Indices, Mask
from vision.reading import EMPTY, Pixels

# Shares of the ring round a place that do not look like the board.
BESIDE = 0.2  # a leaning mole and its shadow hide this much; more is a hand beside it
COVERED = 0.55
REPLACED = 0.1  # this much of a ring, starkly changed between two teaching photos, is another piece
CROWDED = 0.3  # share of such rings beyond which cover cannot be told

# Changes of tone right across the ring.
UNTOUCHED = 0.08  # noise and the board's own shading stay under this
TOUCHED = 0.13  # even a finger of about the board's colour reaches this
GRIPPED = 0.22  # and two fingers on a held pair, this


@dataclass(frozen=True)
class MeasuredPatch:
    place: int
    pixels: Pixels
    bare: Pixels  # the same pixels as taught, in a row
    texture: Texture
    hidden: float
    foreign: Indices  # the pixels of each hidden sector
    light: PatchLight
    intrusion: float = 0.0

    def colours(self, zone: Indices, unveiled: bool = False) -> Floats:
        return relight(
            self.pixels.reshape(-1, 3).take(zone, axis=0), self.light.gains, self.light.veil * unveiled
        )

    @property
    def touched(self) -> bool:
        """One finger hides too little of the ring to count as a hand, yet spoils a piece's colours."""
        return self.hidden > BESIDE or self.intrusion > (UNTOUCHED if self.hidden else TOUCHED)

    @property
    def gripped(self) -> bool:
        """Is more than one finger here? They may be holding the piece over its place."""
        return self.hidden > BESIDE or (self.hidden > BESIDE / 2 and self.intrusion > GRIPPED)

    @cached_property
    def outline(self) -> PatchOutline:
        return PatchOutline(self.texture, WITH_RIM)

    @cached_property
    def inner_outline(self) -> PatchOutline:
        return PatchOutline(self.texture, WITHOUT_RIM)


class PatchMeasurer:
    """A board is `crowded` when pieces come and go between its places, so that a ring proves nothing."""

    def __init__(self, plan: Plan, examples: Sequence[PlaceExample]) -> None:
        self._plan = plan
        places, photos = range(len(plan.slots)), range(len(plan.flats))
        patches = {(example.photo, example.place): example.patch for example in examples}
        # Colours are corrected to the light of the emptiest photo, where no piece leans into a ring.
        empties = Counter(example.photo for example in examples if example.label == EMPTY)
        barest = max(photos, key=lambda photo: empties[photo])
        self._flat = plan.flats[barest]
        self._bare = [patches[barest, place].reshape(-1, 3) for place in places]
        textures = [[Texture.of(patches[photo, place]) for photo in photos] for place in places]
        self._rings = [Surroundings(textures[place], self._own_ground(place)) for place in places]
        self.crowded = self._is_crowded(textures)

    def measure(self, patch: Pixels, place: int, flat: Callable[[], Pixels]) -> MeasuredPatch:
        """`flat` gives the whole board as it is now. It is called only if the ring cannot tell the light."""
        texture, ring = Texture.of(patch), self._rings[place]
        if self.crowded or not ring.sectors:
            light = overall_light(flat()[::4, ::4], self._flat[::4, ::4])
            return MeasuredPatch(place, patch, self._bare[place], texture, 0.0, ring.pixels[:0], light)
        board, hidden = ring.split(texture)
        share, bare = ring.hidden(len(hidden)), self._bare[place]
        light, some = AS_TAUGHT, board[:, ::3]
        if len(board):
            light = local_light(patch.reshape(-1, 3).take(some, axis=0), bare.take(some, axis=0))
        return MeasuredPatch(place, patch, bare, texture, share, hidden, light, ring.intrusion(texture))

    def taught(self, example: PlaceExample) -> MeasuredPatch:
        flat = self._flat if example.photo is None else self._plan.flats[example.photo]
        return self.measure(example.patch, example.place, lambda: flat)

    def _own_ground(self, place: int) -> Mask:
        """The part of a patch on which no other place's piece may stand."""
        others = np.delete(self._plan.centres, place, axis=0)
        offsets = (others - self._plan.centres[place]) * RADIUS / self._plan.radius
        near = offsets[np.abs(offsets).max(axis=1) < SIDE]
        y, x = np.indices((SIDE, SIDE))[..., None] - (SIDE - 1) / 2
        return np.asarray((np.hypot(x - near[:, 0], y - near[:, 1]) > 1.4 * RADIUS).all(axis=2))

    def _is_crowded(self, textures: Sequence[Sequence[Texture]]) -> bool:
        changed = [
            ring.replaced(one, other) > REPLACED
            for ring, taught in zip(self._rings, textures, strict=True)
            for one, other in combinations(taught, 2)
            if ring.sectors
        ]
        return bool(sum(changed) > CROWDED * len(changed))
