"""Each seat's directions, as the box turns."""

import pytest

from hub.play.events import CAMERA, Seen
from tests.support.buttons import Pod
from tests.support.hubs import BOARD, enter, moles_start
from tests.support.moves import WINNABLE, WINNING
from vision.reading import Reading


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("quarters", range(1, 4))
def test_every_seat_follows_the_box_through_its_turns(seat, quarters):
    clockwise = ("far-left", "far-right", "near-right", "near-left")
    pod = Pod(moles_start(pile=WINNABLE))
    pod.controls.players.change("Zoé", corners={"up-and-down": clockwise[seat]})
    pod.session.playing.expect(CAMERA, True)
    for turns in (1, (1 + quarters) % 4):
        pod.session.handle(Seen(CAMERA, pod.session.referee.match.id, Reading(0, BOARD, turns=turns)), 1)
    assert pod.session.said[-1].values == {"player": "Zoé", "direction": clockwise[(seat + quarters) % 4]}
    assert pod.session.referee.match.steps == ()


def test_with_no_camera_the_way_of_a_quarter_turn_is_asked():
    pod = Pod(moles_start(pile=WINNABLE, variants=["tourni-taupes"]))
    pod.controls.players.change("Ben", corners={"up-and-down": "far-left"})
    for line in WINNING:
        enter(pod.session, line)
    assert pod.pick("anticlockwise") == ["box-turned", "hear-home-mark"]
    assert pod.controls.players.of("Ben").corners == {"up-and-down": "near-left"}
