import pytest

from firmware.sim.table import FAST_CHILD, MoleTable
from tests.vision.board.support import changes, film, taught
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
