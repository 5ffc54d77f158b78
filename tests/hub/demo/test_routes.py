"""The demo through its routes. Its threads are left out, so that nothing moves unless a test says."""

import shutil

import pytest

from hub.app.demo import demo_games, demo_hub
from hub.app.hub import Hub
from hub.app.parts import BOX_KINDS
from hub.demo.boxes import teach
from hub.formats.config import Config
from hub.store.boxes import Boxes
from tests.support.hubs import running, tiles_start


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    data = tmp_path_factory.mktemp("taught")
    for name, game in demo_games().items():
        teach(Boxes(data / "demo", BOX_KINDS), name, game)
    return data


@pytest.fixture
def data(taught, tmp_path):
    return shutil.copytree(taught, tmp_path / "data")


def still_demo(data):
    hub = demo_hub(data, Config())
    hub.services.clear()
    return hub


@pytest.fixture
def page(data):
    with running(still_demo(data)) as app:
        yield app.test_client()


def test_only_the_demo_has_these_routes(tmp_path):
    assert Hub(tmp_path, Config()).flask().test_client().get("/api/demo").status_code == 404


def test_it_opens_on_a_short_game_with_hints_and_offers_the_other(page):
    view = page.get("/api/game").json
    assert (view["game"], view["moles"]["stop_at"]) == ("up-and-down", 2)
    assert all(player["hints"] for player in view["players"])
    assert page.post("/api/demo/start", json={"game": "chien-bleu"}).json == {"id": 2}
    assert len(page.get("/api/game").json["tiles"]["easels"][0]) == 2
    assert page.post("/api/game/hint", json={"level": 3}).json["place"] == "D3"
    places = page.get("/api/demo").json["places"]
    assert 0 < places["A1"][0] < places["A5"][0] < 1 and 0 < places["A1"][1] < places["D1"][1] < 1


def test_a_restart_keeps_the_game_and_lays_the_table_for_it(data):
    with running(still_demo(data)) as app:
        app.test_client().post("/api/games", json=tiles_start())
        app.test_client().post("/api/game/moves", json={"turn": "A1", "shows": "cave"})
    hub = still_demo(data)
    with running(hub) as app:
        assert app.test_client().get("/api/game").json["path"] == ["A1"]
    frame = hub.rooms.camera._camera.read()
    assert hub.boxes.look("chien-bleu").read(frame.pixels, (4, 5)).places["A1"] == "cave"


def test_switches_stay_as_they_were_set(page):
    page.post("/api/demo/mischief", json={"hand": True, "shadow": True})
    page.post("/api/demo/mischief", json={"hand": False, "wrong_move": True})
    page.post("/api/demo/start", json={"game": "chien-bleu"})
    view = page.get("/api/demo").json
    assert (view["hand"], view["shadow"], view["wrong_move"]) == (False, True, True)


def test_one_task_at_a_time(page):
    assert page.post("/api/demo/touch", json={"place": "11"}).json["error"] == "demo-no-place"
    assert page.post("/api/demo/touch", json={"place": "3"}).status_code == 204
    assert page.post("/api/demo/play-turn").status_code == 204
    assert page.get("/api/demo").json["busy"] is True
    for path in ("play-turn", "tidy", "touch"):
        assert page.post(f"/api/demo/{path}", json={"place": "3"}).json["error"] == "demo-busy"


def test_a_storm_of_clicks_is_not_all_queued(page):
    answers = [page.post("/api/demo/touch", json={"place": "3"}).status_code for _ in range(30)]
    assert answers[:5] == [204] * 5 and answers[-1] == 409


def test_a_game_that_the_table_cannot_show_says_so_and_takes_entered_moves(page):
    assert page.post("/api/games", json=tiles_start(easels=[["tractor"]])).status_code == 201
    assert "tractor" in page.get("/api/demo?lang=fr").json["trouble"]
    assert page.post("/api/demo/play-turn").json["error"] == "demo-lacks"
    assert page.post("/api/game/moves", json={"turn": "A1", "shows": "tractor"}).json == {"verdict": "right"}
