"""Data folders for the tests."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from hub.app.parts import RECORDS
from hub.cli import molehill
from hub.store.log import Log
from tests.support.hubs import enter, new_session
from tests.support.scripts import script

SAMPLES = Path(__file__).parents[1] / "hub/store/samples"


def newest_sample():
    return max(SAMPLES.glob("[0-9]*"), key=lambda path: int(path.name))


def furnished(data):
    """A folder with every kind of stored file in it."""
    return shutil.copytree(newest_sample() / "data", data)


def play(data, *seeds, moves=None):
    """Whole games, or only so many moves of each."""
    data.mkdir(exist_ok=True)
    session = new_session(data=data)
    for game in map(script, seeds):
        session.run(lambda _, game=game: session.start(game.start), 0)
        for move in game.moves[:moves]:
            enter(session, move)
    session.log.close()


def verdicts(data):
    """Of every stored game, oldest first."""
    with closing(Log(data / "games.db", RECORDS)) as log:
        return [log.match(game).result()["verdicts"] for game, _ in reversed(log.games(10**9, 10**9))]


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def alter(data, statements):
    with closing(sqlite3.connect(data / "games.db")) as db:
        db.executescript(statements)


def command(*arguments):
    return CliRunner().invoke(molehill, list(map(str, arguments)), catch_exceptions=False)


def scribble(data, page):
    with (data / "games.db").open("r+b") as file:
        file.seek(page * 4096)
        file.write(b"\xff" * 4096)


def root_page(data, name):
    with closing(sqlite3.connect(data / "games.db")) as db:
        return db.execute("SELECT rootpage - 1 FROM sqlite_master WHERE name = ?", [name]).fetchone()[0]
