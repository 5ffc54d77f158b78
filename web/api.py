"""Declares a route once, for Flask and for the OpenAPI description."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec
from flask import Flask, Response, g, request

from web.port import Line, Port, Reader, Refused

T = TypeVar("T")
Handler = Callable[..., object]
JSON = "application/json"
DEVICE_COOKIE, LANGUAGE_COOKIE = "molehill-device", "molehill-language"
_A_YEAR = 365 * 24 * 3600


@dataclass(frozen=True)
class Route:
    """`body` and `reply` are msgspec types (several, if any will do), or a media type for raw bytes."""

    method: str
    path: str
    summary: str
    status: int
    body: Sequence[type] | str
    reply: type | str | None
    host: bool
    headers: Sequence[str] = field(default=())
    query: Sequence[str] = field(default=())


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype=JSON)


class Api:
    def __init__(self, app: Flask, port: Port) -> None:
        self.app = app
        self.port = port
        self.routes: list[Route] = []
        app.after_request(self._name_the_device)

    def route(
        self,
        method: str,
        path: str,
        *,
        body: Sequence[type] | str = (),
        reply: type | str | None = None,
        status: int = 200,
        host: bool = False,
        headers: Sequence[str] = (),
        query: Sequence[str] = (),
    ) -> Callable[[Handler], Handler]:
        """The handler gets the reader and the path's parts; its docstring is the route's summary."""

        def declare(handler: Handler) -> Handler:
            summary = " ".join((handler.__doc__ or "").split())
            route = Route(method, path, summary, status if reply else 204, body, reply, host, headers, query)
            self.routes.append(route)

            def serve(**parts: Any) -> Response:
                reader = self.reader()
                if host and not reader.host:
                    raise self.port.needs_key(reader)
                return _respond(route, handler(reader, **parts))

            self.app.add_url_rule(path, f"{method} {path}", serve, methods=[method])
            return handler

        return declare

    def reader(self) -> Reader:
        device = request.cookies.get(DEVICE_COOKIE, "")
        if not re.fullmatch(r"[\w-]{22,64}", device, re.ASCII):
            device = g.setdefault("new_device", secrets.token_urlsafe(18))
        languages = self.port.languages
        asked = (request.args.get("lang"), request.cookies.get(LANGUAGE_COOKIE))
        language = next((code for code in asked if code in languages), None)
        language = language or request.accept_languages.best_match(languages, languages[0])
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        return Reader(device, language, self.port.is_host(key if scheme.lower() == "bearer" else ""))

    def line(self, reader: Reader) -> Line:
        if request.mimetype != JSON:
            raise Refused(415, "not-json", f"send the body as JSON, with Content-Type: {JSON}")
        return self.port.parse(reader, request.get_data())

    def body(self, reader: Reader, kind: type[T]) -> T:
        try:
            return msgspec.convert(self.line(reader), kind)
        except msgspec.ValidationError as error:
            raise Refused(400, "bad-field", f"{error}; correct that field") from error

    @staticmethod
    def _name_the_device(response: Response) -> Response:
        if device := g.get("new_device"):
            response.set_cookie(DEVICE_COOKIE, device, max_age=_A_YEAR, httponly=True, samesite="Lax")
        return response


def _respond(route: Route, value: object) -> Response:
    if isinstance(value, Response):
        return value
    if route.reply is None:
        return Response(status=204)
    if isinstance(value, bytes) and isinstance(route.reply, str):
        return Response(value, route.status, mimetype=route.reply)
    return json_response(value, route.status)
