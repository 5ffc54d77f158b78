import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import firmware
from firmware.wiring import ReaderWiring
from hub.app.real import real_hub
from hub.cli.doctor import doctor
from hub.devices.hub_address import NAME, running_port
from hub.doctor import checks
from hub.doctor.findings import Finding, is_well
from hub.formats.config import Config
from hub.store.fitted import Fitted
from hub.words.catalogue import LANGUAGES, Words
from tests.support.bench import hub_with_pad
from tests.support.hubs import moles_start, serving
from tests.support.sim import rig as chips
from tests.support.sim.clock import VirtualClock

# A real camera may be plugged into this computer.
NO_CAMERA = ("--camera", "none")


@pytest.fixture
def quick_vision(monkeypatch):
    """The simulated turn has tests of its own."""
    monkeypatch.setattr(checks, "check_vision", lambda: Finding("vision", "ok", "vision-ok"))


def examined(data, meddle=lambda rig: None, config=None, **fitted):
    config, clock = config or Config(), VirtualClock()
    rig = chips.SimRig(clock, wiring=config, **fitted)
    meddle(rig)
    found = checks.try_devices(config, Fitted(data), lambda put: None, rig.readers, rig.panel, clock)
    return is_well(found), {finding.place or finding.part: (finding.level, finding.code) for finding in found}


def run(*arguments):
    done = CliRunner().invoke(doctor, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.stdout


def test_a_pad_alone_is_a_table_that_works(tmp_path):
    well, found = examined(tmp_path)
    assert well
    assert [level for level, _ in found.values()] == ["ok", "absent", "absent"]


def test_a_pad_that_once_worked_is_missed_until_it_is_forgotten(tmp_path):
    assert examined(tmp_path, meadow=True)[0]
    well, found = examined(tmp_path, pad=False, meadow=True)
    assert (well, found["pad"]) == (False, ("fault", "reader-none"))
    Fitted(tmp_path).forget("pad")
    assert examined(tmp_path, pad=False, meadow=True)[0]


def test_a_declared_reader_is_missed_and_one_switched_off_is_not(tmp_path):
    assert examined(tmp_path, meadow=True)[0]
    config = Config(readers=ReaderWiring(meadow="no"))
    assert examined(tmp_path, config=config)[1]["meadow"] == ("absent", "switched-off")
    config = Config(readers=ReaderWiring(meadow="yes"))
    assert examined(tmp_path / "new", config=config)[1]["meadow"][0] == "fault"


def test_each_reader_is_named_with_its_own_fault(tmp_path):
    def meddle(rig):
        rig.bus.chips["3"].fitted = False
        rig.bus.chips["7"].weak_supply = True

    well, found = examined(tmp_path, meddle, meadow=True)
    faults = {name: code for name, (level, code) in found.items() if level == "fault" and name.isdigit()}
    assert (well, faults, found["4"]) == (
        False,
        {"3": "reader-silent", "7": "reader-resets"},
        ("ok", "works"),
    )


def test_spi_switched_off_and_a_shorted_button_are_named(tmp_path):
    def meddle(rig):
        rig.bus.enabled = False
        pin = rig.header.pin(rig.wiring.panel.yes)
        pin._set_pull = lambda pull: pin.drive_low()

    _, found = examined(tmp_path, meddle)
    assert (found["pad"][1], found["panel"][1]) == ("spi-off", "button-stuck")


def test_every_fault_that_a_driver_raises_has_its_sentence():
    sources = [
        path.read_text() for path in Path(firmware.__file__).parent.rglob("*.py") if "audio" not in path.parts
    ]
    pattern = r'(?:DeviceFault|as_fault|\.fail|_stumble)\(\s*"([a-z-]+)"|Finding\("\w+", "\w+", "([a-z-]+)"'
    codes = {"".join(match) for source in sources for match in re.findall(pattern, source)}
    assert {"camera-stalled", "reader-crossed", "too-hot"} <= codes
    for words in (Words(language, lambda *_: None) for language in LANGUAGES):
        assert [code for code in codes if not words.knows(f"fault-{code}")] == []


def test_with_no_devices_each_missing_part_is_named(tmp_path):
    status, text = run("--data", tmp_path / "new", *NO_CAMERA)
    assert status == 1
    for part in ("Camera", "Tap pad", "Wired meadow", "Buttons and light"):
        assert re.search(rf"^none +{part} ", text, re.MULTILINE)
    assert re.search(r"^ok +Picture reading +A simulated turn was read rightly", text, re.MULTILINE)
    assert not (tmp_path / "new").exists()


def test_a_broken_opencv_is_a_fault_and_no_crash(tmp_path, monkeypatch):
    (tmp_path / "cv2.py").write_text("raise ImportError('numpy.core.multiarray failed to import')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    code = "from hub.cli.doctor import doctor; doctor()"
    done = subprocess.run([sys.executable, "-c", code, "--data", tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    assert re.search(r"FAULT Picture reading.*multiarray.*installer", done.stdout)


@pytest.mark.usefixtures("quick_vision")
def test_a_missing_pi_camera_is_said_and_the_hub_still_referees(tmp_path, caplog):
    Fitted(tmp_path).add("pad")
    hub = real_hub(tmp_path, Config(), (), "pi")
    with serving(hub) as port:
        status, text = run("--data", tmp_path, "--json")
        found = {finding["part"]: finding for finding in json.loads(text)["findings"]}
        assert (running_port(tmp_path), status) == (port, 1)
        assert (found["camera"]["level"], found["pad"]["forgettable"]) == ("fault", True)
        client = hub.flask().test_client()
        assert client.get("/api/health").json["devices"]["camera"]["state"] == "faulty"
        assert client.get("/api/doctor").status_code == client.delete("/api/devices/pad").status_code == 401
        client.post("/api/games", json=moles_start())
        assert (
            client.post("/api/game/moves", json={"flip": "1", "shows": "green"}).json["verdict"] == "flipped"
        )
        run("--data", tmp_path, "--forget", "pad")
    assert "pad" not in Fitted(tmp_path)
    assert "play goes on without the camera" in caplog.text
    assert (tmp_path / NAME).exists() and running_port(tmp_path) is None


@pytest.mark.usefixtures("quick_vision")
def test_a_camera_that_once_worked_is_looked_for_by_its_name(tmp_path):
    Fitted(tmp_path).add("camera", "usb:97")
    status, text = run("--data", tmp_path)
    assert status == 1
    assert re.search(r"FAULT Camera +Webcam 97.*\n.*--forget camera", text)
    assert "FAULT Camera" not in run("--data", tmp_path, "--forget", "camera", *NO_CAMERA)[1]


@pytest.mark.usefixtures("quick_vision")
def test_a_running_hub_with_a_pad_is_well(tmp_path):
    with hub_with_pad(tmp_path):
        status, text = run("--data", tmp_path)
    assert re.search(r"ok +Tap pad +RC522 version 92", text)
    assert status == 0
