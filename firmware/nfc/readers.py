"""The sweep over the pad and the meadow, one antenna at a time."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from firmware.clock import Clock, Pace
from firmware.faults import as_fault, load
from firmware.gpio import PinSource
from firmware.nfc.bus import CHANNELS, Bus, Spi, system_spi
from firmware.nfc.health import STUMBLES_TO_FAIL, MonitoredReader, ReaderHealth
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
        self,
        wiring: ReaderWiring,
        pins: PinSource,
        clock: Clock = time,
        new_spi: Callable[[], Spi] = system_spi,
    ) -> None:
        self._wiring = wiring
        self._clock = clock
        self._bus = Bus(wiring, pins, new_spi, clock)
        fitted = {PAD: wiring.pad} | dict.fromkeys(HOLES, wiring.meadow)
        self._readers = {
            name: MonitoredReader(name, how == "yes") for name, how in fitted.items() if how != "no"
        }
        self._pace = Pace(clock, SWEEP_PERIOD)
        self._search_at = 0.0
        self._reset_for: set[str] = set()
        self._open = False
        self._unreported: list[Tag] = []

    def open(self) -> None:
        """Finds the readers, so that `health` is true from here on. Finding none is no fault."""
        self._bus.close()
        if self._readers:
            with self._guard():
                self._attach()
                self._try_out()
        self._open = True

    def close(self) -> None:
        self._open = False
        self._bus.close()
        for reader in self._readers.values():
            reader.fail("reader-bus", "stopped")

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
            for reader in self._running():
                self._poll(reader)
            for _ in range(SECOND_LOOKS):
                for reader in self._in_doubt():
                    if self._clock.monotonic() < until:
                        self._poll(reader)
        tags, self._unreported = self._unreported, []
        return tags

    def health(self) -> dict[str, ReaderHealth]:
        """By `PAD` or hole number. Readers set to "no" are left out."""
        return {name: reader.health for name, reader in self._readers.items()}

    def held(self) -> dict[str, Tag]:
        """What lies on each working reader now, such as the whole meadow when a game begins."""
        readers = self._readers.values()
        return {reader.name: reader.presence.held for reader in readers if reader.health.state == "ok"}

    def _guard(self) -> AbstractContextManager[None]:
        return as_fault("spi-failed", "The readers' bus has failed", self.close)

    def _attach(self) -> None:
        self._bus.open()
        load("mfrc522")
        from firmware.nfc.rc522 import Rc522

        for name, reader in self._readers.items():
            reader.running = False
            gain = self._wiring.gains.get(name, self._wiring.gain)
            reader.attach(Rc522(self._bus.link(name), CHANNELS.index(name), gain, self._clock))

    def _try_out(self) -> None:
        self._bus.reset_all()
        waiting = list(self._readers.values())
        for _ in range(STUMBLES_TO_FAIL):
            self._start(waiting)
            for reader in waiting:
                if reader.running:
                    reader.poll()
            waiting = [reader for reader in waiting if reader.stumbling]
        self._search_at = self._clock.monotonic() + SEARCH_PERIOD

    def _running(self) -> list[MonitoredReader]:
        return [reader for reader in self._readers.values() if reader.running]

    def _in_doubt(self) -> list[MonitoredReader]:
        """The pad first, since a tap is brief; then the oldest doubt, so that flips are told in order."""
        doubtful = [reader for reader in self._running() if reader.presence.doubt_since is not None]
        return sorted(doubtful, key=lambda reader: (reader.name != PAD, reader.presence.doubt_since))

    def _poll(self, reader: MonitoredReader) -> None:
        answer = reader.poll()
        if answer is not None:
            self._unreported += reader.presence.hear(answer, self._clock.monotonic())

    def _revive(self) -> None:
        stopped = [reader for reader in self._readers.values() if not reader.running]
        if self._clock.monotonic() < self._search_at:
            self._start([reader for reader in stopped if reader.stumbling])
            return
        if self._reset_is_due():
            self._bus.reset_all()
            stopped = list(self._readers.values())
        self._start(stopped)
        self._search_at = self._clock.monotonic() + SEARCH_PERIOD

    def _reset_is_due(self) -> bool:
        """The reset line is shared, so while other readers work it is pulled only once for each failure."""
        failed = {name for name, health in self.health().items() if health.state == "failed"}
        fresh, self._reset_for = failed - self._reset_for, failed
        return bool(fresh or (failed and not self._running()))

    def _start(self, readers: list[MonitoredReader]) -> None:
        for reader in readers:
            reader.start()
        if any(reader.running for reader in readers):
            self._refuse_crossed()

    def _refuse_crossed(self) -> None:
        """With a loose address line two holes reach one chip, and a mole would be seen in the wrong hole."""
        for reader in self._running():
            channel = reader.chip.answering_channel()
            other = self._readers.get(CHANNELS[channel]) if 0 <= channel < len(CHANNELS) else None
            if other is not None and other is not reader:
                reader.fail("reader-crossed", f"it is the same chip as reader {other.name}")
                other.fail("reader-crossed", f"it is the same chip as reader {reader.name}")
