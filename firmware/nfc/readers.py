"""The sweep over the pad and the meadow, one antenna at a time."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from firmware.clock import Clock, Pace
from firmware.faults import as_fault, load
from firmware.gpio import Pins
from firmware.nfc.bus import SEATS, Bus, Spi, system_spi
from firmware.nfc.station import STUMBLES_TO_FAIL, Health, Station
from firmware.signals import PAD, DeviceFault, Tag
from firmware.wiring import HOLES, ReaderWiring

# Twenty looks a second catch a brisk tap, and leave the processor idle.
SWEEP_PERIOD = 0.05
# Readers in doubt are polled again within the sweep, while there is time to end it in 0.2 s.
SECOND_LOOKS, SECOND_LOOKS_UNTIL = 2, 0.175
SEARCH_PERIOD = 2.0


class Readers:
    """One thread calls `open`, then `sweep` in a loop, then `close`. Any thread may ask `health` or `held`.

    A reader that dies raises nothing: its health says so, and it rejoins by itself. `DeviceFault` is for
    the whole bus (those of `Header`, spi-off, spi-denied, spi-failed): open the same object again, since it
    remembers which readers were fitted and what lay on them.
    """

    def __init__(
        self, wiring: ReaderWiring, pins: Pins, clock: Clock = time, new_spi: Callable[[], Spi] = system_spi
    ) -> None:
        self._wiring = wiring
        self._clock = clock
        self._bus = Bus(wiring, pins, new_spi, clock)
        fitted = {PAD: wiring.pad} | dict.fromkeys(HOLES, wiring.meadow)
        self._stations = {name: Station(name, how == "yes") for name, how in fitted.items() if how != "no"}
        self._pace = Pace(clock, SWEEP_PERIOD)
        self._search_at = 0.0
        self._reset_for: set[str] = set()
        self._open = False
        self._untold: list[Tag] = []

    def open(self) -> None:
        """Finds the readers, so that `health` is true from here on. Finding none is no fault."""
        self._bus.close()
        if self._stations:
            with self._guard():
                self._attach()
                self._try_out()
        self._open = True

    def close(self) -> None:
        self._open = False
        self._bus.close()
        for station in self._stations.values():
            station.fail("reader-bus", "stopped")

    def sweep(self) -> list[Tag]:
        """Polls every reader and returns what has changed. It paces itself, so the loop needs no sleep.

        A sticker gives one `Tag` on arriving and one with no `uid` on leaving, even if another takes its
        place. A crowd ends with the sticker that remains, or with no `uid`; but on the pad, a sticker already
        announced is not announced again when the crowd around it leaves.
        """
        if not self._open:
            raise DeviceFault("spi-failed", "The readers are not open.")
        self._pace.wait()
        with self._guard():
            until = self._clock.monotonic() + SECOND_LOOKS_UNTIL
            self._revive()
            for station in self._running():
                self._listen(station)
            for _ in range(SECOND_LOOKS):
                for station in self._in_doubt():
                    if self._clock.monotonic() < until:
                        self._listen(station)
        tags, self._untold = self._untold, []
        return tags

    def health(self) -> dict[str, Health]:
        """By `PAD` or hole number. Readers set to "no" are left out."""
        return {name: station.health for name, station in self._stations.items()}

    def held(self) -> dict[str, Tag]:
        """What lies on each working reader now, such as the whole meadow when a game begins."""
        stations = self._stations.values()
        return {station.name: station.presence.held for station in stations if station.health.state == "ok"}

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            with as_fault("spi-failed", "The readers' bus has failed"):
                yield
        except DeviceFault:
            self.close()
            raise

    def _attach(self) -> None:
        self._bus.open()
        load("mfrc522")
        from firmware.nfc.rc522 import Rc522

        for name, station in self._stations.items():
            station.running = False
            gain = self._wiring.gains.get(name, self._wiring.gain)
            station.attach(Rc522(self._bus.link(name), SEATS.index(name), gain, self._clock))

    def _try_out(self) -> None:
        self._bus.reset_all()
        waiting = list(self._stations.values())
        for _ in range(STUMBLES_TO_FAIL):
            self._start(waiting)
            for station in waiting:
                if station.running:
                    station.poll()
            waiting = [station for station in waiting if station.stumbling]
        self._search_at = self._clock.monotonic() + SEARCH_PERIOD

    def _running(self) -> list[Station]:
        return [station for station in self._stations.values() if station.running]

    def _in_doubt(self) -> list[Station]:
        """The pad first, since a tap is brief; then the oldest doubt, so that flips are told in order."""
        doubtful = [station for station in self._running() if station.presence.doubt_since is not None]
        return sorted(doubtful, key=lambda station: (station.name != PAD, station.presence.doubt_since))

    def _listen(self, station: Station) -> None:
        answer = station.poll()
        if answer is not None:
            self._untold += station.presence.hear(answer, self._clock.monotonic())

    def _revive(self) -> None:
        stopped = [station for station in self._stations.values() if not station.running]
        if self._clock.monotonic() < self._search_at:
            self._start([station for station in stopped if station.stumbling])
            return
        if self._reset_is_due():
            self._bus.reset_all()
            stopped = list(self._stations.values())
        self._start(stopped)
        self._search_at = self._clock.monotonic() + SEARCH_PERIOD

    def _reset_is_due(self) -> bool:
        """The reset line is shared, so while other readers work it is pulled only once for each failure."""
        failed = {name for name, health in self.health().items() if health.state == "failed"}
        fresh, self._reset_for = failed - self._reset_for, failed
        return bool(fresh or (failed and not self._running()))

    def _start(self, stations: list[Station]) -> None:
        for station in stations:
            station.start()
        if any(station.running for station in stations):
            self._refuse_crossed()

    def _refuse_crossed(self) -> None:
        """With a loose address line two holes reach one chip, and a mole would be seen in the wrong hole."""
        for station in self._running():
            seat = station.chip.answering_seat()
            other = self._stations.get(SEATS[seat]) if 0 <= seat < len(SEATS) else None
            if other is not None and other is not station:
                station.fail("reader-crossed", f"it is the same chip as reader {other.name}")
                other.fail("reader-crossed", f"it is the same chip as reader {station.name}")
