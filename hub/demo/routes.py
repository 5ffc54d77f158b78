"""The routes that move the simulated pieces. The hub learns of each move through the camera."""

from collections.abc import Callable
from typing import Literal

from hub.api.gateway import Gateway
from hub.demo.openings import start_short_game
from hub.demo.player import Family
from hub.demo.runner import DemoRunner, check_playable
from hub.demo.table import DemoTable
from hub.formats import names
from web.api import Api
from web.port import Reader, Refused
from web.routes.hints import Name
from web.routes.play import Body, Started
from web.views import View


class ShortGame(Body):
    game: Literal["up-and-down", "chien-bleu"]


class Touch(Body):
    place: Name


class Mischief(Body):
    hand: bool | None = None
    shadow: bool | None = None
    wrong_move: bool | None = None


class DemoView(View, frozen=True):
    busy: bool  # the simulated players are playing a turn or tidying
    hand: bool
    shadow: bool
    wrong_move: bool
    places: dict[str, tuple[float, float]]  # where each lies in the camera's picture, from 0 to 1
    trouble: str | None  # why the simulated table cannot play this game


def table_routes(
    api: Api, gateway: Gateway, table: DemoTable, errands: DemoRunner, taught: Callable[[], None]
) -> None:
    """`taught` waits until both boxes are."""

    @api.route("GET", "/api/demo", reply=DemoView)
    def view(reader: Reader) -> DemoView:
        """The simulated table and its switches. Only the demo has this route."""
        scene, family = table.table.scene(), errands.family
        width, height = scene.layout.view.size
        places = {
            place: (round(x / width, 3), round(y / height, 3)) for place, (x, y) in scene.centres.items()
        }
        return DemoView(
            busy=errands.busy,
            hand=family.hand,
            shadow=table.shadow,
            wrong_move=family.wrong_move,
            places=places,
            trouble=_trouble(gateway, reader),
        )

    @api.route("POST", "/api/demo/start", body=[ShortGame], reply=Started, status=201)
    def start(reader: Reader) -> Started:
        """Starts a short game with hints on."""
        game = api.body(reader, ShortGame).game
        taught()
        return Started(gateway.call(reader, lambda session: start_short_game(session, game)))

    @api.route("POST", "/api/demo/touch", body=[Touch])
    def touch(reader: Reader) -> None:
        """A simulated hand turns over the piece at a place."""
        place = api.body(reader, Touch).place
        with gateway.refusing(reader):
            errands.check_free()
            table.touch(names.place(place))

    @api.route("POST", "/api/demo/swap", body=[Touch])
    def swap(reader: Reader) -> None:
        """Once the swap has been named, exchanges it with the face-down tile at a place."""
        place = api.body(reader, Touch).place
        with gateway.refusing(reader):
            errands.check_free()
            table.swap(names.place(place))

    @api.route("POST", "/api/demo/tidy")
    def tidy(reader: Reader) -> None:
        """Puts right whatever differs from the game. If nothing does, turns the path down: a pass."""
        with gateway.refusing(reader):
            errands.begin(Family.tidy)

    @api.route("POST", "/api/demo/play-turn")
    def play_turn(reader: Reader) -> None:
        """The simulated players play the rest of this turn by the hints. It answers at once."""
        taught()
        with gateway.refusing(reader):
            errands.begin(Family.play_turn)

    @api.route("POST", "/api/demo/mischief", body=[Mischief])
    def mischief(reader: Reader) -> None:
        """Switches a shadow on or off, or a stray hand or a wrong move in each turn that is played."""
        wanted, family = api.body(reader, Mischief), errands.family
        if wanted.hand and not family.hand:
            family.wave()
        family.hand = family.hand if wanted.hand is None else wanted.hand
        family.wrong_move = family.wrong_move if wanted.wrong_move is None else wanted.wrong_move
        if wanted.shadow is not None:
            table.cast_shadow(wanted.shadow)


def _trouble(gateway: Gateway, reader: Reader) -> str | None:
    try:
        gateway.read(reader, check_playable)
    except Refused as refusal:
        return str(refusal) if refusal.code.startswith("demo-") else None
    return None
