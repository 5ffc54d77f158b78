"""Chien Bleu's part of the table's view."""

from hub.formats import names
from hub.games.tiles.follower import TileFollower
from hub.rules.trail import Phase
from vision.reading import Look
from web.views import View


class TilesView(View, frozen=True):
    mode: str
    rows: int
    columns: int
    face_up: dict[str, str]
    legal: list[str]
    phase: str  # walk, jump, free or move-pawn
    free_starts: list[str]  # where the pawn may go, when it has to move
    pawns: list[str | None]
    easels: list[list[str]]
    team: int  # which pawn and easel are the mover's
    missing: list[str]
    house_rules: list[str]
    pictures: list[str]  # every kind of tile that the box holds
    guess: str | None  # entered for the next tile
    swapping: bool
    look_away: bool  # the camera's picture is withheld


def tiles_view(follower: TileFollower, look: Look | None) -> TilesView:
    state, grid = follower.state, follower.state.start.grid
    return TilesView(
        mode=state.start.mode,
        rows=grid.rows,
        columns=grid.columns,
        face_up=state.face_up,
        legal=list(state.legal),
        phase=names.slug(state.phase.name),
        free_starts=list(state.free_starts) if state.phase is Phase.MOVE_PAWN else [],
        pawns=list(state.pawns),
        easels=[list(easel) for easel in state.start.easels],
        team=state.team,
        missing=list(state.missing),
        house_rules=list(state.start.house_rules),
        pictures=follower.pictures(),
        guess=follower.guess,
        swapping=follower.swapping,
        look_away=follower.look_away,
    )
