import logging
from random import Random

import pytest

from firmware.signals import Tag
from hub.app.parts import BOX_KINDS
from hub.app.voice import address_notice
from hub.formats.errors import BadInput
from hub.games.moles.directions import hole_way
from hub.games.tiles.status import step_way
from hub.play.events import CAMERA, Seen
from hub.rules import Grid
from hub.store.players import Players
from hub.words.catalogue import LANGUAGES
from tests.support.buttons import Pod
from tests.support.hubs import BOARD, enter, moles_start, tiles_start
from tests.support.moves import WINNABLE, WINNING
from tests.support.room import Room
from vision.reading import Reading


def test_variants_and_options_are_chosen_before_the_start():
    pod = Pod()
    pod.menu("menu-new-game", "up-and-down", "Fox", "Owl", "Cat", "answer-unseat")
    for option in (
        ("with-tourni-taupes",),
        ("with-super-fouisseurs",),
        ("option-length", "5"),
        ("option-cards", "dealt"),
        ("with-hints",),
    ):
        pod.pick("answer-options", *option)
    pod.pick("answer-start")
    match = pod.session.referee.match
    assert (match.start.players, match.options.hints, match.start.stop_at) == (
        ("Fox", "Owl"),
        ("Fox", "Owl"),
        5,
    )
    assert set(match.start.variants) == {"tourni-taupes", "super-fouisseurs"}
    assert min(held.shovels for held in match.start.pile) == 2


def test_a_race_on_a_small_grid_with_its_own_easels():
    pod, easel = Pod(), ("doll", "cave", "forest", "campfire", "blue-dog")
    pod.menu("menu-new-game", "chien-bleu", "Fox", "Owl")
    for option in (("option-race",), ("option-grid", "4x4"), ("option-easels", *easel, *easel[::-1])):
        pod.pick("answer-options", *option)
    pod.pick("answer-start")
    assert (pod.state.start.grid, pod.state.start.easels) == (Grid(4, 4), (easel, easel[::-1]))


def test_a_tile_is_predicted_and_entered_with_no_camera():
    pod = Pod(tiles_start())
    pod.menu("menu-predict", "doll")
    assert "right" in pod.menu("menu-turn", "doll")
    pod.tap("picture", "cave")
    assert "wrong" in pod.menu("menu-turn", "B1", "forest")
    assert "wrong" in pod.menu("menu-turn", "doll") + pod.press("no")


def test_entering_a_flip_does_not_give_away_the_colour_beneath():
    pod = Pod(moles_start(pile=WINNABLE))
    for line in WINNING:
        enter(pod.session, line)
    pod.menu("menu-flip", "1")
    assert pod.question.choices[:-1] == ("red", "blue", "yellow", "black")


def test_a_card_is_claimed_by_buttons():
    pod = Pod(moles_start(by_hand=True))
    for line in WINNING:
        enter(pod.session, line)
    pod.menu("menu-claim", "2", "1", "3", "not-named", "not-named", "not-named", "yes")
    assert pod.state.scores == {"Zoé": 2, "Ben": 0}


def test_pause_resume_and_play_again():
    pod = Pod(moles_start(pile=WINNABLE, stop_at=1))
    pod.menu("menu-pause")
    assert pod.press("status")[0] == "hear-paused"
    assert pod.menu("menu-resume") == ["resumed"]
    for line in WINNING:
        enter(pod.session, line)
    assert pod.press("status")[0] == "moles-won"
    pod.menu("menu-again")
    assert pod.session.unfinished and pod.session.referee.match.start.stop_at == 1


def test_a_phone_cannot_answer_the_menu():
    pod = Pod(tiles_start())
    pod.press("yes")
    with pytest.raises(BadInput, match="box"):
        pod.session.dialog.answer(pod.session.dialog.id, "menu-new-game")


def test_practice_names_pieces_between_games_and_never_during_one():
    pod = Pod()
    pod.menu("menu-help", "menu-practice", "chien-bleu")
    assert pod.tap("tile", "doll") == ["hear-tile-piece"]
    pod = Pod(tiles_start())
    pod.menu("menu-help", "menu-practice")
    assert pod.tap("tile", "doll") == ["hear-not-named"]
    assert pod.tap("picture", "doll") == ["hear-picture-piece"] and pod.session.playing.guess is None
    pod.session.handle(Tag("4", None), 0)
    assert pod.session.said[-1].values == {"place": "4"}
    assert "resumed" in pod.press("yes")


def test_the_tour_of_the_buttons_names_each_and_does_nothing_else():
    pod = Pod(tiles_start())
    enter(pod.session, {"turn": "A1", "shows": "doll"})
    pod.menu("menu-help", "menu-learn-buttons")
    said = pod.press("no", "repeat", "status", "no", "yes")
    assert said == ["hear-other-button", *(f"hear-button-{b}" for b in ("repeat", "status", "no", "yes"))]
    assert pod.question is None and pod.state.path == ("A1",)


def test_only_a_first_game_is_a_lesson_and_each_rule_is_told_once():
    pod = Pod()
    pod.menu("menu-new-game", "chien-bleu", "Fox", "Owl", "answer-start")
    for slot, shows in zip(("A1", "A2", "A3", "A4", "A5"), (*pod.state.missing, "house"), strict=True):
        enter(pod.session, {"turn": slot, "shows": shows})
    lessons = [notice.code for notice in pod.session.said if notice.code.startswith("lesson-")]
    assert lessons == ["lesson-tiles-aim", "lesson-tiles-name", "lesson-tiles-judge"]
    said = pod.menu("menu-new-game", "chien-bleu", "answer-same-players", "answer-start")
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


def test_legal_neighbours_come_with_directions_once_the_seat_is_known():
    room = Room(tiles_start())
    room.menu("menu-settings", "menu-corner", "Zoé", "near-right")
    said = room.enter({"turn": "A1", "shows": "forest"})
    assert said.endswith("From your seat, Zoé: Albert two, to the left. Bruno one, away from you.")


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("quarters", range(1, 4))
def test_every_seat_follows_the_box_through_its_turns(seat, quarters):
    clockwise = ("far-left", "far-right", "near-right", "near-left")
    pod = Pod(moles_start(pile=WINNABLE))
    pod.controls.players.change("Zoé", corners={"up-and-down": clockwise[seat]})
    pod.session.playing.expect(CAMERA, True)
    for turns in (1, (1 + quarters) % 4):
        pod.session.handle(Seen(CAMERA, pod.session.referee.match.id, Reading(0, BOARD, turns=turns)), 1)
    assert pod.session.said[-1].values == {"player": "Zoé", "direction": clockwise[(seat + quarters) % 4]}
    assert pod.session.referee.match.steps == ()


def test_with_no_camera_the_way_of_a_quarter_turn_is_asked():
    pod = Pod(moles_start(pile=WINNABLE, variants=["tourni-taupes"]))
    pod.controls.players.change("Ben", corners={"up-and-down": "far-left"})
    for line in WINNING:
        enter(pod.session, line)
    assert pod.pick("anticlockwise") == ["box-turned", "hear-home-mark"]
    assert pod.controls.players.of("Ben").corners == {"up-and-down": "near-left"}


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
