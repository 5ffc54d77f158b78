"""The board in front of one camera: where it lies now, and what its places show."""

from dataclasses import replace

from vision.board.classifier import PieceClassifier
from vision.board.finding import Finder
from vision.board.geometry import cut, project, scale_at, turns_at
from vision.board.light import PatchLight
from vision.board.measuring import BESIDE, GRIPPED, UNTOUCHED, MeasuredPatch
from vision.board.plan import PlaceExample, Plan
from vision.images import Pose, as_pixels, grey, zoom
from vision.reading import UNKNOWN, Pixels
from vision.track import Judgement, PlaceLayout

OFF_BOARD = 0.25  # the most of a ring that is put down to the table
SMALLEST = 3.0  # radius, in the picture's pixels, under which a piece's colour runs into the board's


class BoardPlaceReader:
    """A `PlaceReader`. A thorough one searches harder than a film can afford."""

    def __init__(self, plan: Plan, finder: Finder, classifier: PieceClassifier, thorough: bool) -> None:
        self._plan, self._finder, self._classifier, self._thorough = plan, finder, classifier, thorough
        self._pose: Pose | None = None
        self._width = 0
        # The least share of each ring that was hidden: near the board's edge, a part is table for good.
        self._never_seen: dict[str, float] = {}
        self._least_intrusion: dict[str, float] = {}  # likewise: a patch of sun may lie across a ring
        self._centres, self._radius = plan.centres, 0.0
        self._before: dict[str, tuple[str, PatchLight]] = {}

    def locate(self, pixels: Pixels) -> PlaceLayout | None:
        if self._pose is None or self._width != pixels.shape[1]:
            expected = zoom(pixels.shape[1]) @ self._plan.poses[0]
        else:
            expected = self._pose
        fit = self._finder.find(grey(pixels), expected, self._thorough)
        if fit is None:
            return None
        self._pose, self._width = fit.pose, pixels.shape[1]
        return self._layout(fit.pose)

    def follow(self, pixels: Pixels) -> PlaceLayout | None:
        fit = None if self._pose is None else self._finder.follow(grey(pixels), self._pose)
        if fit is None:
            return None
        self._pose = fit.pose
        return self._layout(fit.pose)

    def judge(self, pixels: Pixels, slot: str) -> Judgement:
        seen = self._measure(pixels, slot)
        if seen is None:
            return Judgement(UNKNOWN, covered=True)
        usual = self._never_seen.get(slot)
        hidden = seen.hidden - min(usual or 0, seen.hidden, OFF_BOARD)
        least = self._least_intrusion.get(slot)
        intrusion = seen.intrusion - min(max((least or 0) - UNTOUCHED / 2, 0), GRIPPED)
        adjusted = replace(seen, hidden=hidden, intrusion=intrusion)
        judgement = self._classifier.judge(adjusted, self._before.get(slot))
        if judgement.label != UNKNOWN:
            self._never_seen[slot] = seen.hidden if usual is None else min(usual, seen.hidden)
        if judgement.sure and not seen.hidden:
            self._least_intrusion[slot] = seen.intrusion if least is None else min(least, seen.intrusion)
        if judgement.sure or (slot not in self._before and judgement.label != UNKNOWN):
            self._before[slot] = judgement.label, seen.light
        return judgement

    def example(self, pixels: Pixels, slot: str, label: str) -> PlaceExample | None:
        seen = self._measure(pixels, slot)
        if seen is None or seen.hidden > BESIDE:
            return None
        patch = seen.pixels
        if self._classifier.measurer.crowded:  # its light cannot be told from the patch later
            patch = as_pixels((patch / seen.light.gains).clip(0, 255))
        return PlaceExample(None, seen.place, label, patch)

    def _measure(self, pixels: Pixels, slot: str) -> MeasuredPatch | None:
        """None for a place that is out of the picture."""
        if (pose := self._pose) is None:
            return None
        place = self._plan.slots.index(slot)
        x, y = self._centres[place]
        margin = self._radius / 2
        if self._radius < SMALLEST or not (
            margin < x < pixels.shape[1] - margin and margin < y < len(pixels) - margin
        ):
            return None
        patch = self._plan.patch(pixels, pose, place)
        return self._classifier.measurer.measure(patch, place, lambda: cut(pixels, pose, self._finder.size))

    def _layout(self, pose: Pose) -> PlaceLayout:
        middle = self._finder.middle
        centres = project(pose, self._plan.centres)
        if abs(centres - self._centres).max() > self._radius / 4:
            self._never_seen.clear()
            self._least_intrusion.clear()
        self._centres = centres
        self._radius = self._plan.radius * scale_at(pose, middle)
        places = {slot: (x, y) for slot, (x, y) in zip(self._plan.slots, centres.tolist(), strict=True)}
        return PlaceLayout(places, self._radius, turns_at(pose, middle))
