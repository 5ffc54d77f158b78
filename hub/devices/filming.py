"""`--save-film`: keeps each game as a case for `watch`, so that an owner can report a misreading."""

import json
import logging
import queue
import tempfile
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.film import FilmWriter
from firmware.signals import DeviceFault, Frame
from hub.formats.errors import BadInput
from hub.games import result
from hub.play.session import Session
from hub.store.box import save_box
from hub.store.files import check_writable, saving, write_atomically
from hub.store.match import Match

if TYPE_CHECKING:
    from hub.app.hub import Hub

BACKLOG = 30  # frames; past this a slow disk loses frames rather than hold up the camera
log = logging.getLogger(__name__)


class Case:
    """One game's folder: `film.mp4`, `start.json`, the `box`, and the hub's result as `expected.json`."""

    def __init__(self, folder: Path, session: Session, match: Match, first: Frame) -> None:
        self.match = match
        with saving(folder):
            self._folder = Path(tempfile.mkdtemp(dir=folder, prefix=f"game-{match.id}-"))
        save_box(self._folder / "box", session.boxes.box(match.game), session.boxes.look(match.game))
        self.film = FilmWriter(self._folder / "film.mp4", first)

    def close(self) -> None:
        self.film.close()
        start, *moves = self.match.record()
        start.pop("board", None)
        expected = {"box": "box", "events": moves, **result(self.match)}
        for name, content in (("start", start), ("expected", expected)):
            write_atomically(self._folder / f"{name}.json", json.dumps(content, indent=1).encode())


class Filming:
    """A game that is resumed halfway is not filmed, since `watch` could not follow it."""

    def __init__(self, folder: Path, session: Session) -> None:
        with saving(folder):
            folder.mkdir(parents=True, exist_ok=True)
        check_writable(folder / "film.mp4")
        self._folder, self._session = folder, session
        self._match: Match | None = None
        self._awaited: Match | None = None  # a new game, until its first frame
        self._case: Case | None = None
        self._queue: queue.SimpleQueue[Frame | Match | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="film", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def note_game(self) -> None:
        follower = self._session.follower
        if follower and follower.referee.match is not self._match:
            self._match = follower.referee.match
            self._queue.put(self._match)

    def note_frame(self, frame: Frame) -> None:
        if self._queue.qsize() < BACKLOG:
            self._queue.put(frame)

    def _run(self) -> None:
        while (item := self._queue.get()) is not None:
            try:
                self._take(item)
            except (BadInput, DeviceFault) as error:
                log.error("the film was not saved: %s", error)
        self._close()

    def _take(self, item: Frame | Match) -> None:
        if isinstance(item, Frame):
            awaited, self._awaited = self._awaited, None
            if awaited:
                self._case = Case(self._folder, self._session, awaited, item)
            if self._case:
                self._case.film.write(item)
        elif self._case and self._case.match.id == item.id:
            self._case.match = item
            if item.state and item.state.over:
                self._close()
        else:
            self._awaited = None if item.steps else item
            self._close()

    def _close(self) -> None:
        case, self._case = self._case, None
        if case:
            case.close()


def wire_filming(hub: "Hub", folder: Path) -> None:
    if hub.camera_worker is None:
        raise BadInput("no-picture", "--save-film: there is no camera to film with; name one with --camera")
    filming = Filming(folder, hub.session)
    hub.session.watchers.append(filming.note_game)
    hub.camera_worker.frame_listeners.append(filming.note_frame)
    hub.workers.insert(0, filming)
