"""From tapped photos to a plan: laying the photos on one another, and measuring the places."""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from vision.board.artwork import Fit
from vision.board.finding import FOUND, Finder, find_markers
from vision.board.geometry import Points, cut, distances, fit_pose, inverse, is_plausible, project
from vision.board.plan import Plan, board_mask
from vision.images import Floats, Pose, floats, grey, zoom
from vision.reading import EMPTY, Pixels, TappedPhoto, VisionError

FLAT = 256  # longest side of the flat: enough to align by, and cheap to do so in a film
PROFILE = 40  # steps in which a piece's radius is measured


def make_plan(photos: Sequence[TappedPhoto]) -> tuple[Plan, list[Pose]]:
    """The plan, and the board's pose in each photo."""
    base = max(photos, key=lambda photo: len(photo.taps))
    base_pose, size = _frame(base)
    poses, likeness = _lay_together(photos, base, base_pose, size)
    taps = [_flat_taps(photo, pose) for photo, pose in zip(photos, poses, strict=True)]
    slots = list(dict.fromkeys(slot for tapped in taps for slot in tapped))
    centres = np.array([np.median([each[slot] for each in taps if slot in each], axis=0) for slot in slots])
    gap = _spacing(centres)
    _check_places(photos, taps, dict(zip(slots, centres, strict=True)), gap)
    markers = {
        number: project(inverse(pose), corners)
        for photo, pose in reversed(list(zip(photos, poses, strict=True)))
        for number, corners in find_markers(grey(photo.pixels)).items()
    }
    plan = Plan(
        slots=slots,
        centres=centres,
        radius=_radius(photos, poses, gap),
        markers=markers,
        flats=np.array([cut(photo.pixels, pose, size) for photo, pose in zip(photos, poses, strict=True)]),
        poses=np.array(
            [zoom(1 / photo.pixels.shape[1]) @ pose for photo, pose in zip(photos, poses, strict=True)]
        ),
        likeness=likeness,
    )
    return plan, poses


def _spacing(centres: Points) -> float:
    """The usual distance from a place to the nearest other."""
    if len(centres) < 2:
        return FLAT / 2
    gaps = np.linalg.norm(centres[:, None] - centres, axis=2)
    return float(np.median(np.sort(gaps, axis=1)[:, 1]))


def _points(photo: TappedPhoto) -> Points:
    return np.array([(tap.x, tap.y) for tap in photo.taps], np.float64).reshape(-1, 2)


def _flat_taps(photo: TappedPhoto, pose: Pose) -> dict[str, Points]:
    points = project(inverse(pose), _points(photo))
    return {str(tap.slot): point for tap, point in zip(photo.taps, points, strict=True)}


def _frame(base: TappedPhoto) -> tuple[Pose, tuple[int, int]]:
    """The flat is the part of the most tapped photo that holds the places, with a margin."""
    points = _points(base)
    low, high = points.min(axis=0), points.max(axis=0)
    margin = max(0.2 * (high - low).max(), min(base.pixels.shape[:2]) / (12 if len(points) > 3 else 5))
    extent = high - low + 2 * margin
    scale = extent.max() / FLAT
    width, height = np.round(extent / scale).astype(int)
    return zoom(scale, *(low - margin)), (int(width), int(height))


def _lay_together(
    photos: Sequence[TappedPhoto], base: TappedPhoto, base_pose: Pose, size: tuple[int, int]
) -> tuple[list[Pose], float]:
    taps = _flat_taps(base, base_pose)
    centres = np.array(list(taps.values()))
    gap = _spacing(centres)
    markers = {n: project(inverse(base_pose), c) for n, c in find_markers(grey(base.pixels)).items()}
    flat = cut(base.pixels, base_pose, size)
    finder = Finder([flat], board_mask(flat.shape, centres, min(gap / 4, FLAT / 20), markers), markers, 0.5)
    poses, likeness = [], 1.0
    for photo in photos:
        if photo is base:
            poses.append(base_pose)
            continue
        shades = grey(photo.pixels)
        same = zoom(photo.pixels.shape[1] / base.pixels.shape[1]) @ base_pose
        fit = _by_taps(photo, shades, taps, finder) or finder.find(shades, same, thorough=True)
        if fit is None:
            raise VisionError(
                "board-not-found",
                f"The board of {base.name} was not found in {photo.name}. "
                "Take both photos from above, with the whole board in view and no hand over it.",
                photo=photo.name,
                other=base.name,
            )
        poses.append(fit.pose)
        likeness = min(likeness, max(fit.share, FOUND))
    return poses, likeness


def _by_taps(photo: TappedPhoto, shades: Pixels, taps: dict[str, Points], finder: Finder) -> Fit | None:
    """The taps come first, for they alone tell which way round a symmetrical board lies."""
    shared = [tap for tap in photo.taps if tap.slot in taps]
    flat = np.array([taps[str(tap.slot)] for tap in shared])
    seen = np.array([(tap.x, tap.y) for tap in shared], np.float64)
    tolerance = max(photo.pixels.shape) / 40
    poses = (fit_pose(flat, seen, tolerance, perspective) for perspective in (False, True))
    fits = [
        finder.align(shades, pose) for pose in poses if pose is not None and is_plausible(pose, finder.size)
    ]
    return max((fit for fit in fits if fit.share >= FOUND), key=lambda fit: fit.share, default=None)


def _check_places(
    photos: Sequence[TappedPhoto], taps: Sequence[dict[str, Points]], centres: dict[str, Points], gap: float
) -> None:
    for slot, centre in centres.items():
        seen = [(photo.name, each[slot]) for photo, each in zip(photos, taps, strict=True) if slot in each]
        seen.sort(key=lambda pair: float(np.linalg.norm(pair[1] - centre)))
        (other, usual), (name, odd) = seen[0], seen[-1]
        if np.linalg.norm(odd - usual) > 0.6 * gap:
            raise VisionError(
                "slot-moved",
                f"Slot {slot} is tapped at one place in {other} and at another in {name}. "
                "Give each place the same slot in every photo.",
                slot=slot,
                photo=name,
                other=other,
            )
    for (slot, centre), (other, near) in combinations(centres.items(), 2):
        if np.linalg.norm(centre - near) < max(0.25 * gap, FLAT / 100):
            raise VisionError(
                "slots-overlap",
                f"Slots {slot} and {other} are tapped at the same place. Tap each on its own place.",
                slot=slot,
                other=other,
            )


def _radius(photos: Sequence[TappedPhoto], poses: Sequence[Pose], gap: float) -> float:
    """A piece ends where its colour ends, or further out if more than that changes when it is taken away."""
    reach = min(0.75 * gap, FLAT / 4)
    step, side = reach / PROFILE, 2 * PROFILE + 1
    rings = distances(side).round().astype(int)
    sizes = np.bincount(rings.ravel())

    def patch(photo: Pixels, pose: Pose, centre: Points) -> Floats:
        part = cut(photo, pose @ zoom(step, *(centre - reach)), (side, side))
        return floats(cv2.cvtColor(floats(part) / 255, cv2.COLOR_BGR2Lab))

    def profile(difference: Floats) -> Points:
        totals = np.bincount(rings.ravel(), np.linalg.norm(difference, axis=2).ravel())
        return np.asarray(totals / sizes)[:PROFILE]

    pieces = [
        (photo, pose, tap, point)
        for photo, pose in zip(photos, poses, strict=True)
        for tap, point in zip(photo.taps, project(inverse(pose), _points(photo)), strict=True)
    ]
    own, changes = [], []
    for photo, pose, tap, point in [each for each in pieces if each[2].shows != EMPTY] or pieces:
        seen = patch(photo.pixels, pose, point)
        own.append(profile(seen - floats(np.median(seen[rings <= PROFILE // 10], axis=0))))
        others = [each for each in pieces if each[2].slot == tap.slot and each[2].shows != tap.shows]
        changes += [profile(seen - patch(other.pixels, where, point)) for other, where, _, _ in others[:3]]
    rise = np.mean(own, axis=0)
    radius = int(np.argmax(rise > rise[2] + 0.7 * (rise.max() - rise[2])))
    if changes:
        fall = np.median(changes, axis=0)
        peak = int(fall.argmax())
        radius = peak + int(np.argmax(fall[peak:] <= (fall[peak] + fall[peak:].min()) / 2))
    return float(np.clip(radius * step, 2.0, 0.45 * gap))
