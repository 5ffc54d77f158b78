from types import SimpleNamespace

import pytest

from firmware.system import check_system

PI = {"proc/device-tree/model": "Raspberry Pi 4 Model B Rev 1.4\0"}
HEAT, VCGENCMD = "sys/class/thermal/thermal_zone0/temp", "usr/bin/vcgencmd"
HWMON = {"sys/class/hwmon/hwmon1/name": "rpi_volt\n", "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "1\n"}


def findings(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        (root / name).chmod(0o755)
    return {found.part: (found.level, found.code) for found in check_system(root / "not/yet/made", root)}


def throttled(word):
    return {VCGENCMD: f'#!/bin/sh\n[ "$1" = get_throttled ] && echo throttled={word}\n'}


@pytest.mark.parametrize(
    ("files", "part", "expected"),
    [
        (throttled("0x0"), "power", ("ok", "power-ok")),
        (throttled("0x50005"), "power", ("fault", "power-weak")),
        (throttled("0x50000"), "power", ("warning", "power-dipped")),
        (throttled("0x80008"), "power", ("ok", "power-ok")),
        (throttled("what"), "power", None),
        ({VCGENCMD: "#!/bin/sh\nexit 255\n"} | HWMON, "power", ("fault", "power-weak")),
        ({HEAT: "48686\n"}, "heat", ("ok", "heat-ok")),
        ({HEAT: "76000\n"}, "heat", ("warning", "warm")),
        ({HEAT: "83250\n"}, "heat", ("fault", "too-hot")),
        ({HEAT: ""}, "heat", None),
        ({}, "spi", ("warning", "spi-off")),
        ({"dev/spidev0.0": ""}, "spi", ("ok", "spi-ok")),
    ],
)
def test_a_pi(tmp_path, files, part, expected):
    assert findings(tmp_path, PI | files).get(part) == expected


@pytest.mark.parametrize(("megabytes", "code"), [(9000, "disk-ok"), (300, "disk-low"), (10, "disk-full")])
def test_a_filling_disk(tmp_path, monkeypatch, megabytes, code):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=megabytes * 10**6))
    assert findings(tmp_path, {})["disk"][1] == code


def test_another_computer_has_only_its_disk_checked(tmp_path):
    assert list(findings(tmp_path, {HEAT: "90000"})) == ["disk"]
