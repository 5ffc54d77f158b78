"""The tap pad: hands each tap to whatever knows its kind of piece."""

import logging
from collections.abc import Mapping
from typing import cast

from firmware.signals import PAD, ButtonName, Press, Tag
from hub.dialog.flows import Flow
from hub.dialog.questions import Ask
from hub.formats.errors import BadInput
from hub.pad.context import SOURCE, PadContext
from hub.pad.enrolment import Enrolment
from hub.pad.game_taps import GameTaps
from hub.pad.tap_matching import TapMatcher
from hub.pad.unknown_stickers import identify
from hub.play.events import Event, Token
from hub.store.stickers import Piece

log = logging.getLogger(__name__)


class Pad:
    def __init__(self, pad: PadContext, games: Mapping[str, type[GameTaps]]) -> None:
        self._pad = pad
        self._matcher = TapMatcher(pad)
        self.games = {game: taps(pad, self._matcher) for game, taps in games.items()}
        self.enrolment = Enrolment(pad, self.games)
        self._game: int | None = None
        self._entries = 0

    def on_event(self, event: Event) -> None:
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
            queue = pad.aside if pad.watched else pad.moves
            pad.say_if_waiting(queue)
            queue.add(uid, self._meet(uid), lambda: pad.session.unfinished and not pad.stickers.get(uid))
        else:
            pad.refuse("sticker-unknown")

    def after_event(self) -> None:
        pad = self._pad
        if pad.session.follower is None:
            return
        if pad.match.id != self._game:
            self._game = pad.match.id
            # A game that was already over teaches no more: its stickers may have been changed since.
            self._entries = pad.match.entries if pad.session.referee.over else 0
            pad.moves.clear()
            pad.aside.clear()
            self._matcher.begin_game()
            self.enrolment.listen(False)
        self._matcher.keep_time()
        pad.moves.advance()
        pad.aside.advance()
        if pad.match.entries != self._entries:
            self._entries = pad.match.entries
            self.enrolment.listen(False)
            self.games[pad.match.game].after_move()

    def ask(self) -> Ask | None:
        pad, session = self._pad, self._pad.session
        if asked := pad.moves.ask():
            return asked
        # Before the first move and after the last, the game's own questions would wait for ever for these.
        if session.follower and (session.referee.ended or pad.match.state is None):
            return pad.aside.ask() or (
                self.games[pad.match.game].ask_opening() if session.works(PAD) else None
            )
        return None

    def _meet(self, uid: str) -> Flow:
        pad = self._pad
        before = pad.match.entries
        if (piece := (yield from identify(pad, self.games[pad.match.game], uid))) is None:
            return
        pad.stickers.keep({uid: piece})
        pad.say("sticker-learnt")
        moved_on = any(step.number > before and step.source != SOURCE for step in pad.match.steps)
        if piece.kind in pad.stickers.kinds.game_of and not moved_on:
            with pad.moves.ahead():
                self._act_on(uid, piece)

    def _act_on(self, uid: str, piece: Piece) -> None:
        pad = self._pad
        if game := pad.stickers.kinds.game_of.get(piece.kind):
            self.games[game].tapped(uid, piece)
        elif piece.kind == "button":
            pad.put(Press(cast(ButtonName, piece.names[0])))
        elif piece.kind == "other":
            pad.say("sticker-no-part")
        else:
            pad.put(Token(piece.kind, piece.names[0]))
