"""Teaching, scoring and filming, for the tests of the board reader."""

import json
from collections import Counter
from functools import cache

import cv2

from tests.support.shared import SHARED
from tests.support.sim.table import lesson, mole_box
from vision.board import teach
from vision.reading import UNKNOWN, TappedPhoto, TappedPoint


def tapped(photos):
    return [
        TappedPhoto(
            f"{number}.jpg", photo.pixels, [TappedPoint(t.x, t.y, t.shows, t.slot) for t in photo.taps]
        )
        for number, photo in enumerate(photos, 1)
    ]


@cache
def taught(seed, markers=False):
    """A box, its three photos (empty, full, turned over) and its look."""
    box = mole_box(seed, markers=markers)
    photos = tapped(lesson(box).photos)
    return box, photos, teach(photos)


def shared_photos(name):
    folder = SHARED / "photos" / name
    return [
        TappedPhoto(
            photo["file"], cv2.imread(str(folder / photo["file"])), [TappedPoint(**t) for t in photo["taps"]]
        )
        for photo in json.loads((folder / "teach.json").read_text())["photos"]
    ]


def marks(said, expected, hidden):
    """A place that is hidden, even in part, counts only when it is wrong."""
    tally = Counter()
    for slot, truth in expected.items():
        mark = "right" if said[slot] == truth else "unknown" if said[slot] == UNKNOWN else "wrong"
        tally[mark] += mark == "wrong" or not hidden.get(slot)
    return tally


def shared_marks(look, name, change=lambda pixels: pixels):
    folder, tally = SHARED / "photos" / name, Counter()
    for file, answer in json.loads((folder / "answers.json").read_text()).items():
        said = look.read(change(cv2.imread(str(folder / file)))).places
        tally += marks(said, answer["slots"], answer.get("hidden", {}))
    return tally


def film(table, look, fps=10):
    """Plays out what the table has queued, and gives the tracker's readings."""
    tracker, end = look.track(), table.busy_until + 1
    frames = (table.frame(number / fps) for number in range(round(end * fps)))
    return [reading for frame in frames if (reading := tracker.see(frame.pixels, frame.at))]


def changes(readings, ignoring=()):
    """Each (time, slot, label) at which a place shows another label than the last it showed."""
    last, found = {}, []
    for reading in readings:
        for slot, label in reading.places.items():
            if label != UNKNOWN and label not in ignoring:
                if last.get(slot, label) != label:
                    found.append((reading.at, slot, label))
                last[slot] = label
    return found
