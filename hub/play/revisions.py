"""What an undo or a correction does to the moves after it. A move never changes owner, and one that was
refused never becomes real: each such move is taken back too."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from hub.dialog.notices import Notice, Priority
from hub.store.match import Entry, Match, Step

OVER = "game-over"


@dataclass(frozen=True)
class Revision:
    entries: tuple[Entry, ...]  # the one that was asked for, then an undo for each move that goes with it
    notices: tuple[Notice, ...]  # what else it does, in words that serve before it is done and after


def revise(
    match: Match, entry: Entry, successes: Collection[str], groundless: Callable[[Match, Match], list[int]]
) -> Revision:
    # A last claim stands before moves that were made earlier, and those are not built on it.
    later = [step for step in match.steps if step.number > (entry.target or 0)]
    entries, after = [entry], match.then(entry)
    while going := [
        *(step.number for step in later if _is_another_move(step, after.step(step.number))),
        *filter(after.step, groundless(match, after)),
    ]:
        entries.append(Entry(after.entries + 1, "undo", {}, going[0], entry.source))
        after = after.then(entries[-1])
    gone = [step for step in later if not (step.verdict.refused or after.step(step.number))]
    notices = [
        Notice(f"undoes-{step.verdict.code}", {"player": str(step.player)}, None, Priority.CORRECTION)
        for step in match.recent
        if step.verdict.code in successes and _code(after.step(step.number)) not in (step.verdict.code, OVER)
    ]
    if gone:
        players = tuple(dict.fromkeys(step.player or str(step.before.next) for step in gone))
        values = {"count": len(gone), "players": players}
        notices.insert(0, Notice("undoes-later", values, None, Priority.CORRECTION))  # type: ignore[arg-type]
    return Revision(tuple(entries), tuple(notices))


def _is_another_move(was: Step, now: Step | None) -> bool:
    """One that now comes after the end stays, refused: whether it does may hang on a secret."""
    if now is None or now.verdict.code == OVER:
        return False
    return (was.player, was.verdict.refused) != (now.player, now.verdict.refused)


def _code(step: Step | None) -> str | None:
    return step.verdict.code if step else None
