"""Chien Bleu on the demo's table."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import ClassVar

from firmware.sim import table as sim
from hub.demo.game import PACE, DemoGame, Touch
from hub.demo.table import DemoTable
from hub.formats.lines import Line
from hub.games.tiles import demo_table
from hub.games.tiles.box import TilesBox
from hub.games.tiles.demo_player import TilesPlayer
from hub.games.tiles.demo_table import PICTURES, TilesOnTable, faces_for
from hub.games.tiles.follower import TileFollower
from hub.games.tiles.record import state_of
from hub.play.session import Session
from hub.rules.trail import TOGETHER
from hub.store.match import Match
from hub.store.stickers import Piece
from vision.reading import BACK, EMPTY
from web.api import Api
from web.port import Reader

PICTURES_TO_CROSS = 2
PAWN = "D3"  # the middle of the near side
USUAL_SIDE = 5  # tiles; the camera stands back for a larger grid


class TilesDemo(DemoGame):
    player = TilesPlayer
    place_wording = "rig-tile"
    lesson_steps: ClassVar = {"faces": 0, "backs": 1, "more": 0, "check": 1}

    @cached_property
    def box(self) -> sim.TileBox:
        return sim.demo_tile_box()

    def short_game(self, session: Session) -> Line:
        pictures = session.boxes.of(TilesBox).pictures(TOGETHER)
        shown = [picture for picture in PICTURES if picture in pictures]
        easel = session.random.sample(
            shown if len(shown) >= PICTURES_TO_CROSS else PICTURES, PICTURES_TO_CROSS
        )
        return {"mode": TOGETHER, "pawns": [PAWN], "easels": [easel]}

    def lay(self, match: Match, box: TilesBox, random: Random) -> TilesOnTable:
        state, seed = state_of(match), random.getrandbits(30)
        grid = (state.start.grid.rows, state.start.grid.columns)
        faces, view = faces_for(match, box, random), self.view(max(max(grid) / USUAL_SIDE, 1))
        table = sim.TileTable(self.box, faces, grid=grid, seed=seed, view=view, pace=PACE)
        for slot in state.face_up:
            table.turn_up(slot, instantly=True)
        return TilesOnTable(table, random)

    def lacking(self, match: Match) -> tuple[str, ...]:
        state = state_of(match)
        needed = [*(picture for easel in state.start.easels for picture in easel), *state.face_up.values()]
        return tuple(picture for picture in dict.fromkeys(needed) if picture not in sim.FACES)

    def face_up(self, session: Session) -> list[str]:
        places = session.playing.table.places.values()
        return [place.name for place in places if place.seen not in (None, BACK, EMPTY)]

    def tokens(self, session: Session) -> list[Piece]:
        assert isinstance(session.playing, TileFollower)
        box = session.playing.box
        return [
            *(Piece("picture", (tile.id,)) for tile in box.tiles),
            *(Piece("easel", easel) for easel in box.easels),
        ]

    def routes(self, api: Api, move_at: Callable[[Callable[[DemoTable, str], None]], None]) -> None:
        @api.route("POST", "/api/demo/swap", body=[Touch])
        def swap(reader: Reader) -> None:
            """Once the swap has been named, exchanges it with the face-down tile at a place."""
            move_at(demo_table.swap)


DEMO = TilesDemo()
