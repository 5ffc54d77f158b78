"""Where a picture was seen, and the best next step. Both know only the tiles that the table has seen."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from hub.formats import names
from hub.formats.errors import as_bad_input
from hub.games.tiles.box import TilesBox
from hub.games.tiles.follower import TileFollower
from hub.games.tiles.maze import Maze
from hub.games.tiles.record import seen_so_far, state_of
from hub.games.tiles.ways import Way, way_home, way_out, way_to
from hub.play.hint_levels import HintLevel, HintLevels, HintRequest
from hub.rules import tiles
from hub.rules.trail import DEAD_END, HOUSE, RACE, SWAP, SWAP_OPTIONAL, Phase
from hub.rules.verdict import Value, check_choice
from hub.store.match import Match


class Aim(Enum):
    HOME = auto()  # a whole way has been seen
    EXPLORE = auto()
    STIR = auto()  # nothing is left to find, but the swap or a new start may open a way
    RETRY = auto()  # this path leads nowhere, though another may
    NONE = auto()  # the tiles lie so that nobody can win from this start


@dataclass(frozen=True)
class Advice:
    """A `Turn` shows what it is expected to, and has no guess when it needs no name."""

    aim: Aim
    move: tiles.Turn | tiles.MovePawn | tiles.Pass
    seen: bool = False
    chance: float | None = None  # that the name is right; None if the box does not fit the table


def laid_out(box: TilesBox, mode: str) -> Counter[str]:
    return +Counter({tile.id: tile.count - tile.sits_out.get(mode, 0) for tile in box.tiles})


def advise(state: tiles.State, seen: Mapping[str, str], box: TilesBox) -> Advice:
    maze = Maze(state, seen)
    aim, way = _plan(state, maze)
    if way is None:
        afresh = tiles.apply(state, tiles.Pass())[0]
        while afresh.team != state.team and afresh.phase is not Phase.MOVE_PAWN:
            afresh = tiles.apply(afresh, tiles.Pass())[0]
        hopeless = afresh.team == state.team and _plan(afresh, Maze(afresh, seen))[1] is None
        return Advice(Aim.NONE if hopeless else Aim.RETRY, tiles.Pass())
    slot, face = maze.slots[way[0]], maze.faces.get(way[0])
    if state.phase is Phase.MOVE_PAWN:
        return Advice(aim, tiles.MovePawn(slot), face is not None)
    name, chance = (face, 1.0) if face else _best_guess(state, {**seen, **state.face_up}, box)
    if state.phase is Phase.FREE:
        return Advice(aim, tiles.Turn(slot, name), face is not None)
    declined = name == SWAP and SWAP_OPTIONAL in state.start.house_rules and way[1:] != ()
    return Advice(aim, tiles.Turn(slot, name, name, declined=declined), face is not None, chance)


def hint_request(follower: TileFollower, box: TilesBox, picture: str | None, has_phone: bool) -> HintRequest:
    match, state = follower.referee.match, follower.state
    work_out = partial(hint_levels, match, box)
    if picture is not None:
        picture = names.piece(picture)
        with as_bad_input():
            check_choice("picture", picture, follower.pictures())
        work_out = partial(picture_levels, match, picture)
    # A rival must not profit from it, unless there is nowhere private to say it.
    return HintRequest(match, str(state.next), picture, state.start.mode == RACE and has_phone, work_out)


def hint_levels(match: Match, box: TilesBox) -> HintLevels:
    advice = advise(state_of(match), seen_so_far(match), box)
    move, answer = advice.move, match.line_of(advice.move)
    if isinstance(move, tiles.Pass):
        only = HintLevel("hint-no-way" if advice.aim is Aim.NONE else "hint-pass", action="pass")
        return HintLevels((only, only, only), answer)
    if isinstance(move, tiles.Turn):
        answer = {name: value for name, value in answer.items() if name != "shows"} | {
            "chance": advice.chance
        }
    return HintLevels((_nudge(advice), HintLevel("hint-row", {"row": move.slot[0]}), _answer(advice)), answer)


def picture_levels(match: Match, picture: str) -> HintLevels:
    """Of several tiles with that picture, it tells of the nearest to the end of the path."""
    state = state_of(match)
    slots = [
        slot for slot, face in seen_so_far(match).items() if face == picture and slot not in state.face_up
    ]
    if not slots:
        up = next((slot for slot, face in state.face_up.items() if face == picture), None)
        only = HintLevel(
            "hint-face-up" if up else "hint-unseen", {"piece": picture} | ({"place": up} if up else {})
        )
        return HintLevels((only, only, only), {"picture": picture, "slot": None})
    grid = state.start.grid
    row, column = grid.position(state.path[-1] if state.steps else state.pawn or grid.slots[0])

    def distance(slot: str) -> tuple[bool, int, str]:
        its_row, its_column = grid.position(slot)
        return slot not in state.legal, abs(its_row - row) + abs(its_column - column), slot

    slot = min(slots, key=distance)
    levels = (
        HintLevel("hint-seen", {"piece": picture}),
        HintLevel("hint-seen-row", {"piece": picture, "row": slot[0]}),
        HintLevel("hint-seen-place", {"piece": picture, "row": slot[0], "place": slot}),
    )
    return HintLevels(levels, {"picture": picture, "slot": slot})


def _plan(state: tiles.State, maze: Maze) -> tuple[Aim, Way | None]:
    if way := way_home(maze):
        return Aim.HOME, way
    if way := way_out(maze):
        return Aim.EXPLORE, way
    if not maze.start.end and state.phase is not Phase.MOVE_PAWN:
        # Turning the house or the dead end as the start is the only way to move a pawn.
        blocked = maze.legal(maze.start) & (maze.showing(HOUSE) | maze.showing(DEAD_END))
        if blocked:
            return Aim.STIR, way_to(maze, blocked)
    way = way_to(maze, maze.showing(SWAP))
    if way is None and state.phase is Phase.MOVE_PAWN and state.free_starts:
        way = (maze.bits[state.free_starts[0]],)  # a pawn that has to move cannot pass
    return Aim.STIR, way


def _best_guess(state: tiles.State, seen: Mapping[str, str], box: TilesBox) -> tuple[str, float | None]:
    """The commonest picture left in the box, since a right guess earns another look."""
    laid, shown = laid_out(box, state.start.mode), Counter(seen.values())
    needed = Counter((*state.start.easels[state.team], HOUSE))
    left = (laid | needed) - shown
    fits = not (shown | needed) - laid and laid.total() >= len(state.start.grid.slots)

    def worth(face: str) -> tuple[bool, int, bool, bool]:
        ends_turn = face in (SWAP, DEAD_END) or (face == HOUSE and bool(state.missing))
        return not ends_turn, left[face], face == HOUSE, face in state.missing

    name = max(left or needed, key=worth)
    return name, left[name] / left.total() if fits else None


def _nudge(advice: Advice) -> HintLevel:
    if advice.aim is Aim.HOME:
        return HintLevel("hint-way-seen")
    if advice.aim is Aim.STIR:
        return HintLevel("hint-stir")
    return HintLevel("hint-step-seen" if advice.seen else "hint-step-new")


def _answer(advice: Advice) -> HintLevel:
    move = advice.move
    assert not isinstance(move, tiles.Pass)
    where: dict[str, Value] = {"row": move.slot[0], "place": move.slot}
    if isinstance(move, tiles.MovePawn):
        return HintLevel("hint-pawn", where, "pawn")
    if move.guess is None:
        return HintLevel("hint-free", where, "turn")
    code = "hint-keep-swap" if move.declined else "hint-name" if advice.seen else "hint-guess"
    return HintLevel(code, {**where, "piece": move.guess}, "turn", advice.chance)
