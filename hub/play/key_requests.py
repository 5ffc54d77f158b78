"""Getting the host's key by a press on the box: whoever can reach its buttons is at home."""

from collections import deque
from dataclasses import dataclass
from typing import Literal

from hub.dialog.notices import Priority
from hub.dialog.questions import YES, Ask, Question
from hub.formats.errors import NotNow
from hub.play.session import Session

GIVE_KEY = "give-key"
# Seconds: how long the box asks, and how long its answer can then be fetched.
PATIENCE = 60.0
# A Yes that comes sooner than this was meant for something else.
HEARD = 2.0
# A guest must not be able to keep the box asking: so many requests from one address, in so many seconds.
MOST_REQUESTS, PERIOD = 3, 600.0


@dataclass
class PendingKey:
    device: str
    number: int
    until: float
    state: Literal["waiting", "given", "refused", "lapsed"] = "waiting"
    asked_at: float | None = None  # since when it has had the floor


class KeyRequests:
    """One request is open at a time, so that a Yes can mean only one phone."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._requests: deque[PendingKey] = deque(maxlen=8)
        self._addresses: deque[tuple[str, float]] = deque(maxlen=256)

    def request(self, device: str, address: str) -> PendingKey:
        now = self._session.now
        if waiting := self._waiting():
            if waiting.device == device:
                return waiting
            raise NotNow("key-asked-already", "another device is asking for the key; try again in a minute")
        if sum(who == address and now - at < PERIOD for who, at in self._addresses) >= MOST_REQUESTS:
            raise NotNow("key-asked-often", "this device has asked too often; try again in ten minutes")
        self._addresses.append((address, now))
        self._requests.append(PendingKey(device, self._session.random.randrange(10, 100), now + PATIENCE))
        return self._requests[-1]

    def request_of(self, device: str) -> PendingKey:
        for request in reversed(self._requests):
            if request.device == device:
                if self._session.now >= request.until:
                    request.state = "lapsed"
                return request
        raise NotNow("key-not-asked", "this device has not asked for the key; keep its cookie, and ask first")

    def _waiting(self) -> PendingKey | None:
        last = self._requests[-1] if self._requests else None
        return last if last and last.state == "waiting" and self._session.now < last.until else None

    def ask(self) -> Ask | None:
        if (request := self._waiting()) is None:
            return None
        question = Question(GIVE_KEY, values={"number": request.number}, at_box=True)
        return Ask(question, lambda choice: self._answer(request, choice))

    def after_event(self) -> None:
        if request := self._waiting():
            question = self._session.dialog.question
            if question is None or question.code != GIVE_KEY:
                request.asked_at = None
            elif request.asked_at is None:
                request.asked_at = self._session.now

    def _answer(self, request: PendingKey, choice: str) -> None:
        now = self._session.now
        if choice == YES and (request.asked_at is None or now - request.asked_at < HEARD):
            request.asked_at = None  # It is asked afresh.
            return
        request.state, request.until = "given" if choice == YES else "refused", now + PATIENCE
        self._session.notices.say(f"key-{request.state}", Priority.CORRECTION)
