"""The games that the demo opens on, played to a winner through its camera: by clicks, and by ear."""

import pytest
from playwright.sync_api import expect

from tests.e2e.listener import MolesListener, TilesListener
from tests.e2e.players import button, demo, match_of
from tests.e2e.visitor import play_to_the_end
from tests.support.browser import check_screen


@pytest.mark.parametrize(("game", "places"), [("Up and Down", 10), ("Chien Bleu", 20)])
def test_by_clicks(phone, tmp_path, game, places):
    phone.allow(409)  # a frame that is asked for as the table is laid again
    with demo(tmp_path) as hub:
        page = phone(hub.port, width=1280)
        if game == "Chien Bleu":
            button(page, f"A short game of {game}").click()
        expect(page.locator("#board [data-place]")).to_have_count(places)
        play_to_the_end(page, hub)


def test_up_and_down_by_ear(phone, tmp_path):
    phone.allow(409)
    with demo(tmp_path) as hub:
        player = MolesListener(phone(hub.port, "/rules"))
        player.use("^Table", "link")
        player.hear("Hole 10: ")

        def ask_for_card():
            player.use("^Card for")
            return player.hear_card()

        def board():
            return {hole: match_of(hub).state.shows(hole) for hole in map(str, range(1, 11))}

        player.play(ask_for_card, lambda hole: None, board)
        assert match_of(hub).state.winners


def test_chien_bleu_by_ear(phone, tmp_path):
    phone.allow(409)
    with demo(tmp_path) as hub:
        player = TilesListener(phone(hub.port, "/rules"))
        player.use("^Table", "link")
        player.use("short game of Chien Bleu")
        player.hear("All the tiles are face down")

        def face_up():
            return {slot: face.replace("-", " ") for slot, face in match_of(hub).state.face_up.items()}

        player.play(lambda slot: None, face_up)
        assert match_of(hub).state.winners


def test_a_turn_is_played_for_the_visitor_and_its_wrong_move_is_refused(phone, tmp_path):
    phone.allow(409)
    with demo(tmp_path) as hub:
        page = phone(hub.port, width=1280)
        with page.expect_response("**/api/demo/wrong-move*"):
            page.get_by_label("A wrong move").check()
        button(page, "Play a turn for me").click()
        expect(page.locator("#turn")).to_contain_text("Your turn, Ben")
        # One is made at once by the switch, and one in the turn that is played.
        verdicts = [step.verdict.code for step in match_of(hub).steps[:4]]
        assert verdicts == ["flipped", "same-pair", "same-pair", "flipped"]

        page.get_by_text("Try the pad and the four buttons").click()
        expect(page.locator("#rig").get_by_role("heading")).to_be_visible()
        check_screen(page)
