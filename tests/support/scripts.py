"""Seeded games as record lines, played to their end by the rules alone, with a few refused moves."""

from dataclasses import dataclass
from functools import cache
from random import Random

from hub import rules
from hub.rules.trail import Phase
from tests.support.games import parse_move, parse_start
from tests.support.hubs import PAIRS, card, moles_start, tiles_start

COLOURS = ("red", "green", "blue", "yellow", "black")
SLOTS = [f"{row}{column}" for row in "ABCD" for column in range(1, 6)]
PICTURES = ("doll", "cave", "forest", "campfire")


@dataclass
class Script:
    start: dict
    moves: list
    verdicts: list


def random_start(random):
    if random.random() < 0.5:
        return tiles_start(easels=[random.sample(PICTURES, 2)])
    pile = [card(random.randint(1, 3), **{random.choice(COLOURS): 2}) for _ in range(random.randint(5, 9))]
    return moles_start(pile=pile)


def random_move(random, state):
    if isinstance(state, rules.moles.State):
        hole = random.choice(rules.HOLES)
        shown = state.board[rules.HOLES.index(hole)]
        return {"flip": hole, "shows": next(colour for colour in PAIRS[hole] if colour != shown)}
    if state.phase is Phase.MOVE_PAWN:
        return {"pawn": random.choice(sorted(state.free_starts))}
    if random.random() < 0.05:
        return {"pass": True}
    slot = random.choice(SLOTS if random.random() < 0.1 or not state.legal else sorted(state.legal))
    shows = random.choice((*PICTURES, "house"))
    return {"turn": slot, "shows": shows, "guess": shows if random.random() < 0.7 else "blue-dog"}


@cache
def script(seed):
    random = Random(seed)
    played = Script(random_start(random), [], [])
    state = rules.begin(parse_start(played.start))
    while not state.over:
        played.moves.append(random_move(random, state))
        state, verdict = rules.apply(state, parse_move(played.moves[-1]))
        played.verdicts.append(verdict.code)
    return played
