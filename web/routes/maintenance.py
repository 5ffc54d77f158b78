"""Looking after the box: backups, the host's key, the error log and the power."""

from collections.abc import Callable
from typing import IO, Literal, Protocol

import msgspec
from flask import Response, request, send_file

from web.api import Api, address
from web.limits import MIB
from web.port import Reader
from web.routes.page import screen

BYTES = "application/octet-stream"
# Ten thousand games pack into about 35 MiB.
LARGEST_BACKUP = 256 * MIB


class MaintenanceView(msgspec.Struct):
    """`opening` changes each time the hub opens its data, as it does after a restore."""

    opening: str
    troubles: list[str]
    backups: int  # made by the hub itself, and kept in its data folder
    free_megabytes: int
    can_shut_down: bool


class KeyRequest(msgspec.Struct):
    """The box says the number too, so that the host knows which phone is asking."""

    state: Literal["waiting", "given", "refused", "lapsed"]
    number: int
    key: str | None = None


class HostKey(msgspec.Struct):
    key: str | None  # None in the demo, which needs none


class MaintenancePort(Protocol):
    def view(self, reader: Reader) -> MaintenanceView: ...

    def backup(self) -> tuple[str, IO[bytes]]:
        """A name for it, and a file that goes once it is closed."""

    def restore(self, file: IO[bytes]) -> Callable[[], None]:
        """Gives what to call once the reply has been sent."""

    def check_not_restoring(self) -> None: ...

    def errors(self) -> bytes: ...

    def shut_down(self) -> None: ...

    def key(self) -> str | None: ...

    def ask_for_key(self, reader: Reader, address: str) -> KeyRequest: ...

    def key_request(self, reader: Reader) -> KeyRequest: ...


def maintenance_routes(api: Api, port: MaintenancePort) -> None:
    screen(api, "/care", "care.html", phrases=["care"])

    @api.app.before_request
    def refuse_what_a_restore_would_undo() -> None:
        if request.method not in ("GET", "HEAD"):
            with api.port.refusing(Reader("", api.language(), False)):
                port.check_not_restoring()

    @api.route("GET", "/api/care", reply=MaintenanceView)
    def view(reader: Reader) -> MaintenanceView:
        """How the stored data is faring."""
        return port.view(reader)

    @api.route("GET", "/api/backup", reply=BYTES, host=True)
    def backup(reader: Reader) -> Response:
        """The games, boxes and settings as one file, as `molehill backup` makes it."""
        name, file = port.backup()
        size = file.tell()
        file.seek(0)
        response = send_file(file, BYTES, as_attachment=True, download_name=name, conditional=False)
        response.content_length = size
        response.headers["Cache-Control"] = "no-store"
        return response

    @api.route("POST", "/api/restore", body=BYTES, host=True, largest=LARGEST_BACKUP)
    def restore(reader: Reader) -> Response:
        """Checks a backup whole, then opens it in place of the present state, which is set aside."""
        response = Response(status=204)
        response.call_on_close(port.restore(request.stream))
        return response

    @api.route("GET", "/api/errors", reply="text/plain", host=True)
    def errors(reader: Reader) -> bytes:
        """The error log, oldest first."""
        return port.errors()

    @api.route("POST", "/api/shutdown", host=True)
    def shut_down(reader: Reader) -> None:
        """Switches the box off, if its configuration says how."""
        port.shut_down()

    @api.route("GET", "/api/key", reply=HostKey, host=True)
    def key(reader: Reader) -> HostKey:
        """The host's key, to one who has it: a way to try it."""
        return HostKey(port.key())

    @api.route("POST", "/api/key/request", reply=KeyRequest, status=202)
    def ask(reader: Reader) -> KeyRequest:
        """Has the box ask whether this device may have the key. Only the box's own Yes can answer."""
        return port.ask_for_key(reader, address())

    @api.route("GET", "/api/key/request", reply=KeyRequest)
    def follow(reader: Reader) -> KeyRequest:
        """How this device's request stands, with the key once it is given."""
        return port.key_request(reader)
