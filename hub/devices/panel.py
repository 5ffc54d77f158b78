"""The panel's thread, and what its light and buzzer make of the game."""

from collections.abc import Callable

from firmware.clock import Clock
from firmware.panel import TICK, LightState, Panel, Tone
from firmware.signals import PAD, ButtonName, DeviceFault, Press, Tag
from firmware.wiring import PanelWiring
from hub.devices.fitted import PANEL, Fitted
from hub.devices.worker import RETRY, Worker
from hub.dialog.notices import Notice
from hub.events import Event, Health
from hub.rules.verdict import REFUSALS
from hub.session import Session

NewPanel = Callable[[Callable[[Press], object]], Panel]
# Seconds.
STUCK = 30.0  # no finger holds a button so long
FEELING = 0.5  # between looks for such a button
CALM = 2.0  # in play the light changes no faster, so that it never flickers on the table or in the camera
WINS = ("card-won", "home")
# When one event gives several, the last of these is heard.
RANK: tuple[Tone, ...] = ("tap", "move", "question", "again", "win")


class PanelWorker(Worker):
    """Bare pins look like a panel, so one is fitted only once it is declared or a button has been pressed."""

    def __init__(
        self,
        new_panel: NewPanel,
        wiring: PanelWiring,
        fitted: Fitted,
        put: Callable[[Event], None],
        clock: Clock,
    ) -> None:
        super().__init__(PANEL, put)
        self.panel = new_panel(self._pressed)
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
        self.panel.open()
        # One that is down from the start was not pressed by a player.
        self._held = dict.fromkeys(self.panel.held(), float("-inf"))

    def _disconnect(self) -> None:
        self.panel.close()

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


class Signs:
    """A missed card or a wrong guess sounds like any other move, and nothing private makes a sound."""

    def __init__(self, session: Session, panel: Panel) -> None:
        self._session = session
        self._panel = panel
        self._tones: list[Tone] = []
        self._refused = False
        self._question = session.dialog.id
        self._light: tuple[LightState, float] = ("starting", float("-inf"))
        panel.show("starting")
        session.listeners.insert(0, self._hear)
        session.notices.listeners.append(self._note)
        session.watchers.append(self._update)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Press) or (isinstance(event, Tag) and event.reader == PAD and event.uid):
            self._tones.append("tap")

    def _note(self, notice: Notice) -> None:
        if notice.audience is not None:
            return
        if notice.code in (*REFUSALS, "one-at-a-time"):
            self._tones.append("again")
            self._refused = notice.code in REFUSALS and self._session.unfinished
        elif notice.move is not None or notice.code == "game-started":
            self._tones.append("win" if notice.code in WINS else "move")
            self._refused = False

    def _update(self) -> None:
        session = self._session
        if session.dialog.question and session.dialog.id != self._question:
            self._question = session.dialog.id
            self._tones.append("question")
        if self._tones:
            self._panel.play(max(self._tones, key=RANK.index))
            self._tones.clear()
        light, playing = self._wanted(), session.unfinished
        if light != self._light[0] and (not playing or session.now - self._light[1] >= CALM):
            self._light = (light, session.now)
        self._panel.show(self._light[0], steady=playing)

    def _wanted(self) -> LightState:
        session = self._session
        if question := session.dialog.question:
            return "attention" if question.code.startswith("repair-") else "asking"
        if self._refused:
            return "attention"
        return "fault" if any(health.state == "faulty" for health in session.devices.values()) else "ready"
