"""Hears every notice and question on the game's thread, and words them for each output that listens."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Protocol

from firmware.signals import PAD, Press, Tag
from hub.controls.context import Controls
from hub.dialog.notices import Notice, Priority
from hub.play.events import Event, Reply, Token
from hub.store.players import DETAILS, Detail
from hub.voice.narration import Speech
from hub.voice.queue import LAST, Life, SpeechQueue, Utterance
from hub.voice.script import RETRACTIONS, Script
from hub.words.spoken import Spoken

QUESTION = "question"
THROUGH = "through"  # a value that sends a notice or a question to one sound card, or to `EVERY_CARD`
EVERY_CARD = "every-card"
NOT_WORTH_REPEATING = ("menu-closed", "hear-menu-tip", "hear-way-out", "hear-kept", "voice-wait")


@dataclass(frozen=True)
class VoiceStyle:
    language: str
    rate: int
    detail: Detail


class SpeechOutput(Protocol):
    """The box's outputs, or one page."""

    def listening(self) -> bool: ...

    def style(self, audience: str | None) -> VoiceStyle: ...

    def admit(self, line: Utterance) -> list[Utterance]:
        """What to queue for this line. Keeping a secret is the output's job."""

    def queue(self) -> AbstractContextManager[SpeechQueue]: ...


class Narrator:
    def __init__(self, controls: Controls, script: Script) -> None:
        self.outputs: list[SpeechOutput] = []
        self.by_hand = False  # whether a button or the pad set off what is being said
        self._controls = controls
        self._session = controls.session
        self.script = script
        self._due: list[Speech] = []
        self._undone: list[int] = []
        self._last: list[Speech] = []
        self._last_at = self._asked_at = 0.0
        self._asked: tuple[int, str | None] | None = None
        self._ask_again = False
        self._state: object = None

    def words(self, style: VoiceStyle) -> Spoken:
        said_as = self._controls.players.of
        return Spoken(style.language, self._session.boxes.name_of, style.detail, lambda p: said_as(p).said_as)

    def lines(self, speeches: Sequence[Speech], output: SpeechOutput) -> list[Utterance]:
        lines = (self.line(speech, output.style(speech.audience)) for speech in speeches)
        return [admitted for line in lines if line for admitted in output.admit(line)]

    def line(self, speech: Speech, style: VoiceStyle) -> Utterance | None:
        if DETAILS.index(style.detail) < DETAILS.index(speech.least):
            return None
        sentences = self.words(style).sentences(speech.code, speech.values)
        if not sentences:
            return None
        short = None
        if speech.shortens:
            short = " ".join(self.words(replace(style, detail="brief")).sentences(speech.code, speech.values))
        through = speech.values.get(THROUGH)
        return Utterance(
            sentences,
            style.language,
            style.rate,
            speech.priority,
            speech.life,
            speech.tone,
            short,
            speech.move,
            audience=speech.audience,
            through=str(through) if through else None,
        )

    def question_lines(
        self, output: SpeechOutput, whole: bool = True, tone: str | None = None
    ) -> list[Utterance]:
        question, offered = self._session.dialog.question, self._session.dialog.offered
        if question is None or offered is None:
            return []
        style, through = output.style(question.audience), question.values.get(THROUGH)
        sentences = self.words(style).asked(question, offered, whole)
        line = Utterance(sentences, style.language, style.rate, LAST, tone=tone, topic=QUESTION)
        line = replace(line, audience=question.audience, through=str(through) if through else None)
        return output.admit(line) if sentences else []

    def last_said_to(self, player: str) -> None:
        """What was held back for the earpiece has now been said, so it alone is what Repeat repeats."""
        self._last = [speech for speech in self._last if speech.audience == player]

    def _listening(self) -> list[SpeechOutput]:
        return [output for output in list(self.outputs) if output.listening()]

    def on_event(self, event: Event) -> None:
        """Before any other part, so that the answer to a press is not among what the press cuts."""
        pressed = isinstance(event, Press)
        tapped = isinstance(event, Tag) and event.reader == PAD and event.uid is not None
        self.by_hand = pressed or tapped or isinstance(event, Token | Reply)
        for output in self._listening() if pressed or tapped else ():
            with output.queue() as queue:
                queue.pressed() if pressed else queue.tapped()
        self._ask_again |= pressed
        if event == Press("repeat"):
            self._repeat()

    def _repeat(self) -> None:
        """Only the last thing said, so a missed piece can be heard again only until the next move."""
        question = self._session.dialog.question
        if question and question.at_box and self._last_at != self._asked_at:
            return
        self._due += [replace(s, priority=Priority.TURN, life=Life.PASSING, move=None) for s in self._last]
        if not self._last and question is None:
            self._due += [said for notice in self._controls.status() for said in self.script.of(notice)]

    def on_notice(self, notice: Notice) -> None:
        if notice.code in RETRACTIONS and notice.move is not None:
            self._undone.append(notice.move)
        self._due += self.script.of(notice)

    def after_event(self) -> None:
        """After the event, so that each output gets all that it caused at once, in order of priority."""
        session, dialog = self._session, self._session.dialog
        due, self._due = [*self._due, *self.script.untold()], []
        undone, self._undone = self._undone, []
        state = session.follower and session.referee.match.state
        moved, self._state = state is not self._state and state != self._state, state
        asked = (dialog.id, dialog.offered) if dialog.question else None
        before, self._asked = self._asked, asked
        again, self._ask_again = self._ask_again, False
        if not (due or moved or again or asked != before):
            return
        new = asked is not None and (before is None or before[0] != asked[0])
        self._remember(due, moved, asking=new or (again and asked == before))
        for output in self._listening():
            lines = self.lines(due, output)
            if again or asked != before:
                tone = "question" if new and not self.by_hand else None
                lines += self.question_lines(output, whole=new or asked == before, tone=tone)
            with output.queue() as queue:
                _clear(queue, moved, undone, question=asked != before)
                queue.add(lines, session.now)

    def _remember(self, due: list[Speech], moved: bool, asking: bool) -> None:
        now = self._session.now
        worth = sorted((s for s in due if s.code not in NOT_WORTH_REPEATING), key=lambda s: s.priority)
        if worth or moved:
            self._last = [*(self._last if now == self._last_at and not moved else []), *worth]
            self._last_at = now
        if asking:
            self._asked_at = now


def _clear(queue: SpeechQueue, moved: bool, undone: list[int], question: bool) -> None:
    if moved:
        queue.moved()
    for move in undone:
        queue.undone(move)
    if question:
        queue.withdraw(QUESTION)
