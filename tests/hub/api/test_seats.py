"""Whose seat is whose from game to game, and who may change a player's settings."""

import pytest

from hub.app.hub import Hub
from hub.app.wiring import wire_voice
from hub.formats.config import Config
from hub.store.players import Players
from tests.hub.api.calls import begin, refusal
from tests.support.hubs import card, moles_start, overhear

NAMES = ["Zoé", "Ben", "Léa"]
EACH = moles_start(players=NAMES, pile=[card(1, red=4)] * 4)
ONE = EACH | {"options": {"shared_phone": True}}
REAL = moles_start(players=NAMES, by_hand=True)
SETTINGS = "/api/players/settings?player=Zoé"


@pytest.fixture
def hub(tmp_path):
    hub = Hub(tmp_path, Config())
    wire_voice(hub, None)
    return hub


def sit(phone, *names):
    for name in names:
        assert phone.post("/api/seats/take", json={"player": name}).status_code == 204


def held_by(phone):
    return [name for name in NAMES if phone.get(f"/api/seats/card?player={name}").status_code == 200]


@pytest.mark.parametrize(
    ("first", "taken", "second", "kept"),
    [
        (ONE, NAMES, EACH, []),
        (REAL, NAMES, EACH, []),
        (REAL, ["Ben"], EACH, []),
        (ONE, NAMES, ONE, []),
        (EACH, ["Ben"], ONE, []),
        (EACH, ["Ben"], EACH, ["Ben"]),
        (EACH, ["Ben"], REAL, ["Ben"]),
        (EACH, ["Ben", "Léa"], EACH, ["Ben", "Léa"]),
    ],
)
def test_the_seats_that_a_phone_keeps_when_another_starts_a_game(host, phone, first, taken, second, kept):
    begin(host, first)
    sit(phone, *taken)
    begin(host, second)
    assert held_by(phone) == kept


def test_the_shared_phone_stays_so_if_it_starts_the_next_game(host):
    begin(host, ONE)
    sit(host, *NAMES)
    begin(host, ONE)
    assert held_by(host) == NAMES


@pytest.mark.parametrize(("start", "told"), [(EACH, ["phone-took-seat"] * 2), (ONE, ["phone-is-shared"])])
def test_taking_a_seat_is_announced(hub, phone, start, told):
    begin(phone, start)
    said = []
    overhear(hub.session, lambda notice: said.append((notice.code, notice.audience)))
    sit(phone, "Zoé", "Zoé", "Ben")
    assert said == [(code, None) for code in told]


def test_what_the_host_has_set_takes_the_key_or_that_players_seat(host, phone):
    host.put(SETTINGS, json={"by_ear": True})
    for change in ({"by_ear": False}, {"said_as": "Silly"}):
        assert refusal(phone.put(SETTINGS, json=change)) == (401, "needs-key")
    assert phone.put(SETTINGS, json={"by_ear": True}).status_code == 200
    begin(phone, EACH, seat="Zoé")
    assert phone.put(SETTINGS, json={"by_ear": False}).json["by_ear"] is False


def test_what_was_set_at_the_buttons_is_guarded_too_until_the_player_is_forgotten(hub, host, phone):
    hub.gateway.save(lambda _: hub.players.change("Zoé", by_ear=True))
    assert phone.put(SETTINGS, json={"by_ear": False}).status_code == 401
    host.delete(SETTINGS)
    assert phone.put(SETTINGS, json={"by_ear": True}).status_code == 200


def test_a_guest_may_change_what_the_host_has_not_set(host, phone):
    host.put(SETTINGS, json={"rate": 200})
    assert phone.put(SETTINGS, json={"rate": 300}).status_code == 401
    for change in ({"by_ear": True}, {"theme": "dark"}, {"by_ear": False}):
        assert phone.put(SETTINGS, json=change).status_code == 200


def test_whoever_plays_by_ear_in_an_older_file_is_guarded(tmp_path):
    (tmp_path / "players.json").write_text('{"format": 1, "players": {"Ana": {"by_ear": true}, "Ben": {}}}')
    players = Players(tmp_path, ())
    players.change("Ben", True, rate=200)
    assert [players.guards(name, {"said_as": "Silly"}) for name in ("Ana", "Ben")] == [True, False]


def test_one_phone_is_whichever_starts_the_game_though_two_held_seats(host, phone):
    begin(host, ONE)
    sit(host, "Zoé")
    sit(phone, "Ben")
    begin(host, ONE)
    assert held_by(phone) == []
