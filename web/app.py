"""Puts the Flask application together."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any

from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from web.api import Api, json_response
from web.guard import guard
from web.openapi import Error, describe
from web.port import Port, Reader, Refused
from web.routes.events import event_routes
from web.routes.play import game_routes, move_routes, seat_routes

Area = Callable[[Api], None]
LARGEST_BODY = 256 * 1024


def create_app(port: Port, areas: Iterable[Area] = (), hosts: Collection[str] = ()) -> Flask:
    """`areas` add routes that need more of the hub than the port for playing."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    guard(app, hosts)
    api = Api(app, port)
    for area in (game_routes, move_routes, seat_routes, event_routes, *areas):
        area(api)
    description = cache(lambda: describe(api.routes))

    @api.route("GET", "/api/openapi.json", reply=dict)
    def openapi(reader: Reader) -> dict[str, Any]:
        """This description."""
        return description()

    app.register_error_handler(Refused, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    return app


def _refusal(error: Refused) -> Response:
    response = json_response(Error(error.code, str(error), error.detail), error.status)
    if error.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _http_error(error: HTTPException) -> Response:
    code, message = error.name.lower().replace(" ", "-"), error.description or error.name
    response = json_response(Error(code, message, message), error.code or 500)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response
