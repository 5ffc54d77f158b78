"""How long a hint takes to work out from a game's moves, with nothing remembered between two."""

import time
from random import Random

import numpy as np

from tests.support.games import hint_levels
from tests.support.hint_players import MOLES, TILES, by_hints, tile_game
from tests.support.mole_chances import judged, random_position

TARGET_MS = 50
POSITIONS = 1000


def milliseconds(match, box):
    began = time.process_time()
    hint_levels(match, box)
    return (time.process_time() - began) * 1000


def mole_times(flips):
    random = Random(1000)
    return [milliseconds(judged(*random_position(random, flips)), MOLES) for _ in range(POSITIONS)]


def tile_times(mode):
    times, random = [], Random(1000)

    def player(match, random):
        times.append(milliseconds(match, TILES))
        return by_hints(match, random)

    while len(times) < 5 * POSITIONS:
        tile_game({"Zoé": player, "Ben": player}, random, mode)
    return times


def main():
    met = True
    for name, times in (
        ("Up and Down, any position", mole_times(None)),
        ("Up and Down, the opening", mole_times(0)),
        ("Chien Bleu, together", tile_times("together")),
        ("Chien Bleu, race", tile_times("race")),
    ):
        median, slow = np.percentile(times, [50, 99])
        print(
            f"{name}: median {median:.1f} ms, 99th percentile {slow:.1f} ms (target {TARGET_MS}), "
            f"most {max(times):.1f} ms of CPU, over {len(times)} positions"
        )
        met &= slow <= TARGET_MS
    return bool(met)
