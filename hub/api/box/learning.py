"""Fills a box as it is played with, and as its stickers are enrolled."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from hub.formats.errors import BadInput
from hub.formats.lines import Line
from hub.play.jobs import JobQueue
from hub.play.session import Session
from hub.store.box import B, Box
from hub.store.boxes import Boxes
from hub.store.match import Match
from hub.store.stickers import Piece

F = TypeVar("F")


class Learning(ABC, Generic[B, F]):
    """What one game can find out about its box."""

    @abstractmethod
    def public(self, match: Match) -> list[F]:
        """All that its moves have shown to everyone."""

    def entered(self, match: Match, given: Line) -> list[F]:
        """What people gave in its start line."""
        return []

    def afterwards(self, match: Match) -> list[F]:
        """What stops being a secret once another game has begun."""
        return []

    def enrolled(self, piece: Piece) -> list[F]:
        """What the owner entered for a sticker, which may be on another game's piece."""
        return []

    @abstractmethod
    def added(self, box: B, found: F, language: str) -> B: ...

    @abstractmethod
    def removed(self, box: B, found: F) -> B: ...


class StickerLearner:
    def __init__(self, boxes: Boxes, games: Mapping[str, Learning[Any, Any]], language: str) -> None:
        self._boxes = boxes
        self._games = games
        self._language = language

    def note(self, piece: Piece) -> None:
        for game, learning in self._games.items():
            for found in learning.enrolled(piece):
                with suppress(BadInput):  # a full box must not refuse a sticker that is already saved
                    self._boxes.change(game, partial(learning.added, found=found, language=self._language))


class BoxLearner:
    def __init__(
        self, session: Session, games: Mapping[str, Learning[Any, Any]], jobs: JobQueue, language: str
    ) -> None:
        self._session = session
        self._games = games
        self._jobs = jobs
        self._language = language
        self._match = match = session.referee.match if session.follower else None
        self._found = games[match.game].public(match) if match and match.game in games else []
        # What this game has put into its box, so that a move which is taken back takes it out again.
        self._added: set[object] = set()
        self._box: Box | None = None

    def after_event(self) -> None:
        if (follower := self._session.follower) is None:
            return
        match, before = follower.referee.match, self._match
        if (box := self._session.boxes.box(match.game)) is not self._box:
            self._box = box
            follower.note_box(box)
        if match is before:
            return
        self._match, learning = match, self._games.get(match.game)
        if before is None or before.id != match.id:
            # Not sooner: the end of a game can be undone, and its cards are then secret again.
            if before and before.game in self._games:
                self._note(before.game, self._games[before.game].afterwards(before), [])
            self._found, self._added = [], set()
            self._note(match.game, learning.entered(match, self._session.given) if learning else [], [])
        known, found = self._found, learning.public(match) if learning else []
        self._note(match.game, [f for f in found if f not in known], [f for f in known if f not in found])
        self._found = found

    def _note(self, game: str, found: list[object], withdrawn: list[object]) -> None:
        learning, added = self._games.get(game), self._added
        if learning is None or not (found or withdrawn):
            return

        def edit(box: Box) -> Box:
            for each in added.intersection(withdrawn):
                box = learning.removed(box, each)
            added.difference_update(withdrawn)
            for each in found:
                if (fuller := learning.added(box, each, self._language)) != box:
                    box = fuller
                    added.add(each)
            return box

        self._jobs.add(partial(self._session.boxes.change, game, edit))
