"""Judging one place: which taught piece is it like, and is that beyond doubt?"""

from collections.abc import Sequence

import numpy as np

from vision.board.colours import EDGE, MIDDLE, Colours
from vision.board.geometry import Floats, floats
from vision.board.outline import DISTINCT
from vision.board.plan import Example, Plan
from vision.board.viewer import BESIDE, COVERED, View, Viewer
from vision.reading import EMPTY, UNKNOWN
from vision.track import Judgement

# Distances between mixes of colours.
FAIR = 0.42
SURE = 0.3
PER_COVER = 0.35  # both shrink by this times the hidden share: near a hand, only a good match will do
RIVAL = 0.2  # a second label this near to the first must be ruled out by other means
BODY = 0.3  # what one step in a piece's main colour is worth, in such a contest
CLEARLY = 0.7  # the winner is at most this part as far as the loser

# How unlike its empty self a place is, where a taught piece is 1.
HOLLOW = 0.45
FILLED = 0.6


class Reader:
    def __init__(self, plan: Plan, examples: Sequence[Example]) -> None:
        self.viewer = Viewer(plan, examples)
        self.examples = [example for example in examples if example.label is not None]
        self.views = [self.viewer.taught(example) for example in self.examples]
        self.colours = Colours(MIDDLE, self.views)
        self._edges = Colours(EDGE, self.views) if self.viewer.crowded else None
        labels = np.array([example.label for example in self.examples])
        self._members = {str(label): np.flatnonzero(labels == label) for label in dict.fromkeys(labels)}
        self._empties = [int(index) for index in self._members.get(EMPTY, [])]
        self._usual: dict[str, Floats] = {}

    def judge(self, view: View) -> Judgement:
        covered = view.hidden > BESIDE
        if view.hidden > COVERED:
            return Judgement(UNKNOWN, covered=True)
        gaps = self.colours.gaps(view)
        label = self._choose(view, gaps)
        gap = self._nearest(gaps, label) + PER_COVER * view.hidden
        if gap > FAIR:
            return Judgement(UNKNOWN, covered=covered)
        return Judgement(label, sure=gap < SURE, covered=covered)

    def _nearest(self, gaps: Floats, label: str) -> float:
        return float(gaps[self._members[label]].min()) if label in self._members else np.inf

    def _choose(self, view: View, gaps: Floats) -> str:
        pieces = sorted((self._nearest(gaps, label), label) for label in self._members if label != EMPTY)
        gap, piece = pieces[0]
        if self._nearest(gaps, EMPTY) < gap + 2 * RIVAL:
            state = self._empty_or(piece, view, gaps)
            if state != piece:
                return state
        rivals = [label for other, label in pieces if other < gap + RIVAL]
        if len(rivals) == 1:
            return piece
        closer = floats(np.hypot(gaps, BODY * self.colours.body_gaps(view)))
        (first, piece), (second, _), *_ = sorted((self._nearest(closer, label), label) for label in rivals)
        return piece if first < CLEARLY * second else UNKNOWN

    def _empty_or(self, piece: str, view: View, gaps: Floats) -> str:
        if self._edges is None:
            return self._by_shape(piece, view, gaps)
        # On a crowded board the print under a place may not be as taught, so colours speak first.
        both = gaps + self._edges.gaps(view)
        hollow, filled = self._nearest(both, EMPTY), self._nearest(both, piece)
        nearer = EMPTY if hollow < filled else piece
        clear = min(hollow, filled) < CLEARLY * max(hollow, filled)
        return nearer if clear or self._by_shape(piece, view, gaps) == nearer else UNKNOWN

    def _by_shape(self, piece: str, view: View, gaps: Floats) -> str:
        if piece not in self._usual:
            taught = [self.views[index] for index in self._members[piece]]
            unlikes = [
                self._unlike_empty(each, self.colours.gaps(each)) for each in taught[:: len(taught) // 8 + 1]
            ]
            self._usual[piece] = floats(np.median(unlikes, axis=0))
        usual, unlike = self._usual[piece], self._unlike_empty(view, gaps)
        weights = np.minimum(usual / DISTINCT, 1) ** 2 + 1e-3
        weights /= weights.sum()
        if unlike / np.maximum(usual, DISTINCT / 2) @ weights < HOLLOW:
            return EMPTY
        return piece if unlike / np.clip(usual, DISTINCT, 1.5 * DISTINCT) @ weights > FILLED else UNKNOWN

    def _unlike_empty(self, view: View, gaps: Floats) -> Floats:
        """Against this place's own empty pictures; if it has none, against those nearest in colour."""
        own = [index for index in self._empties if self.examples[index].place == view.place]
        chosen = own or sorted(self._empties, key=lambda index: float(gaps[index]))[:4]
        unlikes = [view.outline.unlike(self.views[index].outline) for index in chosen]
        return min(unlikes, key=lambda each: float(each.sum()))
