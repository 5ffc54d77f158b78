import pytest

from hub.app.parts import BOX_KINDS
from hub.store.boxes import Boxes
from tests.support.boxes import DEAL, EASEL, TILES, Overhead, owning, simulated, until
from tests.support.hubs import tiles_start
from tests.support.owners import answer, offered
from tests.support.sim import table as sim


@pytest.fixture
def corrected_tile(tmp_path, exported):
    """A second print of the cave, unlike the one that was taught, has been turned at A1 and named."""
    camera = Overhead()
    with owning(tmp_path, TILES, camera) as owner:
        table = camera.film(sim.TileTable(simulated(TILES)[0], [sim.STRANGERS[0], *DEAL[1:]]))
        owner.send("PUT", "file", exported(TILES))
        owner.post("/api/games", tiles_start(easels=[EASEL]))
        until(lambda: set(owner.get("/api/game")["seen"].values()) == {"back"})
        table.turn("A1", instantly=True)
        answer(owner, "cave")
        yield owner, table, until(lambda: offered(owner))[0], table.frame(table.now).pixels


def test_the_picture_kept_is_the_one_that_was_corrected_and_no_history_is_shown(corrected_tile):
    owner, table, correction, face_up = corrected_tile
    path = f"corrections/{correction['id']}"
    assert correction["shows"] == "cave" and owner.get(path).startswith(b"\xff\xd8")
    assert owner.hub.boxes.look(TILES).read(face_up, (4, 5)).places["A1"] == "unknown"

    table.turn("A1", instantly=True)
    until(lambda: owner.get("/api/game")["seen"]["A1"] == "back")
    assert offered(owner) == []
    assert owner.refused("GET", path, status=409) == owner.refused("POST", path, status=409) == "example-gone"

    owner.post("/api/games", tiles_start(easels=[EASEL]))
    assert offered(owner) == [correction]
    owner.post(path)
    assert offered(owner) == []
    places = Boxes(owner.hub.data, BOX_KINDS).look(TILES).read(face_up, (4, 5)).places
    assert places == dict.fromkeys(places, "back") | {"A1": "cave"}
    assert not list(owner.hub.data.rglob("*.jpg"))
