"""The box gains each easel once it is copied, and each tile once it is met."""

from tests.support.boxes import EASEL
from tests.support.hubs import tiles_start


def test_a_copied_easel_is_remembered_once_and_then_dealt(tiles):
    tiles.post("/api/games", tiles_start(easels=None))
    tiles.post("/api/games", tiles_start(easels=[["doll", "cave"]]))
    assert "easels" in tiles.settled()["stand_in"]
    for easel in (EASEL, EASEL[::-1]):
        tiles.post("/api/games", tiles_start(easels=[easel]))
    box = tiles.settled()
    assert (box["easels"], box["stand_in"]) == ([EASEL], ["tiles"])
    tiles.post("/api/games", tiles_start(easels=None))
    assert tiles.get("/api/game")["tiles"]["easels"] == [EASEL]


def test_a_copied_easel_brings_its_unlisted_picture_into_the_box(tiles):
    tiles.post("/api/games", tiles_start(easels=[["doll", "cave", "Forêt", "Charlotte"]]))
    box, easel = tiles.settled(), ["doll", "cave", "forest", "charlotte"]
    assert box["easels"] == [easel]
    assert [tile["name"] for tile in box["tiles"] if not tile["stand_in"]] == ["Charlotte"]
    tiles.post("/api/games", tiles_start(easels=None))
    assert tiles.get("/api/game")["tiles"]["easels"] == [easel]


def test_a_tile_met_under_another_spelling_is_not_listed_twice(tiles):
    tiles.post("tiles", {"tile": {"names": {"fr": "Château"}}})
    tiles.post("/api/games", tiles_start())
    tiles.move(turn="A1", shows="chateau")
    assert [tile["id"] for tile in tiles.settled()["tiles"] if not tile["stand_in"]] == ["château"]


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
