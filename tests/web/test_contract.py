"""The routes that scripts rely on."""

import json
import urllib.request

import pytest

from hub.app.real import real_hub
from hub.formats.config import Config
from tests.support.hubs import BOARD, card, moles_start, running, serving, tiles_start

START = moles_start(pile=[card(green=3, red=1), card(3, black=4), card(blue=4)])
FLIP = {"flip": "1", "shows": "green"}


@pytest.fixture
def hub(tmp_path):
    return real_hub(tmp_path, Config(), [], "none")


@pytest.fixture
def app(hub):
    with running(hub) as app:
        yield app


def test_a_turn_over_http(app):
    phone = app.test_client()
    assert phone.get("/api/health").json["devices"]["camera"]["state"] == "absent"
    assert phone.post("/api/game/moves", json=FLIP).status_code == 409
    started = phone.post("/api/games", json=START)
    assert (started.status_code, started.json) == (201, {"id": 1})
    flips = [("1", "green"), ("1", "red"), ("5", "yellow"), ("6", "black")]
    replies = [phone.post("/api/game/moves", json={"flip": h, "shows": c}).json for h, c in flips]
    assert replies == [{"verdict": code} for code in ("flipped", "same-pair", "flipped", "card-won")]
    view = phone.get("/api/game").json
    wanted = {"over": False, "winners": [], "next": "Ben", "scores": {"Zoé": 1, "Ben": 0}, "moves": 4}
    assert {name: view[name] for name in wanted} == wanted


def test_a_retry_is_one_move_even_after_a_restart(tmp_path):
    for _ in range(2):
        with running(real_hub(tmp_path, Config(), [], "none")) as app:
            phone = app.test_client()
            phone.post("/api/games", json=START)
            for _ in range(2):
                reply = phone.post("/api/game/moves", json=FLIP, headers={"Idempotency-Key": "a"})
                assert reply.json == {"verdict": "flipped"}
            assert phone.get("/api/game").json["moves"] == 1


def test_replacing_an_unfinished_game_takes_the_key(app, hub):
    phone = app.test_client()
    phone.post("/api/games", json=START)
    for key, status in (("", 401), ("wrong", 401), (hub.key, 201)):
        reply = phone.post("/api/games", json=tiles_start(), headers={"Authorization": f"Bearer {key}"})
        assert reply.status_code == status


def test_a_card_goes_only_to_the_device_that_holds_the_seat(app):
    bens, other = app.test_client(), app.test_client()
    bens.post("/api/games", json=START)
    assert bens.get("/api/seats/card?player=Ben").status_code == 403
    bens.post("/api/seats/take", json={"player": "Ben"})
    assert bens.get("/api/seats/card?player=Ben&lang=fr").json["text"] == "Ta carte\xa0: 4 taupes noires."
    for path in ("/api/seats/take", "/api/seats/free"):
        assert other.post(path, json={"player": "Ben"}).status_code == 403
    assert other.get("/api/seats/card?player=Ben").status_code == 403


def test_only_a_claim_may_name_another_seats_card(app):
    zoes, other = app.test_client(), app.test_client()
    zoes.post("/api/games", json=moles_start(by_hand=True))
    zoes.post("/api/seats/take", json={"player": "Zoé"})
    line = {"card": card(red=1), "player": "Zoé"}
    assert other.post("/api/game/moves", json=line).status_code == 403
    for hole, colour in (("1", "green"), ("5", "yellow"), ("6", "black")):
        other.post("/api/game/moves", json={"flip": hole, "shows": colour})
    assert other.post("/api/game/moves", json=line).json == {"verdict": "card-won"}


def test_a_tile_that_has_gone_down_is_not_in_the_view(app):
    phone = app.test_client()
    phone.post("/api/games", json=tiles_start())
    phone.post("/api/game/moves", json={"turn": "A1", "shows": "doll"})
    views = []
    for picture in ("forest", "house"):
        phone.post("/api/game/moves", json={"turn": "A2", "shows": picture, "guess": "house"})
        views.append(phone.get("/api/game").json | {"revision": None})
        phone.delete(f"/api/game/moves/{views[-1]['recent'][-1].pop('number')}")
    assert views[0] == views[1]


def test_with_no_camera_the_board_may_be_sent_later(app):
    phone = app.test_client()
    phone.post("/api/games", json=moles_start(board=None))
    assert phone.post("/api/game/moves", json=FLIP).json["error"] == "board-unread"
    phone.post("/api/game/moves", json={"board": BOARD})
    assert phone.post("/api/game/moves", json=FLIP).json == {"verdict": "flipped"}


@pytest.mark.parametrize(
    "line",
    [{"flip": "11", "shows": "red"}, {"flip": "1", "shows": "pink"}, {"pass": True}, {}, {"flip": "1"}],
)
def test_a_move_that_cannot_be_changes_nothing(app, line):
    phone = app.test_client()
    phone.post("/api/games", json=START)
    assert phone.post("/api/game/moves", json=line).status_code == 400
    assert phone.get("/api/game").json["moves"] == 0


def test_the_stream_gives_the_view_now_and_at_each_change(hub):
    with serving(hub) as port:
        phone = hub.flask().test_client()
        phone.post("/api/games", json=START)
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/api/events", timeout=30) as stream:
            views = (json.loads(line[6:]) for line in stream if line.startswith(b"data: "))
            assert next(views)["moves"] == 0
            phone.post("/api/game/moves", json=FLIP)
            view = next(view for view in views if view["moves"] == 1)
    assert view["notices"][0]["text"] == "Hole 1: green. 2 more flips, Zoé."
