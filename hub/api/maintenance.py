"""Looks after the box: its backups, what it says of its disk, its key and its power."""

import logging
import secrets
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from hub.api.auto_backup import AutoBackup
from hub.api.gateway import Gateway
from hub.devices.power import Power
from hub.dialog.notices import Priority
from hub.formats.errors import BadInput, NotNow, NotSaved
from hub.play.events import Health
from hub.play.key_requests import KeyRequests, PendingKey
from hub.play.session import Session
from hub.store import copies, restoring
from hub.store.backup import backup_name
from hub.store.error_log import read_errors
from hub.store.files import MEGABYTE, saving
from hub.store.folder import Folder
from hub.store.recovery import Mended, write_mended_backup
from web.port import Reader
from web.routes.maintenance import KeyRequest, MaintenanceView

STORAGE = "storage"
log = logging.getLogger(__name__)


class Maintenance:
    """Whoever runs the hub opens it afresh once `reopening` is set."""

    def __init__(
        self, gateway: Gateway, session: Session, folder: Folder, key: str | None, power_off: Sequence[str]
    ) -> None:
        self.power = Power(power_off, self._say)
        self.auto_backup = AutoBackup(folder, self._backed_up)
        self.key_requests = KeyRequests(session)
        self.reopening = threading.Event()
        self._gateway = gateway
        self._session = session
        self._folder = folder
        self._key = key
        self._opening = secrets.token_hex(8)
        self._busy = threading.Lock()
        self._game = _progress(session)
        self._log_was = (0, session.log.refusing)
        self._mended_lately = bool(folder.mended or folder.unmended)
        self._backup_refused = not folder.writable
        self._troubles = [(_code(mended), mended.part) for mended in folder.mended]
        self._troubles += [("not-mended", damage.part.name) for damage in folder.unmended]

    @property
    def _disk_refuses(self) -> bool:
        return self._backup_refused or self._session.log.refusing

    def start(self) -> None:
        """What opening the folder came to is said only now that there is a voice to say it."""
        for mended in self._folder.mended:
            log.error("%s was damaged, and is set aside in %s", mended.name, str(mended.aside))
        for damage in self._folder.unmended:
            log.error("%s is damaged, and the disk will not let it be mended", damage.path.name)
        for code, part in dict.fromkeys(self._troubles):
            self._say(code, part=part)
        if self._folder.restored:
            self._say("backup-restored")
        if self._disk_refuses:
            self._say("not-saved" if self._session.log.refusing else "backup-failed")
        self.auto_backup.start()

    def stop(self) -> None:
        self.auto_backup.stop()

    def view(self, reader: Reader) -> MaintenanceView:
        words, data = self._gateway.words(reader.language), self._folder.path
        troubles = [words.say(code, {"part": part}) for code, part in dict.fromkeys(self._troubles)]
        return MaintenanceView(
            opening=self._opening,
            troubles=troubles + ([words.say("fault-disk-full")] if self._disk_refuses else []),
            backups=len(copies.backups(data)),
            free_megabytes=self._folder.free_space() // MEGABYTE,
            can_shut_down=self.power.fitted,
        )

    def backup(self) -> tuple[str, IO[bytes]]:
        with self._alone(), ExitStack() as until_done:
            file = until_done.enter_context(tempfile.TemporaryFile())
            if write_mended_backup(self._folder.path, file, self._folder.inventory):
                self._troubles.append(("backup-mended", ""))
                self._say("backup-mended")
            file.flush()
            until_done.pop_all()
        return backup_name(), file

    def restore(self, file: IO[bytes]) -> Callable[[], None]:
        with self._alone(), tempfile.TemporaryFile() as whole:
            shutil.copyfileobj(file, whole)
            restoring.prepare(self._folder.path, whole, self._folder.inventory)
            self._gateway.loop.frozen = True  # whatever changed from now on would be set aside
        return self.reopening.set

    def check_not_restoring(self) -> None:
        if self._gateway.loop.frozen:
            raise NotNow("stopping", "a backup is being restored; try again in a moment")

    def errors(self) -> bytes:
        return read_errors(self._folder.path)

    def shut_down(self) -> None:
        self.power.off()

    def key(self) -> str | None:
        return self._key

    def ask_for_key(self, reader: Reader, address: str) -> KeyRequest:
        def ask(_: Session) -> KeyRequest:
            if self._key is None:
                raise NotNow("no-key-needed", "the demo needs no key")
            return self._told(self.key_requests.request(reader.device, address))

        return self._gateway.call(ask)

    def key_request(self, reader: Reader) -> KeyRequest:
        return self._gateway.read(lambda _: self._told(self.key_requests.request_of(reader.device)))

    def _told(self, request: PendingKey) -> KeyRequest:
        return KeyRequest(request.state, request.number, self._key if request.state == "given" else None)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._busy, saving(Path(tempfile.gettempdir())):
            self.check_not_restoring()
            yield

    def _say(self, code: str, **values: str) -> None:
        """From any thread but the game's."""
        with suppress(NotNow):
            self._gateway.call(lambda session: session.notices.say(code, Priority.CORRECTION, **values))

    def _backed_up(self, error: BadInput | None) -> None:
        refuses = isinstance(error, NotSaved)
        if refuses and not self._disk_refuses:
            log.error("no backup could be made: the disk is full or read-only")
            self._say("backup-failed")
        self._backup_refused = refuses
        if self._folder.awaits_disk and not error:
            self.reopening.set()
        if error and error.code == "games-damaged":
            log.error("the games were found damaged during play")
            with suppress(NotSaved):
                self._folder.suspect()
                self.reopening.set()

    def after_event(self) -> None:
        session = self._session
        (was, had_ended), (game, ended) = self._game, _progress(session)
        self._game = game, ended
        replaced = game != was and was is not None and not had_ended
        if replaced or (ended and self._game != (was, had_ended)):
            self.auto_backup.request()
            self._mended_lately = False
        if (log_is := (session.log.failures, session.log.refusing)) != self._log_was:
            # Trying a backup finds out how the disk is: it makes room on a full one, and has damage mended.
            self._log_was = log_is
            self.auto_backup.request()
        # Not a `Health` event, whose notice says that the game goes on without the device.
        if self._disk_refuses or self._mended_lately:
            session.devices[STORAGE] = Health(
                STORAGE, "faulty", "disk-full" if self._disk_refuses else "mended"
            )
        else:
            session.devices.pop(STORAGE, None)


def _progress(session: Session) -> tuple[int | None, int]:
    """The game, and its count of entries once it has ended: a last claim may still follow."""
    if session.follower is None:
        return None, 0
    referee = session.referee
    return referee.match.id, referee.match.entries if referee.ended else 0


def _code(mended: Mended) -> str:
    return "mended-from-backup" if mended.restored else "mended-without-backup"
