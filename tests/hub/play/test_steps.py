"""A step that fails stops neither the others nor the game."""

import pytest

from firmware.signals import Press
from hub.dialog.questions import Ask, Question
from hub.formats.errors import NotNow, NotSaved
from hub.play.events import Tick
from tests.support.hubs import BOARD, enter, moles_start, new_session
from tests.support.watched import Watched

LISTS = ("on_event", "on_notice", "after_event", "askers")


def broken(*_):
    raise RuntimeError("a bug")


@pytest.mark.parametrize("name", LISTS)
def test_the_table_is_still_refereed_and_the_later_steps_still_run(name, failed_steps):
    game, later = Watched(moles_start(by_hand=True), BOARD), []
    getattr(game.session.steps, name)[:0] = [broken, lambda *given: later.append(given)]
    game.turn("1 green, 3 blue")
    assert game.verdicts == "flipped flipped" and later
    assert [failure.splitlines()[0] for failure in failed_steps] == ["broken failed"]
    failed_steps.clear()


@pytest.mark.parametrize("name", LISTS[1:])
def test_a_saved_move_gets_its_verdict(name, failed_steps):
    session = new_session(moles_start(by_hand=True))
    getattr(session.steps, name).append(broken)
    assert enter(session, {"flip": "1", "shows": "green"}) == "flipped"
    assert len(session.log.latest().steps) == len(failed_steps) == 1
    failed_steps.clear()


def test_a_question_is_asked_in_spite_of_a_follower_that_fails(monkeypatch, failed_steps):
    session = new_session(moles_start(by_hand=True))
    monkeypatch.setattr(session.follower, "follow", broken)
    session.steps.askers.append(lambda: Ask(Question("carry-on"), print))
    session.handle(Tick(), 1)
    assert session.dialog.question.code == "carry-on" and len(failed_steps) == 1
    failed_steps.clear()


def test_a_refused_press_is_said_each_time_and_a_lasting_refusal_once():
    def refuse(event):
        if isinstance(event, Press):
            raise NotNow("is-paused", "")

    def cannot_save():
        raise NotSaved("not-saved", "")

    session = new_session()
    session.steps.on_event.append(refuse)
    session.steps.after_event.append(cannot_save)
    for event in (Press("yes"), Press("yes"), Tick()):
        session.handle(event, 0)
    assert [notice.code for notice in session.said] == ["is-paused", "not-saved", "is-paused"]
