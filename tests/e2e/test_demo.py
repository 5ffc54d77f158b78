"""The shortest games, so that the hand has little to do. tests/long plays those that the demo opens on."""

import pytest
from playwright.sync_api import expect

from tests.e2e.players import begin, button, demo
from tests.e2e.visitor import play_to_the_end
from tests.support.browser import check_screen
from tests.support.hubs import card, moles_start, tiles_start

HINTS = {"hints": ["Zoé", "Ben"]}
FIRST_VISIT = 300_000  # bytes


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with demo(tmp_path_factory.mktemp("demo")) as running:
        yield running


def test_clicks_win_up_and_down_through_the_camera(phone, hub):
    phone.allow(409)  # a frame that is asked for as the table is laid again
    page = phone(hub.port, width=1280)
    begin(hub, moles_start(board=None, pile=[card(red=2)] * 3, stop_at=1, options=HINTS))
    expect(page.get_by_text("One card in the pile.")).to_be_visible()
    button(page, "Card for Zoé").click()
    expect(page.get_by_role("img", name="2 red moles")).to_be_visible()
    check_screen(page)
    play_to_the_end(page, hub)


def test_clicks_win_chien_bleu_through_the_camera(phone, hub):
    phone.allow(409)
    page = phone(hub.port, width=1280)
    button(page, "A short game of Chien Bleu").click()
    expect(page.locator("#board [data-place]")).to_have_count(20)
    begin(hub, tiles_start(grid="2x2", easels=[["doll"]], options=HINTS))
    expect(page.locator("#board [data-place]")).to_have_count(4)
    play_to_the_end(page, hub)


def test_a_first_visit_is_light_and_asks_nothing_of_the_internet(phone, hub, record_property):
    page = phone(hub.port, language="fr")
    expect(page.locator("#frame")).to_be_visible()
    loaded = page.evaluate(
        """async () => {
            await document.fonts.ready;
            return ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
                .map(({name, transferSize}) => [name, transferSize]);
        }"""
    )
    assert all(name.startswith(page.url) for name, _ in loaded)
    weight = sum(size for name, size in loaded if "/api/camera.jpg" not in name)
    record_property("bytes", weight)
    assert FIRST_VISIT / 10 < weight < FIRST_VISIT
