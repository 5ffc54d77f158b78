"""Game records: JSON Lines, a start line and then a move a line."""

import json
from collections.abc import Iterable
from pathlib import Path

from hub import rules
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.lines import Line, Records, parse_start
from hub.formats.text import parse_object, read_text
from hub.store.match import Match


def read_record(path: Path, records: Records) -> Match:
    """Reads and judges a record."""
    lines = [(number, text) for number, text in enumerate(read_text(path).split("\n"), 1) if text.strip()]
    if not lines:
        raise BadInput("file-empty", f"{path}: the file is empty; a record begins with a start line")
    (number, text), *moves = lines
    with as_bad_input(f"{path}, line {number}"):
        start = parse_object(text)
        rules.begin(parse_start(start, records))
        match = Match.of(records, 0, start)
    for number, text in moves:
        with as_bad_input(f"{path}, line {number}"):
            match = match.played(number, match.parse_move(parse_object(text)), "record")
    return match


def record_text(lines: Iterable[Line]) -> str:
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
