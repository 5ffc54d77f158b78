"""Taps that are no move, in any game."""

from hub.play.events import Token
from hub.store.stickers import Piece
from tests.support.bench import uid
from tests.support.tappers import MoleFamily


def test_what_is_no_move_becomes_a_token(bench):
    tokens = []
    bench.session.steps.on_event.append(lambda event: isinstance(event, Token) and tokens.append(event))
    pieces = [("mole", "red", "green"), ("tile", "cave"), ("easel", "cave", "doll"), ("player", "Zoé")]
    bench.stick({uid(piece): Piece(piece[0], piece[1:]) for piece in pieces})
    for piece in pieces:
        bench.tap(uid(piece))
    bench.tap(uid("new"))
    assert tokens == [
        Token("mole", "red"),
        Token("tile", "cave"),
        Token("easel", "cave,doll"),
        Token("player", "Zoé"),
    ]
    assert (bench.codes[-1], bench.question) == ("sticker-unknown", None)


def test_a_paused_game_takes_no_tap(bench):
    family = MoleFamily(bench, deck="dealt").begin()
    bench.do(lambda session: session.playing.pause(True))
    bench.tap(family.lower("1"))
    bench.do(lambda session: session.playing.pause(False))
    bench.run(1)
    assert bench.verdicts == []
