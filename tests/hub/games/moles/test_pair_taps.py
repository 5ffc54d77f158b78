"""Moles on the pad, with no other sensor."""

from hub.rules import HOLES
from hub.store.stickers import Piece
from tests.support.bench import mole, uid
from tests.support.hubs import BOARD, PAIRS, moles_start
from tests.support.tappers import MoleFamily


def tagged(bench, **start):
    bench.stick({mole(*end): Piece("mole", end) for pair in PAIRS.values() for end in (pair, pair[::-1])})
    bench.start(moles_start(**start))


def lower(hole):
    return mole(*PAIRS[hole][::-1])


def moves(bench):
    return [(step.place, step.verdict.values.get("shows"), step.verdict.code) for step in bench.match.steps]


def test_the_opening_survives_a_restart_and_tells_nothing_buried(bench):
    tagged(bench, board=None)
    for hole in HOLES:
        assert len(bench.question.choices) > 1
        bench.tap(lower(hole))
        if hole == "4":
            bench.restart()
    assert bench.match.line["board"] == BOARD
    assert [n.values for n in bench.said if n.code == "pair-placed"] == [
        {"place": hole, "shows": shows} for hole, shows in BOARD.items()
    ]
    bench.restart()
    bench.tap(mole(*PAIRS["3"]))
    assert moves(bench) == [("3", "blue", "flipped")]


def test_slips_in_the_opening_are_put_right(bench):
    tagged(bench, board=None)
    bench.tap(mole(*PAIRS["1"]))
    bench.run(2.5)
    bench.tap(lower("1"))
    bench.answer(BOARD["2"])
    bench.run(2.5)
    bench.tap(lower("1"))
    assert (bench.codes[-1], bench.question.place) == ("pair-twice", "3")
    for hole in HOLES[2:]:
        bench.tap(lower(hole))
    assert bench.match.line["board"] == BOARD


def test_a_pair_turned_over_above_the_pad_is_one_flip(bench):
    family = MoleFamily(bench, deck="dealt").begin()
    for hole in ("1", "2", "3"):
        bench.tap(family.lower(hole))
        bench.tap(mole(*family.pairs[hole]))
    assert [place for place, _, _ in moves(bench)] == ["1", "2", "3"]
    assert bench.codes.count("tap-counted") == 3


def test_a_pair_flipped_twice_in_a_turn_is_refused(bench):
    family = MoleFamily(bench, deck="dealt").begin()
    for hole in ("1", "2", "1"):
        bench.tap(family.lower(hole))
    assert bench.verdicts == ["flipped", "flipped", "same-pair"]


def test_a_pairs_hole_is_asked_once_and_later_taps_wait_their_turn(bench):
    tagged(bench)
    bench.tap(lower("1"))
    assert bench.question.choices == ("1", "2", "3", "4", "answer-no-move")
    bench.tap(lower("5"))
    bench.answer("1")
    bench.answer("5")
    bench.tap(lower("1"))
    assert moves(bench) == [("1", "green", "flipped"), ("5", "yellow", "flipped"), ("1", "red", "same-pair")]


def test_a_flip_entered_on_the_page_and_tapped_is_one_move_in_either_order(bench):
    tagged(bench)
    bench.enter({"flip": "1", "shows": "green"})
    bench.tap(lower("1"))
    bench.tap(lower("5"))
    bench.enter({"flip": "5", "shows": "yellow"})
    assert (bench.verdicts, bench.question) == (["flipped", "flipped"], None)


def test_a_tap_is_dropped_aloud_when_play_goes_on_without_it(bench):
    tagged(bench)
    bench.tap(lower("1"))
    bench.enter({"flip": "7", "shows": "black"})
    assert (bench.codes[-1], bench.question, len(bench.verdicts)) == ("tap-dropped", None, 1)


def test_a_replaced_sticker_is_learnt_in_play_and_its_flip_keeps_its_place(bench):
    family = MoleFamily(bench, deck="dealt").begin()
    bench.tap(uid("replacement"))
    bench.tap(family.lower("2"))
    assert bench.verdicts == []
    for answer in ("on-mole", *family.pairs["1"]):
        bench.answer(answer)
    assert [place for place, _, _ in moves(bench)] == ["1", "2"]
