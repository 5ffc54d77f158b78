"""The routes that tap the demo's simulated pad and press its buttons."""

from firmware.signals import ButtonName
from hub.demo.rig import DemoRig, RigView
from web.api import Api
from web.port import Reader
from web.views import Body


class Tapping(Body, frozen=True):
    thing: str


class Pressing(Body, frozen=True):
    button: ButtonName


class Plugging(Body, frozen=True):
    plugged: bool


def rig_routes(api: Api, rig: DemoRig) -> None:
    @api.route("GET", "/api/demo/rig", reply=RigView)
    def view(reader: Reader) -> RigView:
        """What can be tapped now, and the simulated light and buzzer as their pins show them."""
        return rig.view(reader)

    @api.route("POST", "/api/demo/rig/tap", body=[Tapping])
    def tap(reader: Reader) -> None:
        """Brings a sticker to the simulated reader. The hub learns of it through the driver."""
        rig.tap(reader, api.body(Tapping).thing)

    @api.route("POST", "/api/demo/rig/press", body=[Pressing])
    def press(reader: Reader) -> None:
        """Closes and opens a simulated button's contact."""
        rig.press(api.body(Pressing).button)

    @api.route("POST", "/api/demo/rig/plug", body=[Plugging])
    def plug(reader: Reader) -> None:
        """Unplugs the simulated reader, or plugs it back in."""
        rig.plug(api.body(Plugging).plugged)
