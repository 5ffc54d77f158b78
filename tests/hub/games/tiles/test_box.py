"""What an owner can change in the tiles and the easels."""

import io
import json
from collections import Counter

import pytest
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
from vision.reading import TappedPhoto, TappedPoint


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


def test_saving_one_stand_in_easel_leaves_the_other_seven(tiles):
    first, *others = tiles.get()["easels"]
    box = tiles.post("easels?careful=yes", {"was": first, "pictures": EASEL})
    assert (box["easels"], box["stand_in_easels"]) == ([EASEL, *others], others)
    box = tiles.post("easels", {"pictures": first})
    assert (box["easels"], box["stand_in"]) == ([EASEL, first], ["tiles"])


@pytest.mark.parametrize(
    ("photos", "caves"),
    [
        ([["cave", "cave", "house"], ["cave", "doll"]], 3),
        ([["cave", "cave", "house"], ["cave", "house"]], 2),
        ([["cave", "doll"], ["cave", "doll"]], 1),
        ([["cave", *["doll"] * 25], ["cave"]], 1),
    ],
)
def test_copies_in_two_photos_are_added_up_unless_they_must_be_the_same_tiles(photos, caves):
    tapped = [TappedPhoto("", None, [TappedPoint(0, 0, label, None) for label in each]) for each in photos]
    assert TilesBox(TILES).taught_by(tapped).tile("cave").count == caves


def test_a_typed_name_means_the_tile_that_it_sounds_like_and_nothing_of_another_game(tiles):
    tiles.post("tiles?lang=fr", {"tile": {"names": {"fr": "Château", "en": "Castle"}}})
    typed = ("chateau", "CASTLE", "Forêt", " Charlotte ", "rouge", "dos")
    labels = [tiles.get("/api/picture", query_string={"name": name}, key=False)["label"] for name in typed]
    assert labels == ["château", "château", "forest", "Charlotte", "“rouge”", "“dos”"]
    assert tiles.refused("POST", "tiles?careful=yes", {"tile": {"names": {"fr": "chateau"}}}) == "tile-twice"
    tiles.post("tiles?careful=yes", {"tile": {"names": {"fr": "Rouge"}}})
    assert tiles.hub.gateway.words("en").name("piece", "red") == "red"
    tiles.post("/api/games", tiles_start(easels=[["“dos”", "“rouge”", "cave", "doll"]]))
    assert tiles.move(turn="A1", shows="“dos”") == "right"


def test_an_easel_with_a_removed_picture_is_listed_apart_and_not_dealt(tiles):
    tiles.post("easels", {"pictures": EASEL})
    box = tiles.post("tiles", {"was": "doll"})
    assert (box["easels"], box["lacking_easels"]) == ([], [EASEL])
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
