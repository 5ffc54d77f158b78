"""Readers that are missing, die and come back."""

import random
import sys

import pytest

from firmware.nfc.readers import Readers
from firmware.signals import PAD, DeviceFault, Tag
from firmware.wiring import HOLES
from tests.firmware.nfc.bench import BLUE, MOLES, RED, fill_meadow, in_state, new_rig, open_rig, run


@pytest.fixture
def rig():
    """A pad with a sticker resting on it."""
    rig = open_rig()
    rig.pad.place(RED)
    assert run(rig, 0.5) == [Tag(PAD, RED)]
    return rig


def assert_recovers(rig):
    assert run(rig, 3) == []  # The resting sticker is no new tap.
    assert in_state(rig, "ok") == {PAD}
    rig.pad.place(BLUE)
    assert run(rig, 1) == [Tag(PAD, None), Tag(PAD, BLUE)]


@pytest.mark.parametrize("floating", [lambda: 0, lambda: 0xFF])
def test_readers_never_fitted_are_no_fault(floating):
    rig = new_rig()
    rig.bus.floating = floating
    rig.readers.open()
    assert (in_state(rig, "ok"), in_state(rig, "absent")) == ({PAD}, set(HOLES))


def test_noise_on_a_floating_line_is_no_reader():
    rig, dice = new_rig(), random.Random(1)
    rig.bus.floating = lambda: dice.randrange(256)
    rig.readers.open()
    assert run(rig, 10) == []
    assert in_state(rig, "absent") == set(HOLES)


def test_a_declared_reader_that_is_missing_is_a_fault():
    health = open_rig(has_pad=False, pad="yes", meadow="no").readers.health()
    assert [(name, h.state, h.code) for name, h in health.items()] == [(PAD, "failed", "reader-silent")]


def test_a_reader_fitted_later_is_found():
    rig = open_rig(has_pad=False)
    rig.bus.chips[PAD].fitted = True
    rig.pad.place(RED)
    assert run(rig, 3) == [Tag(PAD, RED)]


@pytest.mark.parametrize("level", [0x00, 0xFF])
def test_stuck_bus(rig, level):
    rig.bus.stuck = level
    assert run(rig, 0.3) == []
    assert rig.readers.health()[PAD].code == "reader-silent"
    assert rig.readers.held() == {}
    assert run(rig, 5) == []
    assert in_state(rig, "failed") == {PAD}
    rig.bus.stuck = None
    assert_recovers(rig)


def test_a_brown_out_is_mended_without_an_alarm(rig):
    rig.bus.chips[PAD].brown_out()
    for _ in range(4):
        assert rig.readers.sweep() == []
        assert in_state(rig, "ok") == {PAD}
    assert rig.readers.health()[PAD].restarts == 1
    assert_recovers(rig)


def test_a_reader_that_browns_out_at_every_poll_is_a_fault(rig):
    rig.bus.chips[PAD].weak_supply = True
    run(rig, 0.5)
    for _ in range(100):
        assert rig.readers.sweep() == []
        assert rig.readers.health()[PAD].code == "reader-resets"
    rig.bus.chips[PAD].weak_supply = False
    assert_recovers(rig)


def test_slow_start(rig):
    rig.bus.chips[PAD].start_seconds = 0.3
    rig.readers.open()
    assert in_state(rig, "ok") == {PAD}
    rig.bus.chips[PAD].brown_out()
    assert_recovers(rig)


def test_a_chip_that_never_wakes_is_a_fault(rig):
    rig.bus.chips[PAD].start_seconds = 1000
    rig.bus.chips[PAD].brown_out()
    assert run(rig, 3) == []
    assert "does not wake" in rig.readers.health()[PAD].detail
    rig.bus.chips[PAD].start_seconds = 0.001
    assert_recovers(rig)


def test_a_latched_chip_is_freed_by_the_reset_line(rig):
    rig.bus.chips[PAD].latch_up()
    assert run(rig, 0.5) == []
    assert in_state(rig, "failed") == {PAD}
    assert_recovers(rig)


def test_a_broken_bus_raises_and_opens_again(rig):
    rig.bus.broken = True
    for call in (rig.readers.sweep, rig.readers.sweep, rig.readers.open):
        with pytest.raises(DeviceFault) as fault:
            call()
        assert fault.value.code == "spi-failed"
    assert in_state(rig, "failed") == {PAD}
    rig.bus.broken = False
    rig.readers.open()
    assert_recovers(rig)


def test_one_hole_dies_and_rejoins_with_the_flip_that_it_missed():
    rig = open_rig(has_meadow=True)
    fill_meadow(rig)
    run(rig, 1)
    rig.bus.chips["4"].fitted = False
    rig.hole("4").place(RED)
    rig.hole("5").place(BLUE)
    assert run(rig, 3) == [Tag("5", None), Tag("5", BLUE)]
    assert in_state(rig, "failed") == {"4"}
    rig.bus.chips["4"].fitted = True
    assert run(rig, 4) == [Tag("4", None), Tag("4", RED)]
    assert in_state(rig, "failed") == set()


def test_a_latched_hole_is_freed_though_the_others_work():
    rig = open_rig(has_meadow=True)
    rig.hole("5").place(BLUE)
    run(rig, 1)
    rig.bus.chips["4"].latch_up()
    assert [rig.readers.sweep() for _ in range(3)] == [[]] * 3
    assert in_state(rig, "failed") == {"4"}
    assert run(rig, 4) == []
    assert in_state(rig, "failed") == set()


@pytest.mark.parametrize("line", range(4))
def test_a_loose_address_line_never_puts_a_mole_in_the_wrong_hole(line):
    rig = open_rig(has_meadow=True)
    fill_meadow(rig)
    run(rig, 0.5)
    rig.bus.loose_lines = 1 << line
    assert run(rig, 5) == []
    assert rig.readers.health()[str(1 + (1 << line))].code == "reader-crossed"
    assert all(tag.uid == MOLES.get(hole) for hole, tag in rig.readers.held().items())
    rig.bus.loose_lines = 0
    assert run(rig, 4) == []
    assert len(in_state(rig, "ok")) == 11


def test_each_reader_has_its_own_gain_even_after_a_restart():
    rig = open_rig(has_meadow=True, gain=5, gains={"3": 7, PAD: 2})
    rig.bus.chips["3"].brown_out()
    run(rig, 0.5)
    assert [rig.bus.chips[name].gain for name in ("2", "3", PAD)] == [5, 7, 2]


def test_the_pad_may_sit_on_the_multiplexer():
    rig = open_rig(has_meadow=True, pad_on_multiplexer=True)
    rig.pad.place(RED)
    assert run(rig, 0.5) == [Tag(PAD, RED)]


def test_spi_off_names_the_command():
    rig = new_rig()
    rig.bus.enabled = False
    with pytest.raises(DeviceFault, match="raspi-config") as fault:
        rig.readers.open()
    assert fault.value.code == "spi-off"


@pytest.mark.parametrize(
    ("library", "command"),
    [("mfrc522", "pip install --no-deps mfrc522==0.0.7"), ("spidev", "apt install python3-spidev")],
)
def test_a_missing_library_names_its_command(monkeypatch, library, command):
    rig = new_rig()
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(DeviceFault, match=command) as fault:
        Readers(rig.wiring.readers, rig.header, rig.clock).open()
    assert fault.value.code == "library-missing"
