"""One chip: the driver on the installed mfrc522, over the register model."""

import random
import sys

import pytest

from firmware.nfc.answers import ChipError, NoUid
from firmware.signals import PAD
from firmware.sim import sticker
from firmware.sim.modules import import_mfrc522, module
from tests.firmware.nfc.bench import BLUE, RED, new_rig


def spi_of(rig):
    rig.header.pin(rig.wiring.readers.reset).output_with_state(True)
    rig.clock.sleep(0.05)
    spi = rig.bus.new_spi()
    spi.open(0, 0)
    spi.max_speed_hz = 1_000_000
    return spi


def new_chip(rig):
    from firmware.nfc.rc522 import Rc522

    return Rc522(spi_of(rig), 10, 4, rig.clock)


@pytest.fixture
def rig():
    return new_rig()


@pytest.fixture
def chip(rig):
    chip = new_chip(rig)
    chip.start()
    return chip


def test_the_driver_is_the_installed_library(chip):
    library = import_mfrc522()
    assert isinstance(chip, library.MFRC522)
    assert "site-packages" in library.__file__
    assert "RPi.GPIO" not in sys.modules  # The stand-in was withdrawn.


@pytest.mark.parametrize(("data", "check"), [("5000", "57cd"), ("3000", "02a8"), ("0000", "a01e")])
def test_both_crcs_give_the_known_values(chip, data, check):
    from firmware.nfc.rc522 import crc_a

    assert bytes(crc_a(list(bytes.fromhex(data)))).hex() == check
    assert sticker.crc(bytes.fromhex(data)).hex() == check


def test_500_random_uids_are_read_in_full_and_nothing_is_written(rig, chip):
    dice = random.Random(4)
    uids = [dice.randbytes(dice.choice((4, 7, 10))) for _ in range(400)]
    uids += [uid[:3] + dice.randbytes(len(uid) - 3) for uid in uids[:100]]
    assert len(set(uids)) == 500
    for uid in uids:
        rig.pad.place(uid.hex())
        assert chip.poll() == uid.hex().upper()
    assert rig.pad.commands == {0x52, 0x93, 0x95, 0x97}  # Wake up, and the three cascade levels.


@pytest.mark.parametrize("uid", ["00000000", "88041122", "04112288334455", "FF" * 10])
def test_awkward_uids(rig, chip, uid):
    rig.pad.place(uid)
    assert chip.poll() == uid


def test_a_resting_sticker_is_seen_on_every_poll(rig, chip):
    rig.pad.place(RED)
    assert [chip.poll() for _ in range(50)] == [RED] * 50
    assert not rig.pad.on


@pytest.mark.parametrize("other", [BLUE, "04FFEEDDCCBB80", "DEADBEEF"])
def test_several_are_told_from_none(rig, chip, other):
    assert chip.poll() is NoUid.NOTHING
    rig.pad.place(RED, other)
    assert chip.poll() is NoUid.SEVERAL


@pytest.mark.parametrize("level", [0x00, 0xFF])
@pytest.mark.parametrize("after", range(0, 90, 7))
def test_a_bus_that_sticks_at_any_moment_of_a_poll_is_a_fault(rig, chip, monkeypatch, level, after):
    rig.pad.place(RED)
    transfer, stick_at = rig.bus.transfer, rig.bus.transfers + after

    def sticking(*arguments):
        rig.bus.stuck = level if rig.bus.transfers >= stick_at else None
        return transfer(*arguments)

    monkeypatch.setattr(rig.bus, "transfer", sticking)
    with pytest.raises(ChipError):
        chip.poll()
    assert not rig.pad.on


@pytest.mark.parametrize("version", [0x91, 0x88, 0x12, 0xB2])
def test_clones_are_accepted(rig, version):
    rig.bus.chips[PAD].version = version
    chip = new_chip(rig)
    chip.start()
    rig.pad.place(RED)
    assert chip.poll() == RED


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_model_shows_the_bare_librarys_known_faults(rig, monkeypatch):
    """So the driver's successes are not owed to a lenient model."""
    library, spi = sys.modules["mfrc522.MFRC522"], spi_of(rig)
    gpio = module("GPIO", OUT=0, getmode=lambda: 10, setup=lambda *_: None, output=lambda *_: None)
    monkeypatch.setattr(library, "GPIO", gpio)
    monkeypatch.setattr(library, "spidev", module("spidev", SpiDev=lambda: spi))
    rig.pad.place(RED)

    deaf = library.MFRC522()  # It does not wait for the chip to wake.
    rig.clock.sleep(0.01)
    assert deaf.MFRC522_Request(deaf.PICC_REQALL)[0] == deaf.MI_ERR

    rig.bus.chips[PAD].start_seconds = 0
    bare = library.MFRC522()
    rig.clock.sleep(0.01)
    assert [bare.MFRC522_Request(bare.PICC_REQALL)[0] == bare.MI_OK for _ in range(3)] == [True, False, True]
    _, part = bare.MFRC522_Anticoll()
    assert bytes(part[:4]).hex().upper() == "88" + RED[:6]
    assert bare.MFRC522_SelectTag(part) == 0x04
