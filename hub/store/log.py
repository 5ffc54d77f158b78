"""The log of every game, in SQLite. A write returns only once it is on the disk."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hub.formats.errors import BadInput, NotSaved, blaming
from hub.formats.lines import Line
from hub.store.files import refuse_newer
from hub.store.match import Entry, Match

FORMAT = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    start TEXT NOT NULL,
    began TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    line TEXT NOT NULL,
    target INTEGER,
    source TEXT NOT NULL,
    key TEXT UNIQUE,
    verdict TEXT,
    turn INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE seats (player TEXT PRIMARY KEY, device TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_COLUMNS = "number, kind, line, target, source, key, verdict, turn"


class Log:
    """For one thread at a time. Without a path it lives in memory, as `watch` needs."""

    def __init__(self, path: Path | None = None) -> None:
        self._name = str(path or ":memory:")
        try:
            self._db = sqlite3.connect(self._name, check_same_thread=False)
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            with blaming(self._name):
                refuse_newer(version, FORMAT)
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            )
            if not version:
                self._db.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise BadInput(
                "log-unreadable", f"{self._name}: the games cannot be opened ({error}); restore a backup"
            ) from error

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise NotSaved(
                "not-saved", f"{self._name}: nothing was saved ({error}); free some space on the disk"
            ) from error

    def begin(self, line: Line) -> int:
        with self._writing() as db:
            return db.execute("INSERT INTO games (start) VALUES (?)", (json.dumps(line),)).lastrowid or 0

    def append(self, game: int, entries: Sequence[Entry]) -> None:
        """All of them or none."""
        rows = [
            (game, e.number, e.kind, json.dumps(e.line), e.target, e.source, e.key, e.verdict, e.turn)
            for e in entries
        ]
        with self._writing() as db:
            db.executemany(f"INSERT INTO entries (game, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def verdict_for(self, key: str) -> str | None:
        """The answer already given under an idempotency key."""
        row = self._db.execute("SELECT verdict FROM entries WHERE key = ?", (key,)).fetchone()
        return None if row is None else str(row[0])

    def match(self, game: int) -> Match | None:
        start = self._db.execute("SELECT start FROM games WHERE id = ?", (game,)).fetchone()
        if start is None:
            return None
        rows = self._db.execute(f"SELECT {_COLUMNS} FROM entries WHERE game = ? ORDER BY number", (game,))
        entries = [Entry(number, kind, json.loads(line), *rest) for number, kind, line, *rest in rows]
        return Match.of(game, json.loads(start[0]), entries)

    def latest(self) -> Match | None:
        return self.match(self._db.execute("SELECT max(id) FROM games").fetchone()[0] or 0)

    def games(self, before: int, most: int) -> list[tuple[int, str]]:
        """Ids below `before`, newest first, each with the time it began."""
        query = "SELECT id, began FROM games WHERE id < ? ORDER BY id DESC LIMIT ?"
        return self._db.execute(query, (before, most)).fetchall()

    def delete(self, game: int) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM games WHERE id = ?", (game,))

    def seats(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT player, device FROM seats"))

    def save_seats(self, holders: dict[str, str]) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM seats")
            db.executemany("INSERT INTO seats VALUES (?, ?)", holders.items())
