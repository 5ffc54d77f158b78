"""Two sensors at once. The camera's readings are given as vision would give them, so that it can be wrong."""

from hub.play.events import CAMERA, Health, Seen
from tests.support.tappers import SHORT_WAY, MoleFamily, TileFamily
from vision.reading import BACK, UNKNOWN, Reading


class Camera:
    def __init__(self, bench, places):
        self.bench, self.places = bench, places
        bench.put(Health(CAMERA, "ok"))
        bench.session.playing.expect(CAMERA, True)
        self.sees({})

    def sees(self, places, puzzling=()):
        self.places = self.places | places
        reading = Reading(self.bench.now, self.places, True, frozenset(puzzling))
        self.bench.put(Seen(CAMERA, self.bench.match.id, reading))
        self.bench.run(0.8)


def filmed_moles(bench, flips=("pad",)):
    family = MoleFamily(bench, flips, "dealt").begin()
    bench.asked.clear()
    return family, Camera(bench, {hole: pair[0] for hole, pair in family.pairs.items()})


def filmed_tiles(bench):
    family = TileFamily(bench, faces=SHORT_WAY, pawns=["A1"], easels=[["doll", "forest"]])
    return family, Camera(bench, dict.fromkeys(family.tiles, BACK))


def shown(bench):
    return [(step.place, step.verdict.values["shows"]) for step in bench.match.steps]


def test_a_flip_tapped_before_during_or_long_after_is_one_move(bench):
    family, camera = filmed_moles(bench)
    bench.tap(family.lower("1"))
    camera.sees({"1": family.pairs["1"][1]})
    camera.sees({"2": UNKNOWN})
    bench.tap(family.lower("2"))
    assert len(bench.verdicts) == 2
    camera.sees({"2": family.pairs["2"][1]})
    camera.sees({"3": family.pairs["3"][1]})
    bench.run(15)
    bench.tap(family.lower("3"))
    bench.run(15)
    assert shown(bench) == [(hole, family.pairs[hole][1]) for hole in ("1", "2", "3")]
    assert bench.asked == []


def test_a_tap_with_no_flip_in_sight_is_asked_about(bench):
    family, camera = filmed_moles(bench)
    bench.tap(family.lower("1"))
    bench.until(lambda: bench.question)
    assert (bench.question.code, bench.verdicts) == ("flip-unseen", [])
    camera.sees({"1": family.pairs["1"][1]})
    assert (bench.question, bench.verdicts) == (None, ["flipped"])


def test_a_tap_settles_a_hole_that_the_camera_cannot_read(bench):
    family, camera = filmed_moles(bench)
    camera.sees({"4": UNKNOWN}, puzzling=["4"])
    bench.tap(family.lower("4"))
    bench.run(15)
    assert (shown(bench), bench.asked) == ([("4", family.pairs["4"][1])], [])


def test_a_tap_settles_a_tile_that_the_camera_cannot_read(bench):
    family, camera = filmed_tiles(bench)
    camera.sees({"A1": "doll"})
    camera.sees({"A2": UNKNOWN}, puzzling=["A2"])
    bench.until(lambda: bench.question)
    bench.tap(family.sticker("A2"))
    assert (shown(bench), bench.question) == ([("A1", "doll"), ("A2", "cave")], None)


def test_a_tile_that_camera_and_pad_name_differently_counts_for_nothing_until_people_say(bench):
    family, camera = filmed_tiles(bench)
    bench.tap(family.sticker("A1"))
    camera.sees({"A1": "house"})
    bench.until(lambda: bench.question)
    assert (bench.question.code, bench.question.place, bench.verdicts) == ("what-shows", "A1", [])
    bench.answer("doll")
    bench.run(15)
    assert (shown(bench), len(bench.asked)) == ([("A1", "doll")], 1)


def test_a_tap_corrects_a_tile_that_the_camera_had_misread(bench):
    family, camera = filmed_tiles(bench)
    camera.sees({"A1": "cave"})
    bench.tap(family.sticker("A1"))
    bench.until(lambda: bench.question)
    bench.answer("A1")
    bench.answer("doll")
    bench.run(15)
    assert (shown(bench), bench.question) == ([("A1", "doll")], None)


def test_a_tile_under_a_finger_is_played_by_its_tap(bench):
    family, camera = filmed_tiles(bench)
    camera.sees({"A1": UNKNOWN})
    bench.tap(family.sticker("A1"))
    bench.until(lambda: bench.verdicts)
    camera.sees({"A1": "doll"})
    bench.run(15)
    assert (shown(bench), bench.asked) == ([("A1", "doll")], [])


def test_a_tile_tapped_face_down_is_not_named(bench):
    family, _ = filmed_tiles(bench)
    before = len(bench.said)
    bench.tap(family.sticker("A4"))
    bench.until(lambda: bench.question)
    assert "house" not in repr((bench.question, bench.said[before:]))
    bench.answer("answer-no-move")
    assert bench.verdicts == []


def test_camera_and_meadow_agree_unasked_and_disagree_by_asking(new_bench):
    bench = new_bench(meadow=True, answers="phone")
    family, camera = filmed_moles(bench, ("meadow",))
    camera.sees({"1": UNKNOWN})
    family.turn_over("1")
    camera.sees({"1": family.pairs["1"][0]})
    bench.until(lambda: bench.verdicts)
    assert bench.asked == []
    camera.sees({"2": family.pairs["2"][1]})
    bench.until(lambda: bench.question)
    assert (bench.question.code, bench.question.place, len(bench.verdicts)) == ("what-shows", "2", 1)
    bench.answer(family.pairs["2"][0])
    bench.run(12)
    assert (bench.question, len(bench.verdicts)) == (None, 1)


def test_meadow_and_pad_are_one_move(new_bench):
    bench = new_bench(meadow=True)
    MoleFamily(bench, ("meadow", "pad"), "dealt", stop_at=1).begin().play()
    assert bench.asked == []
