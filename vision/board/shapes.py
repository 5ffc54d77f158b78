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

STAND_INS = 6  # other places' empty pictures, tried for a place that was never taught empty
SAMPLE = 8  # examples of a label that are measured

Choice = tuple[str, bool]  # a label, and whether it won clearly


class Shapes:
    def __init__(self, taught: Sequence[View], members: Mapping[str, Indices]) -> None:
        self._pieces = {
            label: [taught[index] for index in indices[:: len(indices) // SAMPLE + 1]]
            for label, indices in members.items()
        }
        self._empties = [taught[index] for index in members.get(EMPTY, [])]
        self._usual_unlike: dict[str, Floats] = {}
        self._usual_round: dict[str, float] = {}

    def empty_or(self, piece: str, view: View) -> Choice:
        """Needs a taught empty place."""
        if piece not in self._usual_unlike:
            self._usual_unlike[piece] = floats(
                np.median([self._unlike(v) for v in self._pieces[piece]], axis=0)
            )
        usual, unlike = self._usual_unlike[piece], self._unlike(view)
        # A measure in which the taught pieces hardly differ from a hole has little say.
        weights = np.minimum(usual / DISTINCT, 1) ** 2 + 1e-3
        weights /= weights.sum()
        if (hollow := unlike / np.maximum(usual, DISTINCT / 2) @ weights) < HOLLOW:
            return EMPTY, bool(hollow < PLAINLY_HOLLOW)
        filled = unlike / np.clip(usual, DISTINCT, 1.5 * DISTINCT) @ weights
        return piece if filled > FILLED else UNKNOWN, bool(filled > PLAINLY_FILLED)

    def roundness(self, piece: str, view: View) -> float:
        """Where the taught pieces of that label are 1."""
        if piece not in self._usual_round:
            self._usual_round[piece] = float(np.median([self._round(each) for each in self._pieces[piece]]))
        return self._round(view) / (self._usual_round[piece] + 1e-3)

    def _round(self, view: View) -> float:
        return min(map(view.outline.roundness, self._bare(view)), default=view.outline.roundness(None))

    def _unlike(self, view: View) -> Floats:
        return min(map(view.outline.unlike, self._bare(view)), key=lambda each: float(each.sum()))

    def _bare(self, view: View) -> list[Outline]:
        own = [empty for empty in self._empties if empty.place == view.place]
        if not own:
            own = sorted(self._empties, key=lambda empty: -view.outline.overlap(empty.outline))[:STAND_INS]
        return [empty.outline for empty in own]
