"""The tap pad: hands each tap to whatever knows its kind of piece."""

import logging
from collections.abc import Callable
from typing import cast

from firmware.signals import PAD, ButtonName, Press, Tag
from hub.dialog.questions import Ask
from hub.formats.errors import BadInput, NotSaved
from hub.games.moles.card_taps import Cards
from hub.games.moles.pair_taps import Pairs
from hub.games.tiles.taps import Tiles
from hub.pad.context import SOURCE, PadContext
from hub.pad.enrolment import Enrolment
from hub.pad.pending_taps import PendingTap, Talk, TapQueue
from hub.pad.tap_matching import TapMatcher
from hub.pad.unknown_stickers import identify
from hub.play.events import Event, Token
from hub.store.stickers import BOX_OF, Piece

# Seconds. A piece that wavers over the pad, or is turned over above it, comes again sooner than this,
# and nobody plays the same piece twice so fast.
SAME_TAP = 2.5
PLAYED = ("mole", "tile", "easel")  # any other piece is a token, and so are these outside their game
log = logging.getLogger(__name__)


class Pad:
    """Moves wait for one another in one lane. Cards have their own, since they never hold up play."""

    def __init__(self, pad: PadContext, put: Callable[[Event], None]) -> None:
        session = pad.session
        self._pad = pad
        self._put = put
        self._moves, self._aside = TapQueue(session.notices), TapQueue(session.notices)
        self._matcher = TapMatcher(pad, self._moves)
        self._pairs = Pairs(pad, self._moves, self._matcher)
        self._tiles = Tiles(pad, self._moves, self._matcher)
        self._cards = Cards(pad, self._aside)
        self.enrolment = Enrolment(pad, self._cards)
        self._game: int | None = None
        self._entries = 0
        self._last: tuple[object, float] = (None, 0.0)
        session.listeners.append(self._hear)
        session.watchers.append(self._watch)
        session.dialog.askers.insert(0, self._ask_first)
        session.dialog.askers.append(self._aside.ask)

    def _ask_first(self) -> Ask | None:
        session = self._pad.session
        if asked := self._moves.ask():
            return asked
        # Before the first move and after the last, the game's own questions would wait for ever for these.
        if session.follower and (session.referee.ended or session.referee.match.state is None):
            working = PAD in session.devices and session.devices[PAD].state == "ok"
            return self._aside.ask() or (self._pairs.ask_opening() if working else None)
        return None

    def _watch(self) -> None:
        pad = self._pad
        if pad.session.follower is None:
            return
        if pad.match.id != self._game:
            self._game, self._last = pad.match.id, (None, 0.0)
            # A game that was already over teaches no more: its stickers may have been changed since.
            self._entries = pad.match.entries if pad.session.referee.over else 0
            self._moves.clear()
            self._aside.clear()
            self._matcher.begin_game()
            self.enrolment.listen(False)
        self._matcher.keep_time()
        self._moves.advance()
        self._aside.advance()
        if pad.match.entries != self._entries:
            self._entries = pad.match.entries
            self.enrolment.listen(False)
            try:
                self._cards.learn_faces()
            except NotSaved as error:
                log.warning("a card's sticker was not learnt: %s", error)

    def _hear(self, event: Event) -> None:
        pad = self._pad
        if not isinstance(event, Tag) or event.reader != PAD:
            return
        if event.crowded:
            pad.refuse("one-at-a-time")
        if (uid := event.uid) is None:
            return
        try:
            pad.stickers.refresh()
        except BadInput as error:
            log.error("%s", error)
            raise BadInput("stickers-unreadable", str(error)) from error
        if self.enrolment.listening:
            self.enrolment.tapped(uid)
        elif piece := pad.stickers.get(uid):
            self._act_on(uid, piece)
        elif pad.session.unfinished:
            # With no other sensor it may be a move, and those after it would be judged wrongly without it.
            queue = self._aside if pad.watched else self._moves
            self._mind_queue(queue)
            queue.add(PendingTap(uid, self._meet(uid), lambda: self._is_stranger(uid)))
        else:
            pad.refuse("sticker-unknown")

    def _mind_queue(self, queue: TapQueue) -> None:
        if queue.asking:
            self._pad.say("tap-waits")

    def _is_stranger(self, uid: str) -> bool:
        return self._pad.session.unfinished and self._pad.stickers.get(uid) is None

    def _meet(self, uid: str) -> Talk[None]:
        pad = self._pad
        before = pad.match.entries
        piece, holder = yield from identify(pad, self._cards)
        pad.stickers.keep({uid: piece})
        if piece.kind == "card":
            return self._cards.tapped(uid, holder)
        pad.say("sticker-learnt")
        moved_on = any(step.number > before and step.source != SOURCE for step in pad.match.steps)
        if piece.kind in BOX_OF and not moved_on:
            with self._moves.ahead():
                self._act_on(uid, piece)
        return None

    def _act_on(self, uid: str, piece: Piece) -> None:
        pad = self._pad
        if piece.kind == "button":
            self._put(Press(cast(ButtonName, piece.names[0])))
        elif piece.kind == "card":
            self._cards.tapped(uid)
        elif piece.kind == "other":
            pad.say("sticker-no-part")
        elif piece.kind == "picture" and self._tile_is_up():
            pad.refuse("too-late")
        elif piece.kind in PLAYED and pad.playing(BOX_OF[piece.kind]) and not pad.follower.paused:
            self._play(uid, piece)
        else:
            self._put(Token(piece.kind, ",".join(piece.names) if piece.kind == "easel" else piece.names[0]))

    def _tile_is_up(self) -> bool:
        """A picture token may answer a question, but must not name a tile that has been tapped already."""
        question = self._pad.session.dialog.question
        return len(self._moves) > 0 and not (question and question.kind == "piece")

    def _play(self, uid: str, piece: Piece) -> None:
        pad = self._pad
        if pad.session.referee.ended:
            return pad.refuse("game-over")
        if piece.kind == "easel":
            return self._tiles.easel_tapped(piece.names)
        same = frozenset(piece.names) if piece.kind == "mole" else uid
        (last, at), self._last = self._last, (same, pad.session.now)
        if last == same and pad.session.now - at < SAME_TAP:
            return pad.say("tap-counted")
        self._mind_queue(self._moves)
        if piece.kind == "mole":
            return self._pairs.tapped(*piece.names)
        return self._tiles.tapped(uid, piece.names[0])
