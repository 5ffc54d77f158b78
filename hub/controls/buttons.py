"""Repeat, Status, Yes and No, and the tokens. No chord, hold or double press, and nothing is timed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from firmware.signals import ButtonName, Press
from hub import rules
from hub.controls.conversation import Asking, Conversation, Flow, Until, choose, confirm, starting_at
from hub.controls.game_menu import GameMenu
from hub.controls.help import Help
from hub.controls.menu import Menu, MenuEntry
from hub.controls.new_game import NewGameMenu
from hub.controls.preferences import PreferenceMenu
from hub.controls.seat_directions import SeatDirections
from hub.controls.tutorial import Tutorial
from hub.dialog.notices import Notice
from hub.games.moles.menu import MolesMenu
from hub.games.tiles.menu import TilesMenu
from hub.play.events import Event, Token
from hub.play.hints import Hints
from hub.play.session import Session
from hub.store.match import Step
from hub.store.players import Players
from hub.words.catalogue import Words

BUTTONS = "buttons"


class Controls:
    """Parts add to `menu`. Repeat is the narrator's, since it changes nothing."""

    def __init__(self, session: Session, players: Players | None = None) -> None:
        self.session = session
        self.players = players or Players()
        self.language: Callable[[], str] = lambda: self.players.of(None).language or "en"
        self.has_earpiece: Callable[[], bool] = lambda: False
        self.talk = Conversation(session)
        self.menu = Menu()
        self.directions = SeatDirections(session, self.players)
        self.tutorial = Tutorial(session, self.players)
        self.moles, self.tiles = MolesMenu(self), TilesMenu(self)
        self.aids: dict[str, GameMenu] = {rules.moles.NAME: self.moles, rules.tiles.NAME: self.tiles}
        self.set_up = NewGameMenu(self)
        self.help = Help(self)
        self.preferences = PreferenceMenu(self)
        self._hints = Hints(session)
        self._tapped: tuple[str, object] | None = None
        session.listeners.append(self._handle)

    @property
    def aid(self) -> GameMenu:
        return self.aids[self.session.referee.match.game]

    @property
    def practising(self) -> bool:
        return self.help.practising

    @property
    def seated(self) -> tuple[str, ...]:
        return self.session.referee.match.start.players if self.session.follower else ()

    @property
    def at_buttons(self) -> str | None:
        """Whoever has tapped their token in this turn."""
        return self._tapped[0] if self._tapped and self._tapped[1] == self._turn() else None

    def words(self) -> Words:
        return Words(self.language(), self.session.boxes.name_of)

    def begin(self, flow: Flow, until: Until = "change", anywhere: bool = False) -> None:
        self.talk.begin(flow, until, anywhere)

    def tell(self, *notices: Notice) -> None:
        for notice in notices:
            self.session.notices.post(notice)

    def enter(self, move: rules.Move) -> None:
        self.session.enter(move, BUTTONS)

    def who(self, code: str) -> Asking[str]:
        if (tapped := self.at_buttons) and tapped in self.seated:
            return tapped
        state = self.session.referee.match.state
        return (yield from choose(code, starting_at(self.seated, state.next if state else None), "player"))

    def hint_entry(self) -> MenuEntry:
        def give() -> None:
            self._hints.give()

        return MenuEntry("menu-hint", give, lambda: self._hints.offered)

    @contextmanager
    def game_held(self) -> Iterator[None]:
        """Pauses the game under way while the pieces are used for something else."""
        held = self.session.follower if self.session.unfinished and not self.session.playing.paused else None
        if held:
            held.pause(True)
        try:
            yield
        finally:
            if held and held is self.session.follower:
                held.pause(False)

    def status(self) -> list[Notice]:
        if self.session.follower is None:
            return [Notice("hear-no-game")]
        referee = self.session.referee
        said = [Notice("hear-paused")] if self.session.playing.paused else []
        if referee.over:
            said.append(referee.game.ending(referee.match))
        faults = [name for name, health in self.session.devices.items() if health.state == "faulty"]
        return [*said, *self.aid.status(), *(Notice("hear-faulty", {"device": name}) for name in faults)]

    def _turn(self) -> object:
        follower = self.session.follower
        return follower and (follower.referee.match.id, follower.referee.match.turn)

    def _handle(self, event: Event) -> None:
        if isinstance(event, Press):
            self._press(event.button)
        elif isinstance(event, Token):
            self._token(event)

    def _press(self, button: ButtonName) -> None:
        if self.help.takes_press(button) or button == "repeat":
            return
        if button == "status":
            self._status()
        elif self.session.dialog.question:
            self.session.dialog.step(button == "yes")
        elif button == "yes":
            self.begin(self.menu.main(self._entries()))
        elif not (self._in_play() and self.aid.says_no()):
            self.begin(self._undo())

    def _status(self) -> None:
        """It also leaves a menu; and under a question, where Yes is taken, it is the way into the menu."""
        asked = self.session.dialog.question
        leaving = self.talk.question is not None and self.talk.until != "play"
        if leaving:
            self.talk.end()
            self.tell(Notice("menu-closed"))
        if self.talk.question is not None:
            self.tell(Notice("hear-way-out"))
            return
        self.tell(*self.status())
        if asked and not leaving:
            self.begin(self.menu.main([MenuEntry("menu-question", lambda: None), *self._entries()]))
        elif not self.talk.beneath():
            self.tell(Notice("hear-menu-tip"))

    def _in_play(self) -> bool:
        follower = self.session.follower
        return follower is not None and not follower.paused and not follower.referee.ended

    def _entries(self) -> list[MenuEntry]:
        session, new = self.session, MenuEntry("menu-new-game", self.set_up.begin)
        if session.follower is None:
            return [new]
        follower = session.follower
        undo = MenuEntry("menu-undo", self._undo, lambda: self._undoable() is not None)
        if not session.unfinished:
            return [MenuEntry("menu-again", self.set_up.again), new, undo]
        if follower.paused:
            return [MenuEntry("menu-resume", lambda: follower.pause(False)), new]
        return [*self.aid.entries(), undo, MenuEntry("menu-pause", lambda: follower.pause(True)), new]

    def _undoable(self) -> Step | None:
        """A refused move changed nothing, and a card noted in secret is its holder's to correct."""
        recent = self.session.referee.match.recent if self.session.follower else ()
        steps = [step for step in recent if not step.verdict.refused and step.verdict.code != "card-noted"]
        return steps[-1] if steps else None

    def _undo(self) -> Flow:
        if (step := self._undoable()) is None:
            self.tell(Notice("hear-no-undo"))
            return
        # The place is named, never the picture, which is for the players to remember.
        player = step.verdict.values.get("player", step.before.players[step.before.mover])
        what = type(step.move).__name__.lower()
        if (yield from confirm("undo-it", what=what, player=player, place=step.place or "")):
            self.session.undo(step.number, BUTTONS)
        else:
            self.tell(Notice("hear-kept"))

    def _token(self, token: Token) -> None:
        question = self.session.dialog.question
        fits = {"player": "player", "picture": "piece"}.get(token.kind)
        if self.help.takes_token(token) or self.set_up.takes(token):
            return
        if question and token.name in question.choices and (question.kind == fits or token.kind == "game"):
            while self.session.dialog.offered != token.name:
                self.session.dialog.step(yes=False)
            self.session.dialog.step(yes=True)
        elif token.kind == "player":
            self._tapped = (token.name, self._turn())
            self.tell(Notice("hear-hello", {"player": token.name}))
        elif token.kind == "game" and token.name in self.aids:
            self.set_up.begin(token.name)
        elif token.kind == "picture" and self._in_play() and self.aid is self.tiles:
            self.tiles.predict(token.name)
        else:
            self.help.name(token)
