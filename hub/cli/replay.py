from pathlib import Path

import click

from hub.cli import common
from hub.games import result
from hub.play.hint_levels import HintLevels
from hub.play.hints import hint_levels
from hub.store.box import stand_in_box
from hub.store.records import read_record


@click.command()
@click.argument("records", nargs=-1, required=True, type=common.PATH)
@click.option("--hint", is_flag=True, help="Add the best next move for the player to move.")
@common.as_json
def replay(records: tuple[Path, ...], hint: bool, as_json: bool) -> None:
    """Referee recorded games."""
    # All are read first, so that one bad record gives its message and nothing else.
    for path, match in [(path, read_record(path)) for path in records]:
        found = hint_levels(match, stand_in_box(match.game)) if hint else None
        if as_json:
            common.print_json(result(match) | ({"hint": found.answer if found else None} if hint else {}))
            continue
        common.print_game(path, match)
        if hint:
            click.echo(_worded(found, over=bool(match.state and match.state.over)))


def _worded(found: HintLevels | None, over: bool) -> str:
    from hub.words.catalogue import Words  # slow to load, and JSON does without

    if found is None:
        return "No hint: " + (
            "the game is over." if over else "the card is unknown, or no pairs fit the board."
        )
    return "Hint: " + Words("en", lambda *_: None).say(found.levels[-1].code, found.levels[-1].values)
