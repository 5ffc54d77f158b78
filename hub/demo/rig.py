"""The demo's pad and panel: simulated chips and pins, under the drivers that a Pi runs."""

import hashlib
import secrets
import threading
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from firmware.faults import INSTALL
from firmware.signals import PAD, ButtonName
from firmware.sim import rig as sim
from firmware.wiring import BUTTONS
from hub.demo.rig_routes import RigView, ThingView, rig_routes
from hub.demo.table import DemoTable
from hub.devices.fitted import PANEL
from hub.devices.rig import fit_rig
from hub.formats.errors import BadInput, NotNow
from hub.formats.lines import GAME_NAMES
from hub.rules import HOLES, moles, tiles
from hub.session import Session
from hub.site.stickers import piece_words
from hub.store.tags import Piece
from hub.words.catalogue import Words
from vision.reading import BACK
from web.port import Reader

if TYPE_CHECKING:
    from hub.app import Hub

LIGHTS = {(): "off", ("red", "green"): "yellow", ("red", "green", "blue"): "white"}
LABELS = ("title", "about", "piece", "tap", "unplug", *BUTTONS)
MOST_WAITING = 4


@dataclass(frozen=True)
class Thing:
    """Something to pick up. What lies at a `place` is found out only then, as is the face of a card."""

    id: str
    group: str
    text: str
    piece: Piece | None = None
    place: str | None = None


def _uid(piece: Piece, copy: int) -> str:
    return "04" + hashlib.sha256(repr((piece, copy)).encode()).hexdigest()[:12].upper()


class DemoRig:
    """A piece gets its sticker when it is first picked up."""

    def __init__(self, hub: "Hub", table: DemoTable) -> None:
        self._desk = hub.desk
        self._table = table
        self._chips = sim.SimRig(wiring=hub.config)
        self._rig = fit_rig(hub, self._chips.readers, self._chips.panel)
        self._rig.fitted.add(PANEL)
        self._finger = threading.Lock()
        self._shuffle = hub.session.random.getrandbits(64)
        self._beeps = 0
        if (buzzer := hub.config.panel.buzzer) != "none":
            self._chips.header.pin(buzzer).watcher = self._count_beep

    def _count_beep(self, sounding: bool) -> None:
        self._beeps += sounding

    def view(self, reader: Reader) -> RigView:
        words, lit = self._desk.words(reader.language), self._chips.controls.lit
        things, pad = self._desk.read(reader, lambda s: (self._things(s, words), s.devices.get(PAD)))
        missing = pad is not None and pad.code == "library-missing"
        light = LIGHTS.get(lit) or lit[0]
        return RigView(
            labels={name: words.say(f"rig-{name}") for name in LABELS},
            things=[
                ThingView(id=it.id, group=words.say(f"rig-group-{it.group}"), text=it.text) for it in things
            ],
            light=light,
            light_text=words.say(f"rig-light-{light}"),
            beeps=self._beeps,
            plugged=self._chips.bus.chips[PAD].fitted,
            trouble=words.say("rig-no-library", {"command": INSTALL["mfrc522"]}) if missing else None,
        )

    def press(self, button: ButtonName) -> None:
        with self._finger:
            self._chips.controls.press(button)

    def plug(self, plugged: bool) -> None:
        self._chips.bus.chips[PAD].fitted = plugged

    def tap(self, reader: Reader, id_: str) -> None:
        words = self._desk.words(reader.language)
        things, pad = self._desk.read(reader, lambda s: (self._things(s, words), s.devices.get(PAD)))
        with self._desk.refusing(reader):
            thing = next((thing for thing in things if thing.id == id_), None)
            if thing is None:
                raise BadInput("rig-no-piece", "thing: use an id that GET /api/demo/rig lists now")
            if pad is not None and pad.code == "library-missing":
                raise NotNow("rig-no-library", pad.detail, command=INSTALL["mfrc522"])
            if self._chips.pad.taps_to_come >= MOST_WAITING:
                raise NotNow("rig-busy", "several taps are waiting for the pad; give it a moment")
            piece, copy = self._pick_up(thing.place) if thing.place else (thing.piece, 0)
        if piece is None:
            uids = ["04" + secrets.token_hex(6) for _ in range(2 if id_ == "two" else 1)]
        else:
            uids = [_uid(piece, copy)]
            self._desk.call(reader, lambda session: self._stick(session, piece, uids[0]))
        if self._chips.bus.chips[PAD].fitted:
            self._chips.pad.tap(*uids)

    def _stick(self, session: Session, piece: Piece, uid: str) -> None:
        """The whole deck is done at once, or the list of stickers would tell which cards are held."""
        deck = [Piece("card", card=card) for card in session.playing.box.deck] if piece.card else []
        self._rig.scene.stickers.keep({_uid(card, 0): card for card in deck} | {uid: piece})

    def _pick_up(self, place: str) -> tuple[Piece, int]:
        """The hand turns the piece over by way of the pad. Tiles with one picture differ by a number."""
        scene = self._table.table.planned
        if place in HOLES:
            self._table.touch(place)
            return Piece("mole", (scene.beneath[place], scene.shows[place])), 0
        faces = {slot: scene.beneath[slot] if shows == BACK else shows for slot, shows in scene.shows.items()}
        if scene.shows[place] == BACK:
            self._table.touch(place)
        return Piece("tile", (faces[place],)), sum(
            faces[slot] == faces[place] for slot in faces if slot < place
        )

    def _things(self, session: Session, words: Words) -> list[Thing]:
        match, box = session.referee.match, session.playing.box
        pair = "rig-pair" if match.game == moles.NAME else "rig-tile"
        tokens = [Piece("button", (button,)) for button in BUTTONS]
        tokens += [Piece("player", (player,)) for player in match.start.players]
        tokens += [Piece("game", (game,)) for game in GAME_NAMES]
        if match.game == tiles.NAME:
            tokens += [Piece("picture", (tile.id,)) for tile in box.tiles]
            tokens += [Piece("easel", easel) for easel in box.easels]
        return [
            *self._cards(session, words),
            *(
                Thing(f"place {place}", "table", words.say(pair, {"place": place}), place=place)
                for place in session.referee.game.places(match)
            ),
            *(Thing(" ".join((it.kind, *it.names)), "tokens", piece_words(it, words), it) for it in tokens),
            *(Thing(name, "trouble", words.say(f"rig-{name}")) for name in ("blank", "two")),
        ]

    def _cards(self, session: Session, words: Words) -> list[Thing]:
        """With cards drawn by hand, the simulated players draw from a pile that the hub cannot see."""
        match = session.referee.match
        if not isinstance(state := match.state, moles.State) or state.start.pile is not None:
            return []
        left_out = 1 if moles.SUPER in state.start.variants else 4
        pile = [card for card in session.playing.box.deck if card.shovels != left_out]
        Random(self._shuffle + match.id).shuffle(pile)
        pile.sort(key=lambda card: card.shovels)
        return [
            Thing(f"card {name}", "cards", words.say("rig-card", {"player": name}), Piece("card", card=card))
            for name, seat in zip(state.players, state.seats, strict=True)
            for card in pile[seat.drawn[-1] :][:1]
        ]


def fit_demo_rig(hub: "Hub", table: DemoTable) -> None:
    rig = DemoRig(hub, table)
    hub.areas.append(lambda api: rig_routes(api, rig))
