import sys
from contextlib import closing
from pathlib import Path
from random import SystemRandom

import click

from firmware.film import Film
from hub.app.parts import BOX_KINDS, RECORDS, open_session
from hub.cli import common
from hub.devices.film_replay import FilmReplay
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.lines import parse_start
from hub.formats.text import parse_object, read_text
from hub.store.boxes import Boxes
from hub.store.files import check_writable, write_atomically
from hub.store.records import record_text


@click.command()
@click.argument("film", type=common.PATH)
@common.profile
@click.option("--start", required=True, metavar="START.json", type=common.PATH, help="The game's start line.")
@click.option("--record", metavar="OUT.jsonl", type=common.PATH, help="Write the game as a record.")
@common.as_json
def watch(film: Path, profile: Path, start: Path, record: Path | None, as_json: bool) -> None:
    """Referee a filmed game, as fast as the film can be read."""
    session, text = open_session(None, Boxes(None, BOX_KINDS, [profile]), SystemRandom()), read_text(start)
    with as_bad_input(start):
        line = parse_object(text)
        parse_start(line, RECORDS)  # nothing in a filmed game can be left to the hub to deal
        session.start(line)
    with as_bad_input(profile):
        replay = FilmReplay(session)
    if record:
        check_writable(record)
    _watch(Film(film), replay)
    match = session.referee.match
    if not replay.found or match.state is None:
        raise BadInput(
            "never-seen", f"{film}: the game is never wholly seen; check that {profile} is its box"
        )
    if question := session.dialog.question:
        where = f" at {question.place}" if question.place else ""
        click.echo(f"Note: the film ends with the table in doubt ({question.code}{where}).", err=True)
    if record:
        write_atomically(record, record_text(match.record()).encode())
    if as_json:
        common.print_json(match.result())
    else:
        common.print_game(film, match)


def _watch(film: Film, replay: FilmReplay) -> None:
    film.open()
    bar = click.progressbar(
        length=film.frames, label="Watching", file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    with closing(film), bar:
        while frame := film.read():
            replay.show(frame)
            bar.update(1)
    replay.finish()
