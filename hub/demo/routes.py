"""The routes that move the simulated pieces."""

from hub.demo.table import DemoTable
from hub.site.desk import Desk
from web.api import Api
from web.port import Reader
from web.routes.play import Body


class Touch(Body):
    place: str


def demo_routes(api: Api, desk: Desk, table: DemoTable) -> None:
    @api.route("POST", "/api/demo/touch", body=[Touch])
    def touch(reader: Reader) -> None:
        """A simulated hand turns over the piece at a place. The hub learns of it through the camera."""
        place = api.body(reader, Touch).place
        desk.read(reader, lambda _: table.touch(place))
