"""A sticker that was never enrolled, met in play. Whatever the answer, it is kept, so this is asked once."""

from firmware.wiring import BUTTONS
from hub.dialog.questions import Question
from hub.games.tiles.game import state_of
from hub.pad.cards import NEW_CARD, Cards
from hub.pad.errands import Talk
from hub.pad.scene import Scene
from hub.rules import COLOURS, moles
from hub.rules.trail import HOUSE, SPECIALS
from hub.store.tags import Piece
from vision.reading import BACK

NOT_A_CARD, THAT_IS_ALL = "answer-not-a-card", "answer-that-is-all"
TOKENS = ("on-button", "on-player", "on-nothing")


def identify(scene: Scene, cards: Cards) -> Talk[tuple[Piece, str | None]]:
    """What the sticker is on and, if that is a card, who holds it. A card's face is not asked here."""
    if cards.by_hand:
        holder = yield Question("new-sticker-card", (*cards.likely_holders(), NOT_A_CARD), kind="player")
        if holder != NOT_A_CARD:
            return NEW_CARD, holder
    pieces = ("on-mole",) if scene.match.game == moles.NAME else ("on-tile", "on-easel", "on-picture")
    kind = yield Question("new-sticker", (*pieces, *TOKENS))
    return (yield from _piece(scene, kind.removeprefix("on-"))), None


def _piece(scene: Scene, kind: str) -> Talk[Piece]:
    faces = tuple(label for label in scene.follower.labels() if label != BACK)
    match kind:
        case "mole":
            end = yield Question("sticker-end", COLOURS, kind="piece")
            other = yield Question("sticker-other-end", tuple(c for c in COLOURS if c != end), kind="piece")
            return Piece("mole", (end, other))
        case "tile":
            return Piece("tile", ((yield Question("sticker-shows", faces, kind="piece")),))
        case "picture":
            return Piece("picture", ((yield Question("sticker-shows", faces, kind="piece")),))
        case "easel":
            return (yield from _easel(scene, [face for face in faces if face not in (HOUSE, *SPECIALS)]))
        case "button":
            button = yield Question("sticker-button", tuple(f"button-{name}" for name in BUTTONS))
            return Piece("button", (button.removeprefix("button-"),))
        case "player":
            return Piece(
                "player", ((yield Question("sticker-player", scene.match.start.players, kind="player")),)
            )
    return Piece("other")


def _easel(scene: Scene, pictures: list[str]) -> Talk[Piece]:
    """An easel for the other way of playing is longer or shorter, so people say when it ends."""
    chosen: list[str] = []
    usual = len(state_of(scene.match).start.easels[0])
    while left := [picture for picture in pictures if picture not in chosen]:
        choices = (THAT_IS_ALL, *left) if len(chosen) >= usual else (*left, *[THAT_IS_ALL] * bool(chosen))
        picture = yield Question("sticker-easel", choices, {"count": len(chosen) + 1}, "piece")
        if picture == THAT_IS_ALL:
            break
        chosen.append(picture)
    return Piece("easel", tuple(chosen))
