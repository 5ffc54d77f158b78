"""The box's own ear: the shared speaker, and the earpiece."""

from contextlib import AbstractContextManager
from dataclasses import replace

from hub.controls.buttons import Controls
from hub.dialog.notices import Priority
from hub.store.players import DETAILS
from hub.voice.earpiece import Earpiece
from hub.voice.mouth import Mouth
from hub.voice.narrator import Narrator, Style
from hub.voice.queue import Line, Queue
from hub.voice.script import Speech


def table_style(controls: Controls, language: str, player: str | None = None) -> Style:
    """The speaker follows the slowest of those who play by ear, and the one who wants most said.

    Words for one `player` follow that player's own settings, if they play by ear.
    """
    players = controls.players
    listeners = players.listeners([player] if player else []) or players.listeners(controls.seated)
    likings = [players.of(name) for name in listeners] or [players.of(None)]
    languages = (liking.language for liking in (*likings, players.of(None)))
    detail = max((liking.detail for liking in likings), key=DETAILS.index)
    return Style(next(filter(None, languages), language), min(liking.rate for liking in likings), detail)


class BoxEar:
    def __init__(self, controls: Controls, narrator: Narrator, mouth: Mouth, language: str) -> None:
        self.earpiece = Earpiece(controls, mouth, narrator)
        self._controls = controls
        self._narrator = narrator
        self._mouth = mouth
        self._language = language
        self._waits = 0
        controls.session.watchers.append(self._show_waits)

    @property
    def audible(self) -> bool:
        return bool(self._mouth.outputs.speaker or self._mouth.outputs.earpiece)

    def listening(self) -> bool:
        return bool(self._mouth.outputs.present)

    def style(self, audience: str | None) -> Style:
        controls = self._controls
        asker = (controls.likings.trying or controls.at_buttons) if self._narrator.by_hand else None
        return table_style(controls, self._language, audience or asker)

    def admit(self, line: Line) -> list[Line]:
        if not self.audible:
            return [line] if line.through and line.audience is None else []
        if line.audience is None:
            return [line]
        admitted = self.earpiece.admit(line)
        if isinstance(admitted, str):
            instead = self._narrator.line(Speech(admitted, {"player": line.audience}), self.style(None))
            return [replace(instead, topic=line.topic or admitted)] if instead else []
        return [admitted] if admitted else []

    def queue(self) -> AbstractContextManager[Queue]:
        return self._mouth.queue()

    def _show_waits(self) -> None:
        """Whoever plays too fast may be the one who cannot hear the wait sound."""
        before, self._waits = self._waits, self._mouth.waits
        if self._waits != before:
            self._controls.session.notices.say("voice-wait", Priority.CHATTER)
