"""The secret cards: dealing them, claiming them, and what an undo does to them."""

import pytest

from hub.app.parts import RECORDS
from hub.rules import Card, moles
from hub.store.records import read_record, record_text
from tests.support.hubs import card, enter, moles_start, new_session
from tests.support.moves import LATER, PILE, SECRET, enter_flips, undo_last


def test_an_undo_never_hands_a_seen_card_to_someone_else(tmp_path):
    session = new_session(moles_start(pile=PILE), tmp_path)
    assert enter_flips(session, "1 5 6") == "card-won"
    undo_last(session)
    assert enter_flips(session, "2") == "card-missed"
    assert enter_flips(session, "1 2 5") == "card-won"
    assert session.referee.match.state.seats[1].card == Card.of(**LATER)
    assert enter_flips(session, "1 5 6") == "card-won"
    assert session.referee.match.state.seats[0].card == Card.of(**SECRET)

    match = session.referee.match
    assert new_session(data=tmp_path).referee.match == match
    (tmp_path / "game.jsonl").write_text(record_text(match.record()), encoding="utf-8")
    assert read_record(tmp_path / "game.jsonl", RECORDS).result() == match.result()


@pytest.mark.parametrize(("claims", "winners"), [(True, ("Zoé",)), (False, ("Ben",))])
def test_an_open_claim_is_asked_for_before_the_game_is_called(claims, winners):
    session = new_session(moles_start(by_hand=True))
    for won in range(21):
        player = session.referee.match.state.next
        enter_flips(session, "1 5 6")
        enter(session, {"card": card(red=1 + won % 2), "player": player})
    enter_flips(session, "1 5 6")
    enter(session, {"card": card(2, red=2), "player": "Ben"})
    enter(session, {"card": card(red=2), "player": "Ben"})
    assert (enter_flips(session, "1 5 6"), enter_flips(session, "1 5 6")) == ("turn-ended", "card-won")
    assert (session.referee.over, session.dialog.question.code) == (False, "last-claim")
    assert "moles-won" not in [notice.code for notice in session.said]
    if claims:
        assert enter(session, {"card": card(3, red=1), "player": "Zoé"}) == "card-won"
    else:
        session.run(lambda _: session.dialog.step(False), 0)
    assert (session.referee.over, session.said[-1].values["players"]) == (True, winners)


@pytest.mark.parametrize(("variants", "shovels"), [([], (1, 2, 3)), ([moles.SUPER], (2, 3, 4))])
def test_the_hub_deals_24_cards_easiest_first(variants, shovels):
    piles = [new_session(moles_start(variants=variants), seed=n).referee.match.start.pile for n in (1, 2)]
    worth = [card.shovels for card in piles[0]]
    assert (len(worth), worth, tuple(dict.fromkeys(worth))) == (24, sorted(worth), shovels)
    assert piles[0] != piles[1]


def test_undoing_a_win_by_hand_never_judges_the_card_drawn_after_it():
    session = new_session(moles_start(by_hand=True))
    enter_flips(session, "1 5 6")
    claim = enter(session, {"card": card(red=1), "player": "Zoé"})
    noted = enter(session, {"card": card(3, green=3), "player": "Zoé"})
    assert (claim, noted) == ("card-won", "card-noted")
    session.run(lambda _: session.undo(session.referee.match.steps[-2].number, "page"), 0)
    seat = session.referee.match.state.seats[0]
    assert (seat.won, seat.card) == ((), None)


def test_a_stray_move_does_not_give_up_anothers_claim():
    session = new_session(moles_start(by_hand=True, stop_at=1))
    enter_flips(session, "1 5 6 1 5 6")
    enter(session, {"card": card(red=2), "player": "Ben"})
    assert enter_flips(session, "2") == "game-over"
    assert enter(session, {"card": card(red=1), "player": "Zoé"}) == "card-won"
    assert (session.referee.over, session.said[-1].values["players"]) == (True, ("Zoé",))
