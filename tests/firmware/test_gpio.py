"""gpiozero's own LGPIOFactory, over a stand-in for lgpio."""

import sys

import pytest

from firmware.gpio import Header
from firmware.signals import DeviceFault
from firmware.sim.modules import module


class LgpioError(Exception):
    pass


@pytest.fixture
def pi(tmp_path):
    (tmp_path / "proc/device-tree").mkdir(parents=True)
    (tmp_path / "proc/device-tree/model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
    (tmp_path / "dev").mkdir()
    return tmp_path


@pytest.fixture
def fit_chips(pi, monkeypatch):
    def fit(labels):
        opened = []

        def open_chip(number):
            if labels.get(number) is None:
                raise LgpioError("can not open gpiochip")
            opened.append(number)
            return number

        for number in labels:
            (pi / f"dev/gpiochip{number}").touch()
        lgpio = module(
            "lgpio",
            error=LgpioError,
            gpiochip_open=open_chip,
            gpiochip_close=opened.remove,
            gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
            **dict.fromkeys(("SET_PULL_NONE", "BOTH_EDGES", "RISING_EDGE", "FALLING_EDGE"), 0),
        )
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        return opened

    yield fit
    sys.modules.pop("gpiozero.pins.lgpio", None)


@pytest.mark.parametrize(
    ("labels", "setting", "chip"),
    [
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, "detect", 4),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d508500"}, "detect", 0),
        ({0: None, 15: "pinctrl-rp1"}, "detect", 15),
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, "detect", 0),
        ({0: "pinctrl-bcm2835", 1: "another"}, 1, 1),
    ],
)
def test_the_chip_is_found_by_its_label(pi, fit_chips, labels, setting, chip):
    opened, header = fit_chips(labels), Header(setting, pi)
    assert type(header.factory()).__name__ == "LGPIOFactory"
    assert (header.factory().chip, opened) == (chip, [chip])
    header.close()
    assert opened == []


def test_a_chip_that_may_not_be_opened_names_the_group(pi, fit_chips):
    fit_chips({0: None})
    with pytest.raises(DeviceFault, match=r"gpiochip0: can not open.*gpio group"):
        Header(root=pi).factory()


def test_a_missing_lgpio_names_its_command(pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(DeviceFault, match="apt install python3-lgpio"):
        Header(root=pi).factory()


def test_an_lgpio_that_fails_to_load_shows_the_real_error(pi, monkeypatch):
    (pi / "lgpio.py").write_text("raise FileNotFoundError('.lgd-nfy-3')")
    monkeypatch.syspath_prepend(pi)
    with pytest.raises(DeviceFault, match="lgd-nfy") as fault:
        Header(root=pi).factory()
    assert fault.value.code == "library-broken"


def test_another_computer_has_no_header(tmp_path):
    with pytest.raises(DeviceFault) as fault:
        Header(root=tmp_path).factory()
    assert fault.value.code == "not-a-pi"
