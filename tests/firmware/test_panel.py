import threading

import pytest
from gpiozero import DigitalOutputDevice

from firmware.panel import LIGHTS, TICK, TONES
from firmware.signals import DeviceFault, Press
from firmware.wiring import BUTTONS, PanelWiring, Wiring
from tests.support.sim.clock import VirtualClock
from tests.support.sim.rig import SimRig


class OpenPanel:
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
def open_panel():
    return OpenPanel()


@pytest.mark.parametrize("bounces", [0, 1, 40])
def test_each_press_counts_once_however_it_bounces(open_panel, bounces):
    buttons = [*BUTTONS, "no", "no"]
    for button in buttons:
        open_panel.controls.press(button, bounces)
    assert open_panel.presses == [Press(button) for button in buttons]


def test_lgpio_is_asked_for_a_short_debounce(open_panel):
    assert open_panel.rig.header.pin(26).bounce == 0.02


def test_an_exception_in_the_callback_stays_out_of_the_edge_thread(caplog):
    heard = []

    def on_press(press):
        heard.append(press.button)
        raise RuntimeError("the queue is on fire")

    open_panel = OpenPanel(on_press)
    open_panel.controls.press("yes")  # Mock pins call back on this thread, so a leak would fail here.
    open_panel.controls.press("no")
    assert heard == ["yes", "no"]
    assert "the queue is on fire" in caplog.text


def test_a_stuck_button_can_be_named(open_panel):
    open_panel.controls.hold("status", down=True)
    assert open_panel.panel.held() == ["status"]


def test_every_light_has_its_own_rhythm(open_panel):
    rhythms = set()
    for light in LIGHTS:
        open_panel.panel.show(light)
        rhythms.add(tuple(map(bool, open_panel.watch("lit", 4))))
    assert len(rhythms) == len(LIGHTS)


@pytest.mark.parametrize("common_anode", [False, True])
def test_colours_on_either_kind_of_led(common_anode):
    open_panel = OpenPanel(common_anode=common_anode)
    open_panel.panel.show("ready")
    assert set(open_panel.watch("lit", 2)) == {("green",)}
    assert open_panel.rig.header.pin(16).state == (not common_anode)
    open_panel.panel.show("fault")
    assert set(open_panel.watch("lit", 2)) == {("red",), ()}


@pytest.mark.parametrize("tone", TONES)
def test_a_tone_is_short_and_holds_nobody_up(open_panel, tone):
    threads = set(threading.enumerate())
    open_panel.panel.play(tone)
    open_panel.panel.tick()
    assert open_panel.rig.clock.monotonic() == 0
    heard = open_panel.watch("hertz", 1)
    assert set(heard) == {0} | {hertz for hertz, _ in TONES[tone]}
    assert not any(heard[30:])
    assert set(threading.enumerate()) <= threads


def test_closing_silences_it_and_it_opens_again(open_panel):
    open_panel.panel.play("win")
    open_panel.panel.show("ready")
    open_panel.panel.tick()
    open_panel.panel.close()
    open_panel.controls.press("yes")
    assert (open_panel.controls.hertz, open_panel.controls.lit, open_panel.presses) == (0, (), [])
    open_panel.panel.open()
    open_panel.controls.press("yes")
    assert (open_panel.watch("lit", TICK), open_panel.presses) == ([("green",)], [Press("yes")])


def test_parts_may_be_left_out():
    open_panel = OpenPanel(buzzer="none", red="none", repeat="none")
    open_panel.panel.play("tap")
    open_panel.panel.show("attention")
    assert open_panel.watch("lit", TICK) == [("green",)]


def test_a_busy_pin_is_named_and_the_others_are_freed(open_panel):
    open_panel.panel.close()
    with (
        DigitalOutputDevice(12, pin_factory=open_panel.rig.header.factory()),
        pytest.raises(DeviceFault, match=r"panel\.buzzer cannot have GPIO 12"),
    ):
        open_panel.panel.open()
    DigitalOutputDevice(5, pin_factory=open_panel.rig.header.factory()).close()
