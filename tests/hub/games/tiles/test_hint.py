from collections import Counter
from random import Random

import pytest

from hub.games.tiles.hint import Aim, advise, picture_levels
from hub.games.tiles.maze import Maze
from hub.games.tiles.ways import way_home
from hub.rules import Grid, tiles
from hub.rules.trail import HOUSE_RULES, Phase
from tests.support.games import hint_levels
from tests.support.hint_players import TILES, by_hints, contest, tile_game
from tests.support.hubs import tiles_start
from tests.support.mole_chances import judged

KEY = {"d": "doll", "c": "cave", "f": "forest", "H": "house", "S": "shortcut"}
KEY |= {"2": "flip-two", "X": "swap", "#": "dead-end"}


def drawn(*rows):
    """The faces that have been seen; a dot has not."""
    return {
        f"{'ABCDEF'[row]}{column + 1}": KEY[mark]
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks.split())
        if mark != "."
    }


def opening(*rows, pawn="A1", **fields):
    size = Grid(len(rows), len(rows[0].split()))
    return tiles.begin(
        tiles.Start("together", ("Zoé", "Ben"), (pawn,), (("doll", "cave"),), size=size, **fields)
    )


def followed(*rows, **fields):
    """The tiles that the hints turn, until the turn ends or they turn an unseen one; and the last verdict."""
    state, seen, turned, code = opening(*rows, **fields), drawn(*rows), [], None
    while state.mover == 0 and not state.over:
        advice = advise(state, seen, TILES)
        if isinstance(advice.move, tiles.Pass):
            return " ".join(turned), advice.aim
        turned.append(advice.move.slot)
        if not advice.seen:
            return " ".join(turned), "unseen"
        state, verdict = tiles.apply(state, advice.move)
        code = verdict.code
    return " ".join(turned), code


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            ("d H .", "f c .", ". . ."),
            ("A1 B1 B2 A2", "home"),
        ),  # round by the cave, not straight to the house
        (("d S . .", ". . . .", ". . c H"), ("A1 A2 C3 C4", "home")),
        (("d # H", "f c f", ". . ."), ("A1 B1 B2 B3 A3", "home")),
        (("d X H", "f c f", ". . ."), ("A1 B1 B2 B3 A3", "home")),
        (("2 X c", "# # d", "# # H"), ("A1 A2 A3 B3 C3", "home")),  # unnamed, the swap is a plain step
        (("d f .", "H # .", ". . ."), ("A1 A2 A3", "unseen")),
        (("d f #", "H # .", ". . ."), ("", Aim.NONE)),
        (("d X .", "H # .", ". . ."), ("A1 A2", "swap")),  # only a swap can open a way
    ],
)
def test_the_way_that_the_hints_take(rows, expected):
    assert followed(*rows) == expected


def test_the_house_under_the_start_moves_the_pawn_to_a_winning_start():
    assert followed("H c d", "f f f") == ("A1 A3 A3 A2 A1", "home")


def test_an_optional_swap_is_declined_on_the_way():
    assert followed("d X c", "# # H", house_rules=("swap-optional",)) == ("A1 A2 A3 B3", "home")


def test_flip_two_is_used_to_look_at_new_tiles():
    turned, end = followed("d 2 . .", ". . . .", ". . . .")
    assert turned in ("A1 A2 A3", "A1 A2 B2") and end == "unseen"


def test_a_path_that_has_gone_astray_is_given_up():
    rows = ("f d c H", "f # # #")
    state = opening(*rows)
    for slot in ("A1", "B1"):
        state = tiles.apply(state, tiles.Turn(slot, "forest"))[0]
    advice = advise(state, drawn(*rows), TILES)
    assert (advice.aim, advice.move) == (Aim.RETRY, tiles.Pass())


def wins_by_the_rules(state, seen):
    """Tries every order of the seen tiles on the rules themselves."""
    for slot in state.legal:
        if slot in seen:
            after = tiles.apply(state, tiles.Turn(slot, seen[slot], declined=True))[0]
            goes_on = after.mover == state.mover and after.phase is not Phase.MOVE_PAWN
            if after.over or (goes_on and seen[slot] != "dead-end" and wins_by_the_rules(after, seen)):
                return True
    return False


def check_against_the_rules(seeds):
    outcomes = Counter()
    for seed in seeds:
        random = Random(seed)
        marks = ["H", "d", "c", *random.sample("S2X#dff..", 6)]
        random.shuffle(marks)
        rows = [" ".join(marks[row * 3 : row * 3 + 3]) for row in range(3)]
        rules = tuple(random.sample(HOUSE_RULES, random.randint(0, 2)))
        state, seen = opening(*rows, pawn=random.choice(["A1", "A2", None]), house_rules=rules), drawn(*rows)
        for _ in range(random.randint(0, 6)):  # some turns in, so that flip-two may be spent
            slot = random.choice(state.legal or [None])
            after = tiles.apply(state, tiles.Turn(slot, seen[slot]) if slot in seen else tiles.Pass())[0]
            state = state if after.over or after.phase is Phase.MOVE_PAWN else after
        maze = Maze(state, seen)
        way = way_home(maze)
        assert (way is not None) == wins_by_the_rules(state, seen), f"seed {seed}"
        for slot in (maze.slots[tile] for tile in way or ()):
            state = tiles.apply(state, tiles.Turn(slot, seen[slot], seen[slot], declined=True))[0]
        assert state.over == (way is not None), f"seed {seed}"
        outcomes[state.over] += 1
    assert min(outcomes[True], outcomes[False]) > len(seeds) / 10


def test_a_way_home_is_found_exactly_when_the_rules_allow_one():
    check_against_the_rules(range(400))


def test_the_guess_is_the_commonest_picture_left_in_the_box():
    # Together, the box lays three each of blue dog, night spirit and strawberries, and two of the others.
    moves = [{"turn": "A1", "shows": "blue-dog"}, {"turn": "A2", "shows": "night-spirit"}]
    answer = hint_levels(judged(tiles_start(), moves), TILES).answer
    assert (answer["guess"], answer["chance"]) == ("strawberries", 3 / 18)


def test_a_picture_that_the_box_lacks_leaves_the_chance_unsaid():
    assert (
        hint_levels(judged(tiles_start(), [{"turn": "A1", "shows": "tractor"}]), TILES).answer["chance"]
        is None
    )


def test_a_picture_is_told_by_row_then_place():
    moves = [{"turn": "A1", "shows": "doll"}, {"turn": "B1", "shows": "cave", "guess": "forest"}]
    match = judged(tiles_start(), moves)
    assert [dict(level.values) for level in picture_levels(match, "cave").levels] == [
        {"piece": "cave"},
        {"piece": "cave", "row": "B"},
        {"piece": "cave", "row": "B", "place": "B1"},
    ]
    assert {level.code for level in picture_levels(match, "forest").levels} == {"hint-unseen"}


def test_after_a_swap_nothing_face_down_is_trusted():
    start = tiles_start(mode="race", pawns=["A1", "E5"], easels=[["doll"], ["cave"]])
    moves = [{"turn": "A1", "shows": "doll"}, {"turn": "A2", "shows": "house", "guess": "cave"}]
    assert hint_levels(judged(start, [*moves, {"pass": True}]), TILES).levels[0].code == "hint-way-seen"
    swapped = judged(start, [*moves, {"turn": "E5", "shows": "swap"}])
    assert hint_levels(swapped, TILES).answer == hint_levels(judged(start), TILES).answer
    assert picture_levels(swapped, "house").levels[2].code == "hint-unseen"


@pytest.mark.parametrize("rules", [[], list(HOUSE_RULES)])
def test_following_the_hints_gets_home(rules):
    for seed in range(8):
        match = tile_game({"Zoé": by_hints, "Ben": by_hints}, Random(seed), "together", house_rules=rules)
        # Each turn shows a new tile, and then one more walks the way.
        assert match.state.over and match.turn <= 20, f"seed {seed}"


def test_hints_beat_random_play():
    assert list(contest("chien-bleu", range(10))).count(("hints",)) >= 9
