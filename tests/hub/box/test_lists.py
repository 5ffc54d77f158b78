import json

import pytest

from hub.app.parts import BOX_KINDS
from hub.games.tiles.box import Tile, TilesBox
from hub.store.box import load_box
from hub.store.boxes import Boxes
from tests.support.boxes import EASEL, MOLES, TILES, owning
from tests.support.hubs import PAIRS, card, moles_start, tiles_start
from tests.support.owners import real_cards, worths

# Flipping holes 1 to 3 of the test board leaves no red mole showing, and four blue.
MET, MISSED = card(2, red=0, blue=4), card(3, red=4)


def play_a_turn(owner):
    return [owner.move(flip=hole, shows=PAIRS[hole][1]) for hole in "123"][-1]


def test_a_new_box_is_all_stand_ins_and_says_so(moles):
    box = moles.get(key=False)
    assert (box["stand_in"], real_cards(box), worths(box)) == (["deck"], [], {1: 6, 2: 9, 3: 9, 4: 6})
    box = moles.get(f"/api/boxes/{TILES}?lang=fr", key=False)
    assert box["laid"] == {"together": 20, "race": 25} and all(tile["stand_in"] for tile in box["tiles"])
    assert box["tiles"][0]["name"] == "chien bleu"
    assert not moles.files()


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


def test_editing_leaves_the_game_under_way_alone(moles):
    moles.post("/api/games", moles_start())
    moles.post("/api/seats/take", {"player": "Zoé"})
    held, game = moles.get("/api/seats/card?player=Zoé"), moles.get("/api/game")
    for each in moles.get()["deck"]:
        moles.post("cards", {"was": card(each["shovels"], **each["moles"])})
    assert (moles.get("/api/seats/card?player=Zoé"), moles.get("/api/game")) == (held, game)
    assert moles.refused("POST", "/api/games", moles_start()) == "pile-short"


def test_a_copied_easel_is_remembered_once_and_then_dealt(tiles):
    tiles.post("/api/games", tiles_start(easels=None))
    tiles.post("/api/games", tiles_start(easels=[["doll", "cave"]]))
    tiles.post("/api/games", tiles_start(easels=[["doll", "cave", "forest", "unicorn"]]))
    assert "easels" in tiles.settled()["stand_in"]
    for easel in (EASEL, EASEL[::-1]):
        tiles.post("/api/games", tiles_start(easels=[easel]))
    box = tiles.settled()
    assert (box["easels"], box["stand_in"]) == ([EASEL], ["tiles"])
    tiles.post("/api/games", tiles_start(easels=None))
    assert tiles.get("/api/game")["tiles"]["easels"] == [EASEL]


def test_a_tile_is_remembered_when_first_met_and_offered_from_then_on(tiles):
    tiles.post("/api/games", tiles_start())
    tiles.move(turn="A1", shows="Hibou")
    met = [tile for tile in tiles.settled()["tiles"] if not tile["stand_in"]]
    assert [(tile["id"], tile["role"]) for tile in met] == [("hibou", "picture")]
    tiles.move(turn="A2", shows="hiboo")
    assert "hibou" in tiles.get("/api/game")["tiles"]["pictures"]
    number = tiles.get("/api/game")["recent"][-1]["number"]
    tiles.send("PUT", f"/api/game/moves/{number}", {"turn": "A2", "shows": "hibou"})
    assert [tile for tile in tiles.settled()["tiles"] if not tile["stand_in"]] == met


def test_a_name_serves_in_both_languages_until_it_is_translated(tiles):
    def name(language):
        return next(
            tile["name"]
            for tile in tiles.get(f"/api/boxes/{TILES}?lang={language}")["tiles"]
            if tile["id"] == "doll"
        )

    tiles.post("tiles", {"was": "doll", "tile": {"names": {"fr": " Nounours ", "en": ""}, "count": 3}})
    assert (name("fr"), name("en")) == ("Nounours", "Nounours")
    tiles.post("tiles", {"was": "doll", "tile": {"names": {"fr": "Nounours", "en": "Teddy"}, "count": 3}})
    assert (name("fr"), name("en")) == ("Nounours", "Teddy")
    assert tiles.get()["laid"] == {"together": 21, "race": 25}
    tiles.post("restore", {"part": "tiles"})
    assert name("fr") == "poupée"


REFUSALS = [
    ("tiles", {"tile": {"names": {"fr": "Poupée"}}}, "tile-twice"),
    ("tiles", {"tile": {"role": "house"}, "was": "doll"}, "tile-twice"),
    ("tiles", {"tile": {}}, "tile-name"),
    ("tiles", {"tile": {"names": {"en": "a\0b"}}}, "tile-name"),
    ("tiles", {"tile": {"names": {"en": "x" * 61}}}, "tile-name"),
    ("tiles", {"tile": {"names": {"fr": "Dos"}}}, "tile-name-kept"),
    ("tiles", {"tile": {"names": {"fr": "Maison"}}}, "tile-name-kept"),
    ("tiles", {"tile": {"names": {"de": "Eule"}}}, "not-a-choice"),
    ("tiles", {"tile": {"count": 0}, "was": "doll"}, "tile-count"),
    ("tiles", {"tile": {"count": 2, "sits_out": {"race": 3}}, "was": "doll"}, "tile-sits-out"),
    ("tiles", {}, "bad-field"),
    ("easels", {"pictures": EASEL[:3]}, "easel-size"),
    ("easels", {"pictures": [*EASEL[:3], EASEL[0]]}, "easel-size"),
    ("easels", {"pictures": [*EASEL, "house"]}, "easel-lacking"),
    ("cards", {"card": card(red=1)}, "box-has-none"),
    ("restore", {"part": "deck"}, "not-a-choice"),
]


def test_what_cannot_be_is_refused(tiles):
    for part, change, code in REFUSALS:
        assert tiles.refused("POST", part, change) == code, change
    assert not tiles.files()


def test_an_easel_with_a_removed_picture_is_neither_shown_nor_dealt(tiles):
    tiles.post("easels", {"pictures": EASEL})
    assert tiles.post("tiles", {"was": "doll"})["easels"] == []
    tiles.post("/api/games", tiles_start(easels=None))
    assert "doll" not in tiles.get("/api/game")["tiles"]["easels"][0]


def test_the_stand_in_tiles_come_back_only_once_the_look_is_forgotten(tiles, exported):
    tiles.send("PUT", "file", exported(TILES))
    assert tiles.refused("POST", "restore", {"part": "tiles"}, 409) == "box-is-taught"
    box = tiles.post("restore", {"part": "look"})
    assert (box["taught"], box["thumbnails"], list(tiles.files())) == (False, {}, ["box.json"])
    assert tiles.post("restore", {"part": "tiles"})["laid"] == {"together": 20, "race": 25}


def test_a_box_edited_by_hand_reads_the_same_in_any_case_and_in_french(tmp_path):
    tile = {"id": "Poupée", "count": 2, "sits_out": {"Ensemble": 1}}
    fields = {"format": 1, "game": "Chien Bleu", "stand_in": ["Easels"], "tiles": [tile]}
    (tmp_path / "box.json").write_text(json.dumps(fields))
    assert load_box(tmp_path, BOX_KINDS) == TilesBox(
        TILES, ("easels",), tiles=(Tile("doll", 2, {}, {"together": 1}),)
    )
