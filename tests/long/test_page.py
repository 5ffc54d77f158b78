"""The page's less travelled ways."""

import pytest
from playwright.sync_api import expect

from tests.e2e.players import button, enter, match_of, phones_only, place, sheet, sit
from tests.support.browser import check_screen
from tests.support.hubs import card, moles_start, tiles_start

PILE = [card(green=3, red=1)] * 3


def test_the_host_frees_a_seat_and_its_card_leaves_that_phone(phone, tmp_path):
    phone.allow(401, 403)
    with phones_only(tmp_path, moles_start(pile=PILE)) as hub:
        zoe, host = phone(hub.port), phone(hub.port)
        sit(zoe, "Zoé")
        button(zoe, "My card").click()
        expect(zoe.locator(".card-face")).to_be_visible()
        button(host.locator("#scores"), "Zoé").click()
        button(host, "Free this seat").click()
        check_screen(host)
        host.get_by_label("Key", exact=True).fill(hub.key)
        host.keyboard.press("Enter")
        expect(zoe.locator(".card-face")).to_have_count(0)
        expect(zoe.get_by_role("heading", name="Who are you?")).to_be_visible()


def test_a_move_is_undone_or_corrected_and_a_pause_stops_play(phone, tmp_path):
    with phones_only(tmp_path, moles_start(by_hand=True)) as hub:
        page = phone(hub.port)
        enter(page, "1", "yellow")
        enter(page, "2", "blue")
        button(page, "Undo").click()
        expect(sheet(page)).to_contain_text("Zoé flipped hole 2.")
        button(page, "Take it back").click()
        expect(page.locator("#live")).to_contain_text("Hole 2: red.")

        button(page, "More", exact=True).click()
        button(page, "Correct a move").click()
        expect(sheet(page)).not_to_contain_text("yellow")
        button(sheet(page), "Correct").click()
        button(sheet(page), "green").click()
        expect(place(page, "1")).to_have_accessible_name("Hole 1: green, flipped this turn")

        button(page, "More", exact=True).click()
        button(page, "Pause").click()
        expect(page.locator("#turn")).to_have_text("Paused")
        place(page, "5").click()
        expect(page.locator(".toast")).to_have_text("The game is paused.")
        button(page, "Resume").click()
        expect(page.locator("#turn")).to_contain_text("Your turn, Zoé")
        assert match_of(hub).state.flipped == ("1",)


def test_a_race_fixes_each_guess_before_its_tile_is_turned(phone, tmp_path):
    start = tiles_start(
        mode="race",
        pawns=["A1", "E5"],
        easels=[["doll"], ["cave"]],
        house_rules=["swap-optional"],
        options={"predictions": "entered"},
    )
    with phones_only(tmp_path, start) as hub:
        page, other = phone(hub.port), phone(hub.port)
        expect(place(other, "E5")).to_have_accessible_name("E5: face down, start for Ben")
        enter(page, "A1", "doll")
        expect(other.get_by_role("img", name="The guess is: doll.")).to_be_visible()
        button(sheet(page), "forest").click()
        expect(other.locator("#news")).to_contain_text("A1: forest. That was not it.")
        expect(other.get_by_role("list", name="Easel")).to_contain_text("cave: still to find")
        check_screen(other)

        enter(page, "E5", "swap")
        expect(sheet(page)).to_contain_text("Turn E5.")
        button(sheet(page), "swap").click()
        button(sheet(page), "No", exact=True).click()
        expect(place(other, "E4")).to_have_accessible_name("E4: face down, can be turned")
        assert [step.verdict.code for step in match_of(hub).steps] == ["wrong", "right"]


def test_a_phone_takes_its_players_settings_and_is_quiet_while_it_narrates(phone, tmp_path):
    with phones_only(tmp_path, moles_start(), voiced=True) as hub:
        client = hub.flask().test_client()
        client.put("/api/players/settings?player=Ben", json={"size": "huge", "theme": "dark"})
        page = phone(hub.port)
        sit(page, "Ben")
        expect(page.locator("body")).to_have_css("font-size", "32px")
        expect(page.locator("html")).to_have_css("color-scheme", "dark")

        page.get_by_text("Sound on this device").click()
        page.locator("#voice [aria-pressed]").click()
        expect(page.locator("#voice [data-caption]")).to_be_visible()
        client.post("/api/game/moves", json={"flip": "1", "shows": "green"})
        expect(page.locator("#news")).to_contain_text("Hole 1: green")
        expect(page.locator("#live")).to_contain_text("This is your seat, Ben.")


def test_the_check_of_a_screen_can_fail(phone, tmp_path):
    with phones_only(tmp_path) as hub:
        page = phone(hub.port, "/games")
        for style, found in (("width: 330px", "sideways"), ("color: #444", "color-contrast")):
            page.locator("h1").evaluate("(heading, style) => heading.style.cssText = style", style)
            with pytest.raises(AssertionError, match=found):
                check_screen(page)


def test_a_phone_that_was_shared_lets_the_others_sit_in_the_next_game(phone, tmp_path):
    with phones_only(tmp_path, moles_start(options={"shared_phone": True})) as hub:
        parent = phone(hub.port, key=hub.key)
        sit(parent, "This one")
        expect(button(parent.locator("#scores"), "plays on this device")).to_have_count(2)
        parent.goto("/new")
        parent.get_by_label("A phone each").check()
        button(parent, "Let’s play").click()
        expect(button(parent.locator("#who"), "Ben")).to_be_visible()
        child = phone(hub.port)
        sit(child, "Ben")

        parent.goto("/new")
        parent.get_by_label("One phone").check()
        button(parent, "Let’s play").click()
        expect(button(parent.locator("#scores"), "plays on this device")).to_have_count(2)
