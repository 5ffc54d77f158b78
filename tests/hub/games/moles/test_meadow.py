"""The wired meadow as a sensor."""

from hub.rules import HOLES
from hub.store.stickers import Piece
from tests.support.bench import mole, uid
from tests.support.tappers import MoleFamily


def test_a_new_sticker_in_a_hole_is_asked_about_once_and_enrolled(new_bench):
    bench = new_bench(meadow=True, answers="phone")
    family = MoleFamily(bench, ("meadow",), "dealt").begin()
    shows, beneath = family.pairs["5"]
    bench.rig.context.stickers.forget([mole(shows, beneath)])
    family.flip("5", "flipped")
    bench.run(1)
    assert bench.rig.context.stickers.get(mole(shows, beneath)) == Piece("mole", (shows, beneath))
    family.flip("6", "flipped")
    assert [question.code for question in bench.asked] == ["what-shows"]


def test_a_mole_with_no_sticker_does_not_stop_the_opening(new_bench):
    bench = new_bench(meadow=True, answers="phone")
    family = MoleFamily(bench, ("meadow",), "dealt")
    bench.chips.hole("9").place()
    bench.run(3)
    bench.start({"game": "up-and-down", "players": ["Zoé", "Ben"]})
    bench.until(lambda: bench.question)
    assert bench.question.place == "9"
    bench.answer(family.pairs["9"][0])
    assert bench.match.state.board == tuple(family.pairs[hole][0] for hole in HOLES)


def test_a_meadow_with_no_box_on_it_is_no_sensor(new_bench):
    bench = new_bench(meadow=True, answers="phone")
    MoleFamily(bench, deck="dealt", stop_at=1).begin()
    bench.tap(uid("status"))
    assert not bench.session.playing.table.sensed
