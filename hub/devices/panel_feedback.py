"""What the panel's light and buzzer make of the game."""

from firmware.panel import LightState, Panel, Tone
from firmware.signals import PAD, Press, Tag
from hub.dialog.notices import Notice
from hub.play.events import Event
from hub.play.session import Session
from hub.rules.verdict import REFUSALS

# Seconds. In play the light changes no faster, so that it never flickers on the table or in the camera.
CALM = 2.0
# When one event gives several, the last of these is heard.
RANK: tuple[Tone, ...] = ("tap", "move", "question", "again", "win")


class PanelFeedback:
    """A missed card or a wrong guess sounds like any other move, and nothing private makes a sound."""

    def __init__(self, session: Session, panel: Panel) -> None:
        self._session = session
        self._panel = panel
        self._tones: list[Tone] = []
        self._refused = False
        self._question = session.dialog.id
        self._light: tuple[LightState, float] = ("starting", float("-inf"))
        panel.show("starting")

    def on_event(self, event: Event) -> None:
        if isinstance(event, Press) or (isinstance(event, Tag) and event.reader == PAD and event.uid):
            self._tones.append("tap")

    def on_notice(self, notice: Notice) -> None:
        if notice.audience is not None:
            return
        if notice.code in (*REFUSALS, "one-at-a-time"):
            self._tones.append("again")
            self._refused = notice.code in REFUSALS and self._session.unfinished
        elif notice.move is not None or notice.code == "game-started":
            self._tones.append("win" if notice.code in self._session.referee.commentary.successes else "move")
            self._refused = False

    def after_event(self) -> None:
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
