"""Stick, tap, and say what it is. Each sticker is saved at once, so the job can be left at any time."""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from firmware.wiring import BUTTONS
from hub.formats.errors import BadInput, NotNow
from hub.formats.lines import GAME_NAMES
from hub.games.moles.card_taps import NEW_CARD, Cards
from hub.pad.context import PadContext
from hub.rules import COLOURS, moles, tiles
from hub.store.stickers import KINDS, Piece, checked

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

    def __init__(self, pad: PadContext, cards: Cards) -> None:
        self.taps = 0
        self.uid: str | None = None
        self._pad = pad
        self._cards = cards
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
        return NEW_CARD if self._may_be_held(uid) else self._pad.stickers.get(uid)

    def rows(self) -> list[Row]:
        """Every piece of both boxes and every token, then whatever else has a sticker."""
        self._pad.stickers.refresh()
        secret = self._cards.secret
        # In order of their numbers, since the order of saving tells when a card was learnt.
        stuck = {uid: NEW_CARD if uid in secret else p for uid, p in sorted(self._pad.stickers.all().items())}
        expected = self._expected()
        pieces: list[Piece] = []
        for piece in (*expected, *stuck.values()):
            if piece not in pieces:
                pieces.append(piece)
        rows = [
            Row(piece, expected.count(piece), tuple(uid for uid in stuck if stuck[uid] == piece))
            for piece in pieces
        ]
        # A card that is not in the box's list, or is not known yet, is still one of the deck.
        others = sum(len(row.uids) for row in rows if row.piece.card and not row.wanted)
        rows = [Row(r.piece, max(r.wanted - others, 0), r.uids) if r.piece == NEW_CARD else r for r in rows]
        return sorted(
            (row for row in rows if row.wanted or row.uids), key=lambda r: KINDS.index(r.piece.kind)
        )

    def assign(self, uid: str, piece: Piece, clash: Clash = "refuse") -> None:
        """Both `replace` and `add` let the sticker change piece; `replace` drops the piece's old ones."""
        piece, stickers = checked(piece), self._pad.stickers
        self._check_in_box(piece)
        row = next((row for row in self.rows() if row.piece == piece), Row(piece, 1, ()))
        before = stickers.get(uid)
        self._check_free(uid)
        if before == piece:
            return
        full = piece not in (NEW_CARD, Piece("other")) and len(row.uids) >= max(row.wanted, 1)
        if clash == "refuse" and before not in (None, NEW_CARD):
            raise NotNow("sticker-taken", "this sticker is already on another piece; say whether to move it")
        if clash == "refuse" and full:
            raise NotNow(
                "piece-tagged", "that piece already has its sticker; say whether this one replaces it"
            )
        replaced = row.uids if full and clash == "replace" else ()
        for old in replaced:
            self._check_free(old)
        stickers.keep({uid: piece}, replaced)

    def forget(self, uid: str) -> None:
        self._pad.stickers.refresh()
        if self._pad.stickers.get(uid) is None:
            raise BadInput("no-such-sticker", f"no sticker {uid} is enrolled; look at the list again")
        self._check_free(uid)
        self._pad.stickers.forget([uid])

    def _may_be_held(self, uid: str) -> bool:
        piece = self._pad.stickers.get(uid)
        return self._cards.by_hand and piece is not None and piece.kind == "card"

    def _check_free(self, uid: str) -> None:
        if self._may_be_held(uid):
            raise NotNow("card-in-play", "the cards are in play; change this sticker once the game is over")

    def _check_in_box(self, piece: Piece) -> None:
        known = [tile.id for tile in self._pad.session.boxes.box(tiles.NAME).tiles]
        for name in piece.names if piece.kind in ("tile", "picture", "easel") else ():
            if name not in known:
                message = (
                    f"the box has no tile {name!r}; add it under My box, or use one of {', '.join(known)}"
                )
                raise BadInput("sticker-no-tile", message, piece=name)

    def _expected(self) -> list[Piece]:
        """With one entry for each sticker. Stand-in cards and easels are not the ones in the family's box."""
        session = self._pad.session
        meadow, forest = session.boxes.box(moles.NAME), session.boxes.box(tiles.NAME)
        ends = sorted(permutations(COLOURS, 2), key=lambda end: sorted(map(COLOURS.index, end)))
        return [
            *(Piece("mole", end) for end in ends),
            *(Piece("card", card=card) for card in meadow.real_cards),
            *[NEW_CARD] * (len(meadow.deck) - len(meadow.real_cards)),
            *(Piece("tile", (tile.id,)) for tile in forest.tiles for _ in range(tile.count)),
            *(Piece("picture", (tile.id,)) for tile in forest.tiles),
            *(Piece("easel", tuple(sorted(e))) for e in forest.easels if "easels" not in forest.stand_in),
            *(
                Piece("player", (name,))
                for name in (self._pad.match.start.players if session.follower else ())
            ),
            *(Piece("game", (game,)) for game in GAME_NAMES),
            *(Piece("button", (button,)) for button in BUTTONS),
        ]
