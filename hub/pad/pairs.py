"""A tapped mole: first it places its pair in a hole, and from then on it is that pair's flip."""

from hub.dialog.questions import Ask, Question
from hub.games.moles.game import state_of
from hub.games.moles.pairs import Shown, fits, showing, shown_so_far
from hub.pad.errands import Errand, Lane, Talk
from hub.pad.scene import NO_MOVE, Scene
from hub.pad.witness import Tap, Witness
from hub.rules import COLOURS, HOLES, board_of, moles
from hub.store.match import Step

START_AGAIN = "answer-tap-again"
Pair = frozenset[str]


class Pairs:
    def __init__(self, scene: Scene, lane: Lane, witness: Witness) -> None:
        self._scene = scene
        self._lane = lane
        self._witness = witness

    def tapped(self, end: str, other: str) -> None:
        if self._scene.match.state is None:
            return self._lower_end_tapped(end, other)
        pair = frozenset((end, other))

        def is_move(step: Step) -> bool:
            values = step.verdict.values
            return isinstance(step.move, moles.Flip) and {values.get("was"), values.get("shows")} == pair

        tap = self._witness.tap(is_move, lambda hole: self._beneath(pair, hole, self._holes_of(pair)))
        if tap is not None:
            self._lane.add(Errand(pair, self._flip(tap, pair), lambda: self._witness.wanted(tap)))
        return None

    # The opening.

    def ask_opening(self) -> Ask | None:
        """Leads the way from hole to hole. A pair with no sticker is named by the colour that it shows."""
        scene = self._scene
        if not scene.playing(moles.NAME) or scene.match.state is not None:
            return None
        tagged = any(piece.kind == "mole" for piece in scene.stickers.all().values())
        if scene.follower.watched or scene.follower.paused or not tagged:
            return None
        hole = self._next_hole()
        # Only what shows narrows the choice, or the choice would tell what is buried.
        visible = {other: frozenset(colours[:1]) for other, colours in scene.learnt.opening.items()}
        colours = [colour for colour in COLOURS if fits(visible | {hole: frozenset({colour})})]
        question = Question("tap-pair", (*colours, *[START_AGAIN] * bool(visible)), {"place": hole}, "piece")

        def answer(choice: str) -> None:
            if choice == START_AGAIN:
                scene.learnt.opening.clear()
                scene.memory.save()
            else:
                self._seat(hole, (choice,))

        return Ask(question, answer)

    def _next_hole(self) -> str:
        return next((hole for hole in HOLES if hole not in self._scene.learnt.opening), HOLES[-1])

    def _lower_end_tapped(self, end: str, other: str) -> None:
        scene = self._scene
        if scene.follower.watched:
            asked = scene.follower.ask()
            if asked and asked.question.place and other in asked.question.choices:
                asked.answer(other)
            else:
                scene.say("board-is-watched")
            return
        opening = scene.learnt.opening
        seated = next((hole for hole, colours in opening.items() if {*colours} == {end, other}), None)
        if seated is None or seated == HOLES[len(opening) - 1]:
            self._seat(seated or self._next_hole(), (other, end))
        else:
            scene.refuse("pair-twice", place=self._next_hole())

    def _seat(self, hole: str, colours: tuple[str, ...]) -> None:
        scene = self._scene
        opening = scene.learnt.opening | {hole: colours}
        if not fits({name: frozenset(known) for name, known in opening.items()}):
            scene.refuse("impossible-board")
            return
        scene.learnt.opening = opening
        scene.memory.save()
        scene.say("pair-placed", place=hole, shows=colours[0])
        if len(opening) == len(HOLES):
            scene.enter(moles.AcceptBoard(board_of({name: known[0] for name, known in opening.items()})))

    # Flips.

    @property
    def _state(self) -> moles.State:
        state = state_of(self._scene.match)
        assert state is not None
        return state

    def _known(self) -> Shown:
        """What the table has seen of each hole, and what was tapped at the opening if it still holds."""
        match = self._scene.match
        shown = known = shown_so_far(match)
        if any(isinstance(step.move, moles.AcceptBoard) for step in match.steps):
            return shown
        for hole, colours in self._scene.learnt.opening.items():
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
        places = [self._scene.follower.table.places[hole] for hole in self._holes_of(pair)]
        out = [place for place in places if (place.lifted if len(places) > 1 else place.hidden)]
        return out[0].name if len(out) == 1 else None

    def _flip(self, tap: Tap, pair: Pair) -> Talk[None]:
        scene = self._scene
        if (yield from self._witness.seen(tap, lambda: self._lifted_from(pair) is not None)):
            return
        holes = self._holes_of(pair)
        hole = self._lifted_from(pair) if scene.watched else holes[0] if len(holes) == 1 else None
        if hole is None:
            holes = holes or [hole for hole in HOLES if self._state.shows(hole) in pair]
            if not holes:
                scene.refuse("pair-misfit")
                return
            code = "flip-unseen" if scene.watched else "which-hole"
            hole = yield Question(code, (*holes, NO_MOVE), kind="place")
        if hole != NO_MOVE and self._state.shows(hole) in pair:
            scene.enter(moles.Flip(hole, str(self._beneath(pair, hole, holes))))
