"""The SQLite file beneath the log: opening, copying and checking it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hub.formats.errors import BadInput, NotSaved, as_bad_input
from hub.store import migrations
from hub.store.files import refuse_newer

NAME = "games.db"
# The file may be sound, but the disk will not let us at it. Anything else is taken for damage.
_HINDRANCES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_BAD_SECTOR = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)
# Play touches only the last few pages, and a backup or a check reads each once. Left at 2 MB for each
# connection, the hub's memory would go on growing for its first few hundred games.
_SMALL_CACHE = "PRAGMA cache_size = -128"
# A process's connections to a file share one index, which is read-only for as long as any of them that met a
# full disk stays open. So the log never reopens while another thread has the file open: each holds this.
REOPENING = threading.Lock()
_LAYOUT = """
SELECT part.type, part.name, field.name, field.type
FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field
WHERE part.name NOT LIKE 'sqlite_stat%' ORDER BY 1, 2, 3
"""


def damaged(where: object, cause: object) -> BadInput:
    return BadInput("games-damaged", f"{where}: the games are damaged ({cause}); restore a backup")


def not_saved(where: object, cause: object) -> NotSaved:
    remedy = "free some space, and check that the disk can be written to"
    return NotSaved("not-saved", f"{where}: nothing was saved ({cause}); {remedy}")


@contextmanager
def as_storage_error(where: object) -> Iterator[None]:
    """Tells a disk that refuses (`NotSaved`) from a file that is damaged."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code & 0xFF not in _HINDRANCES or code in _BAD_SECTOR:
            raise damaged(where, error) from error
        raise not_saved(where, error) from error


def is_read_only(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_READONLY


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    refuse_newer(version, len(migrations.DATABASE))
    return version


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """In one transaction, so that a power cut leaves the old format whole."""
    to = len(migrations.DATABASE) if to is None else to
    if steps := migrations.DATABASE[version_of(db) : to]:
        with db:
            db.executescript(f"BEGIN; {';'.join(steps)}; PRAGMA user_version = {to};")


def open_to_write(path: Path | None) -> sqlite3.Connection:
    db = sqlite3.connect(path or ":memory:", check_same_thread=False)
    try:
        with as_bad_input(path or ""):
            version_of(db)
        # FULL flushes at each commit; `fullfsync` makes that true on macOS too.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
        # Each commit goes on into the file itself, so that a damaged write-ahead log takes no move with it.
        db.execute("PRAGMA wal_autocheckpoint = 1")
        migrate(db)
        # SQLite opens a read-only file without complaint, and would say so only at the first move.
        db.executescript("DELETE FROM games WHERE 0")
        db.executescript(f"PRAGMA foreign_keys = ON; {_SMALL_CACHE};")
    except BaseException:
        db.close()
        raise
    return db


def open_to_read(path: Path, live: bool = False) -> sqlite3.Connection:
    """Leaves the folder as it is, even on a disk that is full. `live` is for a file that may be in use."""
    wal, index = (path.with_name(path.name + ending) for ending in ("-wal", "-shm"))
    if not wal.exists():
        how = "immutable=1"
    elif index.exists() and not live:
        how = "mode=ro&readonly_shm=1"
    else:
        how = "mode=ro"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True, check_same_thread=False)


def check_header(path: Path) -> None:
    """With one wrong byte here, SQLite would open the file read-only for ever, and find nothing amiss.

    Not for a file that this process has open: closing it would drop SQLite's locks.
    """
    with path.open("rb") as file:
        if (header := file.read(20)) and header[18:] not in (b"\1\1", b"\2\2"):
            raise damaged(path, "its header is not SQLite's")


def check_layout(db: sqlite3.Connection, where: object) -> None:
    """Our tables and nothing else: a trigger or a view could make a stored game read as another."""
    with closing(sqlite3.connect(":memory:")) as model:
        with as_bad_input(str(where)):
            migrate(model, max(version_of(db), 0))
        if db.execute(_LAYOUT).fetchall() != model.execute(_LAYOUT).fetchall():
            raise damaged(where, "its tables are not Molehill's")


def check_pages(db: sqlite3.Connection, where: object) -> None:
    """Reads the whole file."""
    if (found := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise damaged(where, found.splitlines()[-1])


def check_in_use(path: Path) -> None:
    """Reads every page, while a hub plays on."""
    with REOPENING, as_storage_error(path), closing(open_to_read(path, live=True)) as db:
        check_pages(db, path)


def is_blank(path: Path) -> bool:
    """Whether SQLite would take this for a new database, as it does one that has lost everything."""
    if not path.exists():
        return True
    with as_storage_error(path), closing(open_to_read(path)) as db:
        return version_of(db) == 0


def copy(path: Path, to: Path) -> None:
    """The games as they stand at one moment, in one checked file, while a hub may go on writing."""
    with (
        REOPENING,
        as_storage_error(path),
        closing(open_to_read(path, live=True)) as source,
        closing(sqlite3.connect(to)) as target,
    ):
        # The copy is a draft, which whoever keeps it will flush.
        target.executescript(f"PRAGMA synchronous = OFF; {_SMALL_CACHE};")
        source.execute(_SMALL_CACHE)
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
        check_pages(target, path)
