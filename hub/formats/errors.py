"""One kind of error for all that a user can get wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from hub.rules.verdict import Impossible, Value


class BadInput(Exception):
    """The message is plain English with the remedy; the code and values let the page translate it."""

    def __init__(self, code: str, message: str, **values: Value) -> None:
        super().__init__(message)
        self.code = code
        self.values = values


class NotNow(BadInput):
    """The request is well formed, but does not fit the moment."""


class NotYours(BadInput):
    """The request touches another player's seat or secret."""


class NotSaved(BadInput):
    """The disk refused a write, so nothing has changed."""


@contextmanager
def as_bad_input(where: str | Path = "") -> Iterator[None]:
    """Turns any complaint about input into a `BadInput` that says where it arose."""
    prefix = f"{where}: " if where else ""
    try:
        yield
    except BadInput as error:
        raise type(error)(error.code, f"{prefix}{error}", **error.values) from error
    except Impossible as error:
        raise BadInput(error.code, f"{prefix}{error}", **error.values) from error
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`").replace(" - at ", " at ")
        raise BadInput("bad-field", f"{prefix}{cause}; correct that field") from error
