import threading

import pytest
from gpiozero import DigitalOutputDevice

from firmware.panel import LIGHTS, TICK, TONES
from firmware.signals import DeviceFault, Press
from firmware.wiring import BUTTONS, PanelWiring, Wiring
from tests.support.sim.clock import VirtualClock
from tests.support.sim.rig import SimRig


class Desk:
    def __init__(self, on_press=None, **wiring):
        self.rig = SimRig(VirtualClock(), wiring=Wiring(panel=PanelWiring(**wiring)))
        self.controls, self.presses = self.rig.controls, []
        self.panel = self.rig.panel(on_press or self.presses.append)
        self.panel.open()

    def watch(self, what, seconds):
        seen = []
        for _ in range(round(seconds / TICK)):
            self.panel.tick()
            seen.append(getattr(self.controls, what))
            self.rig.clock.sleep(TICK)
        return seen


@pytest.fixture
def desk():
    return Desk()


@pytest.mark.parametrize("bounces", [0, 1, 40])
def test_each_press_counts_once_however_it_bounces(desk, bounces):
    buttons = [*BUTTONS, "no", "no"]
    for button in buttons:
        desk.controls.press(button, bounces)
    assert desk.presses == [Press(button) for button in buttons]


def test_lgpio_is_asked_for_a_short_debounce(desk):
    assert desk.rig.header.pin(26).bounce == 0.02


def test_an_exception_in_the_callback_stays_out_of_the_edge_thread(caplog):
    heard = []

    def on_press(press):
        heard.append(press.button)
        raise RuntimeError("the queue is on fire")

    desk = Desk(on_press)
    desk.controls.press("yes")  # Mock pins call back on this thread, so a leak would fail here.
    desk.controls.press("no")
    assert heard == ["yes", "no"]
    assert "the queue is on fire" in caplog.text


def test_a_stuck_button_can_be_named(desk):
    desk.controls.hold("status", down=True)
    assert desk.panel.held() == ["status"]


def test_every_light_has_its_own_rhythm(desk):
    rhythms = set()
    for light in LIGHTS:
        desk.panel.show(light)
        rhythms.add(tuple(map(bool, desk.watch("lit", 4))))
    assert len(rhythms) == len(LIGHTS)


@pytest.mark.parametrize("common_anode", [False, True])
def test_colours_on_either_kind_of_led(common_anode):
    desk = Desk(common_anode=common_anode)
    desk.panel.show("ready")
    assert set(desk.watch("lit", 2)) == {("green",)}
    assert desk.rig.header.pin(16).state == (not common_anode)
    desk.panel.show("fault")
    assert set(desk.watch("lit", 2)) == {("red",), ()}


@pytest.mark.parametrize("tone", TONES)
def test_a_tone_is_short_and_holds_nobody_up(desk, tone):
    threads = set(threading.enumerate())
    desk.panel.play(tone)
    desk.panel.tick()
    assert desk.rig.clock.monotonic() == 0
    heard = desk.watch("hertz", 1)
    assert set(heard) == {0} | {hertz for hertz, _ in TONES[tone]}
    assert not any(heard[30:])
    assert set(threading.enumerate()) <= threads


def test_closing_silences_it_and_it_opens_again(desk):
    desk.panel.play("win")
    desk.panel.show("ready")
    desk.panel.tick()
    desk.panel.close()
    desk.controls.press("yes")
    assert (desk.controls.hertz, desk.controls.lit, desk.presses) == (0, (), [])
    desk.panel.open()
    desk.controls.press("yes")
    assert (desk.watch("lit", TICK), desk.presses) == ([("green",)], [Press("yes")])


def test_parts_may_be_left_out():
    desk = Desk(buzzer="none", red="none", repeat="none")
    desk.panel.play("tap")
    desk.panel.show("attention")
    assert desk.watch("lit", TICK) == [("green",)]


def test_a_busy_pin_is_named_and_the_others_are_freed(desk):
    desk.panel.close()
    with (
        DigitalOutputDevice(12, pin_factory=desk.rig.header.factory()),
        pytest.raises(DeviceFault, match=r"panel\.buzzer cannot have GPIO 12"),
    ):
        desk.panel.open()
    DigitalOutputDevice(5, pin_factory=desk.rig.header.factory()).close()
