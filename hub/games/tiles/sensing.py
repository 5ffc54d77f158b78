"""What a tile going up or down means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hub import rules
from hub.dialog.questions import YES, Ask, Question
from hub.formats.errors import NotNow
from hub.games.tiles.faces import seen_so_far
from hub.rules import tiles
from hub.rules.trail import (
    DEAD_END,
    FLIP_TWO,
    HOUSE,
    ON_SIGHT,
    SHORTCUT,
    SPECIALS,
    SWAP,
    SWAP_OPTIONAL,
    Phase,
)
from hub.store.box import Box
from hub.store.match import Step
from hub.table.follower import HANDLING, PATIENCE, RESTING, Follower
from hub.table.places import Place
from hub.table.referee import Referee
from vision.reading import BACK

WAS_NAMED, TAKES_SWAP = "was-it-named", "takes-swap"
ECHO = 6.0  # seconds within which a pass or a turn-ending tile that is entered too is the same one
MOST_ORDERS = 400  # past this many ways to order the tiles that came up together, asking is quicker


class TileFollower(Follower):
    def __init__(self, referee: Referee, box: Box, now: float, resumed: bool) -> None:
        super().__init__(referee, box, now, resumed)
        self.guess: str | None = None
        self._confirmed: dict[str, str] = {}
        self._asking: tuple[Place, tiles.Turn, str] | None = None
        self._played_at = now

    @property
    def state(self) -> tiles.State:
        assert isinstance(self.referee.match.state, tiles.State)
        return self.referee.match.state

    @property
    def look_away(self) -> bool:
        """From a swap until the next move, nobody else may look at the table."""
        steps = self.referee.match.steps
        return bool(steps) and steps[-1].verdict.code == "swap"

    def allowed(self, place: str) -> Sequence[str]:
        state = self.state
        face = state.face_up.get(place, BACK)
        looked_at = state.free is not None and state.free.slot == place
        return (face, BACK) if face == SHORTCUT or looked_at else (face,)

    def labels(self) -> tuple[str, ...]:
        easels = (picture for easel in self.state.start.easels for picture in easel)
        return tuple(dict.fromkeys((*(tile.id for tile in self.box.tiles), *easels, BACK)))

    def repair_code(self, place: Place) -> str:
        if self.allowed(place.name)[0] == BACK:
            return "repair-down"
        return "repair-up" if place.counted == BACK else "repair-tile"

    def accepting(self) -> rules.Move | None:
        state, places = self.state, self.table.places
        order = [*state.path, *(p.name for p in sorted(places.values(), key=lambda place: place.moment))]
        faces = {slot: places[slot].seen or state.face_up.get(slot, BACK) for slot in order}
        # A shortcut that is down may still be in the path.
        if any(faces[slot] != BACK for slot in state.path):
            faces |= {step.slot: SHORTCUT for step in state.steps if step.shows == SHORTCUT}
        return tiles.AcceptTiles(tuple(tiles.Step(*face) for face in faces.items() if face[1] != BACK))

    def is_echo(self, entered: rules.Move, sensed: Step) -> bool:
        just_now = sensed is self.referee.match.steps[-1] and self.now - self._played_at < ECHO
        if isinstance(entered, tiles.Turn) and isinstance(sensed.move, tiles.Turn):
            still_up = self.table.places[sensed.move.slot].counted == entered.shows
            lately = just_now or sensed.turn == self.referee.match.turn
            return (
                (entered.slot, entered.shows) == (sensed.move.slot, sensed.move.shows) and still_up and lately
            )
        return entered == sensed.move and (just_now or isinstance(entered, tiles.MovePawn))

    def predict(self, picture: str | None) -> None:
        """Fixes the name of the next tile, before it is turned."""
        if self._asking or any(place.seen != BACK for place in self.table.changes):
            raise NotNow("too-late", "that tile is already face up; say whether it was named")
        self.guess = picture

    def prepared(self, move: rules.Move) -> rules.Move:
        guess = self.guess
        if not isinstance(move, tiles.Turn):
            self.guess = None
            return move
        if move.slot in self.state.legal:
            self.guess = None
        self._asking = None
        return move if move.guess else replace(move, guess=guess)

    def play(self, move: rules.Move, place: Place | None = None) -> bool:
        self._played_at = self.now
        return super().play(self.prepared(move), place)

    def set_up(self) -> Ask | bool:
        """A tile that is being asked about comes before all else, since the table may answer for it."""
        if self._asking is None:
            return False
        place, turn, code = self._asking
        if turn.slot not in self.state.legal:
            self._asking = None
            return True
        played_on = any(p.seen != BACK and p.counted == BACK for p in self.table.changes if p is not place)
        if played_on and turn.shows != HOUSE and place.seen != BACK:
            return self._answered(YES if code == WAS_NAMED else "no", ask_more=False)
        if place.seen == BACK and (turn.shows != SWAP or played_on):
            return self._answered(YES if turn.shows == SWAP else "no", ask_more=False)
        values = {"place": turn.slot, "shows": turn.shows, "player": str(self.state.next)}
        return Ask(Question(code, values=values), self._answered)

    def _answered(self, answer: str, ask_more: bool = True) -> bool:
        assert self._asking is not None
        place, turn, code = self._asking
        if code == TAKES_SWAP:
            turn = replace(turn, declined=answer != YES)
        elif answer != YES:
            turn = replace(turn, missed=True)
        elif turn.shows == SWAP and SWAP_OPTIONAL in self.state.start.house_rules:
            if ask_more:
                self._asking = (place, turn, TAKES_SWAP)
                return True
            turn = replace(turn, declined=place.seen != BACK)
        self.play(turn)
        place.counted = turn.shows
        return True

    def explain(self, changes: list[Place]) -> Ask | bool:
        for place in changes:
            if self._is_no_move(place):
                return self.count(place)
        downs = [place for place in changes if place.seen == BACK]
        ups = [place for place in changes if place.seen != BACK]
        if downs and (not ups or downs[0].moment <= ups[0].moment or self._enough(downs)):
            return self._path_going_down(downs, ups)
        return self._coming_up(ups)

    def _is_no_move(self, place: Place) -> bool:
        state = self.state
        if place.seen == BACK:
            # Clearing up, a shortcut turned down at once, or a tile that should have stayed up.
            return place.name not in self._walked()
        if place.name in state.face_up:
            # Only a shortcut can rightly be down while in the path, and turning it again is a move.
            return not (place.seen == SHORTCUT and place.counted == BACK and self._was_turned_down(place))
        if self.look_away and place.seen == SWAP:
            origin = self.table.places[str(self.referee.match.steps[-1].place)]
            return origin.counted != BACK or origin.hidden or place.name not in state.legal
        return False

    def _was_turned_down(self, place: Place) -> bool:
        """False when the shortcut was entered first, and is only now being turned."""
        return self.state.face_up[place.name] == SHORTCUT and place.name not in self.awaited

    def _walked(self) -> list[str]:
        """The tiles that go down when, and only when, this turn is given up."""
        state = self.state
        walked = [
            step.slot for step in state.steps if step.shows != SHORTCUT and step.slot not in state.spent
        ]
        # The first of flip-two's tiles may be looked at and put down, unless nothing else could show a pass.
        return walked or ([state.free.slot] if state.free else [])

    def _enough(self, downs: list[Place]) -> bool:
        """One tile among several may be a slip or a misreading, and doubt never costs a turn."""
        return len(downs) >= min(2, len(self._walked()))

    def _path_going_down(self, downs: list[Place], ups: list[Place]) -> Ask | bool:
        # The tile that was not named may still be under the hand that is clearing the path.
        earlier = [
            place for place in ups if self.in_order(place, downs[0]) and place.name in self.state.legal
        ]
        if earlier:
            return self._coming_up(earlier)
        if self._enough(downs):
            return self.play(tiles.Pass())
        if self.now - downs[0].changed[1] < (PATIENCE if ups else RESTING):
            return False
        question = Question("did-pass", values={"player": str(self.state.next), "place": downs[0].name})
        return Ask(question, lambda answer: self._passed(answer == YES, downs[0]))

    def _passed(self, passed: bool, place: Place) -> None:
        if passed:
            self.play(tiles.Pass())
        self.count(place)
        self.rejudged()

    def _coming_up(self, ups: list[Place]) -> Ask | bool:
        state, first = self.state, ups[0]
        if self._must_wait(first):
            return False
        if doubt := self._unexpected(first):
            return doubt
        together = [first, *(place for place in ups[1:] if not self.in_order(first, place))]
        orders = _legal_orders(state, ups if len(together) == 1 else together)
        if len(together) > 1:
            if len(orders) != 1:
                return self.which_first(together, self._turn)
            first = next(iter(orders.values()))
        elif not _may_turn(state, first.name):
            if len(orders) == 1 and (legal := next(iter(orders.values()))).changed[0] < first.changed[1]:
                # Both were under the arm at once, and only this order is legal.
                first = legal
            elif self._unseen_start(first):
                return True
        return self._after_shortcut(first) or self._turn(first)

    def _must_wait(self, change: Place) -> bool:
        state = self.state
        others = [slot for slot in state.legal or state.free_starts if slot != change.name]
        if not _may_turn(state, change.name):
            # It may follow a step, or the clearing of the path, that a hand still hides.
            hiding = [*others, *self._walked()]
            unreadable = set(self.unreadable) & set(others)
            return bool(unreadable) or self.hidden_before(change, hiding, -HANDLING, RESTING)
        if state.phase is Phase.WALK and state.steps:
            # Two tiles that touch the end of the path never touch each other, save across flip-two.
            others = [slot for slot in others if state.start.grid.touch(slot, change.name)]
        return self.hidden_before(change, others, HANDLING, PATIENCE)

    def _unexpected(self, place: Place) -> Ask | None:
        """A slot shows another picture than before, or a picture that the box has only once shows twice."""
        seen, shows = seen_so_far(self.referee.match), str(place.seen)
        if self._confirmed.get(place.name) == shows:
            return None
        elsewhere = shows in (HOUSE, *SPECIALS) and shows in seen.values() and place.name not in seen
        only_one = all(tile.count == 1 for tile in self.box.tiles if tile.id == shows)
        if seen.get(place.name, shows) == shows and not (elsewhere and only_one):
            return None
        return self.what_shows(place, lambda label: self._confirmed.update({place.name: label}))

    def _unseen_start(self, change: Place) -> bool:
        """The start was turned down and up again under a hand, and this is the step after it."""
        state = self.state
        if (
            state.steps
            or state.pawn not in state.legal
            or not state.start.grid.touch(str(state.pawn), change.name)
        ):
            return False
        start = self.table.places[str(state.pawn)]
        left_up = [p for p in self.table.places.values() if p.counted not in (None, *self.allowed(p.name))]
        if left_up != [start] or start.seen == BACK or start.cleared_at <= self._played_at:
            return False
        start.counted, start.changed = BACK, (change.changed[0] - RESTING, change.changed[0] - RESTING)
        return True

    def _after_shortcut(self, place: Place) -> Ask | bool:
        """With nothing up but the shortcut, turning that down looks the same whether or not it is a pass."""
        state = self.state
        shortcuts = [self.table.places[step.slot] for step in state.steps if step.shows == SHORTCUT]
        if self._walked() or not shortcuts or any(shortcut.counted != BACK for shortcut in shortcuts):
            return False
        if place.name not in tiles.apply(state, tiles.Pass())[0].legal:
            return False
        if place.name not in state.legal:
            return self.play(tiles.Pass())
        question = Question("did-pass", values={"player": str(state.next), "place": shortcuts[0].name})
        return Ask(question, lambda answer: self.play(tiles.Pass()) if answer == YES else self._turn(place))

    def _turn(self, place: Place) -> bool:
        if self.state.phase is Phase.MOVE_PAWN and place.name in self.state.free_starts:
            self.play(tiles.MovePawn(place.name))
        state, turn = self.state, tiles.Turn(place.name, str(place.seen))
        code = tiles.apply(state, replace(turn, guess=self.guess))[1].code
        if question := self._question_before(turn, code):
            self._asking = (place, turn, question)
            return True
        return self.play(turn, place)

    def _question_before(self, turn: tiles.Turn, code: str) -> str | None:
        """The family judges, and turns the tiles down if the name was wrong; but some tiles act first."""
        state, rules_ = self.state, self.state.start.house_rules
        if turn.slot not in state.legal or state.phase is Phase.FREE or code in ("wrong", "move-pawn"):
            return None
        unjudged = self.guess is None and not (turn.shows in SPECIALS and ON_SIGHT in rules_)
        weighty = code in ("home", "swap") or turn.shows == FLIP_TWO
        strict = self.referee.match.options.predictions == "entered" and turn.shows != DEAD_END
        if unjudged and (weighty or strict):
            return WAS_NAMED
        return TAKES_SWAP if code == "swap" and SWAP_OPTIONAL in rules_ else None


def _may_turn(state: tiles.State, slot: str) -> bool:
    return slot in (state.free_starts if state.phase is Phase.MOVE_PAWN else state.legal)


def _legal_orders(state: tiles.State, ups: list[Place]) -> dict[tiles.State, Place]:
    """Each state that turning all these tiles legally can reach, with a tile that could come first."""
    budget = iter(range(MOST_ORDERS))

    def ends(state: tiles.State, left: list[Place]) -> Iterator[tuple[tiles.State, Place]]:
        for place in left:
            if not _may_turn(state, place.name) or next(budget, None) is None:
                continue
            placed = tiles.apply(state, tiles.MovePawn(place.name))[0]
            after = tiles.apply(placed, tiles.Turn(place.name, str(place.seen)))[0]
            rest = [other for other in left if other is not place]
            yield from ((end, place) for end, _ in (ends(after, rest) if rest else [(after, place)]))

    orders = dict(reversed(list(ends(state, ups))))
    return orders if next(budget, None) is not None else {}
