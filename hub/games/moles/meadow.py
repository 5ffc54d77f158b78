"""The wired meadow as a sensor. A hole's reader hears the buried mole, so the other colour shows."""

from firmware.signals import PAD, Tag
from hub.games.moles.pad_memory import learnt_by
from hub.games.moles.pairs import shown_so_far
from hub.pad.context import PadContext
from hub.play.events import CAMERA, MEADOW, Event, Seen
from hub.rules import COLOURS, HOLES, moles
from hub.store.stickers import Piece
from vision.reading import EMPTY, UNKNOWN, Reading

# A hole that stays silent this many seconds, with nearly all the others full, has a mole with no sticker.
SILENT, FEW_OUT = 5.0, 2


class Meadow:
    def __init__(self, pad: PadContext) -> None:
        self._pad = pad
        self._held = {hole: (Tag(hole, None), pad.session.now) for hole in HOLES}
        self._sent: object = None
        self._asked: dict[str, str] = {}  # by hole, the new sticker that people have yet to name
        self._enrolled: set[tuple[str, int]] = set()  # a full disk is tried once a move, not at every tick

    def on_event(self, event: Event) -> None:
        if isinstance(event, Tag) and event.reader != PAD:
            self._held[event.reader] = (event, self._pad.session.now)

    def after_event(self) -> None:
        pad, session = self._pad, self._pad.session
        if session.follower is None or pad.match.game != moles.NAME:
            return
        # With one reader down its flips would be missed, and with no sticker heard the box is not on it.
        working = session.works(MEADOW)
        working &= MEADOW in pad.follower.watched or any(tag.uid for tag, _ in self._held.values())
        pad.follower.expect(MEADOW, working)
        if not working:
            self._sent = None
            pad.follower.lose(MEADOW)
            return
        self._learn()
        labels = {hole: self._label(hole) for hole in HOLES}
        if (pad.match.id, labels) != self._sent:
            self._sent = (pad.match.id, labels)
            # What the camera can read need not be asked.
            alone = CAMERA not in pad.follower.watched
            puzzling = frozenset(hole for hole in HOLES if labels[hole] == UNKNOWN and alone)
            pad.put(Seen(MEADOW, pad.match.id, Reading(session.now, labels, True, puzzling)))

    def _label(self, hole: str) -> str:
        tag, since = self._held[hole]
        if tag.crowded:
            return UNKNOWN
        if tag.uid is None:
            out = sum(other.uid is None for other, _ in self._held.values())
            return UNKNOWN if out <= FEW_OUT and self._pad.session.now - since >= SILENT else EMPTY
        piece = self._pad.stickers.get(tag.uid)
        if piece and piece.kind == "mole":
            return piece.names[1]
        return learnt_by(self._pad).new_moles.get(tag.uid, (hole, UNKNOWN))[1]

    def _learn(self) -> None:
        """People say once what shows above a new sticker. It is enrolled when its own end has shown too."""
        pad, new_moles = self._pad, learnt_by(self._pad).new_moles
        for hole, (tag, _) in self._held.items():
            told = pad.follower.table.places[hole].told
            if tag.uid is None or tag.uid in new_moles or pad.stickers.get(tag.uid):
                self._asked.pop(hole, None)
            elif told is None:
                self._asked[hole] = tag.uid
            elif self._asked.get(hole) == tag.uid and told in COLOURS:
                new_moles[tag.uid] = (hole, told)
                pad.memory.save()
        unenrolled = {uid: said for uid, said in new_moles.items() if pad.stickers.get(uid) is None}
        if not unenrolled or pad.match.state is None:
            return
        shown = shown_so_far(pad.match)
        for uid, (hole, shows) in unenrolled.items():
            ends, attempt = shown[hole] - {shows}, (uid, pad.match.entries)
            if (
                self._held[hole][0].uid == uid
                and shows in shown[hole]
                and ends
                and attempt not in self._enrolled
            ):
                self._enrolled.add(attempt)
                pad.stickers.keep({uid: Piece("mole", (*ends, shows))})
