from dataclasses import replace

import pytest

from tests.support.sim.table import FAST_CHILD, MoleTable, seeded_light
from tests.vision.board.support import changes, film, taught
from vision.board import teach
from vision.reading import EMPTY, UNKNOWN


def table_and_look(seed):
    box, _, look = taught(seed)
    table = MoleTable(box, pace=FAST_CHILD)
    table.wait(0.6)
    return table, look


@pytest.mark.parametrize(("seed", "fps"), [(1, 5), (3, 10), (4, 30)])
def test_two_flips_by_one_hand_are_seen_promptly(seed, fps):
    table, look = table_and_look(seed)
    flips = {"3": table.flip("3", stay=True), "8": table.flip("8")}
    seen = changes(film(table, look, fps), ignoring=[EMPTY])
    assert sorted(change[1:] for change in seen) == [(hole, table.planned.shows[hole]) for hole in flips]
    assert all(at - flips[hole].uncovered_at < 0.5 for at, hole, _ in seen)


def test_a_lifted_pair_leaves_an_empty_hole_and_changes_nothing():
    table, look = table_and_look(1)
    hole = next(hole for hole, colour in table.planned.shows.items() if colour == "black")
    table.lift(hole, 1, away=True)
    table.hover("2", 0.6)
    assert [change[1:] for change in changes(film(table, look))] == [(hole, EMPTY), (hole, "black")]


def test_a_nudge_and_a_quarter_turn_change_nothing():
    table, look = table_and_look(3)
    table.nudge()
    table.quarter_turn()
    readings = film(table, look, fps=5)
    assert changes(readings) == []
    assert (readings[-1].places, readings[-1].turns) == (table.planned.shows, 1)


def test_a_flip_in_the_dark_is_seen_when_the_light_comes_back():
    table, look = table_and_look(4)
    table.switch_off()
    table.flip("5", instantly=True)
    table.wait(1)
    table.bump_camera()
    table.switch_on()
    readings = film(table, look)
    assert any(not each.found and set(each.places.values()) == {UNKNOWN} for each in readings[1:])
    assert [change[1:] for change in changes(readings)] == [("5", table.planned.shows["5"])]
    assert readings[-1].places == table.planned.shows


@pytest.mark.parametrize("seed", [1, 3, 4])
def test_a_piece_under_one_finger_is_never_puzzling(seed):
    table, look = table_and_look(seed)
    for hole in "2468":
        table.rest_finger(hole, 3)
    readings = film(table, look, fps=5)
    assert not any(reading.puzzling for reading in readings)
    assert changes(readings) == []


@pytest.mark.parametrize("seed", [1, 3, 4])
def test_a_piece_that_was_never_taught_is_puzzling(seed):
    box, photos, _ = taught(seed)
    look = teach([replace(each, taps=[t for t in each.taps if t.shows != "blue"]) for each in photos])
    table = MoleTable(box)
    table.wait(1)
    blue = {hole for hole, colour in table.planned.shows.items() if colour == "blue"}
    assert blue
    assert film(table, look, fps=5)[-1].puzzling == blue


def test_a_mole_whose_shadow_hides_part_of_its_ring_is_seen_promptly():
    box, _, look = taught(14)
    table = MoleTable(box, seed=14, light=seeded_light("daylight", 14))
    flips = []
    for _ in range(2):
        table.wait(1.2)
        flips.append({hole: table.flip(hole, instantly=True) for hole in table.planned.shows})
    seen = changes(film(table, look))
    assert len(seen) == 20
    assert all(at - flips[number // 10][hole].lands < 0.45 for number, (at, hole, _) in enumerate(seen))
