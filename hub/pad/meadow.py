"""The wired meadow as a sensor. A hole's reader hears the buried mole, so the other colour shows."""

import logging
from collections.abc import Callable

from firmware.signals import PAD, Tag
from hub.events import CAMERA, Event, Seen
from hub.formats.errors import NotSaved
from hub.games.moles.pairs import shown_so_far
from hub.pad.scene import Scene
from hub.rules import COLOURS, HOLES, moles
from hub.store.tags import Piece
from vision.reading import EMPTY, UNKNOWN, Reading

MEADOW = "meadow"
# A hole that stays silent this many seconds, with nearly all the others full, has a mole with no sticker.
SILENT, FEW_OUT = 5.0, 2
log = logging.getLogger(__name__)


class Meadow:
    def __init__(self, scene: Scene, put: Callable[[Event], None]) -> None:
        self._scene = scene
        self._put = put
        self._held = {hole: (Tag(hole, None), scene.session.now) for hole in HOLES}
        self._sent: object = None
        self._asked: dict[str, str] = {}  # by hole, the new sticker that people have yet to name
        scene.session.listeners.append(self._hear)
        scene.session.watchers.append(self._report)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Tag) and event.reader != PAD:
            self._held[event.reader] = (event, self._scene.session.now)

    def _report(self) -> None:
        scene, session = self._scene, self._scene.session
        if session.follower is None or scene.match.game != moles.NAME:
            return
        # With one reader down its flips would be missed, and with no sticker heard the box is not on it.
        working = MEADOW in session.devices and session.devices[MEADOW].state == "ok"
        working &= MEADOW in scene.follower.watched or any(tag.uid for tag, _ in self._held.values())
        scene.follower.expect(MEADOW, working)
        if not working:
            self._sent = None
            scene.follower.table.lose(MEADOW, session.now)
            return
        self._learn()
        labels = {hole: self._label(hole) for hole in HOLES}
        if (scene.match.id, labels) != self._sent:
            self._sent = (scene.match.id, labels)
            # What the camera can read need not be asked.
            alone = CAMERA not in scene.follower.watched
            puzzling = frozenset(hole for hole in HOLES if labels[hole] == UNKNOWN and alone)
            self._put(Seen(MEADOW, scene.match.id, Reading(session.now, labels, True, puzzling)))

    def _label(self, hole: str) -> str:
        tag, since = self._held[hole]
        if tag.crowded:
            return UNKNOWN
        if tag.uid is None:
            out = sum(other.uid is None for other, _ in self._held.values())
            return UNKNOWN if out <= FEW_OUT and self._scene.session.now - since >= SILENT else EMPTY
        piece = self._scene.stickers.get(tag.uid)
        if piece and piece.kind == "mole":
            return piece.names[1]
        return self._scene.learnt.strangers.get(tag.uid, (hole, UNKNOWN))[1]

    def _learn(self) -> None:
        """People say once what shows above a new sticker. It is enrolled when its own end has shown too."""
        scene, strangers = self._scene, self._scene.learnt.strangers
        for hole, (tag, _) in self._held.items():
            told = scene.follower.table.places[hole].told
            if tag.uid is None or tag.uid in strangers or scene.stickers.get(tag.uid):
                self._asked.pop(hole, None)
            elif told is None:
                self._asked[hole] = tag.uid
            elif self._asked.get(hole) == tag.uid and told in COLOURS:
                strangers[tag.uid] = (hole, told)
                scene.memory.save()
        unenrolled = {uid: said for uid, said in strangers.items() if scene.stickers.get(uid) is None}
        if not unenrolled or scene.match.state is None:
            return
        shown = shown_so_far(scene.match)
        for uid, (hole, shows) in unenrolled.items():
            if self._held[hole][0].uid == uid and shows in shown[hole] and (ends := shown[hole] - {shows}):
                try:
                    scene.stickers.keep({uid: Piece("mole", (*ends, shows))})
                except NotSaved as error:
                    log.debug("a mole's sticker was not learnt: %s", error)
