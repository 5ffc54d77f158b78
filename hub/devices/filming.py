"""`--save-film`: keeps each game as a case for `watch`, so that an owner can report a misreading."""

import json
import logging
import tempfile
from functools import partial
from pathlib import Path

from firmware.film import FilmWriter
from firmware.signals import DeviceFault, Frame
from hub.formats.errors import BadInput
from hub.play.jobs import JobQueue
from hub.play.session import Session
from hub.store.box import save_box
from hub.store.files import check_writable, saving, write_atomically
from hub.store.match import Match

BACKLOG = 30  # frames; past this a slow disk loses frames rather than hold up the camera
log = logging.getLogger(__name__)


class FilmCase:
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
        start.pop(self.match.format.sensed or "", None)
        expected = {"box": "box", "events": moves, **self.match.result()}
        for name, content in (("start", start), ("expected", expected)):
            write_atomically(self._folder / f"{name}.json", json.dumps(content, indent=1).encode())


class Filming(JobQueue):
    """A game that is resumed halfway is not filmed, since `watch` could not follow it."""

    supervised = False

    def __init__(self, folder: Path, session: Session) -> None:
        super().__init__("film")
        with saving(folder):
            folder.mkdir(parents=True, exist_ok=True)
        check_writable(folder / "film.mp4")
        self._folder, self._session = folder, session
        self._match: Match | None = None
        self._awaited: Match | None = None  # a new game, until its first frame
        self._case: FilmCase | None = None

    def after_event(self) -> None:
        follower = self._session.follower
        if follower and follower.referee.match is not self._match:
            self._match = follower.referee.match
            self.add(partial(self._take, self._match))

    def note_frame(self, frame: Frame) -> None:
        if len(self._jobs) < BACKLOG:
            self.add(partial(self._take, frame))

    def close(self) -> None:
        super().close()
        self._close()

    def _take(self, item: Frame | Match) -> None:
        """After a failure, what was filmed of this game is kept if it can be, and the next game is filmed."""
        try:
            self._film(item)
        except Exception as error:
            foreseen = isinstance(error, BadInput | DeviceFault)
            log.error(
                "the film was not saved whole: %s", str(error) if foreseen else error, exc_info=not foreseen
            )
            self._close()

    def _film(self, item: Frame | Match) -> None:
        if isinstance(item, Frame):
            awaited, self._awaited = self._awaited, None
            if awaited:
                self._case = FilmCase(self._folder, self._session, awaited, item)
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
