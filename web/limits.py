"""How much one device may ask of the box. Each limit lies far above what a family or a script needs."""

import threading
import time
from collections import Counter, OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, field

KIB, MIB = 1024, 1024 * 1024
LARGEST_HEADERS = 32 * KIB
LARGEST_JSON = 256 * KIB
LARGEST_FILE = 32 * MIB  # unless its route says otherwise
MOST_STREAMS, MOST_STREAMS_EACH = 64, 48
MOST_CONNECTIONS, MOST_CONNECTIONS_EACH = 400, 200
# So many at once, and then so many a second. A whole game is about a hundred requests.
REQUESTS, REQUESTS_A_SECOND = 20_000, 200.0
WRONG_KEYS, WRONG_KEYS_A_SECOND = 20, 0.2
_MOST_ADDRESSES = 1024


@dataclass
class Allowance:
    """A token bucket."""

    most: float
    a_second: float
    _spent: float = 0.0
    _at: float = 0.0

    def wait(self, now: float) -> float:
        """Seconds until there is one to spend."""
        self._spent, self._at = max(0.0, self._spent - (now - self._at) * self.a_second), now
        return max(0.0, (self._spent + 1 - self.most) / self.a_second)

    def spend(self, now: float) -> float:
        """Spends one and gives 0, or gives the wait."""
        if not (wait := self.wait(now)):
            self._spent += 1
        return wait


@dataclass
class _Visitor:
    requests: Allowance = field(default_factory=lambda: Allowance(REQUESTS, REQUESTS_A_SECOND))
    guesses: Allowance = field(default_factory=lambda: Allowance(WRONG_KEYS, WRONG_KEYS_A_SECOND))
    wrong: deque[int] = field(default_factory=lambda: deque(maxlen=WRONG_KEYS))


class Limits:
    """Counted by network address, which costs more to change than a cookie."""

    def __init__(self, is_host: Callable[[str], bool], clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._is_host = is_host
        self._visitors: OrderedDict[str, _Visitor] = OrderedDict()
        self._streams: Counter[str] = Counter()
        self._lock = threading.Lock()

    def request(self, address: str) -> float:
        """Counts a request and gives 0, or gives the seconds to wait."""
        with self._lock:
            return self._visitor(address).requests.spend(self.clock())

    def is_host(self, address: str, key: str) -> bool:
        """After too many wrong keys none is looked at for a while, or a refusal would still tell a guess.

        A phone that keeps sending one old key has made one guess.
        """
        if self._is_host(""):
            return True
        with self._lock:
            visitor = self._visitor(address)
            if not key or hash(key) in visitor.wrong or visitor.guesses.wait(self.clock()):
                return False
            if self._is_host(key):
                return True
            visitor.guesses.spend(self.clock())
            visitor.wrong.append(hash(key))
            return False

    def wait_for_key(self, address: str) -> float:
        with self._lock:
            return self._visitor(address).guesses.wait(self.clock())

    def open_stream(self, address: str) -> bool:
        with self._lock:
            if self._streams.total() >= MOST_STREAMS or self._streams[address] >= MOST_STREAMS_EACH:
                return False
            self._streams[address] += 1
            return True

    def close_stream(self, address: str) -> None:
        with self._lock:
            self._streams -= Counter([address])

    def _visitor(self, address: str) -> _Visitor:
        if address not in self._visitors:
            self._visitors[address] = _Visitor()
            if len(self._visitors) > _MOST_ADDRESSES:
                self._visitors.popitem(last=False)
        self._visitors.move_to_end(address)
        return self._visitors[address]
