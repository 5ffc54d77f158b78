"""Up and Down on the demo's table."""

from hub.demo.player import DemoPlayer
from tests.support.demo import Demo
from tests.support.hubs import moles_start


def test_real_cards_are_played_without_a_hint():
    demo = Demo(moles_start(by_hand=True, board=None))
    demo.run(DemoPlayer.play_turn)
    assert demo.verdicts == ["flipped", "flipped", "turn-ended"]
