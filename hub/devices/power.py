"""Switches the computer off, by the command that the configuration gives."""

import logging
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from hub.formats.errors import NotNow

# Seconds: for the goodbye to be heard, and for the command to answer.
GOODBYE, PATIENCE = 3.0, 20.0
log = logging.getLogger(__name__)


class Power:
    """The system then stops the hub as it stops any service. `say` gives the table a notice."""

    def __init__(self, command: Sequence[str], say: Callable[[str], None], goodbye: float = GOODBYE) -> None:
        self.fitted = bool(command)
        self.goodbye = goodbye
        self._command = command
        self._say = say
        self._going = threading.Lock()

    def off(self) -> None:
        """From any thread but the game's."""
        if not self.fitted:
            raise NotNow(
                "no-power", "this computer is not Molehill's to switch off; set `power_off` for that"
            )
        if not self._going.acquire(blocking=False):
            return
        try:
            self._say("shutting-down")
            time.sleep(self.goodbye)
            if failure := self._run():
                log.error("could not switch off: %s", failure)
                self._say("power-refused")
                raise NotNow("power-refused", f"`{self._command[0]}` failed ({failure}); check `power_off`")
        finally:
            self._going.release()

    def off_soon(self) -> None:
        """Returns at once. A failure is said aloud."""

        def off() -> None:
            with suppress(NotNow):
                self.off()

        threading.Thread(target=off, name="power", daemon=True).start()

    def _run(self) -> str | None:
        try:
            done = subprocess.run(
                self._command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE
            )
        except OSError as error:
            return error.strerror or type(error).__name__
        except subprocess.TimeoutExpired:
            return "no answer"
        # A signal means that the shutdown has overtaken the command itself.
        if done.returncode <= 0:
            return None
        return done.stderr.decode(errors="replace").strip() or f"exit status {done.returncode}"
