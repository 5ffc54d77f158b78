"""How each stored format is brought up to date. A step that has been released is never changed.

To change a format: add its step here (and, for a JSON file, raise its module's FORMAT), then run
`python -m tests.hub.store.sampling` to keep a sample of the new version beside the old ones.
"""

from collections.abc import Callable
from typing import Any

Fields = dict[str, Any]

# Step n takes the database from format n to n + 1; the first makes it from nothing.
DATABASE = [
    """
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
    """,
]

# By a JSON file's name and the format that the step starts from. The file is rewritten when next saved.
FILES: dict[tuple[str, int], Callable[[Fields], Fields]] = {}
