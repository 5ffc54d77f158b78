"""The driver on the installed picamera2, over the simulated libcamera."""

import gc
import sys
from pathlib import Path

import pytest

from firmware.cameras.pi import PiCamera
from firmware.signals import DeviceFault
from firmware.wiring import Wiring
from tests.firmware.cameras.scene import BLUE, RED, SETTINGS, Scene, error, watch
from tests.support.sim.clock import VirtualClock
from tests.support.sim.libcamera.install import pi_camera
from tests.support.sim.rig import SimRig

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="picamera2 runs only on Linux"),
    pytest.mark.filterwarnings("ignore:setDaemon"),
]
PATIENT, IMPATIENT = 20, 0.05


class Table:
    def __init__(self, model):
        self.clock = VirtualClock()
        self.scene = Scene(height=246 if model == "v2" else 184)
        rig = SimRig(self.clock, wiring=Wiring(camera=SETTINGS))
        self.camera, self.sensor = pi_camera(rig, self.scene, model)
        self.camera.patience = PATIENT  # Real seconds, on a machine that may be busy.

    def watch(self, seconds):
        return watch(self.camera, self.clock, seconds)

    def fault(self, call):
        with pytest.raises(DeviceFault) as fault:
            call()
        return fault.value.code


@pytest.fixture
def table(request):
    table = Table(getattr(request, "param", "v2"))
    yield table
    table.camera.close()
    table.sensor.plugged = False


@pytest.mark.parametrize("table", ["v2", "v3"], indirect=True)
def test_the_whole_table_is_seen_sharp_and_in_opencvs_order(table):
    table.camera.open()
    frame = table.camera.read()
    assert frame.pixels.shape == table.scene.table.shape
    assert frame.pixels[1, 1].tolist() == pytest.approx(RED, abs=3)
    assert frame.pixels[-2, -2].tolist() == pytest.approx(BLUE, abs=3)
    assert error(frame, table.scene) < 2


def test_left_to_itself_picamera2_would_crop_and_swap(table):
    with sys.modules["picamera2"].Picamera2() as bare:
        bare.start(bare.create_still_configuration(main={"size": (640, 480)}, raw={"size": (640, 480)}))
        table.scene.table[:] = 0
        table.scene.table[100:150, 140:190] = RED
        pixels = bare.capture_array(wait=PATIENT)
    assert pixels[240, 320].argmax() == 0
    assert (pixels.max(axis=2) > 0).mean() > 4 * 50 * 50 / (328 * 246)


def test_every_frame_is_new_and_they_come_at_the_set_rate(table):
    table.camera.open()
    times = []
    for covered in (0.0, 0.3, 0.0, 0.6):
        table.scene.covered = covered
        frame = table.camera.read()
        assert error(frame, table.scene) < 2
        times.append(frame.at)
    assert times == pytest.approx([0, 0.1, 0.2, 0.3])


def test_exposure_is_locked_on_whole_flickers_and_a_hand_does_not_unlock_it(table):
    table.camera.open()
    assert table.sensor.exposure == 20_000
    table.camera.read()
    for covered, seconds in ((0.6, 4), (1.0, 1.5), (0.0, 0.2), (1.0, 1.5), (0.0, 0.2)):
        table.scene.covered = covered
        table.watch(seconds)
    assert table.camera.locks == 1


@pytest.mark.parametrize(("light", "tint"), [(0.3, (1, 1)), (4, (1, 1)), (1, (1.7, 0.6))])
def test_a_change_of_the_room_is_locked_again(table, light, tint):
    table.camera.open()
    table.sensor.light, table.sensor.tint = light, tint
    assert error(table.watch(1), table.scene) > 15
    assert error(table.watch(1.5), table.scene) < 2
    table.watch(2.5)
    assert table.camera.locks == 2


@pytest.mark.parametrize("table", ["v3"], indirect=True)
def test_a_failed_search_for_focus_keeps_the_lens_where_it_was(table):
    table.camera.open()
    table.camera.read()
    table.sensor.light, table.sensor.can_focus = 0.2, False
    assert error(table.watch(2.5), table.scene) < 2
    assert (table.camera.locks, table.sensor.controls["AfMode"]) == (2, 0)


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_stall_or_an_unplugging_is_a_fault_and_the_camera_opens_again(table, unplugged):
    table.camera.open()
    table.camera.read()
    table.sensor.plugged = not unplugged
    table.sensor.stall()
    table.camera.patience = IMPATIENT
    assert table.fault(table.camera.read) == "camera-stalled"
    assert not table.sensor.streaming
    if unplugged:
        assert table.fault(table.camera.open) == "camera-missing"
    table.sensor.plugged, table.camera.patience = True, PATIENT
    table.camera.open()
    assert error(table.camera.read(), table.scene) < 2


def test_a_closed_camera_rests(table):
    table.camera.open()
    assert table.sensor.streaming
    table.camera.close()
    assert not table.sensor.streaming
    assert table.fault(table.camera.read) == "camera-failed"


@pytest.mark.parametrize(("plugged", "code"), [(False, "camera-missing"), (True, "camera-busy")])
def test_trying_again_and_again_leaks_no_files(table, plugged, code, monkeypatch):
    monkeypatch.setattr(sys.modules["picamera2"].picamera2._log, "disabled", True)
    table.sensor.plugged, table.sensor.busy = plugged, True
    before = len(list(Path("/proc/self/fd").iterdir()))
    assert {table.fault(table.camera.open) for _ in range(30)} == {code}
    gc.collect()
    assert len(list(Path("/proc/self/fd").iterdir())) < before + 10


def test_a_missing_library_names_its_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(DeviceFault, match=r"apt install .*python3-picamera2"):
        PiCamera(SETTINGS).open()


@pytest.mark.parametrize("table", ["v3"], indirect=True)
def test_a_camera_that_never_finds_focus_is_set_for_the_usual_height(table):
    table.sensor.can_focus = False
    table.camera.open()
    assert table.sensor.lens == pytest.approx(1 / 0.6)
