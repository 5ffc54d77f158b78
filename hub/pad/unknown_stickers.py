"""A sticker that was never enrolled, met in play. Whatever the answer, it is kept, so this is asked once."""

from contextlib import suppress
from dataclasses import replace

from firmware.wiring import BUTTONS
from hub.dialog.questions import Question
from hub.games.moles.card_taps import NEW_CARD, Cards
from hub.games.tiles.game import state_of
from hub.pad.context import PadContext
from hub.pad.pending_taps import Talk
from hub.rules import COLOURS, moles, tiles
from hub.store.stickers import Piece

NOT_A_CARD, THAT_IS_ALL, GO_BACK = "answer-not-a-card", "answer-that-is-all", "answer-sticker-again"
TOKENS = ("on-button", "on-player", "on-nothing")


class _WentBack(Exception):
    """A slip of the finger must not be kept for good."""


def _ask(question: Question) -> Talk[str]:
    answer = yield replace(question, choices=(*question.choices, GO_BACK))
    if answer == GO_BACK:
        raise _WentBack
    return answer


def identify(pad: PadContext, cards: Cards) -> Talk[tuple[Piece, str | None]]:
    """What the sticker is on and, if that is a card, who holds it. A card's face is not asked here."""
    pieces = ("on-mole",) if pad.match.game == moles.NAME else ("on-tile", "on-easel", "on-picture")
    kinds = Question("new-sticker", (*pieces, *TOKENS))
    while True:
        with suppress(_WentBack):
            if cards.by_hand:
                holders = (*cards.likely_holders(), NOT_A_CARD)
                if (holder := (yield Question("new-sticker-card", holders, kind="player"))) != NOT_A_CARD:
                    return NEW_CARD, holder
            kind = (yield from _ask(kinds)) if cards.by_hand else (yield kinds)
            return (yield from _piece(pad, kind.removeprefix("on-"))), None


def _piece(pad: PadContext, kind: str) -> Talk[Piece]:
    box = pad.session.boxes.box(tiles.NAME)
    match kind:
        case "mole":
            end = yield from _ask(Question("sticker-end", COLOURS, kind="piece"))
            others = tuple(colour for colour in COLOURS if colour != end)
            return Piece(
                "mole", (end, (yield from _ask(Question("sticker-other-end", others, kind="piece"))))
            )
        case "tile" | "picture":
            shows = yield from _ask(Question("sticker-shows", tuple(t.id for t in box.tiles), kind="piece"))
            return Piece("tile" if kind == "tile" else "picture", (shows,))
        case "easel":
            return (yield from _easel(pad, box.pictures()))
        case "button":
            button = yield from _ask(Question("sticker-button", tuple(f"button-{name}" for name in BUTTONS)))
            return Piece("button", (button.removeprefix("button-"),))
        case "player":
            player = yield from _ask(Question("sticker-player", pad.match.start.players, kind="player"))
            return Piece("player", (player,))
    return Piece("other")


def _easel(pad: PadContext, pictures: list[str]) -> Talk[Piece]:
    """An easel for the other way of playing is longer or shorter, so people say when it ends."""
    chosen: list[str] = []
    usual = len(state_of(pad.match).start.easels[0])
    while left := [picture for picture in pictures if picture not in chosen]:
        choices = (THAT_IS_ALL, *left) if len(chosen) >= usual else (*left, *[THAT_IS_ALL] * bool(chosen))
        picture = yield from _ask(Question("sticker-easel", choices, {"count": len(chosen) + 1}, "piece"))
        if picture == THAT_IS_ALL:
            break
        chosen.append(picture)
    return Piece("easel", tuple(chosen))
