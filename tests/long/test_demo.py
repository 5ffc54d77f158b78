"""Whole games by the demo's players, whatever the start line."""

import pytest

from tests.support.demo import Demo
from tests.support.hubs import moles_start, tiles_start

RACE = {"mode": "race", "pawns": None, "easels": None}
STARTS = {
    "short moles": "up-and-down",
    "short tiles": "chien-bleu",
    "hard cards": moles_start(board=None, variants=["super-fouisseurs", "tourni-taupes"], stop_at=2),
    "together": tiles_start(pawns=None, easels=None),
    "race": tiles_start(**RACE),
    "house rules": tiles_start(**RACE, house_rules=["specials-on-sight", "swap-optional"]),
    "names entered": tiles_start(options={"predictions": "entered"}),
    "3x3": tiles_start(grid="3x3"),
    "6x6": tiles_start(grid="6x6"),
}


def play_out(demo, mischief):
    demo.mischief.hand = demo.mischief.wrong_move = mischief
    demo.table.cast_shadow(mischief)
    demo.play(most_turns=150)
    assert "demo-stuck" not in demo.said and demo.match.state.over, demo.verdicts
    assert mischief or not any(step.verdict.refused for step in demo.match.steps)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("start", STARTS)
def test_a_game_is_played_out(start, seed):
    play_out(Demo(STARTS[start], seed), mischief=bool(seed % 2))


@pytest.mark.parametrize("mischief", [False, True])
@pytest.mark.parametrize("start", ["short moles", "short tiles", "3x3", "6x6"])
def test_a_game_is_read_from_painted_frames(start, mischief, tmp_path):
    play_out(Demo(STARTS[start], data=tmp_path), mischief)
