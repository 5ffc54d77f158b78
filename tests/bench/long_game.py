"""Start-up with one very long game on the table: the CPU time to check, open and replay its log."""

import tempfile
import time
from pathlib import Path

from hub.app.hub import Hub
from hub.app.parts import RECORDS
from hub.formats.config import Config
from hub.store.log import Log
from hub.store.match import Entry
from tests.support.hubs import PAIRS, moles_start

MOVES_AN_UNDO = 30


def store_game(data, moves):
    entries = []
    for count in range(1, moves + 1):
        hole = str(count % len(PAIRS) + 1)
        entries.append(Entry(len(entries) + 1, "move", {"flip": hole, "shows": PAIRS[hole][count // 10 % 2]}))
        if count % MOVES_AN_UNDO == 0:
            entries.append(Entry(len(entries) + 1, "undo", target=len(entries)))
    log = Log(data / "games.db", RECORDS)
    log.append(log.begin(moles_start(by_hand=True)), entries)
    log.close()


def opening(moves):
    with tempfile.TemporaryDirectory() as scratch:
        store_game(Path(scratch), moves)
        began = time.process_time()
        hub = Hub(Path(scratch), Config())
        took = time.process_time() - began
        hub.stop()
    return took


def main():
    opening(0)  # loads the libraries
    times = {moves: min(opening(moves) for _ in range(3)) for moves in (0, 1500, 3000, 6000)}
    for moves, took in times.items():
        print(f"{moves} moves and {moves // MOVES_AN_UNDO} undos: {took:.2f} s")
    return times[6000] < 5 * times[1500]
