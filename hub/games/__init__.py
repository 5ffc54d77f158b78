"""Each game's dealing, sensing and views, behind `Game`."""

from typing import Any

from hub.games.moles.game import UpAndDown
from hub.games.tiles.game import ChienBleu
from hub.play.game import Game
from hub.rules import moles as mole_rules
from hub.rules import tiles as tile_rules
from hub.store.match import Match

GAMES: dict[str, Game] = {mole_rules.NAME: UpAndDown(), tile_rules.NAME: ChienBleu()}


def result(match: Match) -> dict[str, Any]:
    """What `replay` and `watch` print."""
    state = match.state
    return {
        "verdicts": [step.verdict.code for step in match.steps],
        "over": bool(state and state.over),
        "winners": list(state.winners) if state else [],
        "next": state.next if state else match.start.players[0],
        **GAMES[match.game].standing(match),
    }
