import math

import cv2
import numpy as np
import pytest

from tests.firmware.sim_table.picture_reader import TWENTY, colours
from tests.support.sim import table as sim


def test_a_flip_shows_the_other_mole_and_touches_no_other(moles):
    table = sim.MoleTable(moles)
    before, flip = table.scene(), table.flip("3")
    assert not table.idle()
    assert table.scene().shows == before.shows
    assert table.scene(flip.lands - 0.05).shows["3"] == "empty"
    assert sim.hidden(table.scene(flip.lands))["3"] > 0.3
    pixels = table.frame(table.busy_until).pixels
    assert table.idle()
    assert colours(pixels, table.scene().centres) == before.shows | {"3": before.beneath["3"]}
    assert table.scene().beneath["3"] == before.shows["3"]


@pytest.mark.parametrize(
    "gesture",
    [
        lambda table: table.lift("2"),
        lambda table: table.lift("2", 2, away=True),
        lambda table: table.hover("2"),
        lambda table: table.rest_finger("2", 1),
        lambda table: table.nudge(),
        lambda table: table.quarter_turn(),
        lambda table: table.bump_camera(),
        lambda table: table.switch_off() and table.switch_on(),
    ],
)
def test_these_are_seen_but_are_no_move(moles, gesture):
    table = sim.MoleTable(moles)
    before, first = table.scene(), table.frame(0).pixels
    played = gesture(table)
    assert cv2.absdiff(table.frame((played.starts + played.ends) / 2).pixels, first).max() > 60
    last = table.frame(played.ends + 0.01).pixels
    assert colours(last, table.scene().centres) == table.scene().shows == before.shows
    assert table.scene().beneath == before.beneath
    assert not table.scene().hands


def test_four_quarter_turns_go_clockwise_and_all_the_way_round(moles):
    table, bearings = sim.MoleTable(moles, view=sim.Viewpoint()), []
    for _ in range(5):
        (x1, y1), (x2, y2) = (table.planned.centres[hole] for hole in ("1", "10"))
        bearings.append(math.degrees(math.atan2(y2 - y1, x2 - x1)))
        table.quarter_turn()
    assert np.diff(bearings) % 360 == pytest.approx([90] * 4, abs=7)


def test_pairs_can_be_exchanged_and_reshuffled(moles):
    table = sim.MoleTable(moles)

    def pairs():
        return {hole: (table.planned.shows[hole], table.planned.beneath[hole]) for hole in sim.HOLES}

    before = pairs()
    table.exchange("1", "7")
    assert pairs() == before | {"1": before["7"], "7": before["1"]}
    table.reshuffle()
    assert pairs() != before
    assert len({frozenset(pair) for pair in pairs().values()}) == 10
    table.reshuffle(before, instantly=True)
    assert pairs() == before


@pytest.mark.parametrize("pace", [sim.SLOW_ADULT, sim.FAST_CHILD])
def test_a_hand_that_stays_and_when_each_place_is_uncovered(moles, pace):
    table = sim.MoleTable(moles, pace=pace)
    flips = [table.flip(hole, stay=True) for hole in ("10", "1", "5")]
    assert flips[-1].uncovered_at is None
    table.wait(1)
    assert all(table.scene(at).hands for at in np.linspace(0, table.busy_until, 30))
    table.leave()
    assert not table.planned.hands
    for flip in flips:
        (hole,) = flip.places
        assert flip.lands < flip.uncovered_at
        assert sim.hidden(table.scene(flip.uncovered_at - 0.02), [hole])[hole] > 0
        later = np.linspace(flip.uncovered_at, table.busy_until, 20)
        assert not any(sim.hidden(table.scene(at), [hole])[hole] for at in later)


def test_a_fast_child_is_faster(moles):
    slow, fast = (sim.MoleTable(moles, pace=pace).flip("4").ends for pace in (sim.SLOW_ADULT, sim.FAST_CHILD))
    assert 0.6 < fast < 1.5 < 3 < slow < 6


def test_a_finger_rests_while_play_goes_on(moles):
    table = sim.MoleTable(moles)
    rest, flip = table.rest_finger("1", 20), table.flip("10")
    assert len(table.scene(flip.lands).hands) == 2
    assert table.idle(flip.ends + 1)
    assert sim.hidden(table.scene(flip.ends + 1))["1"] > 0.2
    assert flip.uncovered_at < 20 < rest.uncovered_at < rest.ends
    assert table.flip("1").uncovered_at == pytest.approx(rest.uncovered_at, abs=0.03)


def test_what_is_said_to_be_hidden_is_what_the_hand_paints_over(tiles):
    table = sim.TileTable(tiles, TWENTY, view=sim.Viewpoint(noise=0), light=sim.Lighting("flat", shade=0))
    first, hover = table.frame(0).pixels, table.hover("B3")
    at = (hover.starts + hover.ends) / 2
    changed = cv2.absdiff(table.frame(at).pixels, first).max(2) > 6
    scene, half = table.scene(), round(tiles.side * 1.3 / 2)
    for slot, centre in scene.centres.items():
        x, y = map(round, centre)
        painted = changed[y - half : y + half, x - half : x + half].mean()
        assert sim.hidden(scene)[slot] == pytest.approx(painted, abs=0.25)
    assert sim.hidden(scene)["B3"] > 0.8


def test_tiles_are_turned_swapped_and_dealt(tiles):
    table = sim.TileTable(tiles, TWENTY)
    before = table.scene()
    assert set(before.shows.values()) == {"back"}
    table.turn_up("A2")
    assert table.planned.shows == before.shows | {"A2": "night-spirit"}
    assert 0 < math.dist(table.planned.centres["A2"], before.centres["A2"]) < 12
    table.turn_down("A2", instantly=True)
    table.swap("A1", "B3")
    assert table.planned.beneath == before.beneath | {"A1": "house", "B3": "blue-dog"}
    table.deal(["cave"] * 24 + ["house"])
    assert table.grid == (5, 5)
    assert table.planned.beneath["E5"] == "house"
    assert sim.place_at(table.planned, *table.planned.centres["E2"]) == "E2"
    assert sim.place_at(table.planned, 0, 0) is None


def test_a_pawn_stands_outside_its_tile(tiles):
    table = sim.TileTable(tiles, TWENTY, view=sim.Viewpoint(noise=0))
    first = table.frame(0).pixels
    table.move_pawn("A3")
    table.move_pawn("C1")
    rows, columns = np.nonzero(cv2.absdiff(table.frame(table.busy_until).pixels, first).max(2) > 30)
    x, y = table.scene().centres["C1"]
    assert x - 100 < columns.mean() < x - 30
    assert rows.mean() == pytest.approx(y, abs=15)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda table: table.turn("E1"), "no place 'E1'"),
        (lambda table: table.turn("E1", instantly=True), "no place 'E1'"),
        (lambda table: table.rest_finger("E1", 1), "no place 'E1'"),
        (lambda table: table.turn_down("A1"), "lies face down"),
        (lambda table: table.swap("A1", "A1"), "itself"),
        (lambda table: table.move_pawn("B2"), "on the border"),
        (lambda table: table.move_pawn("A1", 4), "no pawn 4"),
        (lambda table: table.deal(["cave"] * 7), "20 or 25"),
        (lambda table: table.deal(["cat"] * 20), "no tile 'cat'"),
        (lambda table: table.hover("A1", -1), "0 or more"),
        (lambda table: table.scene(-1), "does not remember"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(tiles, mistake, words):
    table = sim.TileTable(tiles, TWENTY)
    before = table.scene()
    with pytest.raises(ValueError, match=words):
        mistake(table)
    assert table.idle()
    assert table.planned == before
