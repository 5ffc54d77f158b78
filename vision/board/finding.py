"""Finding the board in a whole picture: rough poses from markers or features, tried on the artwork."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import cv2
import numpy as np

from vision.board.artwork import ANCHORS, Artwork, Fit
from vision.board.geometry import Points, fit_pose, is_plausible, project, turns_at
from vision.images import Pose, enlargement, fit_within, grey, is_blank
from vision.reading import Pixels

MARKER_IDS = range(4)
MARKER_SEARCH = 1280  # longest side searched for markers
FEATURE_SEARCH = 512  # SIFT's pyramid takes 50 MB at this size, and four times that at twice
CLOSER_SEARCH = 800  # for a still in which the board is small
FOUND = 0.2  # share of the anchors: chance gives under half of it
FEATURE_PHOTOS = 4  # more teaching photos add time, not matches
MIN_MATCHES = 6

Markers = Mapping[int, Points]


def find_markers(shades: Pixels) -> dict[int, Points]:
    """The corners of each corner marker that is seen exactly once."""
    small, factor = fit_within(shades, MARKER_SEARCH)
    settings = cv2.aruco.DetectorParameters()
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50), settings)
    corners, found, _ = detector.detectMarkers(small)
    ids = [] if found is None else [int(number) for number in np.ravel(found)]
    return {
        number: project(enlargement(factor), square)
        for number, square in zip(ids, corners, strict=True)
        if number in MARKER_IDS and ids.count(number) == 1
    }


class _Features:
    """One kind of feature, taken from the taught flats."""

    def __init__(self, detector: cv2.Feature2D, norm: int, flats: Sequence[Pixels], mask: Pixels) -> None:
        self._detector = detector
        self._size = (mask.shape[1], mask.shape[0])
        self._matcher = cv2.BFMatcher(norm)
        self._taught = [self._describe(flat, mask) for flat in flats]

    def _describe(self, shades: Pixels, mask: Pixels | None) -> tuple[Points, cv2.typing.MatLike]:
        even = cv2.createCLAHE(3.0, (4, 4)).apply(shades)
        points, descriptors = self._detector.detectAndCompute(even, mask)
        return np.array([(*point.pt, point.angle) for point in points]).reshape(-1, 3), descriptors

    def poses(self, shades: Pixels, longest: int) -> Iterator[Pose]:
        """A pose for each quarter turn that the matches support: artwork can fit in more than one."""
        small, factor = fit_within(shades, longest)
        source, target = self._matches(small)
        angles = np.radians(target[:, 2] - source[:, 2])
        skew = np.angle(np.exp(4j * angles).sum()) / 4
        quarters = np.round((angles - skew) / (np.pi / 2)) % 4
        for quarter in range(4):
            flat, seen = source[quarters == quarter, :2], target[quarters == quarter, :2]
            for perspective, tolerance in ((True, 3.0), (False, 8.0)):
                pose = fit_pose(flat, seen, tolerance, perspective) if len(flat) >= MIN_MATCHES else None
                if pose is None or not is_plausible(pose, self._size):
                    continue
                agreeing = flat[np.linalg.norm(project(pose, flat) - seen, axis=1) < tolerance]
                if len(set(map(tuple, agreeing // 4))) >= MIN_MATCHES + 2 * perspective:
                    yield enlargement(factor) @ pose

    def _matches(self, shades: Pixels) -> tuple[Points, Points]:
        seen, descriptors = self._describe(shades, None)
        pairs = [
            (points[best.queryIdx], seen[best.trainIdx])
            for points, taught in self._taught
            if len(points) and len(seen) > 1
            for best, second in self._matcher.knnMatch(taught, descriptors, k=2)
            if best.distance < 0.85 * second.distance
        ]
        both = np.array(pairs).reshape(-1, 2, 3)
        return both[:, 0], both[:, 1]


class Finder:
    def __init__(
        self, flats: Sequence[Pixels], mask: Pixels, markers: Markers, likeness: float = 1.0
    ) -> None:
        """`likeness` is how well the teaching photos fitted one another: less if play changes the board."""
        self.artworks = [Artwork(grey(flat), mask) for flat in flats]
        self._mask = mask
        self._markers = markers
        self._likeness = likeness
        self.size = self.artworks[0].size
        self.middle = np.divide(self.size, 2)

    def find(self, shades: Pixels, expected: Pose, thorough: bool) -> Fit | None:
        """Where artwork fits in several turns, that of the expected pose is preferred."""
        if min(shades.shape) < 32 or is_blank(shades):
            return None
        if marked := self._by_markers(shades):
            return marked
        fits = [self.align(shades, expected)]
        for poses in self._searches(shades, thorough):
            for pose in poses:
                if not self._is_known(pose, fits):
                    fits.append(self.align(shades, pose))
            if max(fit.share for fit in fits) > max(0.6 * self._likeness, 2 * FOUND):
                break
        usual = turns_at(expected, self.middle)
        handicap = max(0.9 * self._likeness, 0.7)
        return max(
            (fit for fit in fits if fit.share >= FOUND),
            key=lambda fit: fit.share * (1 if turns_at(fit.pose, self.middle) == usual else handicap),
            default=None,
        )

    def follow(self, shades: Pixels, pose: Pose) -> Fit | None:
        """The board at or near a pose, if it is still there."""
        fit = self.align(shades, pose, enough=0.4)
        return fit if fit.share >= max(FOUND, 0.35 * self._likeness) else self._by_markers(shades)

    def align(self, shades: Pixels, pose: Pose, enough: float = 0.8) -> Fit:
        """The best fit near a pose, by whichever teaching photo is most like the picture."""
        best = Fit(pose, 0.0)
        for artwork in self.artworks:
            fit = artwork.align(shades, best.pose if best.share >= FOUND else pose)
            best = max(best, fit, key=lambda each: each.share)
            if best.share > enough or (best.share < FOUND / 2 and self._likeness > 0.8):
                break
        return best

    def _is_known(self, pose: Pose, fits: Sequence[Fit]) -> bool:
        corners = np.array([[1, 1], [3, 1], [3, 3], [1, 3]]) * self.middle / 2
        seen = project(pose, corners)
        near = 0.02 * np.linalg.norm(seen[0] - seen[2])
        return any(
            fit.share >= FOUND and np.abs(project(fit.pose, corners) - seen).max() < near for fit in fits
        )

    def _by_markers(self, shades: Pixels) -> Fit | None:
        seen = find_markers(shades) if self._markers else {}
        shared = sorted(seen.keys() & self._markers.keys())
        if not shared:
            return None
        flat = np.vstack([self._markers[number] for number in shared])
        picture = np.vstack([seen[number] for number in shared])
        tolerance = float(np.linalg.norm(picture[0] - picture[1])) / 2
        pose = fit_pose(flat, picture, tolerance, perspective=len(shared) > 2)
        if pose is None or not is_plausible(pose, self.size):
            return None
        fit = self.align(shades, pose)
        if fit.share >= (FOUND if len(shared) > 2 else 2 * FOUND):
            return fit
        # A board of one plain colour has no artwork to confirm what its markers say.
        plain = len(self.artworks[0].anchors) < ANCHORS / 3
        return Fit(pose, FOUND) if plain and len(shared) > 2 else None

    def _searches(self, shades: Pixels, thorough: bool) -> Iterator[Iterator[Pose]]:
        yield self._quick.poses(shades, FEATURE_SEARCH)
        yield self._careful.poses(shades, FEATURE_SEARCH)
        if thorough and max(shades.shape) > FEATURE_SEARCH:
            yield self._careful.poses(shades, CLOSER_SEARCH)

    @cached_property
    def _quick(self) -> _Features:
        detector = cv2.ORB.create(700, nlevels=4, edgeThreshold=16, patchSize=21)
        return _Features(
            detector, cv2.NORM_HAMMING, self._flats()[: 1 if self._likeness > 0.8 else None], self._mask
        )

    @cached_property
    def _careful(self) -> _Features:
        return _Features(cv2.SIFT.create(1200), cv2.NORM_L2, self._flats(), self._mask)

    def _flats(self) -> list[Pixels]:
        return [artwork.shades for artwork in self.artworks[:FEATURE_PHOTOS]]
