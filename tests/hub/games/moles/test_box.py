"""What an owner can change in the deck."""

import pytest

from hub.app.parts import BOX_KINDS
from hub.store.boxes import Boxes
from tests.support.boxes import MOLES
from tests.support.hubs import card, moles_start
from tests.support.owners import real_cards, worths


def test_real_cards_push_out_stand_ins_until_none_is_left(moles):
    # The eighteen middle cards may split any way.
    deck = [card(shovels, red=1) for shovels in (*[1] * 6, *[2] * 12, *[3] * 6, *[4] * 6)]
    for each in deck:
        assert moles.get()["stand_in"] == ["deck"]
        assert len(moles.post("cards", {"card": each})["deck"]) == 30
    assert (real_cards(moles.get()), moles.get()["stand_in"]) == (deck, [])
    assert len(Boxes(moles.hub.data, BOX_KINDS).box(MOLES).real_cards) == 30
    box = moles.post("restore", {"part": "deck"})
    assert (real_cards(box), len(box["deck"])) == ([], 30)


def test_a_card_added_and_removed_leaves_the_deck_whole(moles):
    before = moles.get()["deck"]
    moles.post("cards", {"card": card(2, red=4)})
    assert sorted(moles.post("cards", {"was": card(2, red=4)})["deck"], key=str) == sorted(before, key=str)


def test_a_card_is_changed_and_removed(moles):
    was = card(2, red=1, green=3)
    box = moles.post("cards", {"was": was, "card": card(1, vert=3, rouge=1)})
    assert (real_cards(box), worths(box)) == ([card(1, red=1, green=3)], {1: 7, 2: 8, 3: 9, 4: 6})
    assert moles.refused("POST", "cards", {"was": was}, 409) == "not-in-box"
    assert real_cards(moles.post("cards", {"was": card(1, red=1, green=3)})) == []


@pytest.mark.parametrize(
    ("impossible", "code", "reason"),
    [
        (card(red=4, green=4), "card-impossible", "partagent toujours une paire"),
        (card(red=0, green=0), "card-impossible", "partagent toujours une paire"),
        (card(red=5), "card-too-many", "quatre taupes"),
        (card(5, red=1), "card-shovels", "1 à 4 pelles"),
        (card(), "card-blank", "au moins une couleur"),
    ],
)
def test_an_impossible_card_is_refused_with_the_reason(moles, impossible, code, reason):
    refusal = moles.post("cards?lang=fr", {"card": impossible, "was": card(1, red=3)}, status=400)
    assert refusal["error"] == code and reason in refusal["message"]
    assert not moles.files()


def test_editing_leaves_the_game_under_way_alone(moles):
    moles.post("/api/games", moles_start())
    moles.post("/api/seats/take", {"player": "Zoé"})
    held, game = moles.get("/api/seats/card?player=Zoé"), moles.get("/api/game")
    for each in moles.get()["deck"]:
        moles.post("cards", {"was": card(each["shovels"], **each["moles"])})
    assert (moles.get("/api/seats/card?player=Zoé"), moles.get("/api/game")) == (held, game)
    assert moles.refused("POST", "/api/games", moles_start()) == "pile-short"
