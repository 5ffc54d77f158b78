"""Options and output that several commands share."""

import json
import os
from pathlib import Path

import click

from hub.store.match import Match

PATH = click.Path(path_type=Path, readable=False)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON alone, one object a line.")
profile = click.option("--profile", required=True, type=PATH, help="A box's folder, from `molehill teach`.")


def default_data() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "molehill"


data = click.option(
    "--data",
    type=PATH,
    envvar="MOLEHILL_DATA",
    default=default_data,
    help="Where games, boxes and settings are kept.  [default: ~/.local/share/molehill]",
)
config = click.option(
    "--config", type=PATH, envvar="MOLEHILL_CONFIG", help="A TOML file of pins and settings."
)
films = click.option(
    "--save-film",
    "films",
    metavar="FOLDER",
    type=PATH,
    help="Keep each game's film there, as a case for `watch`.",
)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_game(title: object, match: Match) -> None:
    click.echo(title)
    for number, step in enumerate(match.steps, 1):
        facts = [str(step.verdict.values.get(name, "")) for name in ("player", "place", "shows")]
        click.echo(f"{number:5}  {facts[0]:12} {facts[1]:3} {facts[2]:14} {step.verdict.code}")
    outcome = match.result()
    if standing := match.format.standing_text(outcome):
        click.echo(standing)
    click.echo(
        f"Won by {', '.join(outcome['winners'])}." if outcome["over"] else f"{outcome['next']} is next."
    )
