"""Arrivals, removals and crowds, through the whole stack."""

import pytest

from firmware.signals import PAD, Tag
from tests.firmware.nfc.bench import BLUE, MOLES, RED, fill_meadow, open_rig, run

GONE, CROWD = Tag(PAD, None), Tag(PAD, None, crowded=True)


@pytest.fixture
def rig():
    return open_rig()


def lay(rig, seconds, *uids):
    rig.pad.place(*uids)
    return run(rig, seconds)


def test_a_sticker_arrives_once_and_leaves_once(rig):
    assert lay(rig, 3, RED) == [Tag(PAD, RED)]
    assert lay(rig, 1) == [GONE]


def test_a_wavering_hand_makes_one_tap(rig):
    tags = [tag for _ in range(5) for tag in lay(rig, 0.1, RED) + lay(rig, 0.25)]
    assert tags + lay(rig, 1) == [Tag(PAD, RED), GONE]


def test_a_sticker_heard_once_is_not_believed(rig, monkeypatch):
    switch = rig.pad.switch

    def leave_after_one_poll(on):
        switch(on)
        if not on:
            rig.pad.place()

    monkeypatch.setattr(rig.pad, "switch", leave_after_one_poll)
    assert lay(rig, 1, RED) == []
    assert 0x95 in rig.pad.commands


def test_a_brisk_tap_straight_after_another_is_not_lost(rig):
    tags = lay(rig, 0.3, RED) + lay(rig, 0.1, BLUE) + lay(rig, 1)
    assert tags == [Tag(PAD, RED), GONE, Tag(PAD, BLUE), GONE]


def test_with_a_fifth_of_reads_dropped_each_tap_counts_once(rig):
    rig.pad.drop_rate = 0.2
    taps = [RED, RED, BLUE] * 10
    for uid in taps:
        rig.pad.tap(uid)
    tags = []
    while rig.pad.tapping:
        tags += rig.readers.sweep()
    assert tags == [tag for uid in taps for tag in (Tag(PAD, uid), GONE)]


def test_with_a_fifth_of_reads_dropped_a_resting_sticker_stays(rig):
    rig.pad.drop_rate = 0.2
    assert lay(rig, 45, RED) == [Tag(PAD, RED)]


@pytest.mark.parametrize("overlap", ["collision", "parity"])
def test_two_stickers_are_a_crowd_until_one_leaves(rig, overlap):
    rig.pad.overlap = overlap
    assert lay(rig, 2, RED, BLUE) == [CROWD]
    assert lay(rig, 1, BLUE) == [Tag(PAD, BLUE)]


def test_two_stickers_that_take_turns_are_a_crowd_not_a_run_of_taps(rig):
    rig.pad.overlap = "stronger"
    assert lay(rig, 1, RED) + lay(rig, 5, RED, BLUE) + lay(rig, 1) == [Tag(PAD, RED), CROWD, GONE]


def test_lifting_a_crowd_unevenly_taps_nothing(rig):
    assert lay(rig, 1, RED, BLUE) + lay(rig, 0.15, BLUE) + lay(rig, 1) == [CROWD, GONE]


def test_a_sticker_that_outstays_a_crowd_is_not_tapped_twice(rig):
    tags = lay(rig, 1, RED) + lay(rig, 1, RED, BLUE) + lay(rig, 1, RED) + lay(rig, 1) + lay(rig, 1, RED)
    assert tags == [Tag(PAD, RED), CROWD, GONE, Tag(PAD, RED)]


def test_each_hole_names_its_own_mole_and_its_flip():
    rig = open_rig(has_meadow=True)
    for hole in MOLES:
        rig.hole(hole).drop_rate = 0.2
    fill_meadow(rig)
    assert sorted(run(rig, 2), key=lambda tag: int(tag.reader)) == [Tag(*mole) for mole in MOLES.items()]
    rig.hole("7").place(RED)
    assert run(rig, 2) == [Tag("7", None), Tag("7", RED)]
    rig.hole("7").place(RED, BLUE)
    assert run(rig, 1) == [Tag("7", None, crowded=True)]
    rig.hole("7").place(RED)
    assert run(rig, 2) == [Tag("7", RED)]


@pytest.mark.parametrize("holes", [("10", "2", "1"), ("1", "2", "10"), ("5", "9", "3")])
def test_quick_flips_are_told_in_their_order(holes):
    rig = open_rig(has_meadow=True)
    fill_meadow(rig)
    run(rig, 0.5)
    tags = []
    for hole in holes:
        rig.hole(hole).place(RED)
        tags += run(rig, 0.3)
    assert tuple(tag.reader for tag in tags + run(rig, 2) if tag.uid) == holes


@pytest.mark.parametrize("overlap", ["collision", "parity", "stronger"])
def test_dropped_reads_in_a_crowd_do_not_pass_for_a_bare_pad(rig, overlap):
    rig.pad.overlap, rig.pad.drop_rate = overlap, 0.2
    tags = lay(rig, 1, RED) + lay(rig, 10, RED, BLUE) + lay(rig, 2, RED) + lay(rig, 1)
    assert tags == [Tag(PAD, RED), CROWD, GONE]
