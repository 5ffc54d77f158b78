"""The game's thread serves its queue whatever else happens, and leaves slow work to others."""

import threading
from itertools import count

import pytest

from firmware.signals import Press
from hub.api.views import Snapshots, Viewer
from hub.app.hub import Hub
from hub.app.wiring import wire_voice
from hub.formats.config import Config
from hub.games.moles import hint
from hub.play.events import CAMERA, Seen, Tick
from hub.play.loop import Loop
from hub.store import stored_file
from tests.support.hubs import BOARD, card, moles_start, new_session, overhear, running
from tests.support.serves import until
from tests.support.watched import Watched
from vision.reading import UNKNOWN, Reading


def test_slow_ticks_do_not_starve_the_queue():
    session, now, ticks = new_session(), [0.0], count()

    def slow(event):
        if isinstance(event, Tick) and next(ticks) < 500:
            now[0] += 1

    session.steps.on_event.append(slow)
    loop = Loop(session, lambda: now[0])
    now[0] = 1.0
    loop.start()
    try:
        assert loop.call(lambda _: next(ticks)) < 500
    finally:
        loop.stop()


# The last flip of a turn and the first of the next, by when each picture was taken.
TWO_FLIPS = [(0.0, {"7": UNKNOWN}), (0.6, {"5": UNKNOWN}), (0.75, {"7": "black", "5": "yellow"})]
STALL = 0.8


@pytest.mark.parametrize("stalled", ["the game's thread", "the camera's thread"])
def test_two_clear_flips_stay_clear_after_a_stall(stalled):
    game = Watched(moles_start(by_hand=True), BOARD)
    game.turn("1 green, 3 blue")
    session, places = game.session, dict(game.places[CAMERA])
    began = now = session.now + 0.1
    loop = Loop(session, lambda: now)
    for after, change in TWO_FLIPS:
        now = began + (after if stalled == "the game's thread" else STALL)
        places = places | change
        loop.put(Seen(CAMERA, session.referee.match.id, Reading(began + after, places)))
    now = began + STALL
    while loop.step() <= 0:
        pass
    game.wait(5)
    assert (game.asked, game.order, game.verdicts) == (None, "1 3 7 5", "flipped flipped turn-ended flipped")
    assert session.referee.match.steps[-1].verdict.values["player"] == "Ben"


def test_a_tick_never_overtakes_what_was_queued_before_it():
    session, now, handled = new_session(), 0.0, []
    session.steps.on_event.append(lambda event: handled.append((event, session.now)))
    loop = Loop(session, lambda: now)
    loop.put(Press("yes"))
    now = 9.0
    while loop.step() <= 0:
        pass
    assert handled == [(Press("yes"), 0.0), (Tick(), 9.0)]


def threads_calling(monkeypatch, owner, name):
    threads, real = [], getattr(owner, name)

    def noting(*given):
        threads.append(threading.current_thread().name)
        return real(*given)

    monkeypatch.setattr(owner, name, noting)
    return threads


def choose(hub, *choices):
    """From the menu, by the buttons."""
    hub.loop.put(Press("yes"))
    for choice in choices:
        while hub.loop.read(lambda session: session.dialog.offered) != choice:
            hub.loop.put(Press("no"))
        hub.loop.put(Press("yes"))


@pytest.fixture
def hub(tmp_path):
    hub = Hub(tmp_path, Config())
    wire_voice(hub, None)
    hub.session.start(moles_start(pile=[card(red=1)] * 4, options={"hints": ["Zoé"]}))
    hub.said = []
    overhear(hub.session, lambda notice: hub.said.append(notice.code))
    return hub


def test_a_hint_from_the_buttons_is_worked_out_on_another_thread(hub, monkeypatch):
    threads = threads_calling(monkeypatch, hint, "best_flip")
    with running(hub):
        choose(hub, "menu-hint")
        until(lambda: "hint-used" in hub.said)
    assert threads == ["hints"]


def test_settings_are_written_on_another_thread_and_a_page_waits_for_them(hub, monkeypatch):
    threads = threads_calling(monkeypatch, stored_file, "save_json")
    with running(hub) as app:
        assert app.test_client().put("/api/players/settings", json={"rate": 300}).status_code == 200
        assert "300" in (hub.data / "players.json").read_text()
        choose(hub, "menu-settings", "menu-detail", "answer-everyone", "brief")
    assert threads == ["files", "files"] and "brief" in (hub.data / "players.json").read_text()


def test_streams_share_one_snapshot_and_word_it_on_their_own_threads(hub, monkeypatch):
    with running(hub) as app:
        replies = [app.test_client().get("/api/events") for _ in range(5)]
        streams = [iter(reply.response) for reply in replies]
        for stream in streams:
            assert b'"moves":0' in next(stream)
        taken = threads_calling(monkeypatch, Snapshots, "take")
        worded = threads_calling(monkeypatch, Viewer, "table")
        app.test_client().post("/api/game/moves", json={"flip": "1", "shows": "green"})
        assert all(b'"moves":1' in next(stream) for stream in streams)
        for reply in replies:
            reply.close()
    assert taken == ["game"] and worded == [threading.current_thread().name] * 5
