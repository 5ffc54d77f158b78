"""Moles, tiles, easels and tokens on the pad, with no other sensor."""

from hub.play.events import Token
from hub.rules import HOLES
from hub.store.stickers import Piece
from tests.support.bench import mole, uid
from tests.support.hubs import BOARD, PAIRS, moles_start
from tests.support.tappers import SHORT_WAY, MoleFamily, TileFamily

EASELS = [("cave", "doll", "forest", "strawberries"), ("blue-dog", "campfire", "cave", "doll")]


def tagged(bench, **start):
    bench.stick({mole(*end): Piece("mole", end) for pair in PAIRS.values() for end in (pair, pair[::-1])})
    bench.start(moles_start(**start))


def lower(hole):
    return mole(*PAIRS[hole][::-1])


def moves(bench):
    return [(step.place, step.verdict.values.get("shows"), step.verdict.code) for step in bench.match.steps]


def walk(bench, **start):
    return TileFamily(bench, faces=SHORT_WAY, **{"pawns": ["A1"], "easels": [["doll", "forest"]], **start})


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


def test_a_tiles_place_is_asked_once_and_survives_a_restart(bench):
    family = walk(bench)
    for slot, missed in (("A1", False), ("A2", True)):
        family.turn(slot, missed)
    assert [q.choices[:2] for q in bench.asked] == [("A2", "B1")]
    bench.restart()
    for slot in ("A1", "A2"):
        family.turn(slot)
    assert len(bench.asked) == 1


def test_a_place_that_was_answered_wrongly_is_forgotten_with_its_move(bench):
    family = walk(bench)
    family.turn("A1")
    bench.tap(family.sticker("A2"))
    bench.answer("B1")
    bench.undo()
    bench.run(2.5)
    family.turn("A2")


def test_a_tile_out_of_reach_is_refused_without_its_picture(bench):
    family = walk(bench)
    for slot, missed in (("A1", False), ("A2", True)):
        family.turn(slot, missed)
    before = len(bench.said)
    bench.tap(family.sticker("A2"))
    bench.tap(family.sticker("A3"))
    bench.answer("answer-elsewhere")
    assert bench.codes[before:] == ["not-start", "tile-elsewhere"]
    assert not any("shows" in said.values for said in (*bench.said[before:], bench.asked[-1]))
    family.check()


def test_tapping_the_start_again_asks_whether_the_turn_is_over(bench):
    family = walk(bench)
    for slot in ("A1", "A2"):
        family.turn(slot)
    for answer in ("no", "yes"):
        bench.run(2.5)
        bench.tap(family.sticker("A1"))
        assert bench.question.code == "turn-is-over"
        bench.answer(answer)
    assert bench.verdicts == ["right", "right", "passed", "right"]


def test_after_a_swap_no_place_is_trusted(bench):
    family = TileFamily(bench, "race", faces=["doll", "cave", "swap", "forest"], pawns=["A1", "A4"])
    for slot in ("A1", "A2", "A3"):
        family.turn(slot)
    assert bench.verdicts[-1] == "swap"
    bench.enter({"pass": True})
    asked = len(bench.asked)
    for slot in ("A1", "A2"):
        bench.tap(family.sticker(slot))
    assert [question.code for question in bench.asked[asked:]] == ["which-slot"]


def test_a_new_tile_is_named_once_and_then_played(bench):
    walk(bench)
    bench.tap(uid("new tile"))
    for answer in ("on-button", "answer-sticker-again", "on-tile", "doll"):
        bench.answer(answer)
    assert moves(bench) == [("A1", "doll", "right")]


def test_easels_go_to_the_players_in_order_until_they_have_begun(bench):
    bench.stick({uid(easel): Piece("easel", easel) for easel in (*EASELS, ("cave",))})
    TileFamily(bench, "race")
    for easel in (EASELS[0], EASELS[0], EASELS[1], ("cave",)):
        bench.tap(uid(easel))
        bench.restart()
    assert bench.match.start.easels == tuple(EASELS)
    assert [(n.code, n.values.get("player")) for n in bench.said[-4:]] == [
        ("easel-of", "Zoé"),
        ("easel-of", "Zoé"),
        ("easel-of", "Ben"),
        ("easels-fixed", None),
    ]


def test_a_new_easel_is_entered_when_first_met(bench):
    TileFamily(bench)
    bench.tap(uid("new easel"))
    for answer in ("on-easel", *EASELS[1], "answer-that-is-all"):
        bench.answer(answer)
    assert bench.match.start.easels == (EASELS[1],)


def test_what_is_no_move_becomes_a_token(bench):
    tokens = []
    bench.session.steps.on_event.append(lambda event: isinstance(event, Token) and tokens.append(event))
    pieces = [("mole", "red", "green"), ("tile", "cave"), ("easel", "cave", "doll"), ("player", "Zoé")]
    bench.stick({uid(piece): Piece(piece[0], piece[1:]) for piece in pieces})
    for piece in pieces:
        bench.tap(uid(piece))
    bench.tap(uid("new"))
    assert tokens == [
        Token("mole", "red"),
        Token("tile", "cave"),
        Token("easel", "cave,doll"),
        Token("player", "Zoé"),
    ]
    assert (bench.codes[-1], bench.question) == ("sticker-unknown", None)


def test_a_paused_game_takes_no_tap(bench):
    family = MoleFamily(bench, deck="dealt").begin()
    bench.do(lambda session: session.playing.pause(True))
    bench.tap(family.lower("1"))
    bench.do(lambda session: session.playing.pause(False))
    bench.run(1)
    assert bench.verdicts == []


def test_a_picture_token_cannot_name_a_tile_that_has_been_tapped(bench):
    family = walk(bench)
    family.turn("A1")
    bench.tap(family.sticker("A2"))
    bench.tap(uid("picture", "forest"))
    bench.answer("A2")
    assert ("too-late" in bench.codes, bench.verdicts) == (True, ["right", "right"])
