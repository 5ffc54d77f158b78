"""What is said besides the verdicts."""

from hub.rules import moles
from tests.support.hubs import moles_start, new_session
from tests.support.moves import PILE, enter_flips


def test_turning_the_box_is_a_reminder():
    session = new_session(moles_start(pile=PILE, variants=[moles.TURNING]))
    enter_flips(session, "1 5 6")
    assert [notice.code for notice in session.said[-3:]] == ["card-dealt", "turn-the-box", "your-turn"]
