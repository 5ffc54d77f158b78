"""A sticker that was never enrolled, met in play. Whatever the answer, it is kept, so this is asked once."""

from contextlib import suppress
from dataclasses import replace

from firmware.wiring import BUTTONS
from hub.dialog.flows import Asking, Cancelled
from hub.dialog.questions import Question
from hub.pad.context import PadContext
from hub.pad.game_taps import GameTaps
from hub.store.stickers import Piece

GO_BACK = "answer-sticker-again"
TOKENS = ("button", "player", "nothing")


def ask_or_go_back(question: Question) -> Asking[str]:
    """A slip of the finger must not be kept for good."""
    answer = yield replace(question, choices=(*question.choices, GO_BACK))
    if answer == GO_BACK:
        raise Cancelled
    return answer


def identify(pad: PadContext, game: GameTaps, uid: str) -> Asking[Piece | None]:
    """What the sticker is on, or None if the game's first guess has dealt with it."""
    kinds = Question("new-sticker", tuple(f"on-{kind}" for kind in (*game.asked_kinds, *TOKENS)))
    while True:
        with suppress(Cancelled):
            guess = game.first_guess(uid)
            if guess and (yield from guess):
                return None
            kind = ((yield from ask_or_go_back(kinds)) if guess else (yield kinds)).removeprefix("on-")
            return (yield from _token(pad, kind) if kind in TOKENS else game.identify(kind))


def _token(pad: PadContext, kind: str) -> Asking[Piece]:
    if kind == "button":
        button = yield from ask_or_go_back(
            Question("sticker-button", tuple(f"button-{name}" for name in BUTTONS))
        )
        return Piece("button", (button.removeprefix("button-"),))
    if kind == "player":
        player = yield from ask_or_go_back(Question("sticker-player", pad.match.start.players, kind="player"))
        return Piece("player", (player,))
    return Piece("other")
