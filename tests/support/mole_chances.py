"""Random positions of Up and Down, and their chances by brute force. It shares no code with the hints."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations, permutations, product

from hub.app.parts import RECORDS
from hub.store.match import Match
from tests.support.games import parse_move

COLOURS = ["red", "green", "blue", "yellow", "black"]
PAIRS = list(combinations(COLOURS, 2))


def judged(start, moves=()):
    match = Match.of(RECORDS, 0, start)
    for number, move in enumerate(moves, 1):
        match = match.played(number, parse_move(move), "test")
    return match


def shuffled_pairs(random):
    return [tuple(random.sample(pair, 2)) for pair in random.sample(PAIRS, 10)]


def random_card(random):
    """Some colours of a real board, so that it can be met."""
    tops = [top for top, _ in shuffled_pairs(random)]
    return {"shovels": 1, "moles": {c: tops.count(c) for c in random.sample(COLOURS, random.randint(1, 4))}}


def random_position(random, flips=None):
    """A start line and its flips. Everyone holds the same card, and the pile outlasts the flips."""
    pairs = shuffled_pairs(random)
    start = {
        "game": "up-and-down",
        "players": ["Zoé", "Ben"],
        "board": {str(hole): top for hole, (top, _) in enumerate(pairs, 1)},
        "pile": [random_card(random)] * 12,
    }
    moves = []
    for _ in range(random.choice([0, 1, 2, 3, 3, 4, 5, 6, 6, 7, 9, 12, 20]) if flips is None else flips):
        this_turn = [move["flip"] for move in moves[len(moves) // 3 * 3 :]]
        hole = random.choice([hole for hole in range(10) if str(hole + 1) not in this_turn])
        pairs[hole] = pairs[hole][::-1]
        moves.append({"flip": str(hole + 1), "shows": pairs[hole][0]})
    return start, moves


def opening_layouts(board):
    """Each way up of the ten pairs that shows these colours, in each order of the pairs that look alike."""
    holes = {colour: [hole for hole in range(10) if board[hole] == colour] for colour in COLOURS}
    for standing in product(*[(pair, pair[::-1]) for pair in PAIRS]):
        if sorted(top for top, _ in standing) == sorted(board):
            alike = [[pair for pair in standing if pair[0] == colour] for colour in COLOURS]
            for orders in product(*map(permutations, alike)):
                placed = {
                    h: p
                    for c, o in zip(COLOURS, orders, strict=True)
                    for h, p in zip(holes[c], o, strict=True)
                }
                yield [placed[hole] for hole in range(10)]


def chances(start, moves):
    """By hole, the chance of meeting the card when that hole is flipped next."""
    layouts = list(opening_layouts([start["board"][str(hole)] for hole in range(1, 11)]))
    for move in moves:
        hole = int(move["flip"]) - 1
        layouts = [layout for layout in layouts if layout[hole][1] == move["shows"]]
        for layout in layouts:
            layout[hole] = layout[hole][::-1]
    flipped = [int(move["flip"]) - 1 for move in moves[len(moves) // 3 * 3 :]]
    wanted = start["pile"][0]["moles"]

    def wins(layouts, board, flipped, hole):
        by_colour = defaultdict(list)
        for layout in layouts:
            by_colour[layout[hole][1]].append(layout)
        total, flipped = 0, [*flipped, hole]
        for colour, left in by_colour.items():
            after = [*board[:hole], colour, *board[hole + 1 :]]
            if len(flipped) < 3:
                total += max(wins(left, after, flipped, other) for other in range(10) if other not in flipped)
            elif all(after.count(colour) == count for colour, count in wanted.items()):
                total += len(left)
        return total

    board = [top for top, _ in layouts[0]]
    free = [hole for hole in range(10) if hole not in flipped]
    return {str(hole + 1): Fraction(wins(layouts, board, flipped, hole), len(layouts)) for hole in free}
