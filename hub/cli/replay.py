from pathlib import Path

import click

from hub.cli import common
from hub.formats.records import read_record
from hub.games import result


@click.command()
@click.argument("records", nargs=-1, required=True, type=common.PATH)
@common.as_json
def replay(records: tuple[Path, ...], as_json: bool) -> None:
    """Referee recorded games."""
    # All are read first, so that one bad record gives its message and nothing else.
    for path, match in [(path, read_record(path)) for path in records]:
        if as_json:
            common.print_json(result(match))
        else:
            common.print_game(path, match)
