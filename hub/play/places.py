"""The table as the sensors see it, place by place: one label from camera and NFC together, and when."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from hub.formats import names
from vision.reading import EMPTY, UNKNOWN, Reading

PUZZLING = "?"
# Seconds. With two sensors, the first to see a change waits this long for the other to agree.
SECOND_OPINION = 1.5
GIVING_UP = 1.5  # how long a sensor may take to give the table up for lost
APART = 0.2  # two changes nearer than this were seen in no order
# A place is under a resting finger once it has been hidden through so long a stillness, or this long in all.
STILLNESS, LONGEST_REACH = 4.0, 20.0


@dataclass(eq=False)
class Place:
    name: str
    label: str = UNKNOWN  # at this moment
    seen: str | None = None  # the last piece that it showed
    counted: str | None = None  # the last piece that the game has taken into account
    covered_at: float = 0.0  # since when it has been hidden, or was before it last showed
    cleared_at: float = 0.0
    lifted: bool = False  # it has been seen empty since it last showed a piece
    resting: bool = False  # what hides it is not at work, and holds up nothing else
    changed: tuple[float, float] = (0.0, 0.0)  # between these times `seen` last changed
    unwatched: bool = False  # the whole table was out of sight for some of that time
    doubted_at: float | None = None
    sources: dict[str, str] = field(default_factory=dict)
    overruled: dict[str, str] = field(default_factory=dict)  # by source, a label that people said is wrong
    told: str | None = None
    disputed: str | None = None  # a label that a tap on the pad contradicts
    alone_since: float | None = None

    @property
    def hidden(self) -> bool:
        return self.label in (UNKNOWN, EMPTY)

    @property
    def moment(self) -> float:
        """When it changed, at best guess. An arm hides a near place both before and after a far one is
        played, so the middle of the wait orders moves better than either end."""
        return sum(self.changed) / 2

    def surely_before(self, other: "Place") -> bool:
        return self.changed[1] < other.changed[0]

    def clearly_before(self, other: "Place") -> bool:
        """It was hidden a whole move earlier, and did not come back much later."""
        hidden_earlier = other.changed[0] - self.changed[0] > 3 * APART
        return self.surely_before(other) or (hidden_earlier and self.before(other))

    def before(self, other: "Place") -> bool:
        """Whether this one seems to have changed first. The longer the wait, the less its middle tells."""
        if self.unwatched and other.unwatched:
            return self.surely_before(other)
        wait = max(place.changed[1] - place.changed[0] for place in (self, other))
        return self.surely_before(other) or other.moment - self.moment > max(APART, wait / 10)


class SensedTable:
    def __init__(self, places: Iterable[str]) -> None:
        self.places = {name: Place(name) for name in places}
        self.turns = 0
        self.blind = True
        self.stirred_at = 0.0
        self._sighted_at = self._blind_at = -1.0  # when the last blindness began and ended
        self._finding: dict[str, bool] = {}

    @property
    def sensed(self) -> bool:
        return bool(self._finding)

    @property
    def changes(self) -> list[Place]:
        """The places that show something that the game has not taken into account, earliest first."""
        changed = [place for place in self.places.values() if place.seen != place.counted]
        return sorted(changed, key=lambda place: place.moment)

    def coming_into_sight(self, change: Place, now: float) -> bool:
        """After a blindness, places come back one by one, and any of them may have changed too."""
        lost = (place for place in self.places.values() if place.hidden)
        unseen = any(self._sighted_at <= place.covered_at < self._blind_at for place in lost)
        return change.unwatched and unseen and now - self._blind_at < STILLNESS

    def see(self, source: str, reading: Reading, now: float) -> None:
        self._finding[source] = reading.found
        self._note_sight(now)
        if reading.found and source == next(iter(self._finding)):
            self.turns = reading.turns
        for name, place in self.places.items():
            label = PUZZLING if name in reading.puzzling else names.piece(reading.places.get(name, UNKNOWN))
            if place.sources.get(source) != label:
                place.sources[source] = label
                self.stirred_at = now
                if source in place.overruled:
                    _reconsider(place, source, label)
                self._join(place, now)

    def lose(self, source: str, now: float) -> None:
        """A sensor has failed; the others go on alone."""
        if self._finding.pop(source, None) is not None:
            self._note_sight(now)
            for place in self.places.values():
                place.sources.pop(source, None)
                self._join(place, now)

    def tick(self, now: float) -> None:
        for place in self.places.values():
            if place.alone_since is not None:
                self._join(place, now)
            still = now - self.stirred_at >= STILLNESS
            if place.hidden and (still or now - place.covered_at >= LONGEST_REACH):
                place.resting = True

    def tell(self, name: str, label: str, now: float) -> None:
        """People say what a place shows, and outrank any sensor that says otherwise."""
        place = self.places[name]
        place.overruled = {
            source: said for source, said in place.sources.items() if said not in (label, UNKNOWN)
        }
        # It changed when the sensors noticed, not when people were asked.
        noticed = (place.covered_at, place.doubted_at or now) if place.hidden else (now, now)
        noticed = place.changed if place.seen != place.counted else noticed
        place.told, place.doubted_at, place.alone_since = label, None, None
        _show(place, label, now)
        place.changed = noticed

    def dispute(self, name: str, now: float) -> None:
        """Something else says that the change just seen here is wrong, so people will be asked."""
        place = self.places[name]
        place.seen, place.disputed = place.counted, place.seen
        self._join(place, now)

    def forget(self) -> None:
        """Nothing that happened out of sight is to be taken for a move."""
        for place in self.places.values():
            place.counted = place.seen = None if place.hidden else place.label

    def _note_sight(self, now: float) -> None:
        was_blind, self.blind = self.blind, not any(self._finding.values())
        if was_blind:
            self._blind_at = now
        elif self.blind:
            self._sighted_at = now - GIVING_UP

    def _join(self, place: Place, now: float) -> None:
        said = {s: label for s, label in place.sources.items() if label not in (UNKNOWN, EMPTY)}
        trusted = {v for s, v in said.items() if v not in (PUZZLING, place.disputed, place.overruled.get(s))}
        label, doubtful, alone_since = UNKNOWN, False, None
        if len(trusted) == 1:
            label = trusted.pop()
            waiting = any(self._finding.get(s) and v in (UNKNOWN, EMPTY) for s, v in place.sources.items())
            if waiting and place.seen not in (None, label):
                since = now if place.alone_since is None else place.alone_since
                if now - since < SECOND_OPINION:
                    label, alone_since = UNKNOWN, since
        elif not trusted and place.told is not None and place.overruled:
            label = place.told
        elif said:
            doubtful = True
        elif EMPTY in place.sources.values():
            label = EMPTY
        place.alone_since = alone_since
        place.doubted_at = (now if place.doubted_at is None else place.doubted_at) if doubtful else None
        _show(place, label, now)
        if place.changed[1] == now:
            place.unwatched = place.changed[0] < self._blind_at


def _reconsider(place: Place, source: str, label: str) -> None:
    """Once an overruled sensor has lost sight of the place, its next word is doubted, not ignored."""
    place.told = None
    if label not in (UNKNOWN, EMPTY, place.overruled[source]):
        del place.overruled[source]


def _show(place: Place, label: str, now: float) -> None:
    if label == place.label:
        return
    if not place.hidden:
        place.covered_at = now
    place.label = label
    if place.hidden:
        place.lifted |= label == EMPTY
        return
    if label != place.seen:
        place.changed = (place.covered_at, now)
    if place.seen is None:
        place.counted = label
    place.seen, place.cleared_at, place.lifted, place.resting = label, now, False, False
    place.disputed = None
