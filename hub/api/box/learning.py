"""Fills a box as it is played with: cards once they are no secret, easels once copied, tiles once met."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from hub.formats.errors import BadInput
from hub.formats.lines import card_line, lowered
from hub.play.jobs import JobQueue
from hub.play.session import Session
from hub.rules import Card, moles, tiles
from hub.store import edits
from hub.store.box import DECK, EASELS, Box, new_tile
from hub.store.match import Match

Easel = tuple[str, ...]
Finding = Card | Easel | str  # a tile is its id
WHOLE_DECK = 30  # once the owner has entered as many, a card that is not among them is a slip


@dataclass
class _Added:
    """What one game has put into its box, so that a move which is taken back takes it out again."""

    game: str
    findings: set[Finding]


class BoxLearner:
    def __init__(self, session: Session, jobs: JobQueue, language: str) -> None:
        self._session, self._jobs, self._language = session, jobs, language
        self._match = session.referee.match if session.follower else None
        self._found = _public(self._match) if self._match else []
        self._added = _Added(self._match.game if self._match else "", set())
        self._box: Box | None = None

    def watch(self) -> None:
        """On the game's thread, after anything has happened."""
        if self._session.follower is None:
            return
        self._offer_new_tiles()
        match, before = self._session.referee.match, self._match
        if match is before:
            return
        self._match = match
        if before is None or before.id != match.id:
            # Not sooner: the end of a game can be undone, and its cards are then secret again.
            self._note(_held(before) if before else [], [])
            self._found, self._added = [], _Added(match.game, set())
            self._note(self._copied(match), [])
        found = _public(match)
        self._note([f for f in found if f not in self._found], [f for f in self._found if f not in found])
        self._found = found

    def _offer_new_tiles(self) -> None:
        """A game keeps the box that it began with, and only gains the tiles that were added since."""
        follower = self._session.playing
        box = self._session.boxes.box(follower.box.game)
        if box is not self._box:
            self._box = box
            if new := [tile for tile in box.tiles if follower.box.tile(tile.id) is None]:
                follower.box = replace(follower.box, tiles=(*follower.box.tiles, *new))

    def _copied(self, match: Match) -> list[Finding]:
        if isinstance(match.start, tiles.Start) and lowered(self._session.given).get("easels"):
            return list(match.start.easels)
        return []

    def _note(self, found: list[Finding], withdrawn: list[Finding]) -> None:
        if found or withdrawn:
            edit = partial(self._learnt, self._added, found, withdrawn)
            self._jobs.add(partial(self._session.boxes.change, self._added.game, edit))

    def _learnt(self, added: _Added, found: list[Finding], withdrawn: list[Finding], box: Box) -> Box:
        for finding in added.findings.intersection(withdrawn):
            box = _without(box, finding)
        added.findings.difference_update(withdrawn)
        for finding in found:
            if (fuller := _with(box, finding, self._language)) != box:
                box = fuller
                added.findings.add(finding)
        return box


def _public(match: Match) -> list[Finding]:
    state = match.state
    if isinstance(state, moles.State):
        return [card for seat in state.seats for card in seat.won if state.start.pile is None]
    turns = (step.move for step in match.steps if not step.verdict.refused)
    return list(dict.fromkeys(turn.shows for turn in turns if isinstance(turn, tiles.Turn)))


def _held(match: Match) -> list[Finding]:
    """Only of a game that ended: when one is begun again half way, people may keep their cards."""
    state = match.state
    if not isinstance(state, moles.State) or state.start.pile is not None or not state.over:
        return []
    return [seat.card for seat in state.seats if seat.card]


def _with(box: Box, finding: Finding, language: str) -> Box:
    if isinstance(finding, Card):
        whole = DECK not in box.stand_in and len(box.deck) >= WHOLE_DECK
        card = card_line(finding)
        return box if whole or card in box.real_cards else edits.with_card(box, card)
    if isinstance(finding, str):
        return box if box.tile(finding) else edits.with_tile(box, new_tile(finding, 1, language))
    if set(finding) in map(set, box.easels) and EASELS not in box.stand_in:
        return box
    try:
        return edits.with_easel(box, finding)
    except BadInput:
        return box  # a short easel, or one of pictures that the box lacks, was made up for the occasion


def _without(box: Box, finding: Finding) -> Box:
    if isinstance(finding, Card):
        return edits.with_stand_in_for(box, card_line(finding))
    return edits.without_tile(box, finding) if isinstance(finding, str) and box.tile(finding) else box
