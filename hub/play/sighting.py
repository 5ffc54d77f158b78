"""A request that comes late must not act on a game that its sender has not seen."""

from dataclasses import dataclass

from hub.formats.errors import NotNow
from hub.store.match import Match


@dataclass(frozen=True)
class Sighting:
    """The view's `id`, `moves` and `revision` as the sender saw them. One that is None is not checked."""

    game: int | None = None
    moves: int | None = None
    revision: int | None = None

    def check_game(self, match: Match) -> None:
        if self.game not in (None, match.id):
            raise NotNow("moved-on", "another game has begun since this was sent; look again")

    def check(self, match: Match) -> None:
        self.check_game(match)
        if self.moves not in (None, len(match.steps)) or self.revision not in (None, match.revision):
            raise NotNow("moved-on", "the game has moved on since this was sent; look again")
