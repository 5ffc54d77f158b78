import re

import msgspec
import pytest

from firmware.wiring import Wiring


def decode(text):
    return msgspec.toml.decode(text, type=Wiring)


def test_an_empty_file_is_the_default_and_a_reader_may_have_its_own_gain():
    assert decode("") == Wiring()
    assert decode("[readers.gains]\npad = 5\n7 = 6").readers.gains == {"pad": 5, "7": 6}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("panel.yes = 25", "readers.reset and panel.yes are both on GPIO 25"),
        ("readers.address = [22, 23, 22, 27]", "readers.address[0] and readers.address[2] are both"),
        ("panel.buzzer = 8", "panel.buzzer is on GPIO 8, which the kernel keeps for SPI CE0"),
        ("readers.reset = 1", "readers.reset is on GPIO 1, which the kernel keeps"),
        ("panel.red = 33", "panel.red"),
        ("panel.red = true", "panel.red"),
        ("panel.yess = 4", "yess"),
        ("readers.gain = 8", "readers.gain"),
        ("readers.gains.11 = 4", 'readers.gains names "11"'),
        ("camera.width = 641", "camera.width"),
    ],
)
def test_a_mistake_is_refused_by_name(text, complaint):
    with pytest.raises(msgspec.ValidationError, match=re.escape(complaint)):
        decode(text)


def test_a_part_that_is_not_fitted_frees_its_pins():
    pins = decode('readers.meadow = "no"\npanel.no = 22\npanel.buzzer = "none"\npanel.yes = 12').pins()
    assert [name for name, pin in pins.items() if pin in (12, 22)] == ["panel.yes", "panel.no"]
