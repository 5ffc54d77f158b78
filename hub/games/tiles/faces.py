"""What the table has seen of the tiles, and can still trust."""

from hub.rules import tiles
from hub.store.match import Match


def seen_so_far(match: Match) -> dict[str, str]:
    """The picture last shown at each slot. A swap may have moved any tile that is face down."""
    seen: dict[str, str] = {}
    for step in match.steps:
        assert isinstance(step.after, tiles.State)
        if step.verdict.code in ("swap", "table-accepted"):
            seen = dict(step.after.face_up)
        elif isinstance(step.move, tiles.Turn) and step.verdict.code not in ("face-up", "game-over"):
            seen[step.move.slot] = step.move.shows
    return seen
