"""Where a request is handed to the game's thread, and a complaint is turned into a refusal."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

from hub.formats.errors import BadInput, NotNow, NotSaved, NotYours, as_bad_input
from hub.play.jobs import FileWriter
from hub.play.loop import Loop
from hub.play.session import Session
from hub.store.boxes import Boxes
from hub.words.catalogue import Words
from web.port import Reader, Refused

T = TypeVar("T")
_STATUS = {NotYours: 403, NotNow: 409, NotSaved: 507}


class Gateway:
    def __init__(self, loop: Loop, boxes: Boxes, files: FileWriter) -> None:
        self.loop = loop
        self.call, self.read = loop.call, loop.read
        self._files = files
        self._boxes = boxes

    def words(self, language: str) -> Words:
        return Words(language, self._boxes.name_of)

    @contextmanager
    def refusing(self, reader: Reader) -> Iterator[None]:
        try:
            with as_bad_input():
                yield
        except BadInput as error:
            words = self.words(reader.language)
            message = words.say(error.code if words.knows(error.code) else "bad-request", error.values)
            raise Refused(_STATUS.get(type(error), 400), error.code, message, str(error)) from error

    def needs_key(self, reader: Reader) -> Refused:
        detail = "this takes the host's key, which `molehill serve` prints; send Authorization: Bearer KEY"
        return Refused(401, "needs-key", self.words(reader.language).say("needs-key"), detail)

    def save(self, work: Callable[[Session], T]) -> T:
        """Like `call`, for work that changes a stored file: it returns once that is on the disk."""

        def change(session: Session) -> tuple[T, list[Future[None]]]:
            with self._files.awaited() as writes:
                return work(session), writes

        result, writes = self.loop.call(change)
        for write in writes:
            write.result()
        return result
