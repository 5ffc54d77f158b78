import json
import math
from itertools import combinations

import cv2
import numpy as np
import pytest

from tests.firmware.sim_table.picture_reader import colours, picture_at
from tests.support.sim import table as sim


def markers_in(pixels):
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50))
    _, ids, _ = detector.detectMarkers(pixels)
    return [] if ids is None else sorted(ids.ravel().tolist())


def test_the_seeds_decide_everything(moles, tiles):
    for box, again in ((moles, sim.mole_box(4, markers=True)), (tiles, sim.tile_box(4))):
        assert np.array_equal(sim.still(box, 1).pixels, sim.still(again, 1).pixels)
        assert not np.array_equal(sim.still(box, 1).pixels, sim.still(box, 2).pixels)


def test_opencv_finds_the_markers_only_on_a_box_that_has_them(moles):
    assert markers_in(sim.lesson(moles).photos[0].pixels) == [0, 1, 2, 3]
    assert markers_in(sim.lesson(sim.mole_box(4, markers=False)).photos[0].pixels) == []


@pytest.mark.parametrize("seed", range(3))
def test_moles_have_the_colours_that_the_labels_say(seed):
    box = sim.mole_box(seed)
    photo = sim.still(box, seed, light="daylight", disturbance="quarter-turn")
    assert colours(photo.pixels, photo.centres) == photo.labels
    assert not any(photo.hidden.values())
    assert all(math.dist(a, b) > 3 * box.hole_radius for a, b in combinations(box.holes.values(), 2))


@pytest.mark.parametrize("back", sim.BACKS)
def test_tiles_bear_the_pictures_that_the_labels_say(back):
    seed = sim.BACKS.index(back)
    box, view = sim.tile_box(seed, back=back, cloth=sim.CLOTHS[seed]), sim.Viewpoint((320, 240), zoom=0.65)
    photo = sim.still(box, seed, light="daylight", disturbance="none", grid=(4, 5), view=view)
    seen = {slot: picture_at(photo.pixels, at, box, view.zoom) for slot, at in photo.centres.items()}
    assert seen == photo.labels
    assert photo.centres["A1"] < photo.centres["A5"]
    assert photo.centres["A1"][1] < photo.centres["D1"][1]


def test_the_lesson_of_the_moles_is_written_as_teach_json(tmp_path):
    path = sim.lesson(sim.demo_mole_box()).write(tmp_path)
    taught = json.loads(path.read_text())
    assert taught["game"] == "up-and-down"
    empty, first, turned = (
        {tap["slot"]: tap["shows"] for tap in photo["taps"]} for photo in taught["photos"]
    )
    assert empty == {str(hole): "empty" for hole in range(1, 11)}
    assert len({frozenset((first[hole], turned[hole])) for hole in empty}) == 10
    photo = taught["photos"][1]
    taps = {tap["slot"]: (tap["x"], tap["y"]) for tap in photo["taps"]}
    assert colours(cv2.imread(str(tmp_path / photo["file"])), taps) == first


def test_the_lesson_of_the_tiles_shows_each_face_and_no_stranger():
    taught = sim.lesson(sim.demo_tile_box()).as_json()
    faces, backs = (photo["taps"] for photo in taught["photos"])
    assert taught["game"] == "chien-bleu"
    assert {tap["shows"] for tap in faces} == set(sim.FACES)
    assert all(set(tap) == {"x", "y", "shows"} for tap in faces)
    assert {tap["slot"] for tap in backs} == {row + column for row in "ABCD" for column in "12345"}


def test_each_disturbance_shows_in_the_truth(moles, tiles):
    for box, disturbances in ((moles, sim.MOLE_DISTURBANCES), (tiles, sim.TILE_DISTURBANCES)):
        calm = sim.still(box, 5, disturbance="none")
        for disturbance in disturbances[1:]:
            photo = sim.still(box, 5, disturbance=disturbance)
            assert cv2.absdiff(photo.pixels, calm.pixels).max() > 40
            assert any(photo.hidden.values()) == (disturbance == "hand")
            assert ("empty" in photo.labels.values()) == (disturbance == "lifted")
            assert (photo.centres != calm.centres) == (disturbance in ("lifted", "nudge", "quarter-turn"))


def test_a_face_that_was_never_taught_is_expected_to_be_unknown(tiles):
    photos = (sim.still(tiles, seed, view=sim.Viewpoint((64, 48), zoom=0.1)) for seed in range(30))
    photo = next(photo for photo in photos if set(photo.labels.values()) & set(sim.STRANGERS))
    assert set(photo.expected.values()) - {*sim.FACES, "back", "empty"} == {"unknown"}


def test_lights_look_like_their_names(moles):
    def mean(light):
        return sim.still(moles, 0, light=light, disturbance="none").pixels.mean((0, 1))

    day, warm, cool = mean("daylight"), mean("warm-lamp"), mean("cool-led")
    assert cool[2] / cool[0] < day[2] / day[0] < warm[2] / warm[0]
    assert mean("off").sum() * 10 < mean("dim").sum() < day.sum() * 0.7


def test_a_picture_may_have_any_size(moles):
    view = sim.seeded_view(1, moles.span, moles.top, (333, 517))
    photo = sim.still(moles, 0, view=view, light="glare", disturbance="hand")
    assert photo.pixels.shape == (517, 333, 3)


@pytest.mark.parametrize("choice", [{"light": "moon"}, {"disturbance": "pawn"}])
def test_an_unknown_name_is_refused_with_the_known_ones(moles, choice):
    with pytest.raises(ValueError, match="Choose among"):
        sim.still(moles, 0, **choice)
