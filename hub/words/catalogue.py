"""Words a code and its values. The sentences are Fluent files, one folder for each language."""

import logging
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from hub.dialog.questions import Question
from hub.rules.verdict import Value

LANGUAGES = ("en", "fr")
# A value with one of these names is an id, and is worded by the message with that prefix.
ID_VALUES = {
    "shows": "piece",
    "was": "piece",
    "piece": "piece",
    "pieces": "piece",
    "game": "game",
    "device": "device",
    "fault": "fault",
}
log = logging.getLogger(__name__)


@cache
def bundle(language: str) -> FluentBundle:
    messages = FluentBundle([language], use_isolating=False)
    for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
        messages.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return messages


class Words:
    """`owners_name` gives what the owner calls a piece, which outranks our own name for it."""

    def __init__(self, language: str, owners_name: Callable[[str, str], str | None]) -> None:
        self.language = language
        self._bundle = bundle(language)
        self._owners_name = owners_name

    def knows(self, code: str) -> bool:
        return self._bundle.has_message(code)

    def say(self, code: str, values: Mapping[str, Value] | None = None) -> str:
        pattern = self._bundle.get_message(code).value if self.knows(code) else None
        if pattern is None:
            log.error("no %s sentence for %s", self.language, code)
            return code
        worded = {name: self._value(name, value) for name, value in (values or {}).items()}
        text, errors = self._bundle.format_pattern(pattern, worded)
        if errors:
            log.error("the %s sentence for %s failed: %s", self.language, code, errors)
        return str(text)

    def name(self, kind: str, id_: str) -> str:
        own = self._owners_name(id_, self.language) if kind == "piece" else None
        return own or (self.say(f"{kind}-{id_}") if self.knows(f"{kind}-{id_}") else id_)

    def listed(self, items: list[str]) -> str:
        return format_list(items, locale="en_GB" if self.language == "en" else self.language)

    def moles(self, counts: list[str]) -> str:
        """Each is a count and a colour, such as "3 green"."""
        pairs = (count.split() for count in counts)
        return self.listed([self.say(f"moles-{colour}", {"count": int(count)}) for count, colour in pairs])

    def choice(self, question: Question, choice: str) -> str:
        if question.kind == "player" and not choice.startswith("answer-"):
            return choice
        if choice.startswith("answer-") and self.knows(choice):
            return self.say(choice, question.values)
        if question.kind == "word":
            return self.say(f"answer-{choice}", question.values)
        return self.name("piece", choice) if question.kind == "piece" else choice

    def _value(self, name: str, value: Value) -> str | int:
        if isinstance(value, int):
            return value
        items = [value] if isinstance(value, str) else list(value)
        if name == "moles":
            return self.moles(items)
        return self.listed(
            [self.name(ID_VALUES[name], item) for item in items] if name in ID_VALUES else items
        )
