"""Laying the taught artwork exactly on a picture, from a rough pose, and saying how well it fits."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.board.geometry import cut, fit_pose, is_plausible, project
from vision.images import Floats, Pose, as_pixels, floats, log_table
from vision.reading import Pixels

WINDOW = 15  # pixels of the flat: about a flower
ANCHORS = 80  # enough that a quarter of them, all that two arms may leave, still fix a pose
AGREEMENT = 0.6  # unrelated windows seldom correlate this well
SETTLED = 0.7  # a correction under this many pixels needs no second pass
_LOG = log_table(12)


@dataclass(frozen=True)
class Fit:
    pose: Pose
    share: float  # of the artwork's anchors that are seen where the pose puts them


def relief(shades: Pixels) -> Pixels:
    """Local contrast alone, which is the same in any light."""
    log = floats(cv2.LUT(shades, _LOG))
    detail = cv2.blur(log, (3, 3)) - cv2.blur(log, (WINDOW, WINDOW))
    strength = cv2.blur(np.abs(detail), (WINDOW, WINDOW)) + 0.03
    return as_pixels(cv2.addWeighted(cv2.divide(detail, strength), 45, detail, 0, 128, dtype=cv2.CV_8U))


class Artwork:
    """One teaching photo's flat. The mask marks the board, less its places."""

    def __init__(self, shades: Pixels, mask: Pixels) -> None:
        self.shades = shades
        self.size = (shades.shape[1], shades.shape[0])
        self._relief = relief(shades)
        inside = np.zeros_like(mask)
        half = WINDOW // 2
        inside[half:-half, half:-half] = mask[half:-half, half:-half]
        spacing = max(np.sqrt(np.count_nonzero(inside) / ANCHORS) * 0.7, 3)
        corners = cv2.goodFeaturesToTrack(self._relief, ANCHORS, 0.05, spacing, mask=inside, blockSize=7)
        self.anchors = floats([] if corners is None else corners).reshape(-1, 2)
        y, x = np.indices((half + 1, half + 1)).reshape(2, 1, -1) * 2 - half
        columns, rows = self.anchors.astype(int).T[..., None]
        self._window_pixels = (rows + y) * self.size[0] + columns + x
        self._taught_windows = self._windows(self._relief)

    def align(self, shades: Pixels, pose: Pose, passes: int = 4) -> Fit:
        """Slides each anchor to where it is seen, and moves the pose to where most of them went."""
        seen = relief(cut(shades, pose, self.size))
        best = Fit(pose, self._share(seen))
        for _ in range(passes):
            step = self._correction(seen, levels=1 if best.share > 0.5 else 3)
            if step is None or not is_plausible(pose @ step, self.size):
                break
            pose = pose @ step
            if np.abs(project(step, self.anchors) - self.anchors).max() < SETTLED:
                return Fit(pose, self._share(seen)) if self._share(seen) >= best.share - 0.1 else best
            seen = relief(cut(shades, pose, self.size))
            if (share := self._share(seen)) >= best.share - 0.03:
                best = Fit(pose, share)
            if share < 0.08:
                break
        return best

    def _correction(self, seen: Pixels, levels: int) -> Pose | None:
        if len(self.anchors) < 8:
            return None
        moved, kept, _ = cv2.calcOpticalFlowPyrLK(
            self._relief,
            seen,
            self.anchors,
            self.anchors.copy(),
            winSize=(WINDOW, WINDOW),
            maxLevel=levels,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.05),
        )
        good = kept.ravel() > 0
        return fit_pose(
            self.anchors[good].astype(float), floats(moved)[good].astype(float), 1.5, perspective=True
        )

    def _windows(self, picture: Pixels) -> Floats:
        windows = floats(picture.ravel()[self._window_pixels])
        windows -= windows.mean(axis=1, keepdims=True)
        return floats(windows / (np.linalg.norm(windows, axis=1, keepdims=True) + 1))

    def _share(self, seen: Pixels) -> float:
        agreeing = (self._windows(seen) * self._taught_windows).sum(axis=1) > AGREEMENT
        return float(agreeing.sum() / max(len(agreeing), 1))
