from fractions import Fraction
from random import Random

import pytest

from hub.formats.errors import NotNow
from hub.games.moles.hint import best_flip
from tests.support.games import hint_levels
from tests.support.hint_players import MOLES, contest
from tests.support.hubs import BOARD, card, moles_start
from tests.support.mole_chances import chances, judged, opening_layouts, random_position
from tests.support.moves import flips


def check_against_the_count(seeds):
    found = set()
    for seed in seeds:
        start, moves = random_position(Random(seed))
        best, counted = best_flip(judged(start, moves)), chances(start, moves)
        assert best.chance == counted[best.hole] == max(counted.values()), f"seed {seed}"
        found.add(best.chance)
    assert {0, 1} < found


def test_the_chance_is_the_brute_force_count():
    check_against_the_count(range(80))


def test_the_count_finds_every_layout():
    # Two of each colour: the 24 regular tournaments of five, times two orders for each colour's holes.
    assert len(list(opening_layouts(list(BOARD.values())))) == 24 * 2**5


def test_a_last_flip_worked_out_by_hand():
    # Red-green and red-blue have gone down, so no red shows. Red-yellow must be in one of the two yellow
    # holes, and red-black in one of the two black ones.
    best = best_flip(judged(moles_start(pile=[card(red=1)] * 4), flips(1, 2)))
    assert best.chance == Fraction(1, 2)
    assert best.hole in ("7", "8", "9", "10")


def test_a_refused_flip_costs_nothing():
    start = moles_start(pile=[card(red=1)] * 4)
    assert best_flip(judged(start, flips(1, 2, 2))) == best_flip(judged(start, flips(1, 2)))


def test_a_hopeless_turn_is_spent_on_a_pair_that_nobody_knows():
    hopeless = card(black=4, yellow=3, red=2, blue=1)
    best = best_flip(judged(moles_start(pile=[hopeless] * 4), flips(1, 2, 7, 3)))
    assert best.chance == 0
    assert best.hole not in ("1", "2", "3", "7")


def test_an_accepted_table_forgets_what_was_seen():
    start = moles_start(pile=[card(red=4, green=1)] * 4)
    seen = list(flips(1, 8, 9, 1, 8, 9))
    assert best_flip(judged(start, seen)).chance == 1
    assert best_flip(judged(start, [*seen, {"board": BOARD}])) == best_flip(judged(start))
    assert best_flip(judged(start)).chance < 1


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (moles_start(by_hand=True), []),
        (moles_start(pile=[card(red=0)] * 2), list(flips(1, 2, 3))),
        (moles_start(pile=[card(red=1)] * 4), [{"flip": hole, "shows": "red"} for hole in "345"]),
    ],
    ids=["card unknown", "game over", "five reds"],
)
def test_there_is_no_hint(start, moves):
    with pytest.raises(NotNow):
        hint_levels(judged(start, moves), MOLES)


def test_hints_beat_random_play():
    assert list(contest("up-and-down", range(10))).count(("hints",)) >= 9
