"""The routes that tap the demo's simulated pad and press its buttons."""

from firmware.signals import ButtonName
from hub.demo.rig import DemoRig, RigView
from web.api import Api
from web.port import Reader
from web.routes.play import Body


class Tapping(Body):
    thing: str


class Pressing(Body):
    button: ButtonName


class Plugging(Body):
    plugged: bool


def rig_routes(api: Api, rig: DemoRig) -> None:
    @api.route("GET", "/api/demo/rig", reply=RigView)
    def view(reader: Reader) -> RigView:
        """What can be tapped now, and the simulated light and buzzer as their pins show them."""
        return rig.view(reader)

    @api.route("POST", "/api/demo/rig/tap", body=[Tapping])
    def tap(reader: Reader) -> None:
        """Brings a sticker to the simulated reader. The hub learns of it through the driver."""
        rig.tap(reader, api.body(reader, Tapping).thing)

    @api.route("POST", "/api/demo/rig/press", body=[Pressing])
    def press(reader: Reader) -> None:
        """Closes and opens a simulated button's contact."""
        rig.press(api.body(reader, Pressing).button)

    @api.route("POST", "/api/demo/rig/plug", body=[Plugging])
    def plug(reader: Reader) -> None:
        """Unplugs the simulated reader, or plugs it back in."""
        rig.plug(api.body(reader, Plugging).plugged)
