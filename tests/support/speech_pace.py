"""A game at one move a second on the least detail, with eSpeak NG's real durations."""

from dataclasses import dataclass
from pathlib import Path

from firmware.audio.voices import Voices
from tests.support.spoken_games import SpokenGame, delays, unwarned

SEEDS = {"moles": 0, "tiles": 1}


@dataclass
class Pace:
    waits: list
    unwarned: list
    warnings: int


def one_move_a_second(language, game, moves, rate=175, heeding=False):
    """With `heeding`, the players stop at the wait sound until the box falls silent."""
    spoken_game = SpokenGame(SEEDS[game], language=language, engine=Voices(Path("no-such-folder")), long=True)
    room, played = spoken_game.room, []
    room.players.change(None, rate=rate, detail="brief")
    room.cards.played.clear()
    while len(played) < moves and not room.state.over:
        line, warnings = spoken_game.next_move(), room.tones().count("wait")
        room.enter(line, listen=False)
        if "shows" in line:
            played.append((room.now, room.session.referee.match.steps[-1].place, line["shows"]))
        room.wait(1)
        if heeding and room.tones().count("wait") > warnings:
            room.listen()
    room.listen()
    waits = delays(room, language, played)
    return Pace([wait for _, wait in waits], unwarned(room, waits), room.tones().count("wait"))
