"""Says what a change to a box removes, beforehand or afterwards, and undoes the last one."""

import itertools
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hub.api.box.context import BoxContext
from hub.formats import names
from hub.formats.errors import NotNow
from hub.store import archive
from hub.store.archive import UnpackedBox
from hub.store.box import Loss
from vision.reading import Look
from web.port import Reader, Refused
from web.routes.box.contents import LastChange


@dataclass(frozen=True)
class _Change:
    id: int
    before: UnpackedBox
    after: UnpackedBox


class Changes:
    """Only the last change to each box is held, in memory, and only until the box changes again."""

    def __init__(self, context: BoxContext) -> None:
        self._context, self._boxes = context, context.boxes
        self._last: dict[str, _Change] = {}
        self._ids = itertools.count(1)

    def ask_first(self, reader: Reader, losses: Iterable[Loss]) -> None:
        """For a request that wants to be stopped if anything would go."""
        if said := self._worded(reader, losses):
            raise Refused(409, "box-would-lose", " ".join(said), "send it without `careful` to go ahead")

    @contextmanager
    def undoable(self, game: str) -> Iterator[None]:
        with self._boxes.lock:
            before = archive.snapshot(self._boxes, game)
            yield
            if (after := archive.snapshot(self._boxes, game)) != before:
                self._last[game] = _Change(next(self._ids), before, after)

    def last(self, reader: Reader, game: str) -> LastChange:
        with self._boxes.lock:
            change = self._standing(game)
        if change is None:
            return LastChange(None, [])
        before, after = change.before, change.after
        losses = [
            *before.box.lost_in(after.box),
            *unlearnt(before.look, after.look.labels if after.look else ()),
        ]
        if before.look is not after.look:  # a lesson is meant to replace the stand-ins
            losses = [loss for loss in losses if not loss.stand_in]
        return LastChange(change.id, self._worded(reader, losses))

    def undo(self, game: str, id_: int) -> None:
        with self._boxes.lock:
            if (change := self._standing(game)) is None or change.id != id_:
                raise NotNow("box-changed-since", "the box has changed since, so that cannot be undone")
            before, after = change.before, change.after
            look = None if before.look is after.look else before.look
            if look is not None:
                self._context.make_way(game)
            tags = None if before.tags == after.tags else before.tags
            archive.install(self._boxes, UnpackedBox(before.box, look, tags))
            del self._last[game]

    def _standing(self, game: str) -> _Change | None:
        """None if undoing it would also take away what has come since."""
        change, now = self._last.get(game), archive.snapshot(self._boxes, game)
        if change is None or now.box != change.after.box:
            return None
        return change if change.after.tags in (change.before.tags, now.tags) else None

    def _worded(self, reader: Reader, losses: Iterable[Loss]) -> list[str]:
        words = self._context.gateway.words(reader.language)
        return [words.say(loss.code, loss.values) for loss in losses]


def unlearnt(look: Look | None, labels: Iterable[str]) -> list[Loss]:
    """What the camera knows with this look, and would not with those labels."""
    kept = set(map(names.piece, labels))
    pieces = tuple(piece for piece in map(names.piece, look.labels if look else ()) if piece not in kept)
    return [Loss("box-loses-looks", {"pieces": pieces})] if pieces else []
