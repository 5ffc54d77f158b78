"""The box gains each easel once it is copied, and each tile once it is met."""

from hub.api.box.learning import Learning
from hub.formats.errors import BadInput
from hub.formats.lines import Line, lowered
from hub.games.tiles.box import EASELS, TilesBox, new_tile
from hub.games.tiles.box_edits import with_easel, with_tile, without_tile
from hub.games.tiles.record import state_of
from hub.rules import tiles
from hub.store.match import Match

Found = tuple[str, ...] | str  # an easel, or a tile's id


class TilesLearning(Learning[TilesBox, Found]):
    def entered(self, match: Match, given: Line) -> list[Found]:
        return list(state_of(match).start.easels) if lowered(given).get("easels") else []

    def public(self, match: Match) -> list[Found]:
        turns = (step.move for step in match.steps if not step.verdict.refused)
        return list(dict.fromkeys(turn.shows for turn in turns if isinstance(turn, tiles.Turn)))

    def added(self, box: TilesBox, found: Found, language: str) -> TilesBox:
        if isinstance(found, str):
            return box if box.tile(found) else with_tile(box, new_tile(found, 1, language))
        if set(found) in map(set, box.easels) and EASELS not in box.stand_in:
            return box
        try:
            return with_easel(box, found)
        except BadInput:
            return box  # a short easel, or one of pictures that the box lacks, was made up for the occasion

    def removed(self, box: TilesBox, found: Found) -> TilesBox:
        return without_tile(box, found) if isinstance(found, str) and box.tile(found) else box
