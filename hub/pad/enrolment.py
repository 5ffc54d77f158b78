"""Stick, tap, and say what it is. Each sticker is saved at once, so the job can be left at any time."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from firmware.wiring import BUTTONS
from hub.formats.errors import BadInput, NotNow
from hub.pad.context import PadContext
from hub.pad.game_taps import GameTaps
from hub.store.stickers import Piece

# Seconds. The pad goes back to the game by itself once the page or the command has gone away.
LEASE = 15.0
Clash = Literal["refuse", "replace", "add"]


@dataclass(frozen=True)
class Row:
    """A piece, how many of it there are, and the stickers that it has."""

    piece: Piece
    wanted: int
    uids: tuple[str, ...]

    @property
    def missing(self) -> int:
        return max(self.wanted - len(self.uids), 0)


class Enrolment:
    """While real cards are in play, nothing that it shows or refuses tells which of them are held."""

    def __init__(self, pad: PadContext, games: Mapping[str, GameTaps]) -> None:
        self.taps = 0
        self.uid: str | None = None
        self._pad = pad
        self._games = games.values()
        self._until = float("-inf")

    @property
    def listening(self) -> bool:
        return self._pad.session.now < self._until

    def listen(self, listening: bool) -> None:
        if not (listening and self.listening):
            self.uid = None
        self._until = self._pad.session.now + LEASE if listening else float("-inf")

    def renew(self) -> None:
        if self.listening:
            self.listen(True)

    def tapped(self, uid: str) -> None:
        self.taps += 1
        self.uid = uid

    def meaning(self, uid: str) -> Piece | None:
        piece = self._pad.stickers.get(uid)
        return Piece(piece.kind) if piece and self._may_be_held(uid) else piece

    def rows(self) -> list[Row]:
        """Every piece of every box and every token, then whatever else has a sticker."""
        self._pad.stickers.refresh()
        secret = {uid for game in self._games for uid in game.unlisted()}
        # In order of their numbers, since the order of saving tells when a card was learnt.
        stuck = {
            uid: Piece(p.kind) if uid in secret else p for uid, p in sorted(self._pad.stickers.all().items())
        }
        expected = self._expected()
        pieces: list[Piece] = []
        for piece in (*expected, *stuck.values()):
            if piece not in pieces:
                pieces.append(piece)
        rows = [
            Row(piece, expected.count(piece), tuple(uid for uid in stuck if stuck[uid] == piece))
            for piece in pieces
        ]
        # A piece that is not in the box's list stands for one of those that are not known yet.
        others = Counter(row.piece.kind for row in rows if not row.wanted for _ in row.uids)
        rows = [
            Row(row.piece, max(row.wanted - others[row.piece.kind], 0), row.uids)
            if _is_unknown(row.piece)
            else row
            for row in rows
        ]
        return sorted(
            (row for row in rows if row.wanted or row.uids),
            key=lambda r: self._pad.stickers.kinds.all.index(r.piece.kind),
        )

    def assign(self, uid: str, piece: Piece, clash: Clash = "refuse") -> Piece:
        """Gives the piece as it is kept. Both `replace` and `add` let the sticker change piece.

        `replace` drops the piece's old stickers, unless it has copies: nothing tells which copy lost its own.
        """
        stickers = self._pad.stickers
        piece = stickers.kinds.checked(piece)
        for game in self._games:
            game.check_in_box(piece)
        row = next((row for row in self.rows() if row.piece == piece), Row(piece, 1, ()))
        before = stickers.get(uid)
        self._check_free(uid)
        if before == piece:
            return piece
        full = not _is_unknown(piece) and piece.kind != "other" and len(row.uids) >= max(row.wanted, 1)
        if clash == "refuse" and before and not _is_unknown(before):
            raise NotNow("sticker-taken", "this sticker is already on another piece; say whether to move it")
        if clash == "refuse" and full:
            raise NotNow(
                "piece-tagged", "that piece already has its sticker; say whether this one replaces it"
            )
        replaced = row.uids if full and clash == "replace" and row.wanted <= 1 else ()
        for old in replaced:
            self._check_free(old)
        stickers.keep({uid: piece}, replaced)
        return piece

    def forget(self, uid: str) -> None:
        self._pad.stickers.refresh()
        if self._pad.stickers.get(uid) is None:
            raise BadInput("no-such-sticker", f"no sticker {uid} is enrolled; look at the list again")
        self._check_free(uid)
        self._pad.stickers.forget([uid])

    def _may_be_held(self, uid: str) -> bool:
        piece = self._pad.stickers.get(uid)
        return piece is not None and any(game.may_be_held(piece) for game in self._games)

    def _check_free(self, uid: str) -> None:
        if self._may_be_held(uid):
            raise NotNow("card-in-play", "the cards are in play; change this sticker once the game is over")

    def _expected(self) -> list[Piece]:
        """With one entry for each sticker."""
        session = self._pad.session
        players = self._pad.match.start.players if session.follower else ()
        return [
            *(piece for game in self._games for piece in game.expected()),
            *(Piece("player", (name,)) for name in players),
            *(Piece("game", (game,)) for game in session.boxes.games),
            *(Piece("button", (button,)) for button in BUTTONS),
        ]


def _is_unknown(piece: Piece) -> bool:
    """Nobody has said which of its kind it is."""
    return piece == Piece(piece.kind) and piece.kind != "other"
