"""Whole games between scripted players, on a table whose hidden sides only this module knows."""

from random import Random

from hub.app.parts import RECORDS
from hub.formats.lines import start_line
from hub.games import GAMES
from hub.rules import HOLES
from hub.rules.trail import Phase
from hub.store.match import Match
from tests.support.games import hint_levels, parse_move, stand_in_box
from tests.support.mole_chances import shuffled_pairs

MOLES, TILES = stand_in_box("up-and-down"), stand_in_box("chien-bleu")


def by_hints(match, random):
    answer = hint_levels(match, MOLES if match.game == MOLES.game else TILES).answer
    return {name: value for name, value in answer.items() if name != "chance"}


def at_random(match, random):
    state = match.state
    if match.game == MOLES.game:
        return {"flip": random.choice([hole for hole in HOLES if hole not in state.flipped])}
    if state.phase is Phase.MOVE_PAWN:
        return {"pawn": random.choice(state.free_starts)}
    if not state.legal:
        return {"pass": True}
    return {"turn": random.choice(state.legal), "guess": random.choice(TILES.tiles).id}


def mole_game(players, random, **fields):
    """`players` gives each name its way of choosing a move."""
    pairs = dict(zip(HOLES, shuffled_pairs(random), strict=True))
    line = {
        "game": MOLES.game,
        "players": list(players),
        "board": {h: p[0] for h, p in pairs.items()},
        **fields,
    }
    match = Match.of(RECORDS, 0, GAMES[MOLES.game].play.deal(start_line(line, RECORDS), MOLES, random))
    while not match.state.over:
        hole = players[match.state.next](match, random)["flip"]
        pairs[hole] = pairs[hole][::-1]
        match = match.played(
            len(match.steps) + 1, parse_move({"flip": hole, "shows": pairs[hole][0]}), "test"
        )
    return match


def tile_game(players, random, mode, most_turns=120, **fields):
    line = {"game": TILES.game, "mode": mode, "players": list(players), **fields}
    match = Match.of(RECORDS, 0, GAMES[TILES.game].play.deal(start_line(line, RECORDS), TILES, random))
    laid = [tile.id for tile in TILES.tiles for _ in range(tile.count - tile.sits_out.get(mode, 0))]
    faces = dict(zip(match.start.grid.slots, random.sample(laid, len(laid)), strict=True))
    while not match.state.over and match.turn < most_turns:
        move = players[match.state.next](match, random)
        shows = {"shows": faces[move["turn"]]} if "turn" in move else {}
        match = match.played(len(match.steps) + 1, parse_move(move | shows), "test")
        assert not match.steps[-1].verdict.refused, (move, match.steps[-1].verdict)
        if match.steps[-1].verdict.code == "swap":
            here = move["turn"]
            there = random.choice([slot for slot in faces if slot not in (here, *match.state.face_up)])
            faces[here], faces[there] = faces[there], faces[here]
    return match


def contest(game, seeds):
    """The winners of each game. Who begins alternates."""
    for seed in seeds:
        players = dict([("hints", by_hints), ("random", at_random)][:: 1 if seed % 2 else -1])
        random = Random(seed)
        played = (
            mole_game(players, random, stop_at=5)
            if game == MOLES.game
            else tile_game(players, random, "race")
        )
        yield played.state.winners
