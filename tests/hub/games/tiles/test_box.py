"""What an owner can change in the tiles and the easels."""

import io
import json
from collections import Counter

from PIL import Image

from hub.app.parts import BOX_KINDS
from hub.games.tiles.box import Tile, TilesBox
from hub.store.box import load_box
from tests.support.boxes import (
    EASEL,
    TILES,
    marks_of,
    simulated,
)
from tests.support.hubs import card, tiles_start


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


def test_teaching_makes_the_tile_list_and_the_stand_ins_go(tiles):
    photos, faces = tiles.prepare(), simulated(TILES)[1]["faces"]
    marks = [mark for mark in marks_of(faces, {"cave": "Hibou <b>"}) if mark["shows"] != "doll"]
    tiles.mark(photos["faces"], marks)
    assert tiles.post("lesson/teach?lang=fr")["state"] == "taught"
    box = tiles.get(key=False)
    counts = Counter(mark["shows"].lower() for mark in marks)
    assert {tile["id"]: tile["count"] for tile in box["tiles"]} == counts
    assert (box["stand_in"], box["easels"], box["taught"]) == ([], [], True)
    by_id = {tile["id"]: tile for tile in box["tiles"]}
    assert by_id["hibou <b>"]["names"] == {"fr": "Hibou <b>"}
    # Only the special tiles sit out as the rulebook says; which pictures do is the owner's to say.
    out = {id_: set(tile["sits_out"]) for id_, tile in by_id.items() if tile["sits_out"]}
    assert out == {"swap": {"together"}, "dead-end": {"together"}, "flip-two": {"race"}}
    for tile in box["tiles"]:
        assert Image.open(io.BytesIO(tiles.get(tile["thumbnail"], key=False))).width > 60
    for mode in ("together", "race") * 10:
        tiles.post("/api/games", {"game": TILES, "players": ["Zoé", "Ben"], "mode": mode})
        assert {picture for easel in tiles.get("/api/game")["tiles"]["easels"] for picture in easel} <= set(
            counts
        )
    assert tiles.settled()["easels"] == []
