"""Learning without stakes: the buttons, the rules, and a practice that names pieces and places."""

from typing import TYPE_CHECKING

from firmware.signals import PAD, ButtonName, Tag
from hub.controls.conversation import Asking, Flow, choose
from hub.controls.menu import MenuEntry
from hub.dialog.notices import Notice
from hub.dialog.questions import Question
from hub.formats.lines import GAME_NAMES
from hub.play.events import Event, Token

if TYPE_CHECKING:
    from hub.controls.buttons import Controls

TOUR: tuple[ButtonName, ...] = ("repeat", "status", "no", "yes")
PRACTICE, TRY_BUTTON = "practise", "try-button"


class Help:
    def __init__(self, controls: "Controls") -> None:
        self.practised: str | None = None  # the game whose pieces are being named
        self._controls = controls
        self._session = session = controls.session
        for entry in (
            MenuEntry("menu-learn-buttons", lambda: controls.begin(self._tour(), "play")),
            MenuEntry("menu-rules", self._rules),
            MenuEntry("menu-practice", lambda: controls.begin(self._practise(), "play")),
            MenuEntry(
                "with-lesson",
                controls.tutorial.switch,
                lambda: session.unfinished and not controls.tutorial.on,
            ),
            MenuEntry(
                "without-lesson",
                controls.tutorial.switch,
                lambda: session.unfinished and controls.tutorial.on,
            ),
        ):
            controls.menu.add(entry, "help")
        session.listeners.append(self._feel_hole)

    @property
    def practising(self) -> bool:
        return self.practised is not None

    def takes_press(self, button: ButtonName) -> bool:
        question = self._session.dialog.question
        if question is None or question.code != TRY_BUTTON:
            return False
        self._controls.talk.answer(button)
        return True

    def takes_token(self, token: Token) -> bool:
        if self.practising:
            self.name(token)
        return self.practising

    def name(self, token: Token) -> None:
        """While a game is on, a tile or a mole's end is never named: it may be one that lies hidden."""
        if token.kind in ("tile", "mole") and self._session.unfinished:
            notice = Notice("hear-not-named")
        elif token.kind == "easel":
            notice = Notice("hear-easel", {"pieces": tuple(token.name.split(","))})
        elif token.kind in ("player", "game"):
            notice = Notice(f"hear-{token.kind}-token", {token.kind: token.name})
        else:
            notice = Notice(f"hear-{token.kind}-piece", {"piece": token.name})
        self._controls.tell(notice)

    def _feel_hole(self, event: Event) -> None:
        if self.practising and isinstance(event, Tag) and event.reader != PAD and event.uid is None:
            self._controls.tell(Notice("hear-place", {"place": event.reader}))

    def _tour(self) -> Flow:
        """Any button is named when pressed, and Yes on the last step ends the tour."""
        for button in TOUR:
            while (pressed := (yield Question(TRY_BUTTON, values={"button": button}))) != button:
                self._controls.tell(Notice("hear-other-button", {"button": pressed}))
            self._controls.tell(Notice(f"hear-button-{button}"))

    def _game(self) -> Asking[str]:
        return choose(
            "pick-game", [self._session.referee.match.game] if self._session.unfinished else GAME_NAMES
        )

    def _rules(self) -> Flow:
        game = yield from self._game()
        self._controls.tell(Notice(f"hear-rules-{game}"))

    def _practise(self) -> Flow:
        game = yield from self._game()
        with self._controls.game_held():
            self.practised = game
            try:
                self._controls.tell(Notice(f"hear-places-{game}"))
                while (yield Question(PRACTICE)) != "yes":
                    pass
            finally:
                self.practised = None
            self._controls.tell(Notice("hear-practice-over"))
