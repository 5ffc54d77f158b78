"""How the table stands, for someone who cannot see it."""

from hub.controls.seat_directions import as_seen, sides_of
from hub.dialog.notices import Notice
from hub.rules import Grid, tiles
from hub.rules.trail import RACE, Phase
from hub.store.players import Corner


def path_notice(state: tiles.State) -> Notice:
    steps = (*state.steps, *([state.free] if state.free else []))
    if not steps:
        return Notice("hear-no-path")
    return Notice("hear-path", {"faces": tuple(f"{step.slot} {step.shows}" for step in steps)})


def standing_notices(state: tiles.State) -> list[Notice]:
    """The tiles that stay up from turn to turn."""
    up = sorted((state.spent | state.dead_ends) - set(state.path))
    return [Notice("hear-standing", {"faces": tuple(f"{s} {state.face_up[s]}" for s in up)})] if up else []


def missing_notice(state: tiles.State) -> Notice:
    return Notice("hear-missing", {"pieces": state.missing}) if state.missing else Notice("hear-only-house")


def easel_notices(state: tiles.State) -> list[Notice]:
    if state.start.mode != RACE:
        return [Notice("hear-easel", {"pieces": state.start.easels[0]})]
    easels = zip(state.players, state.start.easels, strict=True)
    return [Notice("hear-own-easel", {"player": player, "pieces": easel}) for player, easel in easels]


def legal_notice(state: tiles.State, corner: Corner | None) -> Notice:
    """With the mover's corner, each tile comes with the way to it."""
    player, grid = str(state.next), state.start.grid
    if state.phase is Phase.MOVE_PAWN:
        return Notice("move-pawn-first", {"player": player})
    if state.phase is not Phase.WALK:
        return Notice("hear-any-tile")
    if not state.steps:
        return Notice("hear-start", {"place": state.pawn}) if state.pawn else Notice("hear-any-start")
    if corner is None:
        return Notice("hear-legal", {"either": state.legal})
    ways = tuple(f"{slot} {step_way(grid, state.path[-1], slot, corner)}" for slot in state.legal)
    return Notice("hear-ways", {"player": player, "ways": ways})


def step_way(grid: Grid, start: str, end: str, corner: Corner) -> str:
    (row, column), (to_row, to_column) = grid.position(start), grid.position(end)
    return "-".join(["step", *sides_of(as_seen((to_column - column, to_row - row), corner), 0)])
