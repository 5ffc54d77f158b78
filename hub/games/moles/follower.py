"""What a change of colour in a hole means."""

from collections.abc import Sequence
from dataclasses import replace

from hub import rules
from hub.dialog.notices import Priority
from hub.dialog.questions import Ask, Question
from hub.games.moles.box import MolesBox
from hub.games.moles.pairs import Shown, fits, showing, shown_so_far
from hub.games.moles.slips import slips
from hub.play.follower import DOUBT, HANDLING, LONG_WAIT, PATIENCE, SENSED, Follower
from hub.play.places import APART, LONGEST_REACH, STILLNESS, Place
from hub.play.referee import Referee
from hub.rules import COLOURS, HOLES, moles
from hub.store.match import Step
from vision.reading import EMPTY

# Seconds for an arm to leave an earlier flip, when only the order of the words is at stake.
RETREAT = 0.5


class MoleFollower(Follower):
    def __init__(self, referee: Referee, box: MolesBox, now: float, resumed: bool) -> None:
        super().__init__(referee, HOLES, now, resumed)
        self.box = box
        self._reads_board = referee.match.state is None
        self._began = now
        self._said: dict[str, str] = {}
        self._held: moles.Flip | None = None  # a flip that waits for a hand to leave

    @property
    def state(self) -> moles.State:
        assert isinstance(self.referee.match.state, moles.State)
        return self.referee.match.state

    def allowed(self, place: str) -> Sequence[str]:
        return (self.state.shows(place),)

    def labels(self) -> tuple[str, ...]:
        return COLOURS

    def repair_code(self, place: Place) -> str:
        return "repair-hole"

    def accepting(self) -> rules.Move | None:
        board = {hole: self.table.places[hole].seen or self.state.shows(hole) for hole in HOLES}
        try:
            return moles.AcceptBoard(rules.board_of(board))
        except rules.Impossible:
            return None

    def is_echo(self, entered: rules.Move, sensed: Step) -> bool:
        return (
            isinstance(entered, moles.Flip)
            and entered == sensed.move
            and self.table.places[entered.hole].counted == entered.shows
        )

    def is_misread_again(self, place: str, right: str, wrong: str) -> bool:
        shown = shown_so_far(self.referee.match)
        return self.state.shows(place) == right and not fits(showing(shown, place, wrong))

    def judge(self, move: rules.Move, source: str, key: str | None = None) -> Step:
        """Sensors accept a board that has changed. People correct one that was wrong, unless they say not."""
        claims = source != SENSED and self.state.start.pile is None
        if isinstance(move, moles.AcceptBoard) and move.mistaken is None and claims:
            move = replace(move, mistaken=True)
        step = super().judge(move, source, key)
        self.referee.notices.post(*slips(self.referee.match, step, self.box))
        return step

    def corrected(self, was: Step | None, step: Step) -> None:
        super().corrected(was, step)
        self.referee.notices.post(*slips(self.referee.match, step, self.box))

    def resume(self) -> None:
        super().resume()
        self._held = None

    def tell(self, place: str, label: str) -> None:
        if self.referee.match.state is None:
            self._said[place] = label
        super().tell(place, label)

    def before_changes(self) -> Ask | bool:
        match, places = self.referee.match, self.table.places
        held, self._held = self._held, None
        if held and places[held.hole].seen == places[held.hole].counted != held.shows:
            # It was flipped again while it waited, and both flips deserve their verdict.
            self.play(held)
            places[held.hole].counted = held.shows
            return True
        if match.state is not None:
            # Between games the pairs are taken out and put back, often after the new game is started.
            if self._reads_board and not match.steps and sum(p.label == EMPTY for p in places.values()) > 2:
                self.referee.amend({"board": None}, SENSED)
                self._said.clear()
                self.table.forget()
                self._began = self.now
                return True
            return False
        if any(place.label == EMPTY for place in places.values()):
            self._began = self.now
            return self._ask_about_gap()
        board = {hole: place.seen for hole, place in places.items() if place.seen in COLOURS}
        if len(board) == len(HOLES) and _possible(board):
            self.referee.amend({"board": board}, SENSED)
            self.table.forget()
            return True
        # A camera takes a moment to open, and a hand to leave.
        if self.watched and self.now - self._began < LONG_WAIT and not self._said:
            return False
        return self._ask_opening(board)

    def _ask_about_gap(self) -> Ask | bool:
        """A board that is being filled is left in peace, but a black mole may be taken for an empty hole."""
        gaps = [place for place in self.table.places.values() if place.label == EMPTY]
        if len(gaps) > 2 or self.now - self.table.stirred_at < LONGEST_REACH:
            return False
        return self.what_shows(gaps[0])

    def _ask_opening(self, board: dict[str, str]) -> Ask:
        if not _possible(board):
            said = {hole: colour for hole, colour in self._said.items() if board.get(hole) == colour}
            board = said if _possible(said) else {}
        hole = next(hole for hole in HOLES if hole not in board)
        choices = tuple(colour for colour in COLOURS if _possible(board | {hole: colour}))
        return Ask(Question("what-shows", choices, {"place": hole}, "piece"), lambda c: self.tell(hole, c))

    def explain(self, changes: list[Place]) -> Ask | bool:
        state = self.state
        for place in changes:
            if place.seen == state.shows(place.name):
                return self.count(place)
        first = changes[0]
        misfit = _misfit(changes, shown_so_far(self.referee.match))
        if self._must_wait(first):
            self._held = None if misfit else moles.Flip(first.name, str(first.seen))
            return False
        together = [first, *(place for place in changes[1:] if not first.before(place))]
        if misfit:
            return self._pairs_moved() if len(changes) > 1 else self._check(misfit)
        repeats = any(place.name in state.flipped for place in together)
        if len(together) > state.flips_left or (repeats and len(together) > 1):
            return self.which_first(together, self._flip)
        return self._flip(first)

    def _flip(self, place: Place) -> bool:
        return self.play(moles.Flip(place.name, str(place.seen)), place)

    def _must_wait(self, change: Place) -> bool:
        state, (began, ended) = self.state, change.changed
        if self.table.coming_into_sight(change, self.now) or (state.flips_left == 1 and self.unreadable):
            return True
        # This pair may have come from a hole of its colour, whose pair is out or has had time to be.
        alike = [place for place in self.table.places.values() if state.shows(place.name) == change.seen]
        out = [place for place in (*alike, *self.hiding(began)) if place.lifted]
        maybe_out = [
            place for place in self.hiding(max(began - APART, ended - 2 * HANDLING)) if place in alike
        ]
        decides = state.flips_left == 1 or change.name in state.flipped
        earlier = (self.hiding(began - HANDLING), PATIENCE if decides else RETREAT)
        waits = ((out, LONGEST_REACH), (maybe_out, STILLNESS), earlier)
        if any(places and self.now - ended < patience for places, patience in waits):
            return True
        for places, _ in waits:
            for place in places:
                place.resting = True
        return False

    def _check(self, place: Place) -> Ask | bool:
        if self.now - place.changed[1] < DOUBT:
            return False
        seen = place.seen
        return self.what_shows(place, lambda label: label == seen and self._pairs_moved())

    def _pairs_moved(self) -> bool:
        self.referee.notices.say("pairs-moved", Priority.CORRECTION)
        self.mend()
        return True


def _misfit(changes: list[Place], shown: Shown) -> Place | None:
    """A third colour in one hole, or one pair in two holes, is a misreading or a pair that has moved."""
    for place in changes:
        shown = showing(shown, place.name, str(place.seen))
        if not fits(shown):
            return place
    return None


def _possible(board: dict[str, str]) -> bool:
    return fits({hole: frozenset({colour}) for hole, colour in board.items()})
