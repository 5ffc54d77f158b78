"""Is there a piece here at all? Told by shape, against the taught pieces and the place when it was empty."""

from collections.abc import Mapping, Sequence

import numpy as np

from vision.board.geometry import Floats, Indices, floats
from vision.board.outline import DISTINCT, Outline
from vision.board.viewer import View
from vision.reading import EMPTY, UNKNOWN

# How unlike its empty self a place is, where a taught piece is 1.
PLAINLY_HOLLOW = 0.35
HOLLOW = 0.45
FILLED = 0.6
PLAINLY_FILLED = 0.85
COVER_SAY = 0.4
COLOURS_SAY = 0.2  # the most that colours may add to that

STAND_INS = 4  # other places' empty pictures, tried for a place that was never taught empty
SAMPLE = 8  # examples of a label that are measured

Choice = tuple[str, bool]  # a label, and whether it won clearly


class Shapes:
    def __init__(self, taught: Sequence[View], members: Mapping[str, Indices]) -> None:
        self._pieces = {
            label: [taught[index] for index in indices[:: len(indices) // SAMPLE + 1]]
            for label, indices in members.items()
        }
        self._empties = [taught[index] for index in members.get(EMPTY, [])]
        self._own: dict[int, list[Outline]] = {}
        for empty in self._empties:
            self._own.setdefault(empty.place, []).append(empty.outline)
        self._usual_unlike: dict[tuple[str, bool], Floats] = {}
        self._usual_round: dict[tuple[str, bool], float] = {}

    def empty_or(self, piece: str, view: View, lean: float) -> Choice:
        """`lean` is what the colours say, from -1 for empty to 1 for the piece. Needs a taught empty."""
        own = view.place in self._own
        if (piece, own) not in self._usual_unlike:
            taught = [self._unlike(each, own) for each in self._pieces[piece]]
            self._usual_unlike[piece, own] = floats(np.median(taught, axis=0))
        usual, unlike = self._usual_unlike[piece, own], self._unlike(view, own)
        # A measure in which the taught pieces hardly differ from a hole has little say.
        weights = np.minimum(usual / DISTINCT, 1) ** 2 + 1e-3
        weights /= weights.sum()
        # A hand may hide a mole's eyes, or pass for a mole over a hole: beside one, neither answer is easy.
        doubt = COVER_SAY * view.hidden
        hollow = unlike / np.maximum(usual, DISTINCT / 2) @ weights + COLOURS_SAY / 2 * lean + doubt
        if hollow < HOLLOW:
            return EMPTY, bool(own and hollow < PLAINLY_HOLLOW)
        filled = unlike / np.clip(usual, DISTINCT, 1.5 * DISTINCT) @ weights + COLOURS_SAY * lean - doubt
        return piece if filled > FILLED else UNKNOWN, bool(filled > PLAINLY_FILLED)

    def roundness(self, piece: str, view: View) -> float:
        """Where the taught pieces of that label are 1."""
        own = view.place in self._own
        if (piece, own) not in self._usual_round:
            taught = [self._round(each, own) for each in self._pieces[piece]]
            self._usual_round[piece, own] = float(np.median(taught))
        return self._round(view, own) / (self._usual_round[piece, own] + 1e-3)

    def _round(self, view: View, own: bool) -> float:
        if own and view.place in self._own:
            return min(map(view.outline.roundness, self._own[view.place]))
        return view.outline.roundness(None)

    def _unlike(self, view: View, own: bool) -> Floats:
        if own and view.place in self._own:
            outline, empties = view.outline, self._own[view.place]
        else:
            outline, empties = view.inner_outline, [empty.inner_outline for empty in self._empties]
            empties = sorted(empties, key=outline.overlap)[-STAND_INS:]
        return min(map(outline.unlike, empties), key=lambda each: float(each.sum()))
