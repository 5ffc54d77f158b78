"""From a reader's unreliable polls to arrivals and removals."""

from collections import deque
from itertools import groupby

from firmware.nfc.answers import Answer, NoUid
from firmware.signals import PAD, Tag

CONFIRMATIONS = 2
# A false removal makes a second tap, and so a wrong move. A sticker has left only when it is missing from
# this many polls running (with one poll in five dropped, that is chance once in 200 million)...
MEMORY_POLLS = 12
# ...and for this long, which outlasts a hand wavering at the edge of the field.
MEMORY_SECONDS = 0.4
# This many garbled polls, with no clear one among them, are taken for stickers that drown each other out.
GARBLED_POLLS = 8


class Presence:
    """What lies on one reader, judged on its recent polls."""

    def __init__(self, reader: str) -> None:
        self._empty = Tag(reader, None)
        self._crowd = Tag(reader, None, crowded=True)
        self.held = self._empty
        # Since when the polls have differed from what is held, so that more of them would help.
        self.doubt_since: float | None = None
        self._recent: deque[tuple[float, Answer]] = deque()
        self._tapped: str | None = None

    def hear(self, answer: Answer, now: float) -> list[Tag]:
        self._recent.append((now, answer))
        while len(self._recent) > MEMORY_POLLS and now - self._recent[0][0] > MEMORY_SECONDS:
            self._recent.popleft()
        before, self.held = self.held, self._judge([answer for _, answer in self._recent])
        if answer == (NoUid.SEVERAL if self.held.crowded else self.held.uid or NoUid.NOTHING):
            self.doubt_since = None
        elif self.doubt_since is None:
            self.doubt_since = now
        return [] if self.held == before else self._announce(before)

    def _announce(self, before: Tag) -> list[Tag]:
        if self.held.crowded:
            return [self.held]
        tapped, self._tapped = self._tapped, self.held.uid
        if self.held.reader == PAD and self.held.uid and self.held.uid == tapped:
            return []  # It lay there all through the crowd: that is no second tap.
        return [self._empty, self.held] if before.uid and self.held.uid else [self.held]

    def _judge(self, answers: list[Answer]) -> Tag:
        uids = [answer for answer in answers if isinstance(answer, str)]
        confirmed = {uid for uid in set(uids) if uids.count(uid) >= CONFIRMATIONS}
        turns = [uid for uid, _ in groupby(uid for uid in uids if uid in confirmed)]
        # Two stickers collide, or garble each other, or take turns at being the stronger.
        if (
            answers.count(NoUid.SEVERAL) >= CONFIRMATIONS
            or (not uids and answers.count(NoUid.UNCLEAR) >= GARBLED_POLLS)
            or len(turns) > len(confirmed)
        ):
            return self._crowd
        if self.held.uid in uids:
            return self.held
        # A garbled answer is still something on the reader. One alone may be noise.
        if answers[-1] is NoUid.NOTHING and not uids and answers.count(NoUid.NOTHING) >= len(answers) - 1:
            return self._empty
        if self.held.crowded:
            return self._after_crowd(answers, turns)
        # While a second sticker has been heard, even once, the first may be only the stronger of two.
        return Tag(self.held.reader, turns[-1]) if turns and len(set(uids)) == 1 else self.held

    def _after_crowd(self, answers: list[Answer], turns: list[str]) -> Tag:
        """Two stickers never leave at the same instant: the slower one must not count as an arrival."""
        heard = set(answers) - {NoUid.NOTHING, NoUid.UNCLEAR}
        if heard == set(turns) == {answers[-1]} and answers.count(answers[-1]) > len(answers) / 2:
            return Tag(self.held.reader, turns[0])
        return self.held
