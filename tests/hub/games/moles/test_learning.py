"""The box gains each real card once it is no secret."""

from tests.support.boxes import MOLES, owning
from tests.support.hubs import PAIRS, card, moles_start
from tests.support.owners import real_cards, worths

# Flipping holes 1 to 3 of the test board leaves no red mole showing, and four blue.
MET, MISSED = card(2, red=0, blue=4), card(3, red=4)


def play_a_turn(owner):
    return [owner.move(flip=hole, shows=PAIRS[hole][1]) for hole in "123"][-1]


def test_a_claimed_card_is_remembered_once_won_and_forgotten_if_that_is_undone(moles):
    moles.post("/api/games", moles_start(by_hand=True))
    assert play_a_turn(moles) == "turn-ended"
    assert moles.move(card=MET, player="Zoé") == "card-won"
    box = moles.settled()
    assert (real_cards(box), len(box["deck"])) == ([MET], 30)
    moles.send("DELETE", f"/api/game/moves/{moles.get('/api/game')['recent'][-1]['number']}")
    box = moles.settled()
    assert (real_cards(box), worths(box)) == ([], {1: 6, 2: 9, 3: 9, 4: 6})


def test_a_secret_card_leaves_no_trace_even_if_the_game_is_begun_again(moles):
    before = moles.get()
    moles.post("/api/games", moles_start(by_hand=True))
    assert moles.move(card=card(1, black=3), player="Ben") == "card-noted"
    play_a_turn(moles)
    assert moles.move(card=MISSED, player="Zoé") == "card-missed"
    moles.post("/api/games", moles_start(by_hand=True))
    assert moles.settled() == before and not moles.files()


def test_a_card_held_to_the_end_is_remembered_once_that_end_cannot_be_undone(moles):
    moles.post("/api/games", moles_start(by_hand=True, stop_at=1))
    moles.move(card=MISSED, player="Ben")
    play_a_turn(moles)
    moles.move(card=MET, player="Zoé")
    assert moles.get("/api/game")["over"] and real_cards(moles.settled()) == [MET]
    moles.post("/api/games", moles_start())
    assert real_cards(moles.settled()) == [MET, MISSED]


def test_a_card_that_the_hub_dealt_is_not_taken_for_a_real_one(moles):
    moles.post("/api/games", moles_start(pile=[MET, MISSED, MISSED]))
    assert play_a_turn(moles) == "card-won"
    moles.post("/api/games", moles_start())
    assert real_cards(moles.settled()) == []


def test_a_removed_card_does_not_come_back_at_the_next_move_or_restart(tmp_path):
    with owning(tmp_path, MOLES) as owner:
        owner.post("/api/games", moles_start(by_hand=True))
        play_a_turn(owner)
        owner.move(card=MET, player="Zoé")
        owner.settled()
        owner.post("cards", {"was": MET})
        owner.move(flip="4", shows="yellow")
        assert real_cards(owner.settled()) == []
    with owning(tmp_path, MOLES) as owner:
        owner.move(flip="5", shows="yellow")
        assert real_cards(owner.settled()) == []
