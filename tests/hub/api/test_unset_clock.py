"""A Pi takes it to be 1970 until it finds the network."""

import os
import time

import pytest

from hub.app.real import real_hub
from hub.formats.config import Config
from hub.games import GAMES
from tests.support.folders import furnished
from tests.support.hubs import running


@pytest.fixture
def unset(tmp_path, monkeypatch):
    data = furnished(tmp_path / "data")
    for path in data.rglob("*"):
        os.utime(path, (9, 9))
    monkeypatch.setattr(time, "time", lambda: 60.0)
    with running(hub := real_hub(data, Config(), (), "none")) as app:
        client = app.test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {hub.key}"
        yield client, app.extensions["api"].routes.values()


def test_all_that_can_be_fetched_can_be_and_what_is_exported_is_taken_back(unset):
    client, routes = unset
    paths = {
        route.path.replace("<game>", game).replace("<int:id>", "1")
        for route in routes
        for game in GAMES
        if route.method == "GET" and route.reply != "text/event-stream"
    }
    replies = {path: client.get(path) for path in sorted(paths) if "<" not in path}
    assert [path for path, reply in replies.items() if reply.status_code >= 500] == []
    for path in (f"/api/boxes/{game}/file" for game in GAMES):
        assert client.put(path, data=replies[path].data).status_code == 200
    assert client.post("/api/restore", data=replies["/api/backup"].data).status_code == 204
