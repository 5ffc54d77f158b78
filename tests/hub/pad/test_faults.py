"""Each fault strikes between two flips of a turn. The families check every verdict by their own count."""

import pytest

from firmware.signals import PAD
from tests.support.bench import Bench, filmed, uid
from tests.support.sim import rig as chips
from tests.support.tappers import SHORT_WAY, MoleFamily, TileFamily


def family_at(new_bench, sensor):
    bench = new_bench(meadow=sensor == "meadow", answers="phone")
    return bench, MoleFamily(bench, (sensor,), "dealt", stop_at=2).begin()


def announced(bench):
    return [(n.code, n.values["device"]) for n in bench.said if n.code in ("device-faulty", "device-back")]


def play_without(family, device, instead, mend):
    """The turn goes on by the next rig, and the rest of the game by the device once it is back."""
    bench, flips = family.bench, family.flips

    def fall_back():
        bench.until(lambda: bench.state_of(device) == "faulty")
        family.flips = instead

    def carry_on(strike):
        family.turn(lambda: (strike(), fall_back()))
        mend()
        bench.until(lambda: bench.state_of(device) == "ok")
        bench.run(1.5)
        family.flips = flips
        family.play()
        assert [code for code, name in announced(bench) if name == device] == ["device-faulty", "device-back"]

    return carry_on


@pytest.mark.parametrize(("sensor", "byte"), [("pad", 0x00), ("meadow", 0xFF)])
def test_a_stuck_bus_drops_the_table_to_the_page(new_bench, sensor, byte):
    bench, family = family_at(new_bench, sensor)
    bus = bench.chips.bus
    carry_on = play_without(family, sensor, ("page",), lambda: setattr(bus, "stuck", None))
    carry_on(lambda: setattr(bus, "stuck", byte))
    assert not [q for q in bench.asked if q.code != "tap-pair"]


def test_a_bus_that_the_kernel_refuses_is_opened_again(new_bench):
    bench, family = family_at(new_bench, "pad")
    bus = bench.chips.bus
    carry_on = play_without(family, PAD, ("page",), lambda: setattr(bus, "broken", False))
    carry_on(lambda: setattr(bus, "broken", True))


def test_one_dead_hole_drops_the_meadow_to_the_pad(new_bench):
    bench, family = family_at(new_bench, "meadow")
    chip = bench.chips.bus.chips["4"]
    carry_on = play_without(family, "meadow", ("pad",), lambda: setattr(chip, "fitted", True))
    carry_on(lambda: setattr(chip, "fitted", False))
    assert {question.code for question in bench.asked} <= {"which-hole"}


@pytest.mark.parametrize("sensor", ["pad", "meadow"])
@pytest.mark.parametrize("start_seconds", [0.001, 0.3], ids=["brown-out", "slow start"])
def test_readers_that_lose_their_settings_are_restarted(new_bench, sensor, start_seconds):
    bench, family = family_at(new_bench, sensor)

    def strike():
        for chip in bench.chips.bus.chips.values():
            chip.start_seconds = start_seconds
            chip.brown_out()

    family.turn(strike)
    family.play()
    assert bench.rig.readers.each()[PAD].restarts == 1
    assert announced(bench) == []


@pytest.mark.parametrize("sensor", ["pad", "meadow"])
def test_a_fifth_of_the_reads_dropped(new_bench, sensor):
    bench, family = family_at(new_bench, sensor)

    def strike():
        for chip in bench.chips.bus.chips.values():
            chip.field.drop_rate = 0.2

    family.turn(strike)
    family.play()
    assert not [q for q in bench.asked if q.code != "tap-pair"]


@pytest.mark.parametrize("overlap", ["collision", "parity"])
def test_two_stickers_at_once_are_no_move(new_bench, overlap):
    bench, family = family_at(new_bench, "pad")
    bench.chips.pad.overlap = overlap
    family.turn(lambda: bench.tap(family.lower("1"), family.lower("2")))
    family.play()
    assert bench.codes.count("one-at-a-time") == 1


def test_two_stickers_in_a_hole_are_asked_about(new_bench):
    bench, family = family_at(new_bench, "meadow")

    def strike():
        bench.chips.hole("7").place(family.lower("7"), family.lower("8"))
        bench.until(lambda: bench.question)
        assert (bench.question.code, bench.question.place) == ("what-shows", "7")
        bench.chips.hole("7").place(family.lower("7"))
        bench.until(lambda: not bench.question)

    family.turn(strike)
    family.play()


def test_an_unknown_sticker_is_asked_about_once(new_bench):
    bench, family = family_at(new_bench, "pad")

    def strike():
        bench.tap(uid("bus pass"))
        bench.answer("on-nothing")

    family.turn(strike)
    bench.restart()
    family.turn(lambda: bench.tap(uid("bus pass")))
    family.play()
    assert [question.code for question in bench.asked].count("new-sticker") == 1
    assert "sticker-no-part" in bench.codes


@filmed
@pytest.mark.parametrize("fault", ["stall", "gone"])
def test_a_camera_that_fails_drops_the_table_to_the_pad(new_bench, fault):
    bench = new_bench(answers="phone")
    family = MoleFamily(bench, ("camera",), "dealt", seed=2, stop_at=2).begin()
    sensor = bench.sensor
    carry_on = play_without(family, "camera", ("pad",), lambda: setattr(sensor, "plugged", True))
    carry_on(sensor.stall if fault == "stall" else lambda: setattr(sensor, "plugged", False))
    assert bench.match.steps[-1].source == "table"


def test_a_bouncing_button_is_one_press(new_bench):
    bench = new_bench(answers="buttons")
    family = TileFamily(bench, faces=SHORT_WAY, pawns=["A1"], easels=[["doll", "forest"]])
    bench.bounces = 8
    family.turn("A1", missed=True)
    assert bench.question is None  # a second No would have offered to undo
    for slot in ("A1", "A2", "A3", "A4"):
        family.turn(slot)
    assert bench.session.referee.over


def test_an_exception_in_a_buttons_callback_leaves_the_buttons_working(tmp_path, monkeypatch, caplog):
    failures, panel = [], chips.SimRig.panel

    def touchy_panel(rig, on_press):
        return panel(rig, lambda press: failures.pop()() if failures else on_press(press))

    monkeypatch.setattr(chips.SimRig, "panel", touchy_panel)
    bench = Bench(tmp_path, answers="buttons")
    family = TileFamily(bench, faces=SHORT_WAY, pawns=["A1"], easels=[["doll", "forest"]])
    family.turn("A1")
    failures.append(lambda: 1 / 0)
    bench.press("no")
    assert "ZeroDivisionError" in caplog.text
    family.check()
    for slot in ("A2", "A3", "A4"):
        family.turn(slot)
    assert bench.session.referee.over
    bench.close()


@filmed
def test_an_exception_on_the_cameras_thread_is_announced_and_outlived(new_bench):
    bench = new_bench(answers="phone")
    family = MoleFamily(bench, ("camera",), "dealt", seed=2, stop_at=2).begin()
    carry_on = play_without(family, "camera", ("pad",), bench.camera_worker.frame_listeners.clear)
    carry_on(lambda: bench.camera_worker.frame_listeners.append(lambda frame: 1 / 0))


@pytest.mark.parametrize("sensor", ["pad", "meadow"])
def test_a_power_cut_in_mid_turn(new_bench, sensor):
    bench, family = family_at(new_bench, sensor)
    family.turn(lambda: (bench.restart(), bench.run(1)))
    family.play()
    assert not [q for q in bench.asked if q.code != "tap-pair"]


@filmed
def test_chien_bleu_goes_on_by_the_pad_while_the_camera_is_gone(new_bench):
    bench = new_bench(answers="buttons")
    family = TileFamily(bench, camera=True, faces=SHORT_WAY, pawns=["A1"], easels=[["doll", "forest"]])
    family.turn("A1")
    bench.sensor.plugged = False
    bench.until(lambda: bench.state_of("camera") == "faulty")
    family.turn("A2", missed=True)
    family.turn("A1")
    bench.sensor.plugged = True
    bench.until(lambda: bench.state_of("camera") == "ok")
    bench.run(1)
    family.taps = False
    for slot in ("A2", "A3", "A4"):
        family.turn(slot)
    assert bench.session.referee.over
