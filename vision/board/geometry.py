"""Poses. A pose is a homography from the flat, our own picture of the board, to a photo."""

import math

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision.images import Floats, Pose, floats, warp
from vision.reading import Pixels

Points = NDArray[np.float64]


def project(pose: Pose, points: ArrayLike) -> Points:
    moved = np.asarray(points, np.float64).reshape(-1, 2) @ pose[:, :2].T + pose[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def inverse(pose: Pose) -> Pose:
    return np.asarray(np.linalg.inv(pose), np.float64)


def _axes(pose: Pose, at: ArrayLike) -> Points:
    """Where one step right and one step down lead, as rows."""
    moved = project(pose, np.asarray(at) + np.array([[0, 0], [1, 0], [0, 1]]))
    return np.asarray(moved[1:] - moved[0])


def scale_at(pose: Pose, at: ArrayLike) -> float:
    (a, b, c), (d, e, f), (g, h, i) = pose.tolist()
    x, y = np.asarray(at).tolist()
    determinant = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    return math.sqrt(abs(determinant / (g * x + h * y + i) ** 3))


def turns_at(pose: Pose, at: ArrayLike) -> int:
    (a, b), (c, d) = _axes(pose, at)
    return round(math.atan2(b - c, a + d) / (math.pi / 2)) % 4


def is_plausible(pose: Pose, size: tuple[int, int]) -> bool:
    """Could a camera above the table see the flat so? Not mirrored, folded or squashed."""
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    depths = corners @ pose[2, :2] + pose[2, 2]
    if not np.isfinite(pose).all() or depths.min() * depths.max() <= 0:
        return False
    axes = _axes(pose, corners.mean(axis=0))
    long, short = np.linalg.svd(axes, compute_uv=False)
    even = np.abs(depths).max() < 2.5 * np.abs(depths).min()
    return bool(even and np.linalg.det(axes) > 0 and long < 2.5 * short and short > 0.1)


def fit_pose(source: Points, target: Points, tolerance: float, perspective: bool) -> Pose | None:
    """The pose that most pairs agree on. Without perspective it only turns, scales and shifts."""
    if len(source) < (4 if perspective else 2):
        return None
    if perspective:
        try:
            pose, _ = cv2.findHomography(source, target, cv2.USAC_FAST, tolerance, maxIters=1000)
        except cv2.error:  # some releases raise, where others return nothing, if the points lie on a line
            return None
        return None if pose is None else np.asarray(pose, np.float64)
    rows, _ = cv2.estimateAffinePartial2D(floats(source), floats(target), ransacReprojThreshold=tolerance)
    return None if rows is None else np.vstack([rows, [0, 0, 1]]).astype(np.float64)


def cut(pixels: Pixels, pose: Pose, size: tuple[int, int]) -> Pixels:
    """The part of a picture that a pose leads to, averaged down as far as it is smaller."""
    return warp(pixels, pose, size, round(scale_at(pose, np.divide(size, 2))))


def distances(side: int) -> Floats:
    """How far each pixel of a square lies from its middle."""
    y, x = np.indices((side, side)) - (side - 1) / 2
    return floats(np.hypot(x, y))
