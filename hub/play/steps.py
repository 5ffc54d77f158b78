"""How the rooms take part in the game's thread. `hub.app.steps` lists them, in order."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from hub.dialog.notices import Notice
from hub.dialog.questions import Asker
from hub.formats.errors import BadInput
from hub.play.events import Event

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Steps:
    on_event: list[Callable[[Event], None]] = field(default_factory=list)
    on_notice: list[Callable[[Notice], None]] = field(default_factory=list)
    # After any event or request: once before the table is compared with the game, and once after.
    after_event: list[Callable[[], None]] = field(default_factory=list)
    askers: list[Asker] = field(default_factory=list)  # the first that has a question has the floor


class Failures:
    """Keeps a step's failure from the others. A refusal is said and a bug is logged, but neither is
    told again until that step has once worked: steps run ten times a second."""

    def __init__(self, say: Callable[[BadInput], None]) -> None:
        self._say = say
        self._failing: set[object] = set()

    def attempt(self, step: Callable[..., T], *given: Any, asked_for: bool = False) -> T | None:
        """What someone has just `asked_for` is refused aloud every time."""
        try:
            result = step(*given)
        except Exception as error:
            is_news = step not in self._failing
            self._failing.add(step)
            if isinstance(error, BadInput):
                if is_news or asked_for:
                    self._say(error)
            elif is_news:
                log.exception("%s failed", getattr(step, "__qualname__", "a step"))
            return None
        self._failing.discard(step)
        return result
