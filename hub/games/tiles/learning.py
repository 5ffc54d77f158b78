"""The box gains each easel once it is copied, and each tile once it is met."""

from hub.api.box.learning import Learning
from hub.formats import names
from hub.formats.errors import BadInput
from hub.formats.lines import Line, lowered
from hub.games.tiles.box import TilesBox, new_tile
from hub.games.tiles.box_edits import with_easel, with_tile, without_tile
from hub.games.tiles.record import state_of
from hub.rules import tiles
from hub.rules.trail import EASEL_SIZES
from hub.store.match import Match
from hub.store.stickers import Piece

Found = tuple[str, ...] | str  # an easel, or a tile's name


class TilesLearning(Learning[TilesBox, Found]):
    def entered(self, match: Match, given: Line) -> list[Found]:
        """The pictures of the easels, as they were typed, and then the easels."""
        typed = [str(picture) for easel in lowered(given).get("easels") or () for picture in easel]
        easels = [easel for easel in state_of(match).start.easels if len(easel) in EASEL_SIZES.values()]
        pictures = [picture for picture in typed if any(names.piece(picture) in easel for easel in easels)]
        return [*pictures, *easels] if typed else []

    def enrolled(self, piece: Piece) -> list[Found]:
        return [piece.names] if piece.kind == "easel" else []

    def public(self, match: Match) -> list[Found]:
        turns = (step.move for step in match.steps if not step.verdict.refused)
        return list(dict.fromkeys(turn.shows for turn in turns if isinstance(turn, tiles.Turn)))

    def added(self, box: TilesBox, found: Found, language: str) -> TilesBox:
        if isinstance(found, str):
            return box if box.called(found) else with_tile(box, new_tile(found, 1, language))
        found = tuple(tile.id if (tile := box.called(picture)) else picture for picture in found)
        if set(found) in map(set, box.real_easels):
            return box
        try:
            return with_easel(box, found)
        except BadInput:
            return box  # an easel of another length was made up for the occasion

    def removed(self, box: TilesBox, found: Found) -> TilesBox:
        return without_tile(box, found) if isinstance(found, str) and box.tile(found) else box
