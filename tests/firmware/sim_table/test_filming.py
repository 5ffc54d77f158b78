import gc
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest

from firmware.signals import DeviceFault
from tests.firmware.sim_table.picture_reader import TWENTY
from tests.support.sim import table as sim

SMALL = sim.Viewpoint((160, 120), zoom=0.3)


def test_repainting_what_moved_gives_the_same_picture_as_painting_it_all(tiles):
    def table():
        view = sim.Viewpoint((320, 240), zoom=0.6, blur=1.0)
        table = sim.TileTable(tiles, TWENTY, view=view, light=sim.seeded_light("glare"), pace=sim.FAST_CHILD)
        table.turn("B2", stay=True)
        table.nudge()
        return table

    filmed = table()
    for number in range(25):
        frame = filmed.frame(number / 10)
        if number % 8 == 7:
            assert np.array_equal(frame.pixels, table().frame(frame.at).pixels)


def test_each_frame_has_fresh_noise_of_the_camera_s_strength(moles):
    table = sim.MoleTable(moles, view=sim.Viewpoint(noise=3))
    first, second = (table.frame(at).pixels.astype(float) for at in (0, 0.1))
    assert (first - second).std() / 2**0.5 == pytest.approx(3, abs=0.3)


def test_a_film_keeps_its_rate_and_ends_after_the_last_gesture(moles):
    table = sim.MoleTable(moles, view=SMALL)
    table.wait(2)
    camera = sim.FilmCamera(table, fps=4, linger=1)
    with pytest.raises(DeviceFault):
        camera.read()
    camera.open()
    assert [frame.at for frame in iter(camera.read, None)] == [number / 4 for number in range(12)]
    camera.close()
    table.wait(1)
    camera.open()
    assert camera.read().at == 3


def test_a_live_camera_waits_for_its_clock_and_drops_the_frames_it_missed(moles):
    clock = [500.0]

    def sleep(seconds):
        clock[0] += seconds

    table = sim.MoleTable(moles, view=SMALL)
    camera = sim.LiveCamera(table, 10, lambda: clock[0], sleep)
    camera.open()
    assert [camera.read().at for _ in range(3)] == pytest.approx([500, 500.1, 500.2])
    sleep(5)
    assert [camera.read().at for _ in range(2)] == pytest.approx([505.2, 505.3])
    assert table.flip("1").starts == pytest.approx(5.3)


def test_gestures_queued_by_several_threads_during_a_film_all_play_in_turn(moles):
    table = sim.MoleTable(moles, view=SMALL, pace=sim.FAST_CHILD)
    beneath = table.scene().beneath
    with ThreadPoolExecutor(4) as pool:
        film = pool.submit(lambda: [table.frame(number / 10) for number in range(30)])
        flips = sorted(pool.map(table.flip, sim.HOLES), key=lambda flip: flip.starts)
    assert len(film.result()) == 30
    assert all(first.ends <= second.starts for first, second in pairwise(flips))
    assert table.planned.shows == beneath


def test_the_table_forgets_what_is_long_past(moles):
    table = sim.MoleTable(moles, view=SMALL, pace=sim.FAST_CHILD)

    def play(rounds):
        for _ in range(rounds):
            table.rest_finger("1", 0)
            table.flip("5", stay=True)
            table.frame(table.busy_until + 30)
        return objects_held_by(table)

    assert play(5) * 1.05 > play(15)
    with pytest.raises(ValueError, match="does not remember"):
        table.scene(0)


def objects_held_by(root):
    seen, waiting = set(), [root]
    while waiting:
        held = waiting.pop()
        if id(held) not in seen and not callable(held):
            seen.add(id(held))
            waiting += gc.get_referents(held)
    return len(seen)
