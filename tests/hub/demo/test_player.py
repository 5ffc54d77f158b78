"""The demo's players, on a clock of their own."""

import pytest

from hub.demo.player import DemoPlayer
from hub.formats.errors import NotNow
from tests.support.demo import Demo
from tests.support.hubs import card, enter, moles_start, tiles_start


def sources(demo):
    return {step.source for step in demo.match.steps}


@pytest.mark.parametrize("game", ["up-and-down", "chien-bleu"])
def test_a_short_game_is_played_to_its_end_with_no_move_entered(game):
    demo = Demo(game)
    demo.play(most_turns=20)
    assert demo.match.state.over and sources(demo) == {"table"}
    assert not any(step.verdict.refused for step in demo.match.steps) and "demo-stuck" not in demo.said


def test_the_referee_reads_a_painted_turn_through_all_the_mischief(tmp_path):
    demo = Demo("up-and-down", data=tmp_path)
    demo.mischief.hand = demo.mischief.wrong_move = True
    demo.table.cast_shadow(True)
    demo.run(DemoPlayer.play_turn)
    assert demo.verdicts[:3] == ["flipped", "same-pair", "flipped"] and demo.match.turn == 1
    assert tuple(demo.scene.shows.values()) == demo.match.state.board


def laid(*shown, **fields):
    """A game whose first row is known to hold these faces: they were turned out of place, and refused."""
    demo = Demo(tiles_start(**{"pawns": ["D5"], **fields}))
    for column, face in enumerate(shown, 1):
        enter(demo.session, {"turn": f"A{column}", "shows": face})
    demo.run(DemoPlayer.tidy)
    return demo


def test_tidying_lays_the_table_again_to_agree_with_entered_moves():
    demo = laid("house", "house", "house")
    assert [demo.scene.beneath[slot] for slot in ("A1", "A2", "A3")] == ["house"] * 3
    demo = Demo(moles_start(pile=[card(red=4)] * 4))
    other = "blue" if demo.scene.beneath["1"] == "green" else "green"
    enter(demo.session, {"flip": "1", "shows": other})
    demo.run(DemoPlayer.tidy)
    assert (demo.scene.shows["1"], demo.scene.beneath["1"], demo.verdicts) == (other, "red", ["flipped"])


def test_a_new_game_or_a_pause_ends_the_task():
    demo = Demo("chien-bleu")
    demo.runner.begin(DemoPlayer.play_turn)
    with pytest.raises(NotNow, match="still moving"):
        demo.runner.begin(DemoPlayer.tidy)
    demo.call(lambda session: session.playing.pause(True))
    demo.wait(0.1)
    assert not demo.runner.busy
    demo.call(lambda session: session.playing.pause(False))
    demo.runner.begin(DemoPlayer.play_turn)
    demo.call(lambda session: session.start(tiles_start()))
    assert not demo.runner.busy
    demo.wait(3)
    assert demo.verdicts == []


@pytest.mark.parametrize(("game", "refusal"), [("up-and-down", "same-pair"), ("chien-bleu", "not-start")])
def test_a_wrong_move_is_made_and_mended_within_the_turn(game, refusal):
    demo = Demo(game)
    demo.run(DemoPlayer.play_wrong_move)
    assert (demo.verdicts[-1], demo.match.turn) == (refusal, 0)
    assert all(shows in demo.session.playing.allowed(place) for place, shows in demo.scene.shows.items())


def test_the_end_of_a_swap_is_said():
    demo = Demo(tiles_start(mode="race", pawns=["A1", "E5"], easels=[["doll"], ["cave"]]))
    enter(demo.session, {"turn": "A1", "shows": "doll"})
    enter(demo.session, {"turn": "A2", "guess": "swap", "shows": "swap"})
    demo.table.lay_again_if_need_be()
    demo.run(DemoPlayer.tidy)
    assert demo.verdicts[-1] == "swap" and demo.said[-1] == "demo-swapped"
