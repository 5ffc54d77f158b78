"""The routes for starting, watching and playing a game."""

import re

import msgspec
from flask import request

from web.api import Api
from web.port import Reader, Refused
from web.views import Body, DeviceView, TableView


class Answer(Body, frozen=True):
    question: int
    choice: str


class Pause(Body, frozen=True):
    paused: bool


class Seat(Body, frozen=True):
    player: str


class Started(msgspec.Struct):
    id: int


class Judged(msgspec.Struct):
    verdict: str


class HealthReport(msgspec.Struct):
    status: str
    devices: dict[str, DeviceView]


def game_routes(api: Api) -> None:
    port = api.port

    @api.route("GET", "/api/health", reply=HealthReport)
    def health(reader: Reader) -> HealthReport:
        """Answers once the hub is serving, with the state of each device."""
        return HealthReport("ok", dict(port.health(reader)))

    @api.route("POST", "/api/games", body=port.start_lines, reply=Started, status=201)
    def start(reader: Reader) -> Started:
        """Starts a game. Replacing an unfinished one takes the host's key."""
        return Started(port.start(reader, api.line()))

    @api.route("GET", "/api/game", reply=port.table_view)
    def view(reader: Reader) -> TableView:
        """The table's view of the current game."""
        return port.view(reader)

    @api.route("POST", "/api/game/answer", body=[Answer])
    def answer(reader: Reader) -> None:
        """Answers the open question."""
        body = api.body(Answer)
        port.answer(reader, body.question, body.choice)

    @api.route("POST", "/api/game/pause", body=[Pause])
    def pause(reader: Reader) -> None:
        """Stops or resumes all judging. Resuming checks the table against the game."""
        port.pause(api.body(Pause).paused)

    @api.route("GET", "/api/camera.jpg", reply="image/jpeg", host=True)
    def picture(reader: Reader) -> bytes:
        """What the camera sees now."""
        return port.picture()


def move_routes(api: Api) -> None:
    port = api.port

    @api.route(
        "POST",
        "/api/game/moves",
        body=port.move_lines,
        reply=Judged,
        headers=["Idempotency-Key"],
        query=["after"],
    )
    def move(reader: Reader) -> Judged:
        """Judges a move, and answers once it is on disk. With `after`, the count of `moves` that the sender
        saw, a move that comes too late is refused."""
        key, after = request.headers.get("Idempotency-Key") or None, request.args.get("after")
        if key and len(key) > 200:
            raise Refused(400, "bad-field", "Idempotency-Key: keep it to 200 characters")
        if after is not None and not re.fullmatch(r"[0-9]{1,9}", after):
            raise Refused(400, "bad-field", "after: give the count of moves, as a whole number")
        return Judged(port.move(reader, api.line(), key, None if after is None else int(after)))

    @api.route("PUT", "/api/game/moves/<int:number>", body=port.move_lines, reply=Judged)
    def correct(reader: Reader, number: int) -> Judged:
        """Replaces one of the view's `recent` moves. What follows it is judged again."""
        return Judged(port.correct(reader, number, api.line()))

    @api.route("DELETE", "/api/game/moves/<int:number>")
    def undo(reader: Reader, number: int) -> None:
        """Takes back one of the view's `recent` moves. What follows it is judged again."""
        port.undo(reader, number)


def seat_routes(api: Api) -> None:
    port = api.port

    @api.route("POST", "/api/seats/take", body=[Seat])
    def take(reader: Reader) -> None:
        """Gives a free seat to this device, which is known by its cookie."""
        port.take_seat(reader, api.body(Seat).player)

    @api.route("POST", "/api/seats/free", body=[Seat])
    def free(reader: Reader) -> None:
        """Frees a seat. Another device's takes the host's key."""
        port.free_seat(reader, api.body(Seat).player)
