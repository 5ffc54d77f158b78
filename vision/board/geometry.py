"""Poses. A pose is a homography from the flat, our own picture of the board, to a photo."""

import math

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision.reading import Pixels

Floats = NDArray[np.float32]
Pose = NDArray[np.float64]
Points = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]


def floats(values: ArrayLike) -> Floats:
    return np.asarray(values, np.float32)


def as_pixels(values: ArrayLike) -> Pixels:
    return np.asarray(values, np.uint8)


def median(values: ArrayLike) -> Floats:
    """Along the first axis. numpy's own is slow on small arrays, and loads a large module on first use."""
    ranked = np.sort(floats(values), axis=0)
    return floats((ranked[(len(ranked) - 1) // 2] + ranked[len(ranked) // 2]) / 2)


def project(pose: Pose, points: ArrayLike) -> Points:
    moved = np.asarray(points, np.float64).reshape(-1, 2) @ pose[:, :2].T + pose[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def zoom(scale: float, x: float = 0.0, y: float = 0.0) -> Pose:
    return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]], np.float64)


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


def shrink(pixels: Pixels, longest: int) -> tuple[Pixels, Pose]:
    """The picture within a size, and the pose that leads from it back to the original."""
    factor = max(pixels.shape[:2]) / longest
    if factor <= 1 or min(pixels.shape[:2]) < factor:
        return pixels, zoom(1)
    small = cv2.resize(pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    return as_pixels(small), zoom(factor, (factor - 1) / 2, (factor - 1) / 2)


def cut(pixels: Pixels, pose: Pose, size: tuple[int, int]) -> Pixels:
    """The part of a picture that a pose leads to, averaged down so that noise and fine print do not alias."""
    step = min(max(round(scale_at(pose, np.divide(size, 2))), 1), 6)
    fine = pose @ zoom(1 / step, (1 / step - 1) / 2, (1 / step - 1) / 2)
    part = cv2.warpPerspective(
        pixels,
        fine,
        (size[0] * step, size[1] * step),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return as_pixels(part if step == 1 else cv2.resize(part, size, interpolation=cv2.INTER_AREA))


def distances(side: int) -> Floats:
    """How far each pixel of a square lies from its middle."""
    y, x = np.indices((side, side)) - (side - 1) / 2
    return floats(np.hypot(x, y))
