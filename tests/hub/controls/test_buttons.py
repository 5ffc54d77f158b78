from hub.controls.menu import MenuEntry
from tests.support.buttons import Pod
from tests.support.hubs import card, enter, moles_start, tiles_start

PILE = [card(red=4)] * 4


def test_yes_and_no_step_through_the_open_question():
    pod = Pod(moles_start(pile=PILE, board=None))
    pod.press("no", "no", "yes")
    assert pod.session.playing.table.places["1"].seen == "blue"
    assert pod.question.place == "2"


def test_no_offers_undo_and_waits_for_yes():
    pod = Pod(moles_start(pile=PILE))
    enter(pod.session, {"flip": "1", "shows": "green"})
    pod.press("no")
    assert (pod.question.code, pod.question.place) == ("undo-it", "1")
    assert pod.press("no") == ["hear-kept"] and pod.state.flipped == ("1",)
    assert "undone" in pod.press("no", "yes")
    assert pod.state.shows("1") == "red"


def test_an_offer_to_undo_lapses_when_play_goes_on():
    pod = Pod(moles_start(pile=PILE))
    enter(pod.session, {"flip": "1", "shows": "green"})
    pod.press("no")
    enter(pod.session, {"flip": "2", "shows": "blue"})
    assert pod.question is None


def test_no_passes_a_tile_turn_then_offers_to_take_that_back():
    pod = Pod(tiles_start())
    assert pod.press("no") == ["hear-no-undo"]
    enter(pod.session, {"turn": "A1", "shows": "doll"})
    assert pod.press("no") == ["passed", "your-turn"]
    pod.press("no", "yes")
    assert (pod.state.next, pod.state.path) == ("Zoé", ("A1",))


def test_undo_never_names_a_tile_that_has_gone_down():
    pod = Pod(tiles_start())
    enter(pod.session, {"turn": "A1", "guess": "cave", "shows": "doll"})
    pod.press("no")
    assert "doll" not in pod.question.values.values()


def test_status_answers_in_every_state():
    assert Pod().press("status")[0] == "hear-no-game"
    assert Pod(moles_start(pile=PILE, board=None)).press("status") == ["hear-no-board"]
    assert Pod(moles_start(pile=PILE)).press("status")[:3] == ["hear-flips", "hear-counts", "hear-scores"]
    assert Pod(tiles_start()).press("status")[:3] == ["hear-turn", "hear-start", "hear-missing"]


def test_a_new_game_can_be_started_from_under_a_question():
    pod = Pod(moles_start(pile=PILE, board=None))
    pod.menu("menu-new-game", "yes", "chien-bleu", "answer-same-players", "answer-start")
    assert pod.session.referee.match.game == "chien-bleu"
    assert pod.state.players == ("Zoé", "Ben")


def test_tokens_then_yes_start_a_game():
    pod = Pod()
    pod.tap("game", "chien-bleu")
    pod.tap("player", "Ana")
    assert pod.tap("player", "Ana") == ["hear-seated-already"]
    pod.tap("player", "Léo")
    pod.tap("easel", "doll,cave,forest,campfire")
    pod.press("yes")
    assert pod.state.players == ("Ana", "Léo")
    assert pod.state.start.easels == (("doll", "cave", "forest", "campfire"),)


def test_leaving_the_set_up_gives_the_old_game_back():
    pod = Pod(tiles_start())
    enter(pod.session, {"turn": "A1", "shows": "doll"})
    pod.menu("menu-new-game", "yes")
    assert pod.session.playing.paused
    pod.pick("answer-cancel")
    assert not pod.session.playing.paused and pod.state.path == ("A1",)


def test_another_part_adds_an_entry_that_asks_first():
    pod, done = Pod(), []
    pod.controls.menu.add("box", MenuEntry("menu-pause", lambda: done.append(1), confirm="give-up-game"))
    pod.menu("menu-box", "menu-pause")
    pod.press("no")
    assert not done
    pod.menu("menu-box", "menu-pause", "yes")
    assert done == [1]


def test_a_set_up_that_was_left_open_ends_when_the_game_is_resumed_elsewhere():
    pod = Pod(tiles_start())
    pod.menu("menu-new-game", "yes")
    pod.session.run(lambda session: session.playing.pause(False), 0)
    assert pod.question is None
