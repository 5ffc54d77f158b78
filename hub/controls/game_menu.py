"""What the buttons need of each game."""

from typing import Protocol

from hub.controls.menu import MenuEntry
from hub.dialog.notices import Notice
from hub.formats.lines import Line


class GameMenu(Protocol):
    most_players: int

    def status(self) -> list[Notice]:
        """How the turn stands, the most pressing first."""

    def board(self) -> list[Notice]:
        """All that lies in sight."""

    def entries(self) -> list[MenuEntry]:
        """What the menu offers during a game."""

    def says_no(self) -> bool:
        """Does what No means in mid-turn, if it means anything."""

    def draft(self) -> Line:
        """A start line for a new game, without its players."""

    def options(self, draft: Line) -> list[MenuEntry]:
        """The entries that change a draft."""

    def summary(self, draft: Line) -> list[Notice]: ...
