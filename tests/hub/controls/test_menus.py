import logging
from random import Random

import pytest

from firmware.signals import Tag
from hub.app.parts import BOX_KINDS
from hub.app.voice import address_notice
from hub.formats.errors import BadInput
from hub.games.moles.directions import hole_way
from hub.games.tiles.status import step_way
from hub.rules import Grid
from hub.store.players import Players
from hub.words.catalogue import LANGUAGES
from tests.support.buttons import ButtonSession
from tests.support.hubs import enter, moles_start, tiles_start
from tests.support.moves import WINNABLE, WINNING
from tests.support.room import Room


def test_pause_resume_and_play_again():
    buttons = ButtonSession(moles_start(pile=WINNABLE, stop_at=1))
    buttons.menu("menu-pause")
    assert buttons.press("status")[0] == "hear-paused"
    assert buttons.menu("menu-resume") == ["resumed"]
    for line in WINNING:
        enter(buttons.session, line)
    assert buttons.press("status")[0] == "moles-won"
    buttons.menu("menu-again")
    assert buttons.session.unfinished and buttons.session.referee.match.start.stop_at == 1


def test_a_phone_cannot_answer_the_menu():
    buttons = ButtonSession(tiles_start())
    buttons.press("yes")
    with pytest.raises(BadInput, match="box"):
        buttons.session.dialog.answer(buttons.session.dialog.id, "menu-new-game")


def test_practice_names_pieces_between_games_and_never_during_one():
    buttons = ButtonSession()
    buttons.menu("menu-help", "menu-practice", "chien-bleu")
    assert buttons.tap("tile", "doll") == ["hear-tile-piece"]
    buttons = ButtonSession(tiles_start())
    buttons.menu("menu-help", "menu-practice")
    assert buttons.tap("tile", "doll") == ["hear-not-named"]
    assert buttons.tap("picture", "doll") == ["hear-picture-piece"] and buttons.session.playing.guess is None
    buttons.session.handle(Tag("4", None), 0)
    assert buttons.session.said[-1].values == {"place": "4"}
    assert "resumed" in buttons.press("yes")


def test_the_tour_of_the_buttons_names_each_and_does_nothing_else():
    buttons = ButtonSession(tiles_start())
    enter(buttons.session, {"turn": "A1", "shows": "doll"})
    buttons.menu("menu-help", "menu-learn-buttons")
    said = buttons.press("no", "repeat", "status", "no", "yes")
    assert said == ["hear-other-button", *(f"hear-button-{b}" for b in ("repeat", "status", "no", "yes"))]
    assert buttons.question is None and buttons.state.path == ("A1",)


def test_only_a_first_game_is_a_lesson_and_each_rule_is_told_once():
    buttons = ButtonSession()
    buttons.menu("menu-new-game", "chien-bleu", "Fox", "Owl", "answer-start")
    for slot, shows in zip(("A1", "A2", "A3", "A4", "A5"), (*buttons.state.missing, "house"), strict=True):
        enter(buttons.session, {"turn": slot, "shows": shows})
    lessons = [notice.code for notice in buttons.session.said if notice.code.startswith("lesson-")]
    assert lessons == ["lesson-tiles-aim", "lesson-tiles-name", "lesson-tiles-judge"]
    said = buttons.menu("menu-new-game", "chien-bleu", "answer-same-players", "answer-start")
    assert not [code for code in said if "lesson" in code]


def test_settings_made_at_the_buttons_are_kept(tmp_path):
    room = Room(tiles_start(), data=tmp_path)
    room.tap("player", "Ben")
    room.menu("menu-settings", "menu-rate", "slower", "slower", "slower", "keep")
    assert room.menu("menu-settings", "menu-language", "speak-fr") == "C’est noté."
    room.session.log.close()
    ben = Players(tmp_path, BOX_KINDS).of("Ben")
    assert (ben.rate, ben.language, ben.by_ear) == (120, "fr", True)
    assert Players(tmp_path, BOX_KINDS).of("Zoé").rate == 175


# Worked out on paper, with A1's corner held at each corner of the listener's view in turn.
@pytest.mark.parametrize(
    ("corner", "along_the_row", "down_the_column", "hole"),
    [
        ("far-left", "step-right", "step-near", "far-right"),
        ("far-right", "step-near", "step-left", "near-right"),
        ("near-right", "step-left", "step-far", "near-left"),
        ("near-left", "step-far", "step-right", "far-left"),
    ],
)
def test_directions_are_for_the_listeners_own_seat(corner, along_the_row, down_the_column, hole):
    grid, layout = Grid(4, 5), {"1": (0.2, 0.2), "2": (0.8, 0.2), "3": (0.5, 0.5), "4": (0.8, 0.8)}
    assert (step_way(grid, "B2", "B3", corner), step_way(grid, "B2", "C2", corner)) == (
        along_the_row,
        down_the_column,
    )
    assert [hole_way(layout, name, corner) for name in "123"] == [corner, hole, "middle"]


def test_the_address_is_given_only_when_a_phone_could_use_it():
    assert address_notice("192.168.1.20", 80).values == {"address": "192.168.1.20"}
    assert address_notice("localhost", 8080).code == "hear-no-network"


@pytest.mark.parametrize("seed", range(6))
def test_any_presses_get_words_and_leave_a_way_to_start_afresh(seed, caplog):
    random = Random(seed)
    start = (None, tiles_start(), moles_start(by_hand=True), moles_start(pile=WINNABLE))[seed % 4]
    room = Room(start, language=LANGUAGES[seed % 2], seed=seed)
    for _ in range(300):
        before = len(room.cards.played)
        button = random.choices(("yes", "no", "status", "repeat"), (8, 16, 1, 1))[0]
        asked = room.question
        room.press(button, listen=False)
        room.wait(0.16)
        assert any(each.words for each in room.cards.played[before:]), (button, asked)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
    for _ in range(40):
        if room.question is None or "menu-new-game" in room.question.choices:
            break
        if "answer-cancel" in room.question.choices:
            room.pick("answer-cancel")
        else:
            room.press(random.choice(("status", "yes", "no", "repeat")))
    if room.question is None:
        room.press("yes")
    assert "menu-new-game" in room.question.choices
