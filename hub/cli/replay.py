from pathlib import Path

import click

from hub.app.parts import RECORDS
from hub.cli import common
from hub.formats.errors import NotNow
from hub.games import GAMES
from hub.play.hint_levels import HintLevels
from hub.store.box import stand_in_box
from hub.store.match import Match
from hub.store.records import read_record
from hub.words.catalogue import Words


@click.command()
@click.argument("records", nargs=-1, required=True, type=common.PATH)
@click.option("--hint", is_flag=True, help="Add the best next move for the player to move.")
@common.as_json
def replay(records: tuple[Path, ...], hint: bool, as_json: bool) -> None:
    """Referee recorded games."""
    # All are read first, so that one bad record gives its message and nothing else.
    for path, match in [(path, read_record(path, RECORDS)) for path in records]:
        found = _hint(match) if hint else None
        if as_json:
            answer = found.answer if isinstance(found, HintLevels) else None
            common.print_json(match.result() | ({"hint": answer} if hint else {}))
            continue
        common.print_game(path, match)
        if isinstance(found, HintLevels):
            click.echo("Hint: " + Words("en").say(found.levels[-1].code, found.levels[-1].values))
        elif found:
            click.echo(f"No hint: {found}.")


def _hint(match: Match) -> HintLevels | str:
    """Or why there is none."""
    if match.state and match.state.over:
        return "the game is over"
    game = GAMES[match.game]
    try:
        return game.play.hints.hint_levels(match, stand_in_box(game.box))
    except NotNow as reason:
        return str(reason)
