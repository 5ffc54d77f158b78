"""Steps that the tests of several routes begin or end with."""


def begin(phone, start, *moves, seat=None):
    assert phone.post("/api/games", json=start).status_code == 201
    for move in moves:
        assert phone.post("/api/game/moves", json=move).status_code == 200
    if seat:
        assert phone.post("/api/seats/take", json={"player": seat}).status_code == 204


def refusal(response):
    return response.status_code, response.json["error"]
