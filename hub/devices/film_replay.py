"""Follows a game on a film's own clock, with no thread and nobody to answer questions."""

from firmware.signals import Frame
from hub.devices.camera_worker import target_of
from hub.dialog.questions import YES
from hub.play.events import CAMERA, Seen, Tick
from hub.play.follower import LONG_WAIT
from hub.play.session import Session


class FilmReplay:
    """The tracker and the session that `serve` uses, called in turn."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.found = False
        self._target = target_of(session)
        self._tracker = self._target.track()
        session.playing.expect(CAMERA, True)

    def show(self, frame: Frame) -> None:
        reading = self._tracker.see(frame.pixels, frame.at)
        self.found |= bool(reading and reading.found)
        self._pass(Seen(CAMERA, self._target.game, reading) if reading else Tick(), frame.at)

    def finish(self) -> None:
        """A move that was waiting for a hand to leave is judged on what the film showed."""
        self._pass(Tick(), self.session.now + LONG_WAIT)

    def _pass(self, event: Seen | Tick, at: float) -> None:
        dialog = self.session.dialog
        self.session.handle(event, at)
        while dialog.question and dialog.question.code in self.session.playing.assumed_yes:
            self.session.run(lambda _: dialog.answer(dialog.id, YES), at)
