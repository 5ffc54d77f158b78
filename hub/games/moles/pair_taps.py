"""A tapped mole: first it places its pair in a hole, and from then on it is that pair's flip."""

from hub.dialog.flows import Flow
from hub.dialog.questions import Ask, Question
from hub.games.moles.pad_memory import learnt_by
from hub.games.moles.pairs import Shown, fits, showing, shown_so_far
from hub.games.moles.record import state_of
from hub.pad.context import NO_MOVE, PadContext
from hub.pad.tap_matching import TapMatcher, TappedMove
from hub.rules import COLOURS, HOLES, board_of, moles
from hub.store.match import Step

START_AGAIN = "answer-tap-again"
Pair = frozenset[str]


class PairTaps:
    def __init__(self, pad: PadContext, matcher: TapMatcher) -> None:
        self._pad = pad
        self._matcher = matcher

    def tapped(self, end: str, other: str) -> None:
        if self._pad.match.state is None:
            return self._lower_end_tapped(end, other)
        pair = frozenset((end, other))

        def is_move(step: Step) -> bool:
            values = step.verdict.values
            return isinstance(step.move, moles.Flip) and {values.get("was"), values.get("shows")} == pair

        tap = self._matcher.tap(is_move, lambda hole: self._beneath(pair, hole, self._holes_of(pair)))
        if tap is not None:
            self._pad.moves.add(pair, self._flip(tap, pair), lambda: self._matcher.wanted(tap))
        return None

    # The opening.

    def ask_opening(self) -> Ask | None:
        """Leads the way from hole to hole. A pair with no sticker is named by the colour that it shows."""
        pad = self._pad
        if pad.match.state is not None:
            return None
        tagged = any(piece.kind == "mole" for piece in pad.stickers.all().values())
        if pad.follower.watched or pad.follower.paused or not tagged:
            return None
        hole = self._next_hole()
        # Only what shows narrows the choice, or the choice would tell what is buried.
        visible = {other: frozenset(colours[:1]) for other, colours in learnt_by(pad).opening.items()}
        colours = [colour for colour in COLOURS if fits(visible | {hole: frozenset({colour})})]
        question = Question("tap-pair", (*colours, *[START_AGAIN] * bool(visible)), {"place": hole}, "piece")

        def answer(choice: str) -> None:
            if choice == START_AGAIN:
                learnt_by(pad).opening.clear()
                pad.memory.save()
            else:
                self._seat(hole, (choice,))

        return Ask(question, answer)

    def _next_hole(self) -> str:
        return next((hole for hole in HOLES if hole not in learnt_by(self._pad).opening), HOLES[-1])

    def _lower_end_tapped(self, end: str, other: str) -> None:
        pad = self._pad
        if pad.follower.watched:
            asked = pad.follower.ask()
            if asked and asked.question.place and other in asked.question.choices:
                asked.answer(other)
            else:
                pad.say("board-is-watched")
            return
        opening = learnt_by(pad).opening
        seated = next((hole for hole, colours in opening.items() if {*colours} == {end, other}), None)
        if seated is None or seated == HOLES[len(opening) - 1]:
            self._seat(seated or self._next_hole(), (other, end))
        else:
            pad.refuse("pair-twice", place=self._next_hole())

    def _seat(self, hole: str, colours: tuple[str, ...]) -> None:
        pad = self._pad
        opening = learnt_by(pad).opening | {hole: colours}
        if not fits({name: frozenset(known) for name, known in opening.items()}):
            pad.refuse("impossible-board")
            return
        learnt_by(pad).opening = opening
        pad.memory.save()
        pad.say("pair-placed", place=hole, shows=colours[0])
        if len(opening) == len(HOLES):
            pad.enter(moles.AcceptBoard(board_of({name: known[0] for name, known in opening.items()})))

    # Flips.

    @property
    def _state(self) -> moles.State:
        state = state_of(self._pad.match)
        assert state is not None
        return state

    def _known(self) -> Shown:
        """What the table has seen of each hole, and what was tapped at the opening if it still holds."""
        match = self._pad.match
        shown = known = shown_so_far(match)
        if any(isinstance(step.move, moles.AcceptBoard) for step in match.steps):
            return shown
        for hole, colours in learnt_by(self._pad).opening.items():
            for colour in colours:
                known = showing(known, hole, colour)
        return known if fits(known) else shown

    def _holes_of(self, pair: Pair) -> list[str]:
        known = self._known()
        return [hole for hole in HOLES if known[hole] <= pair and fits({**known, hole: pair})]

    def _beneath(self, pair: Pair, hole: str, holes: list[str]) -> str | None:
        return next(iter(pair - {self._state.shows(hole)})) if hole in holes else None

    def _lifted_from(self, pair: Pair) -> str | None:
        """The hole that the pair came out of, if the sensors leave no doubt of it."""
        places = [self._pad.follower.table.places[hole] for hole in self._holes_of(pair)]
        out = [place for place in places if (place.lifted if len(places) > 1 else place.hidden)]
        return out[0].name if len(out) == 1 else None

    def _flip(self, tap: TappedMove, pair: Pair) -> Flow:
        pad = self._pad
        if (yield from self._matcher.seen(tap, lambda: self._lifted_from(pair) is not None)):
            return
        holes = self._holes_of(pair)
        hole = self._lifted_from(pair) if pad.watched else holes[0] if len(holes) == 1 else None
        if hole is None:
            holes = holes or [hole for hole in HOLES if self._state.shows(hole) in pair]
            if not holes:
                pad.refuse("pair-misfit")
                return
            code = "flip-unseen" if pad.watched else "which-hole"
            hole = yield Question(code, (*holes, NO_MOVE), kind="place")
        if hole != NO_MOVE and self._state.shows(hole) in pair:
            pad.enter(moles.Flip(hole, str(self._beneath(pair, hole, holes))))
