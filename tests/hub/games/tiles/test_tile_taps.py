"""Tiles, easels and picture tokens on the pad, with no other sensor."""

from hub.store.stickers import Piece
from tests.support.bench import uid
from tests.support.tappers import SHORT_WAY, TileFamily

EASELS = [("cave", "doll", "forest", "strawberries"), ("blue-dog", "campfire", "cave", "doll")]


def moves(bench):
    return [(step.place, step.verdict.values.get("shows"), step.verdict.code) for step in bench.match.steps]


def walk(bench, **start):
    return TileFamily(bench, faces=SHORT_WAY, **{"pawns": ["A1"], "easels": [["doll", "forest"]], **start})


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


def test_a_picture_token_cannot_name_a_tile_that_has_been_tapped(bench):
    family = walk(bench)
    family.turn("A1")
    bench.tap(family.sticker("A2"))
    bench.tap(uid("picture", "forest"))
    bench.answer("A2")
    assert ("too-late" in bench.codes, bench.verdicts) == (True, ["right", "right"])
