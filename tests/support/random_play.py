"""Random moves, undos, corrections and restarts, against a plain list of the moves that should stand."""

from collections import Counter
from random import Random

from hub import rules
from hub.app.parts import RECORDS
from hub.formats.errors import NotNow
from hub.store.records import read_record, record_text
from tests.support.games import parse_move, parse_start
from tests.support.hubs import new_session
from tests.support.scripts import random_move, random_start


def play_at_random(folder, seed, steps):
    random, done = Random(seed), Counter()
    start = random_start(random)
    session = new_session(start, folder)
    standing = {}  # by number, in order
    for _ in range(steps):
        match = session.referee.match
        what = random.choices(("move", "undo", "correction", "retry", "restart"), (12, 2, 2, 1, 1))[0]
        if what == "restart":
            session.log.close()
            session = new_session(data=folder)
            assert session.referee.match == match
        elif what == "move" or not standing:
            move = parse_move(random_move(random, match.state))
            key = f"key {match.entries}"
            first = session.run(lambda s, move=move, key=key: s.enter(move, "page", key), 0)
            standing[match.entries + 1], sent = move, (move, key, first)
        elif what == "retry":
            assert session.run(lambda s, sent=sent: s.enter(sent[0], "page", sent[1]), 0) == sent[2]
        else:
            what = _take_back(session, standing, random, what)
        done[what] += 1
        assert [step.move for step in session.referee.match.steps] == list(standing.values())
        assert session.log.latest() == session.referee.match
    _check_replays(folder, start, session.referee.match, list(standing.values()))
    session.log.close()
    return done


def _take_back(session, standing, random, what):
    number = random.choice(list(standing)[-8:])
    move = parse_move(random_move(random, session.referee.match.step(number).before))
    was = {step.number: step.verdict for step in session.referee.match.steps}
    try:
        if what == "undo":
            session.run(lambda s: s.undo(number, "page"), 0)
            del standing[number]
        else:
            session.run(lambda s: s.correct(number, move, "page"), 0)
            standing[number] = move
    except NotNow:
        return "too old"
    _drop_changed(session.referee.match.start, standing, was, number)
    return what


def _drop_changed(start, standing, was, number):
    """By the rules alone: a later move goes if it is now another player's, or is refused or no longer so."""
    state = rules.begin(start)
    for each, move in list(standing.items()):
        after, verdict = rules.apply(state, move)
        marks = {(v.values.get("player"), v.refused) for v in (verdict, was[each])}
        if each > number and len(marks) > 1:
            del standing[each]
        else:
            state = after


def _check_replays(folder, start, match, moves):
    path = folder / "record.jsonl"
    path.write_text(record_text(match.record()), encoding="utf-8")
    assert read_record(path, RECORDS).result() == match.result()
    # By the rules alone. A card that was seen stays with its player through an undo, hence `drawn`.
    drawn = {"drawn": match.line["drawn"]} if "drawn" in match.line else {}
    state, verdicts = rules.begin(parse_start(start | drawn)), []
    for move in moves:
        state, verdict = rules.apply(state, move)
        verdicts.append(verdict.code)
    assert (state, verdicts) == (match.state, match.result()["verdicts"])
