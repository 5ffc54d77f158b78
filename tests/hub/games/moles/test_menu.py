"""Up and Down at the buttons."""

from tests.support.buttons import ButtonSession
from tests.support.hubs import enter, moles_start
from tests.support.moves import WINNABLE, WINNING


def test_variants_and_options_are_chosen_before_the_start():
    buttons = ButtonSession()
    buttons.menu("menu-new-game", "up-and-down", "Fox", "Owl", "Cat", "answer-unseat")
    for option in (
        ("with-tourni-taupes",),
        ("with-super-fouisseurs",),
        ("option-length", "5"),
        ("option-cards", "dealt"),
        ("with-hints",),
    ):
        buttons.pick("answer-options", *option)
    buttons.pick("answer-start")
    match = buttons.session.referee.match
    assert (match.start.players, match.options.hints, match.start.stop_at) == (
        ("Fox", "Owl"),
        ("Fox", "Owl"),
        5,
    )
    assert set(match.start.variants) == {"tourni-taupes", "super-fouisseurs"}
    assert min(held.shovels for held in match.start.pile) == 2


def test_entering_a_flip_does_not_give_away_the_colour_beneath():
    buttons = ButtonSession(moles_start(pile=WINNABLE))
    for line in WINNING:
        enter(buttons.session, line)
    buttons.menu("menu-flip", "1")
    assert buttons.question.choices[:-1] == ("red", "blue", "yellow", "black")


def test_a_card_is_claimed_by_buttons():
    buttons = ButtonSession(moles_start(by_hand=True))
    for line in WINNING:
        enter(buttons.session, line)
    buttons.menu("menu-claim", "2", "1", "3", "not-named", "not-named", "not-named", "yes")
    assert buttons.state.scores == {"Zoé": 2, "Ben": 0}
