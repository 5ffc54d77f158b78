"""Costs on the model's clock, which no real timing disturbs."""

from firmware.signals import PAD
from firmware.wiring import HOLES
from tests.firmware.nfc.bench import MOLES, RED, fill_meadow, open_rig, run


def longest_sweep(rig, sweeps):
    lengths = []
    for _ in range(sweeps):
        began = rig.clock.monotonic()
        rig.readers.sweep()
        lengths.append(rig.clock.monotonic() - began)
    return max(lengths)


def test_an_empty_poll_takes_at_most_40_transfers():
    rig = open_rig()
    before = rig.bus.transfers
    assert rig.readers.sweep() == []
    print(f"\nempty poll: {rig.bus.transfers - before} transfers")
    assert 0 < rig.bus.transfers - before <= 40


def test_a_sweep_of_the_meadow_and_the_pad_takes_at_most_200_ms():
    rig = open_rig(has_meadow=True)
    lengths = {"empty": longest_sweep(rig, 3)}
    fill_meadow(rig)
    rig.pad.place(RED)
    lengths["all arriving"] = longest_sweep(rig, 3)
    assert {name: tag.uid for name, tag in rig.readers.held().items()} == MOLES | {PAD: RED}
    lengths["all resting"] = longest_sweep(rig, 3)
    for hole in HOLES:
        rig.hole(hole).place()
    lengths["all leaving"] = longest_sweep(rig, 12)
    print("\nsweep, ms:", {name: round(1000 * length) for name, length in lengths.items()})
    assert max(lengths.values()) <= 0.2
    assert rig.bus.most_fields == 1


def test_a_tap_and_a_flip_are_told_promptly():
    rig = open_rig(has_meadow=True)
    fill_meadow(rig)
    run(rig, 1)
    rig.hole("10").place(RED)
    pad = open_rig()
    pad.readers.sweep()
    pad.pad.place(RED)
    for name, table, limit in (("flip", rig, 1.2), ("tap", pad, 0.1)):
        began = table.clock.monotonic()
        next(tags for _ in range(50) if (tags := table.readers.sweep()))
        print(f"\n{name}: {1000 * (table.clock.monotonic() - began):.0f} ms")
        assert table.clock.monotonic() - began <= limit


def test_with_no_reader_the_loop_still_sleeps():
    rig = open_rig(has_pad=False)
    before = rig.bus.transfers
    for _ in range(101):
        rig.readers.sweep()
    assert rig.clock.monotonic() >= 5
    assert rig.bus.transfers - before < 30
