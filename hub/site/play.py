"""The web's port for playing: who may do what, and on which thread."""

import secrets
from collections.abc import Iterator, Mapping, Sequence

import cv2
from msgspec.structs import replace

from hub import rules
from hub.devices.eye import Eye
from hub.devices.network import home_address
from hub.formats import lines, text
from hub.formats.errors import BadInput, NotNow, NotYours
from hub.formats.lines import Line
from hub.rules.verdict import check_choice
from hub.session import Session
from hub.site.desk import Desk
from hub.site.phrases import phrases
from hub.site.views import Viewer
from hub.words.catalogue import LANGUAGES
from web.port import Reader, Refused
from web.views import DeviceView, Phrases, SeatView, TableView

PAGE = "page"


class Site:
    """With no key, as in the demo, everyone is the host."""

    games: Mapping[str, str] = {"up-and-down": "moles", "chien-bleu": "tiles"}
    start_lines = lines.START_LINES
    move_lines = tuple(lines.MOVE_LINES.values())

    def __init__(self, desk: Desk, key: str | None, language: str, eye: Eye | None) -> None:
        self.languages = (language, *(other for other in LANGUAGES if other != language))
        self._desk = desk
        self._key = key
        self._eye = eye

    def is_host(self, key: str) -> bool:
        return self._key is None or secrets.compare_digest(key.strip().lower().encode(), self._key.encode())

    def needs_key(self, reader: Reader) -> Refused:
        return self._desk.needs_key(reader)

    def parse(self, reader: Reader, body: bytes) -> Line:
        with self._desk.refusing(reader):
            return text.parse_object(text.decode(body))

    def phrase(self, language: str, code: str, **values: str | int) -> str:
        return self._desk.words(language).say(code, values)

    def phrases(self, language: str, areas: Sequence[str]) -> Phrases:
        return phrases(language, areas)

    def home_address(self) -> str:
        return home_address()

    def health(self, reader: Reader) -> Mapping[str, DeviceView]:
        return self._desk.read(reader, lambda session: Viewer(session, reader).devices())

    def view(self, reader: Reader) -> TableView:
        return self._desk.read(reader, lambda session: Viewer(session, reader).table())

    def follow(self, reader: Reader, every: float) -> Iterator[TableView | None]:
        loop, serial, last = self._desk.loop, None, None

        def look(session: Session) -> tuple[TableView, int, int]:
            return Viewer(session, reader).table(serial), session.notices.serial, loop.version

        while True:
            try:
                view, serial, version = loop.read(look)
            except NotNow:
                return
            if view != last:
                yield view
            last = replace(view, notices=[])
            while not loop.wait(version, every):
                yield None

    def start(self, reader: Reader, line: Line) -> int:
        def start(session: Session) -> int:
            if session.unfinished and not reader.host:
                session.dealt(line)
                raise self._desk.needs_key(reader)
            return session.start(line)

        return self._desk.call(reader, start)

    def move(self, reader: Reader, line: Line, key: str | None, after: int | None) -> str:
        def enter(session: Session) -> str:
            # A retry gets its answer even though the claim that let it in has since been judged.
            earlier = key and session.log.verdict_for(key)
            return earlier or session.enter(_permitted(session, reader, line, claims=True), PAGE, key, after)

        return self._desk.call(reader, enter)

    def undo(self, reader: Reader, number: int) -> None:
        def undo(session: Session) -> None:
            _check_own_card(session, reader, number)
            session.undo(number, PAGE)

        self._desk.call(reader, undo)

    def correct(self, reader: Reader, number: int, line: Line) -> str:
        def correct(session: Session) -> str:
            _check_own_card(session, reader, number)
            return session.correct(number, _permitted(session, reader, line, claims=False), PAGE)

        return self._desk.call(reader, correct)

    def answer(self, reader: Reader, question: int, choice: str) -> None:
        def answer(session: Session) -> None:
            if (asked := session.dialog.question) and asked.audience is not None:
                _check_holds(session, reader, asked.audience)
            session.dialog.answer(question, choice)

        self._desk.call(reader, answer)

    def pause(self, reader: Reader, paused: bool) -> None:
        self._desk.call(reader, lambda session: session.playing.pause(paused))

    def guess(self, reader: Reader, picture: str | None) -> None:
        self._desk.call(reader, lambda session: session.playing.predict(picture))

    def take_seat(self, reader: Reader, player: str) -> None:
        self._desk.call(reader, lambda session: session.seats.take(reader.device, _seated(session, player)))

    def free_seat(self, reader: Reader, player: str) -> None:
        def free(session: Session) -> None:
            if not reader.host:
                session.seats.check_open_to(reader.device, player)
            session.seats.free(_seated(session, player))

        self._desk.call(reader, free)

    def seat(self, reader: Reader, player: str) -> SeatView:
        def seat(session: Session) -> SeatView:
            _check_holds(session, reader, _seated(session, player))
            return Viewer(session, reader).seat(player)

        return self._desk.read(reader, seat)

    def picture(self, reader: Reader) -> bytes:
        with self._desk.refusing(reader):
            if self._eye is None:
                raise NotNow("no-picture", "there is no camera; start with --camera")
            frame = self._eye.picture()
            if self._desk.loop.read(lambda session: bool(session.follower and session.follower.look_away)):
                raise NotNow("look-away", "the picture is hidden until the swap is done")
        return cv2.imencode(".jpg", frame.pixels, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


def _seated(session: Session, player: str) -> str:
    check_choice("player", player, session.referee.match.start.players)
    return player


def _check_holds(session: Session, reader: Reader, player: str) -> None:
    if not session.seats.holds(reader.device, player):
        raise NotYours("not-your-seat", f"this device does not hold {player}'s seat; take it", player=player)


def _permitted(session: Session, reader: Reader, line: Line, claims: bool) -> rules.Move:
    """Only a claim may name the card of a seat that another device holds."""
    referee = session.referee
    move = lines.parse_move(line, referee.match.start.players)
    if (player := referee.game.claimant(move)) is not None:
        if referee.match.line.get("pile") is not None:
            raise BadInput("cards-are-dealt", "card: the hub deals this game's cards, so none is entered")
        if not (claims and referee.game.may_claim(referee.match, _seated(session, player))):
            session.seats.check_open_to(reader.device, player)
    return move


def _check_own_card(session: Session, reader: Reader, number: int) -> None:
    """A card noted in secret is its holder's to take back."""
    step = session.referee.match.step(number)
    if step and step.verdict.code == "card-noted":
        session.seats.check_open_to(reader.device, str(step.verdict.values["player"]))
