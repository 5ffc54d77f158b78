"""Frames in, readings out: finds the grid, follows it, and finds it again when it is lost."""

import math

import numpy as np

from vision.reading import UNKNOWN, Grid, Pixels, Reading, Sight
from vision.tiles.album import Album
from vision.tiles.following import Following
from vision.tiles.glance import overview, share_changed
from vision.tiles.lattice import cells_of, slot_name
from vision.tiles.patches import Array, size_of
from vision.tiles.survey import Survey, survey

CALM = 0.15  # The share of a frame that moving hands may take up while the grid is sought.
FIRST_WAIT, LONGEST_WAIT = 0.15, 2.0  # Seconds between searches; each failure lengthens the wait.
IDLE_WAIT = 10.0  # Before searching a scene that has not changed at all.


class TileTracker:
    """With no `grid`, the size first found is kept."""

    def __init__(self, album: Album, aspect: float, grid: Grid | None) -> None:
        self._album, self._aspect, self._grid = album, aspect, grid
        self._following: Following | None = None
        self._former: Following | None = None
        self._given: tuple[object, ...] | None = None
        self._shape: tuple[int, ...] = ()
        self._before: Array | None = None
        self._searched: Array | None = None
        self._searched_at, self._failures = -math.inf, 0

    def see(self, pixels: Pixels, at: float) -> Reading | None:
        if pixels.shape != self._shape:
            self._shape, self._following, self._former = pixels.shape, None, None
        if self._following and not self._following.see(pixels, at):
            self._following, self._former = None, self._following
            self._before = self._searched = None
        if self._following is None and (found := self._seek(pixels, at)):
            self._grid, self._following = found.grid, Following(found, self._album, pixels, at)
        places = self._following.places if self._following else []
        state = tuple((place.label, place.puzzling) for place in places)
        if state == self._given:
            return None
        self._given = state
        puzzling = frozenset(slot_name(place.cell) for place in places if place.puzzling)
        return Reading(at, self._labels(), self._following is not None, puzzling)

    def sight(self) -> Sight:
        if self._following is None:
            return Sight(self._labels())
        places = self._following.places
        centres = {slot_name(p.cell): (float(p.pose[0, 2]), float(p.pose[1, 2])) for p in places}
        return Sight(self._labels(), centres, float(np.median([size_of(p.pose) for p in places])) / 2)

    def _labels(self) -> dict[str, str]:
        if self._following is None:
            return {slot_name(cell): UNKNOWN for cell in cells_of(self._grid or (0, 0))}
        return {slot_name(place.cell): place.label for place in self._following.places}

    def _seek(self, pixels: Pixels, at: float) -> Survey | None:
        now, before = overview(pixels), self._before
        self._before = now
        calm = self._former is None if before is None else share_changed(now, before) < CALM
        news = 1.0 if self._searched is None else share_changed(now, self._searched)
        if news > 0.4:
            self._failures = 0
        wait = min(FIRST_WAIT * 1.5 ** min(self._failures, 20), LONGEST_WAIT if news else IDLE_WAIT)
        if not calm or 0 <= at - self._searched_at < wait:
            return None
        self._searched, self._searched_at = now, at
        self._failures += 1
        if self._former and self._former.is_back(pixels):
            return self._former.survey()
        hints = [place.pose for place in self._former.places[1::4]] if self._former else []
        # The slow search of every spot is kept for the 4th failure, the 8th, the 16th...
        thorough = self._failures >= 4 and self._failures.bit_count() == 1
        return survey(pixels, self._album, self._aspect, self._grid, hints=hints, thorough=thorough)
