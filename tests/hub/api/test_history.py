import json
import sqlite3
from contextlib import closing

import pytest

from hub.app.parts import RECORDS
from hub.store.records import read_record
from tests.hub.api.calls import begin, refusal
from tests.support.hubs import card, moles_start, tiles_start
from tests.support.moves import flips

# Zoé's first turn hides both reds, and wins the game.
SHORT = moles_start(pile=[card(3, red=0)] * 4, stop_at=1)
WON = list(flips(1, 2, 3))


def listed(phone, **query):
    return phone.get("/api/games", query_string=query).json


def test_the_list_gives_results_and_leaves_out_the_game_under_way(host):
    assert listed(host) == {"games": [], "before": None, "exportable": True}
    begin(host, SHORT, *WON)
    begin(host, tiles_start(), {"turn": "A1", "shows": "doll"})
    begin(host, SHORT)
    games = listed(host)["games"]
    assert [(game["id"], game["mode"], game["over"], game["moves"]) for game in games] == [
        (2, "together", False, 1),
        (1, None, True, 3),
    ]
    assert (games[1]["winners"], games[1]["scores"]) == (["Zoé"], {"Zoé": 3, "Ben": 0})


def test_the_game_on_the_table_is_listed_as_it_now_stands(phone):
    begin(phone, moles_start(pile=[card(3, red=0), card(1, red=0)] * 2, stop_at=1), *WON)
    assert listed(phone)["games"][0]["winners"] == ["Zoé"]
    number = phone.get("/api/game").json["recent"][-1]["number"]
    assert phone.delete(f"/api/game/moves/{number}").status_code == 204
    assert listed(phone)["games"] == []


def test_a_record_replays_to_the_result_that_was_seen(phone, tmp_path):
    begin(phone, SHORT | {"players": ['../"Zoé";\\', "<b>李</b>"]}, *WON)
    response = phone.get("/api/games/1/record")
    date = listed(phone)["games"][0]["began"][:10]
    assert (
        response.headers["Content-Disposition"] == f"attachment; filename=up-and-down-{date}-1-zoe-b-b.jsonl"
    )
    (tmp_path / "game.jsonl").write_bytes(response.data)
    replayed, seen = read_record(tmp_path / "game.jsonl", RECORDS).result(), phone.get("/api/game").json
    assert replayed["verdicts"] == ["flipped", "flipped", "card-won"]
    assert (replayed["scores"], replayed["winners"]) == (seen["scores"], seen["winners"])


def test_no_record_is_given_while_a_game_is_on(phone, host):
    begin(phone, SHORT, *WON)
    begin(phone, SHORT)
    assert (listed(phone)["exportable"], listed(host)["exportable"]) == (False, True)
    assert refusal(phone.get("/api/games/1/record")) == (409, "game-is-on")
    assert refusal(host.get("/api/games/2/record")) == (409, "game-is-on")
    assert host.get("/api/games/1/record").status_code == 200
    phone.post("/api/game/moves", json=WON[0])
    assert refusal(host.get("/api/games/1/record")) == (409, "game-is-on")


def test_a_game_whose_board_was_never_read_has_no_record(host):
    begin(host, moles_start(board=None))
    begin(host, SHORT, *WON)
    assert refusal(host.get("/api/games/1/record")) == (409, "never-began")


def test_deleting_takes_the_key_and_spares_the_game_on_the_table(phone, host):
    begin(phone, SHORT, *WON)
    begin(phone, SHORT, *WON)
    assert refusal(phone.delete("/api/games/1")) == (401, "needs-key")
    assert refusal(host.delete("/api/games/2")) == (409, "game-on-table")
    assert host.delete("/api/games/1").status_code == 204
    assert [game["id"] for game in listed(phone)["games"]] == [2]
    assert (
        refusal(host.delete("/api/games/1"))
        == refusal(host.get("/api/games/1/record"))
        == (404, "no-such-game")
    )


def test_ten_thousand_games_are_paged_and_one_damaged_hides_none(hub, phone, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.executemany("INSERT INTO games (start) VALUES (?)", [(json.dumps(SHORT),)] * 10_000)
        db.execute("UPDATE games SET start = '{' WHERE id = 9999")
    first = listed(phone)
    assert [game["id"] for game in first["games"]] == list(range(10_000, 9_980, -1))
    assert [game["game"] for game in first["games"][:3]] == ["up-and-down", None, "up-and-down"]
    assert listed(phone, before=first["before"])["games"][0]["id"] == 9_980
    last = listed(phone, before=3, limit=2)
    assert ([game["id"] for game in last["games"]], last["before"]) == ([2, 1], None)
    assert refusal(phone.get("/api/games/9999/record")) == (400, "games-damaged")


@pytest.mark.parametrize("query", ["limit=0", "limit=51", "before=x", "before=-1", f"before={10**30}"])
def test_a_bad_page_is_refused(phone, query):
    assert refusal(phone.get(f"/api/games?{query}")) == (400, "bad-field")


def test_an_id_beyond_any_game_is_not_found(phone):
    assert phone.get(f"/api/games/{10**30}/record").status_code == 404


def test_a_record_keeps_each_card_with_the_player_who_saw_it(phone, host, tmp_path):
    # Zoé wins and draws the third card; that is undone, and Ben is the next to draw: he gets the fourth.
    pile = [card(1, red=0), card(1, red=1), card(2, black=4), card(3, red=2), card(1, black=4)]
    begin(phone, moles_start(pile=pile, stop_at=2), *WON)
    third = phone.get("/api/game").json["recent"][-1]["number"]
    turns = list(flips(1, 2, 8, 3, 4, 5, 3, 4, 5, 1, 6, 7))
    assert phone.put(f"/api/game/moves/{third}", json=turns[2]).json == {"verdict": "card-missed"}
    for move in turns[3:]:
        phone.post("/api/game/moves", json=move)
    assert phone.get("/api/game").json["scores"] == {"Zoé": 0, "Ben": 4}
    begin(host, SHORT, *WON)
    assert listed(phone)["games"][1]["scores"] == {"Zoé": 0, "Ben": 4}
    (tmp_path / "game.jsonl").write_bytes(phone.get("/api/games/1/record").data)
    assert read_record(tmp_path / "game.jsonl", RECORDS).result()["scores"] == {"Zoé": 0, "Ben": 4}
