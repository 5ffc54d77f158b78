"""The thread of the buttons, the light and the buzzer."""

from collections.abc import Callable

from firmware.clock import Clock
from firmware.panel import TICK, Panel
from firmware.signals import ButtonName, DeviceFault, Press
from firmware.wiring import PanelWiring
from hub.devices.worker import RETRY, DeviceWorker
from hub.play.events import Event, Health
from hub.store.fitted import PANEL, Fitted

NewPanel = Callable[[Callable[[Press], object]], Panel]
# Seconds.
STUCK = 30.0  # no finger holds a button so long
FEELING = 0.5  # between looks for such a button


class PanelWorker(DeviceWorker):
    """Bare pins look like a panel, so one is fitted only once it is declared or a button has been pressed."""

    def __init__(
        self,
        new_panel: NewPanel,
        wiring: PanelWiring,
        fitted: Fitted,
        put: Callable[[Event], None],
        clock: Clock,
    ) -> None:
        self.panel = new_panel(self._pressed)
        super().__init__(PANEL, self.panel, put)
        self._wired = wiring.fitted
        self._fitted = fitted
        self._clock = clock
        self._was_pressed = False
        self._feel_at = float("-inf")
        self._held: dict[ButtonName, float] = {}

    def _pressed(self, press: Press) -> None:
        self._was_pressed = True
        self._put(press)

    @property
    def _expected(self) -> bool:
        return self._wired == "yes" or PANEL in self._fitted

    def _connect(self) -> None:
        super()._connect()
        # One that is down from the start was not pressed by a player.
        self._held = dict.fromkeys(self.panel.held(), float("-inf"))

    def _work(self) -> float:
        if self._wired == "no":
            self._tell(Health(PANEL, "absent", "switched-off", 'panel.fitted is "no" in the configuration.'))
            return RETRY
        self.panel.tick()
        now = self._clock.monotonic()
        if self._was_pressed:
            self._was_pressed = False
            self._fitted.add(PANEL)
        elif now < self._feel_at:
            return TICK
        self._feel_at = now + FEELING
        self._held = {button: self._held.get(button, now) for button in self.panel.held()}
        if stuck := [button for button, since in self._held.items() if now - since >= STUCK]:
            detail = f"Held down: {', '.join(stuck)}. Free the button, or check that its wires do not touch."
            self._tell(Health(PANEL, "faulty" if self._expected else "absent", "button-stuck", detail))
        elif self._expected:
            self._tell(Health(PANEL, "ok"))
        else:
            detail = "Its pins are ready, but no button has been pressed yet. Press one while Molehill runs."
            self._tell(Health(PANEL, "absent", "panel-untried", detail))
        return TICK

    def _failed(self, fault: DeviceFault) -> None:
        self._tell(Health(PANEL, "faulty" if self._expected else "absent", fault.code, fault.detail))
