"""The page says what is so now: nothing that has been obeyed, overtaken or refused stays on it."""

import time

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from hub.play.events import CAMERA, Seen
from tests.e2e.players import Meadow, begin, button, match_of, phones_only, place, set_hidden, sheet
from tests.support.browser import check_screen
from tests.support.hubs import BOARD, card, enter, moles_start, tiles_start
from tests.support.moves import flips
from vision.reading import Reading

# Zoé's first turn hides both reds, and wins the game.
SHORT = moles_start(pile=[card(3, red=0)] * 4, stop_at=1)
DOWN = {f"{row}{column}": "back" for row in "ABCD" for column in range(1, 6)}


@pytest.fixture
def hub(tmp_path):
    with phones_only(tmp_path, voiced=True) as running:
        yield running


def see(hub, places):
    """As a camera would."""
    hub.loop.put(Seen(CAMERA, match_of(hub).id, Reading(time.monotonic(), places)))


def play(hub, *lines):
    for line in lines:
        hub.loop.call(lambda session, line=line: enter(session, line))


def stop_clock(page):
    """So that no toast goes by itself."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def watch(phone, hub, start, places):
    begin(hub, start)
    see(hub, places)
    page = phone(hub.port)
    expect(page.locator("#board [data-place]")).to_have_count(len(places))
    return page, page.locator("#news")


def test_flip_it_back_goes_once_the_pair_is_back(phone, hub):
    page, news = watch(phone, hub, SHORT, BOARD)
    see(hub, BOARD | {"1": "green"})
    see(hub, BOARD)
    expect(news).to_contain_text("Flip it back to green")
    see(hub, BOARD | {"1": "green"})
    expect(news).to_have_text("2 pairs to flip.")
    expect(page.locator("#scores")).to_contain_text("the most shovels wins")


def test_turn_it_down_again_stays_under_the_hand_and_goes_once_the_tile_is_down(phone, hub):
    page, news = watch(phone, hub, tiles_start(), DOWN)
    see(hub, DOWN | {"A1": "doll"})
    see(hub, DOWN | {"A1": "doll", "C3": "cave"})
    expect(place(page, "C3")).to_have_attribute("data-astray", "")
    see(hub, DOWN | {"A1": "doll", "C3": "unknown"})
    expect(place(page, "C3")).not_to_have_attribute("data-astray", "")
    expect(news).to_contain_text("Turn it down again")
    see(hub, DOWN | {"A1": "doll"})
    expect(news).to_have_text("Name and turn one of A2 and B1.")


def test_a_refusal_stays_while_the_page_polls_for_the_narrator(phone, hub):
    begin(hub, SHORT)
    play(hub, *flips(1))
    page = phone(hub.port)
    page.get_by_text("Sound on this device").click()
    page.get_by_role("button", name="Hear the narrator").click()
    place(page, "1").click()
    for _ in range(2):
        page.wait_for_event("response", lambda reply: "/api/voice/next" in reply.url)
    assert page.locator(".toast").count() == 1


def test_a_refusal_leaves_the_turn_in_sight_and_goes_when_play_goes_on(phone, hub):
    begin(hub, SHORT)
    play(hub, *flips(1))
    page = phone(hub.port)
    place(page, "1").wait_for()
    stop_clock(page)
    place(page, "1").click()
    toast, turn = page.locator(".toast").bounding_box(), page.locator("#turn").bounding_box()
    assert toast["y"] > turn["y"] + turn["height"]
    play(hub, *flips(2))
    expect(page.locator(".toast")).to_have_count(0)


def test_a_setting_that_is_refused_goes_back_to_what_was_saved(phone, hub):
    phone.allow("ERR_FAILED")
    page = phone(hub.port, "/voice", key=hub.key)
    brief, full = (page.locator("input[name=detail]").nth(at) for at in (0, 2))
    brief.check()
    expect(page.locator("#live")).to_contain_text("Saved")
    stop_clock(page)
    page.route("**/api/players/settings*", lambda route: route.abort())
    full.click()
    expect(page.locator(".toast")).to_contain_text("does not answer")
    expect(brief).to_be_checked()
    page.unroute("**/api/players/settings*")
    full.check()
    expect(page.locator(".toast")).to_have_count(0)
    expect(full).to_be_checked()


def test_the_end_of_an_outage_is_announced(phone, hub):
    phone.allow("ERR_FAILED")
    begin(hub, SHORT)
    page = phone(hub.port)
    place(page, "1").wait_for()
    page.route("**/api/events*", lambda route: route.abort())
    set_hidden(page, False)
    expect(page.locator("#live")).to_contain_text("does not answer")
    page.unroute("**/api/events*")
    set_hidden(page, False)
    expect(page.locator("#live")).to_have_text("Molehill answers again.")


def test_settings_claims_the_key_only_once_the_hub_has_taken_it(phone, hub):
    phone.allow(401)
    page = phone(hub.port, "/settings", key="stale")
    state = page.locator("#key-state")
    expect(state).to_have_text("This device does not have the host’s key.")
    button(page, "Enter the key").click()
    for key, about in (("anything", "Only the host"), (hub.key, "That is not the key")):
        expect(sheet(page)).to_contain_text(about)
        expect(state).to_contain_text("does not have")
        page.get_by_label("Key", exact=True).fill(key)
        button(page, "Use this key").click()
    expect(state).to_have_text("This device has the host’s key.")


def test_a_win_shows_the_scores_at_once_and_the_focus_is_never_lost(phone, hub):
    begin(hub, SHORT)
    page = phone(hub.port)
    Meadow().flip(page, "1", "2", "3")
    scores = page.locator("#ending li")
    expect(scores).to_have_text(["Zoé 3 shovels", "Ben 0 shovels"])
    expect(scores.last).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="Zoé wins!")).to_be_focused()
    check_screen(page)
    button(page, "Play again").press("Enter")
    expect(page.locator("#ending")).to_be_empty()
    expect(page.locator("#main :focus")).to_be_visible()


def test_the_focus_ring_stands_out_from_the_tiles_beside_it(phone, hub):
    begin(hub, tiles_start())
    page = phone(hub.port)
    page.evaluate("document.documentElement.dataset.contrast = 'high'")
    place(page, "A1").press("ArrowDown")
    box = place(page, "B1").bounding_box()
    grey = cv2.imdecode(np.frombuffer(page.screenshot(), np.uint8), cv2.IMREAD_GRAYSCALE)
    row, edge = grey[round(box["y"] + box["height"] / 2)], round(box["x"] + box["width"])
    ring, beyond = row[edge + 4], row[edge + 7]
    assert (ring, beyond) == (0, 255)


def test_past_games_says_how_each_was_played_and_offers_only_what_will_work(phone, hub):
    begin(hub, moles_start(board=None))
    begin(hub, tiles_start(house_rules=["swap-optional"]))
    begin(hub, SHORT | {"variants": ["tourni-taupes"]})
    play(hub, *flips(1, 2, 3))
    games = phone(hub.port, "/games").locator(".past")
    won, tiles, unread = map(games.nth, range(3))
    expect(won).to_contain_text("first to one card · Dizzy moles · 3 moves · still on the table")
    expect(tiles).to_contain_text("together · 4x5 grid · optional swap")
    expect(unread).to_contain_text("the whole pile")
    for game, offered in (
        (won, ["Save the record"]),
        (tiles, ["Save the record", "Delete"]),
        (unread, ["Delete"]),
    ):
        expect(game.get_by_role("button")).to_have_text(offered)
