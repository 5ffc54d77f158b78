"""Each seat's directions, as the box turns."""

import pytest

from hub.play.events import CAMERA, Seen
from tests.support.buttons import ButtonSession
from tests.support.hubs import BOARD, enter, moles_start
from tests.support.moves import WINNABLE, WINNING
from vision.reading import Reading


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("quarters", range(1, 4))
def test_every_seat_follows_the_box_through_its_turns(seat, quarters):
    clockwise = ("far-left", "far-right", "near-right", "near-left")
    buttons = ButtonSession(moles_start(pile=WINNABLE))
    buttons.controls.players.change("Zoé", corners={"up-and-down": clockwise[seat]})
    buttons.session.playing.expect(CAMERA, True)
    for turns in (1, (1 + quarters) % 4):
        buttons.session.handle(
            Seen(CAMERA, buttons.session.referee.match.id, Reading(0, BOARD, turns=turns)), 1
        )
    assert buttons.session.said[-1].values == {"player": "Zoé", "direction": clockwise[(seat + quarters) % 4]}
    assert buttons.session.referee.match.steps == ()


def test_with_no_camera_the_way_of_a_quarter_turn_is_asked():
    buttons = ButtonSession(moles_start(pile=WINNABLE, variants=["tourni-taupes"]))
    buttons.controls.players.change("Ben", corners={"up-and-down": "far-left"})
    for line in WINNING:
        enter(buttons.session, line)
    assert buttons.pick("anticlockwise") == ["box-turned", "hear-home-mark"]
    assert buttons.controls.players.of("Ben").corners == {"up-and-down": "near-left"}
