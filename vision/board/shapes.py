"""Is there a piece here at all? Told by shape, against the taught pieces and the place when it was empty."""

from collections.abc import Mapping, Sequence

import numpy as np

from vision.board.measuring import MeasuredPatch
from vision.board.outline import DISTINCT, WITHOUT_RIM
from vision.images import Floats, Indices, median
from vision.reading import EMPTY, UNKNOWN

# How unlike its empty self a place is, where a taught piece is 1.
PLAINLY_HOLLOW = 0.35
HOLLOW = 0.45
FILLED = 0.6
PLAINLY_FILLED = 0.85
COVER_SAY = 0.4
COLOURS_SAY = 0.2  # the most that colours may add to that

DARK = 140  # a hole is darker than this in every channel
MARKED = 0.25  # fainter spots than this are no marking to go by
STAND_INS = 4  # other places' empty pictures, tried for a place that was never taught empty
SAMPLE = 8  # examples of a label that are measured

Choice = tuple[str, bool]  # a label, and whether it won clearly


class Shapes:
    def __init__(self, taught: Sequence[MeasuredPatch], members: Mapping[str, Indices]) -> None:
        self._pieces = {
            label: [taught[index] for index in indices[:: len(indices) // SAMPLE + 1]]
            for label, indices in members.items()
        }
        self._empties = [taught[index] for index in members.get(EMPTY, [])]
        self._own: dict[int, list[MeasuredPatch]] = {}
        for empty in self._empties:
            self._own.setdefault(empty.place, []).append(empty)
        self._usual_unlike: dict[tuple[str, bool], Floats] = {}
        self._usual_round: dict[tuple[str, bool, bool], float] = {}

    def empty_or(self, piece: str, patch: MeasuredPatch, lean: float) -> Choice:
        """`lean` is what the colours say, from -1 for empty to 1 for the piece. Needs a taught empty."""
        own = patch.place in self._own
        if (piece, own) not in self._usual_unlike:
            taught = [self._unlike(each, own) for each in self._pieces[piece]]
            self._usual_unlike[piece, own] = median(taught)
        usual, unlike = self._usual_unlike[piece, own], self._unlike(patch, own)
        # A measure in which the taught pieces hardly differ from a hole has little say.
        weights = np.minimum(usual / DISTINCT, 1) ** 2 + 1e-3
        weights /= weights.sum()
        # A hand may hide a mole's eyes, or pass for a mole over a hole: beside one, neither answer is easy.
        doubt = COVER_SAY * patch.hidden
        hollow = unlike / np.maximum(usual, DISTINCT / 2) @ weights + COLOURS_SAY / 2 * lean + doubt
        if hollow < HOLLOW:
            return EMPTY, bool(own and hollow < PLAINLY_HOLLOW)
        filled = unlike / np.clip(usual, DISTINCT, 1.5 * DISTINCT) @ weights + COLOURS_SAY * lean - doubt
        if not own:
            filled += COLOURS_SAY * min(lean, 0)  # any hole is somewhat unlike another
        if lean < 0:
            # A neighbour or its shadow may reach over the rim, but only a piece changes the middle.
            filled = min(filled, 1.5 * self.roundness(piece, patch, inner=True))
        # In a clean ring, colours that clearly agree make up for a shape that glare has softened.
        plainly = (FILLED + PLAINLY_FILLED) / 2 if lean > 0.25 and not patch.hidden else PLAINLY_FILLED
        return piece if filled > FILLED else UNKNOWN, bool(filled > plainly)

    def roundness(self, piece: str, patch: MeasuredPatch, inner: bool = False) -> float:
        """Where the taught pieces of that label are 1."""
        own = patch.place in self._own
        if (piece, own, inner) not in self._usual_round:
            taught = [self._round(each, own, inner) for each in self._pieces[piece]]
            self._usual_round[piece, own, inner] = float(median(taught))
        return self._round(patch, own, inner) / (self._usual_round[piece, own, inner] + 1e-3)

    def may_be_hole(self, piece: str, patch: MeasuredPatch, good_match: bool) -> bool:
        """In a place never taught empty, a dark or poorly matched piece must show its kind's markings."""
        if patch.place in self._own:
            return False
        if good_match and median(patch.colours(WITHOUT_RIM.inner).max(axis=1)) > DARK:
            return False
        usual = float(median([each.inner_outline.spots() for each in self._pieces[piece]]))
        return usual > MARKED and patch.inner_outline.spots() < HOLLOW * usual

    def _round(self, patch: MeasuredPatch, own: bool, inner: bool) -> float:
        empties: Sequence[MeasuredPatch | None] = (
            self._own[patch.place] if own and patch.place in self._own else [None]
        )
        if inner:
            return min(
                patch.inner_outline.roundness(empty.inner_outline if empty else None) for empty in empties
            )
        return min(patch.outline.roundness(empty.outline if empty else None) for empty in empties)

    def _unlike(self, patch: MeasuredPatch, own: bool) -> Floats:
        if own and patch.place in self._own:
            outline, empties = patch.outline, [empty.outline for empty in self._own[patch.place]]
        else:
            outline, empties = patch.inner_outline, [empty.inner_outline for empty in self._empties]
            empties = sorted(empties, key=outline.overlap)[-STAND_INS:]
        return min(map(outline.unlike, empties), key=lambda each: float(each.sum()))
