"""All that the hub knows of Up and Down."""

from typing import TYPE_CHECKING

from hub.games.game import Game, Stickered
from hub.games.moles import hint
from hub.games.moles.box import MolesBox
from hub.games.moles.cards import SecretCards, deal
from hub.games.moles.commentary import MolesCommentary
from hub.games.moles.follower import MoleFollower
from hub.games.moles.menu import MolesMenu
from hub.games.moles.narration import MolesNarration
from hub.games.moles.pieces import MolesPieces
from hub.games.moles.record import MolesRecord
from hub.games.moles.taps import MolesTaps
from hub.play.game import Play
from hub.rules.moles import NAME

if TYPE_CHECKING:
    from hub.api.game import GameApi
    from hub.demo.game import DemoGame
    from hub.kit.document import KitPages


def _api() -> "GameApi":
    from hub.games.moles.api import API

    return API


def _demo() -> "DemoGame":
    from hub.games.moles.demo import MolesDemo

    return MolesDemo()


def _kit() -> "KitPages":
    from hub.games.moles.kit import MolesKit

    return MolesKit()


GAME = Game(
    name=NAME,
    title="Up and Down",
    record=MolesRecord(),
    box=MolesBox,
    play=Play(deal, MoleFollower, MolesCommentary(), hint, SecretCards()),
    menu=MolesMenu,
    narration=MolesNarration,
    api=_api,
    demo=_demo,
    kit=_kit,
    stickers=Stickered(MolesPieces(), MolesTaps),
)
