"""An RC522 at the level of its registers, from the data sheet."""

from firmware.clock import Clock
from firmware.sim.field import Field

COMMAND, COM_IRQ, DIV_IRQ, ERROR, FIFO, FIFO_LEVEL, CONTROL, BIT_FRAMING = 1, 4, 5, 6, 9, 10, 12, 13
TX_CONTROL, TX_ASK, RF_CONFIG = 0x14, 0x15, 0x26
T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW, VERSION = 0x2A, 0x2B, 0x2C, 0x2D, 0x37
AFTER_RESET = {COMMAND: 0x20, COM_IRQ: 0x14, CONTROL: 0x10, TX_CONTROL: 0x80, RF_CONFIG: 0x48}

TRANSCEIVE, SOFT_RESET = 0xC, 0xF
IRQ_SENT, IRQ_RECEIVED, IRQ_ERROR, IRQ_TIMER = 0x40, 0x20, 0x02, 0x01
WAKING, FULL_MODULATION, TOP_BIT = 0x10, 0x40, 0x80
FIFO_SIZE = 64
CARRIER_HZ = 13.56e6
BYTE_SECONDS = 9 * 128 / CARRIER_HZ  # Eight bits and their parity, at 106 kbit/s.
TURNAROUND = 1236 / CARRIER_HZ


class Chip:
    """The stickers are in `field`."""

    def __init__(self, clock: Clock, field: Field, fitted: bool = True) -> None:
        self.field = field
        self.fitted = fitted
        self.start_seconds = 0.001  # After any reset it ignores writes for this long.
        self.version = 0x92
        self._clock = clock
        self.reset()

    def reset(self) -> None:
        """Every register goes back to its reset value, and the chip looks well but is deaf."""
        self._registers = bytearray(AFTER_RESET.get(register, 0) for register in range(64))
        self._fifo = bytearray()
        self._pending: tuple[float, int, bytes, int] | None = None
        self._awake_at = self._clock.monotonic() + self.start_seconds
        self.field.switch(False)

    def transfer(self, address: int, value: int) -> int | None:
        """One SPI exchange of two bytes. None if nothing drives the line."""
        if not self.fitted:
            self.reset()
            return None
        self._catch_up()
        register = address >> 1 & 0x3F
        reply = 0
        if address & TOP_BIT:
            reply = self._read(register)
        elif self._clock.monotonic() >= self._awake_at:
            self._write(register, value)
        return reply

    def _read(self, register: int) -> int:
        if register == FIFO:
            return self._fifo.pop(0) if self._fifo else 0
        if register == FIFO_LEVEL:
            return len(self._fifo)
        if register == VERSION:
            return self.version
        if register == COMMAND and self._clock.monotonic() < self._awake_at:
            return self._registers[COMMAND] | WAKING
        return self._registers[register]

    def _write(self, register: int, value: int) -> None:
        if register in (COM_IRQ, DIV_IRQ):
            marked, flags = value & 0x7F, self._registers[register]
            self._registers[register] = flags | marked if value & TOP_BIT else flags & ~marked
        elif register == FIFO:
            self._fifo = (self._fifo + bytes([value]))[:FIFO_SIZE]
        elif register == FIFO_LEVEL:
            if value & TOP_BIT:
                self._fifo.clear()
        else:
            self._registers[register] = value
            self._act_on(register, value)

    def _act_on(self, register: int, value: int) -> None:
        if register == COMMAND:
            self._run(value & 0x0F)
        elif register == TX_CONTROL:
            self.field.switch(bool(value & 0x03))
        elif register == BIT_FRAMING and value & TOP_BIT and self._registers[COMMAND] & 0x0F == TRANSCEIVE:
            self._transmit(short=value & 0x07 == 7)

    def _run(self, command: int) -> None:
        self._pending = None
        self._registers[ERROR] = 0
        if command == SOFT_RESET:
            self.reset()

    def _transmit(self, short: bool) -> None:
        frame, self._fifo = bytes(self._fifo), bytearray()
        sent_at = self._clock.monotonic() + len(frame) * BYTE_SECONDS
        heard = self.field.exchange(frame, short) if self._registers[TX_ASK] & FULL_MODULATION else None
        if heard:
            reply, errors = heard
            irqs = IRQ_RECEIVED | (IRQ_ERROR if errors else 0)
            self._pending = (sent_at + TURNAROUND + len(reply) * BYTE_SECONDS, irqs, reply, errors)
        elif self._registers[T_MODE] & TOP_BIT:  # The timer starts by itself at the end of sending.
            self._pending = (sent_at + self._timer_seconds(), IRQ_TIMER, b"", 0)

    def _timer_seconds(self) -> float:
        prescaler = (self._registers[T_MODE] & 0x0F) << 8 | self._registers[T_PRESCALER]
        reload = self._registers[T_RELOAD_HIGH] << 8 | self._registers[T_RELOAD_LOW]
        return (2 * prescaler + 1) * (reload + 1) / CARRIER_HZ

    def _catch_up(self) -> None:
        if self._pending and self._clock.monotonic() >= self._pending[0]:
            _, irqs, reply, self._registers[ERROR] = self._pending
            self._registers[COM_IRQ] |= IRQ_SENT | irqs
            self._fifo += reply
            self._pending = None
