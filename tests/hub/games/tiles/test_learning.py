"""The box gains each easel once it is copied, and each tile once it is met."""

from tests.support.boxes import EASEL
from tests.support.hubs import tiles_start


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
