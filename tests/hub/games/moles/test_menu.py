"""Up and Down at the buttons."""

from tests.support.buttons import Pod
from tests.support.hubs import enter, moles_start
from tests.support.moves import WINNABLE, WINNING


def test_variants_and_options_are_chosen_before_the_start():
    pod = Pod()
    pod.menu("menu-new-game", "up-and-down", "Fox", "Owl", "Cat", "answer-unseat")
    for option in (
        ("with-tourni-taupes",),
        ("with-super-fouisseurs",),
        ("option-length", "5"),
        ("option-cards", "dealt"),
        ("with-hints",),
    ):
        pod.pick("answer-options", *option)
    pod.pick("answer-start")
    match = pod.session.referee.match
    assert (match.start.players, match.options.hints, match.start.stop_at) == (
        ("Fox", "Owl"),
        ("Fox", "Owl"),
        5,
    )
    assert set(match.start.variants) == {"tourni-taupes", "super-fouisseurs"}
    assert min(held.shovels for held in match.start.pile) == 2


def test_entering_a_flip_does_not_give_away_the_colour_beneath():
    pod = Pod(moles_start(pile=WINNABLE))
    for line in WINNING:
        enter(pod.session, line)
    pod.menu("menu-flip", "1")
    assert pod.question.choices[:-1] == ("red", "blue", "yellow", "black")


def test_a_card_is_claimed_by_buttons():
    pod = Pod(moles_start(by_hand=True))
    for line in WINNING:
        enter(pod.session, line)
    pod.menu("menu-claim", "2", "1", "3", "not-named", "not-named", "not-named", "yes")
    assert pod.state.scores == {"Zoé": 2, "Ben": 0}
