"""What every spoken menu works with: who is at the buttons, the conversation, and each game's own menu."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from hub import rules
from hub.controls.conversation import Conversation
from hub.controls.game_menu import GameMenu
from hub.controls.menu import Menu, MenuEntry
from hub.controls.seat_directions import SeatDirections
from hub.controls.tutorial import Tutorial
from hub.dialog.flows import Asking, choose, starting_at
from hub.dialog.notices import Notice
from hub.dialog.questions import Ask
from hub.play.events import Token
from hub.play.hints import Hints
from hub.play.jobs import Background
from hub.play.session import Session
from hub.store.players import Players
from hub.words.catalogue import Words

BUTTONS = "buttons"


class Controls:
    def __init__(
        self,
        session: Session,
        players: Players,
        game_menus: Mapping[str, Callable[["Controls"], GameMenu]],
        background: Background,
    ) -> None:
        self.session = session
        self.players = players
        # A voice, if there is one, knows these better.
        self.language: Callable[[], str] = lambda: players.of(None).language or "en"
        self.has_sound: Callable[[], bool] = lambda: False
        self.has_earpiece: Callable[[], bool] = lambda: False
        self.trying_voice: str | None = None  # whose voice is being adjusted, and so is the one heard
        self.practised: str | None = None  # the game whose pieces are being named
        self.talk = Conversation(session)
        self.begin, self.tell = self.talk.begin, session.notices.post
        self.menu = Menu()
        self.directions = SeatDirections(session, players)
        self.tutorial = Tutorial(session, players, lambda notice: self.game_menu.lessons(notice))
        self.game_menus = {game: new_menu(self) for game, new_menu in game_menus.items()}
        self._hints = Hints(session)
        self._background = background
        self._tapped: tuple[str, object] | None = None

    @property
    def game_menu(self) -> GameMenu:
        return self.game_menus[self.session.referee.match.game]

    @property
    def seated(self) -> tuple[str, ...]:
        return self.session.referee.match.start.players if self.session.follower else ()

    @property
    def at_buttons(self) -> str | None:
        """Whoever has tapped their token in this turn."""
        return self._tapped[0] if self._tapped and self._tapped[1] == self._turn() else None

    def hand_buttons_to(self, player: str) -> None:
        self._tapped = (player, self._turn())
        self.tell(Notice("hear-hello", {"player": player}))

    def words(self) -> Words:
        return Words(self.language(), self.session.boxes.name_of)

    def enter(self, move: rules.Move) -> None:
        self.session.enter(move, BUTTONS)

    def who(self, code: str) -> Asking[str]:
        if (tapped := self.at_buttons) and tapped in self.seated:
            return tapped
        state = self.session.referee.match.state
        return (yield from choose(code, starting_at(self.seated, state.next if state else None), "player"))

    def hint_entry(self) -> MenuEntry:
        def give() -> None:
            request = self._hints.request()
            self._background(request.work_out, partial(self._hints.tell, request))

        return MenuEntry("menu-hint", give, lambda: self._hints.offered)

    def name_unless_in_play(self, token: Token) -> Notice:
        """For a piece that may lie hidden while a game is on."""
        if self.session.unfinished:
            return Notice("hear-not-named")
        return Notice(f"hear-{token.kind}-piece", {"piece": token.name})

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
            said.append(referee.commentary.ending(referee.match))
        faults = [name for name, health in self.session.devices.items() if health.state == "faulty"]
        return [
            *said,
            *self.game_menu.status(),
            *(Notice("hear-faulty", {"device": name}) for name in faults),
        ]

    def on_notice(self, notice: Notice) -> None:
        if self.session.follower:
            self.game_menu.on_notice(notice)

    def after_event(self) -> None:
        if self.session.follower:
            self.game_menu.after_event()

    def ask(self) -> Ask | None:
        return self.game_menu.ask() if self.session.follower else None

    def _turn(self) -> object:
        follower = self.session.follower
        return follower and (follower.referee.match.id, follower.referee.match.turn)
