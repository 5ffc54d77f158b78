"""The board's tracker on the sample films."""

import json
from itertools import count

import cv2
import numpy as np
import pytest

from tests.support.shared import SHARED, needs_shared
from tests.vision.board.support import changes, shared_photos
from vision.board import teach
from vision.reading import EMPTY, UNKNOWN, TappedPhoto, TappedPoint

pytestmark = needs_shared

TOGETHER = 0.35  # seconds between two places that one arm uncovers as it leaves
CHESS = SHARED / "films" / "real-hands" / "film.avi"
CORNERS = [(140, 5), (506, 10), (507, 377), (137, 374)]  # h8, h1, a1, a8
MOVES = [("e2", "e4"), ("e7", "e5"), ("d1", "h5"), ("b8", "c6"), ("f1", "c4"), ("g8", "f6"), ("h5", "f7")]


def frames(file):
    capture = cv2.VideoCapture(str(file))
    for number in count():
        read, pixels = capture.read()
        if not read:
            return
        yield pixels, number / capture.get(cv2.CAP_PROP_FPS)


def watch(look, file):
    tracker = look.track()
    return [reading for pixels, at in frames(file) if (reading := tracker.see(pixels, at))]


def in_order_of_play(readings):
    """An arm may hide one flip until it has made the next. Then the place covered first was flipped first."""

    def covered_at(at, slot):
        return max(each.at for each in readings if each.at < at and each.places[slot] != UNKNOWN)

    seen = changes(readings, ignoring=[EMPTY])
    for index in range(len(seen) - 1):
        first, second = seen[index : index + 2]
        if second[0] - first[0] < TOGETHER and covered_at(*second[:2]) < covered_at(*first[:2]):
            seen[index : index + 2] = second, first
    return [change[1:] for change in seen]


@pytest.mark.parametrize("name", ["moles-evening", "moles-turning"])
def test_colour_changes_are_the_flips_and_the_flips_back(name):
    folder = SHARED / "films" / name
    expected = json.loads((folder / "expected.json").read_text())
    flips, shown = [], {}
    for event, verdict in zip(expected["events"], expected["verdicts"], strict=True):
        flips.append((event["flip"], event["shows"]))
        if verdict == "same-pair":
            flips.append((event["flip"], shown[event["flip"]]))
        else:
            shown[event["flip"]] = event["shows"]
    readings = watch(teach(shared_photos(expected["box"])), folder / "film.mp4")
    assert in_order_of_play(readings) == flips


def chess_photo(pixels, moves):
    square = np.float32([(0, 0), (8, 0), (8, 8), (0, 8)])
    pose = cv2.getPerspectiveTransform(square, np.float32(CORNERS))
    ranks = {1: "light", 2: "light", 7: "dark", 8: "dark"}
    shows = {f"{file}{rank}": ranks.get(rank, EMPTY) for file in "abcdefgh" for rank in range(1, 9)}
    for source, target in MOVES[:moves]:
        shows[target], shows[source] = shows[source], EMPTY
    middles = np.float32([[(8.5 - int(rank), 7.5 - "abcdefgh".index(file)) for file, rank in shows]])
    points = cv2.perspectiveTransform(middles, pose)[0].tolist()
    taps = [
        TappedPoint(x, y, label, slot) for (x, y), (slot, label) in zip(points, shows.items(), strict=True)
    ]
    return TappedPhoto(f"after {moves} moves", pixels, taps)


def chess_readings(lesson):
    """A lesson gives the number of moves made by each frame that is taught."""
    photos = [chess_photo(pixels, lesson[n]) for n, (pixels, _) in enumerate(frames(CHESS)) if n in lesson]
    readings = watch(teach(photos), CHESS)
    assert {slot for _, slot, _ in changes(readings)} <= {square for move in MOVES for square in move}
    return readings


@pytest.mark.parametrize("lesson", [{5: 0}, {5: 0, 333: 7}, {1: 0, 120: 4, 320: 7}], ids=["1", "2", "3"])
def test_real_hands_change_only_the_squares_of_the_moves(lesson):
    readings = chess_readings(lesson)
    assert [slot for _, slot, label in changes(readings) if label == "dark"] == ["e5", "c6", "f6"]
    assert all(readings[-1].places[slot] != "dark" for slot in ("e7", "b8", "g8"))


def test_a_discoloured_teaching_frame_may_miss_a_move_but_invents_none():
    """Known limit: taught so, the knight on f6 seems to have a hand beside it, and stays unknown."""
    readings = chess_readings({0: 0, 130: 4})
    assert [slot for _, slot, label in changes(readings) if label == "dark"][:2] == ["e5", "c6"]
    assert readings[-1].places["f6"] in ("dark", UNKNOWN)
