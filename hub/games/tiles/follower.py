"""What a tile going up or down means."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from msgspec import structs

from hub import rules
from hub.dialog.questions import YES, Ask, Question
from hub.formats.errors import NotNow
from hub.games.tiles.box import TilesBox
from hub.games.tiles.naming import WAS_NAMED, Naming
from hub.games.tiles.order import (
    is_ordinary,
    joined_to,
    legal_orders,
    likely_firsts,
    next_tiles,
    turn_of,
    walks_on,
)
from hub.games.tiles.record import parse_picture, seen_so_far, state_of
from hub.games.tiles.revision import PATH_END, Revision, loose_steps, revision_for
from hub.play.follower import HANDLING, LONG_WAIT, PATIENCE, SENSED, Follower
from hub.play.places import LONGEST_REACH, STILLNESS, Place
from hub.play.referee import Referee
from hub.play.session import Session
from hub.rules import tiles
from hub.rules.trail import SHORTCUT, SWAP, Phase
from hub.store.box import Box
from hub.store.match import Step
from vision.reading import BACK

ECHO = 6.0  # seconds within which a pass or a turn-ending tile that is entered too is the same one


class TileFollower(Follower):
    assumed_yes = (WAS_NAMED,)

    def __init__(self, referee: Referee, box: TilesBox, now: float, resumed: bool) -> None:
        grid = state_of(referee.match).start.grid
        super().__init__(referee, grid.slots, now, resumed)
        self.grid = (grid.rows, grid.columns)
        self.box = box
        self.guess: str | None = None
        self._confirmed: dict[str, str] = {}
        self._naming: Naming | None = None
        self._held: dict[str, Place] = {}  # the tiles that were up when their order was last in doubt
        self._sure_steps = 0  # people have vouched for the order of this many
        self._played_at = now

    @property
    def state(self) -> tiles.State:
        return state_of(self.referee.match)

    @property
    def swapping(self) -> bool:
        """From a swap's verdict until the next move."""
        steps = self.referee.match.steps
        return bool(steps) and steps[-1].verdict.code == "swap"

    @property
    def look_away(self) -> bool:
        """A child may well swap before anyone has said whether it was named."""
        return self._naming.turn.shows == SWAP if self._naming else self.swapping

    def allowed(self, place: str) -> Sequence[str]:
        state = self.state
        face = state.face_up.get(place, BACK)
        looked_at = state.free is not None and state.free.slot == place
        return (face, BACK) if face == SHORTCUT or looked_at else (face,)

    def pictures(self) -> list[str]:
        easels = (picture for easel in self.state.start.easels for picture in easel)
        return list(dict.fromkeys((*(tile.id for tile in self.box.tiles), *easels)))

    def labels(self) -> tuple[str, ...]:
        return (*self.pictures(), BACK)

    def note_box(self, box: Box) -> None:
        """A game keeps the box that it began with, and only gains the tiles that were added since."""
        assert isinstance(box, TilesBox)
        new = (tile for tile in box.tiles if self.box.tile(tile.id) is None)
        self.box = structs.replace(self.box, tiles=(*self.box.tiles, *new))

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
            same = (entered.slot, entered.shows) == (sensed.move.slot, sensed.move.shows)
            still_up = self.table.places[sensed.move.slot].counted == entered.shows
            return same and still_up and (just_now or sensed.turn == self.referee.match.turn)
        return entered == sensed.move and (just_now or isinstance(entered, tiles.MovePawn))

    def is_misread_again(self, place: str, right: str, wrong: str) -> bool:
        return wrong != BACK and seen_so_far(self.referee.match).get(place) == right

    def predict(self, picture: str | None) -> None:
        """Fixes the name of the next tile, before it is turned."""
        if self._naming or any(place.seen != BACK for place in self.table.changes):
            raise NotNow("too-late", "that tile is already face up; say whether it was named")
        self.guess = None if picture is None else parse_picture(picture)

    def adds_to(self, entered: rules.Move, sensed: Step) -> bool:
        return isinstance(entered, tiles.Turn) and entered != tiles.Turn(entered.slot, entered.shows)

    def judge(self, move: rules.Move, source: str, key: str | None = None) -> Step:
        """The guess is spent only once its tile is judged and saved."""
        if isinstance(move, tiles.Turn) and not move.guess:
            move = replace(move, guess=self.guess)
        step = super().judge(move, source, key)
        if not (isinstance(move, tiles.MovePawn) or step.verdict.refused):
            self.guess = None
        if source == SENSED:
            self._played_at = self.now
        return step

    def public(self, place: str) -> bool:
        if self._naming or not self.look_away:
            return not self.look_away
        swap = self.referee.match.steps[-1]
        assert isinstance(swap.before, tiles.State)
        return place in (swap.place, *swap.before.face_up, *next_tiles(self.state))

    def resume(self) -> None:
        """What was done to the tiles meanwhile answers no question."""
        super().resume()
        self._held = {}
        if self._naming and self.table.places[self._naming.turn.slot].seen == BACK:
            self._naming = None

    def rejudged(self) -> None:
        """A name that was given was for the tile after those that have now changed."""
        super().rejudged()
        self.guess = None

    def naming(self, turn: tiles.Turn) -> Naming | None:
        """What to ask before judging a tile that a sensor, not a person, has reported."""
        every_tile = self.referee.match.options.predictions == "entered"
        return Naming.needed(self.state, replace(turn, guess=turn.guess or self.guess), every_tile)

    def before_changes(self) -> Ask | bool:
        held, self._held = self._held, {}
        if self._naming is None or self._naming.state != self.state:
            self._naming = None
            return self._cleared_unjudged(held)
        place = self.table.places[self._naming.turn.slot]
        played_on = any(other.counted == BACK for other in self.table.changes if other is not place)
        if turn := self._naming.shown_by_the_table(place.seen == BACK, played_on):
            return self._named(turn)
        naming = self._naming
        return Ask(naming.question, lambda answer: self._named(naming.answered(answer == YES)))

    def _named(self, outcome: Naming | tiles.Turn) -> bool:
        if isinstance(outcome, Naming):
            self._naming = outcome
        else:
            self.play(outcome)
            self._naming = None
            self.table.places[outcome.slot].counted = outcome.shows
        return True

    def _cleared_unjudged(self, held: dict[str, Place]) -> bool:
        """The turn is being cleared away while some of its tiles wait for their order to be known.
        It no longer matters much, so the likeliest legal one is taken."""
        places = self.table.places
        going_down = any(places[name].seen == BACK != was.seen for name, was in held.items())
        ups = [was for name, was in held.items() if places[name].counted == BACK != was.seen]
        if not (going_down and ups):
            return False
        revision = revision_for(self._unsure_steps(), places | held, ups)
        if revision and not (revision.question and revision.question.code == PATH_END):
            self._reorder(revision, next(iter(revision.orders)))
        ups = [was for was in ups if places[was.name].counted == BACK]
        for was in next(iter(legal_orders(self.state, ups)), ()):
            self._place_pawn(was.name)
            if self.naming(turn_of(was)):
                break
            self._named(turn_of(was))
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
            return not (place.seen == state.face_up[place.name] == SHORTCUT and place.counted == BACK)
        if self.swapping and place.seen == SWAP:
            origin = self.table.places[str(self.referee.match.steps[-1].place)]
            return origin.counted != BACK or place.name not in state.legal
        return False

    def _walked(self) -> list[str]:
        """The tiles that go down when, and only when, this turn is given up."""
        state = self.state
        walked = [slot for slot, shows in state.steps if shows != SHORTCUT and slot not in state.spent]
        # The first of flip-two's tiles may be looked at and put down, unless nothing else could show a pass.
        return walked or ([state.free.slot] if state.free else [])

    def _enough(self, downs: list[Place]) -> bool:
        """One tile among several may be a slip or a misreading, and doubt never costs a turn."""
        return len(downs) >= min(2, len(self._walked()))

    def _path_going_down(self, downs: list[Place], ups: list[Place]) -> Ask | bool:
        # The tile that was not named may have been under the hand that is now clearing the path.
        earlier = [place for place in ups if place.before(downs[0])]
        if any(place.name in self.state.legal for place in earlier):
            return self._coming_up(earlier)
        if self._enough(downs):
            return self.play(tiles.Pass())
        unseen = any(self.table.places[slot].hidden for slot in self._walked())
        if self.now - downs[0].changed[1] < (PATIENCE if ups else LONGEST_REACH if unseen else LONG_WAIT):
            return False
        return self._did_pass(downs[0], lambda: self._slipped(downs[0]))

    def _did_pass(self, place: Place, if_not: Callable[[], object]) -> Ask:
        question = Question("did-pass", values={"player": str(self.state.next), "place": place.name})
        return Ask(question, lambda answer: self.play(tiles.Pass()) if answer == YES else if_not())

    def _slipped(self, place: Place) -> None:
        self.count(place)
        super().rejudged()

    def _coming_up(self, ups: list[Place]) -> Ask | bool:
        if doubt := next(filter(None, map(self._unexpected, ups)), None):
            return doubt
        outcome = self._in_order(ups)
        if outcome is not True:
            self._held = {p.name: copy(p) for p in (*ups, *(self.table.places[s] for s in self._walked()))}
        return outcome

    def _in_order(self, ups: list[Place]) -> Ask | bool:
        if revision := revision_for(self._unsure_steps(), self.table.places, ups):
            return self._revise(revision, ups)
        firsts = likely_firsts(self.state, ups)
        if any(map(self._must_wait, firsts)):
            return False
        if len(firsts) > 1:
            return self.which_first(firsts, lambda place: self._turn(place) and self._vouched())
        first = firsts[0]
        return self._turned_again_unseen(first) or self._after_shortcut(first) or self._turn(first)

    def _unsure_steps(self) -> tuple[Step, ...]:
        """A guess is for the next tile in the order that its player believes in, so that order stands."""
        return () if self.guess else self.referee.match.steps[self._sure_steps :]

    def _vouched(self) -> bool:
        self._sure_steps = len(self.referee.match.steps)
        return True

    def _revise(self, revision: Revision, ups: list[Place]) -> Ask | bool:
        question = revision.question
        if question is None:
            return self._reorder(revision, next(iter(revision.orders)))
        # Whether the path was stuck shows soon enough: the player goes on, or clears it.
        if question.code == PATH_END and self.now - ups[-1].changed[1] < LONG_WAIT:
            return False

        def answer(slot: str) -> None:
            if slot != question.choices[0]:
                self._reorder(revision, slot)
            self._vouched()

        return Ask(question, answer)

    def _reorder(self, revision: Revision, last: str) -> bool:
        turns = list(map(turn_of, revision.orders[last]))
        self.referee.reorder(revision.steps, turns, SENSED)
        for turn in turns:
            self.table.places[turn.slot].counted = turn.shows
        return True

    def _must_wait(self, change: Place) -> bool:
        """Whether a hand may be hiding earlier steps, which would change this one's verdict."""
        if self.table.coming_into_sight(change, self.now):
            return True
        state, ended, places = self.state, change.changed[1], self.table.places
        loose = loose_steps(self._unsure_steps(), places)
        revisable = [step.before for step in loose]
        earlier = {slot for s in (state, *revisable) if isinstance(s, tiles.State) for slot in next_tiles(s)}
        earlier -= {*state.face_up}
        if change.name not in next_tiles(state):
            # It may follow a step, or the clearing of the path. A refusal can afford to wait.
            earlier |= {*self._walked()}
            if self.now - ended < LONG_WAIT:
                return any(places[slot].hidden and places[slot].covered_at < ended for slot in earlier)
            return bool(earlier & {*self.unreadable, *(place.name for place in self.hiding(ended))})
        plain = walks_on(change.seen) and tiles.apply(state, turn_of(change))[1].code == "right"
        if plain and (state.pawn is not None or self.now - ended >= STILLNESS):
            return False  # if its place in the path proves wrong, the order is revised
        hidden = {place.name for place in self.hiding(ended - 2 * HANDLING)}
        if state.phase is not Phase.FREE:
            unjudged = {place.name for place in (*self.hiding(ended), *self.table.changes)}
            walked = {str(step.place) for step in loose}
            hidden &= joined_to(change.name, unjudged | walked | state.spent, state.start.grid)
        return bool(hidden & earlier)

    def _unexpected(self, place: Place) -> Ask | None:
        """A slot shows another picture than before, or a picture that the box has only once shows twice."""
        seen, shows = seen_so_far(self.referee.match), str(place.seen)
        elsewhere = not is_ordinary(shows) and shows in seen.values() and place.name not in seen
        only_one = all(tile.count == 1 for tile in self.box.tiles if tile.id == shows)
        expected = seen.get(place.name, shows) == shows and not (elsewhere and only_one)
        if expected or self._confirmed.get(place.name) == shows:
            return None
        return self.what_shows(place, lambda label: self._confirmed.update({place.name: label}))

    def _turned_again_unseen(self, change: Place) -> bool:
        """A tile that had to go down was turned down and up again under a hand, and this is the next step."""
        state, places = self.state, self.table.places
        left_up = [p for p in places.values() if p.counted not in (None, BACK, *self.allowed(p.name))]
        if len(left_up) != 1 or change.name in state.legal:
            return False
        (again,) = left_up
        handled = again.seen != BACK and again.cleared_at > self._played_at
        if not (handled and again.name in state.legal and state.start.grid.touch(again.name, change.name)):
            return False
        again.counted, again.changed = BACK, (self._played_at, self._played_at)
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
        return self._did_pass(shortcuts[0], lambda: self._turn(place))

    def _place_pawn(self, slot: str) -> None:
        if self.state.phase is Phase.MOVE_PAWN and slot in self.state.free_starts:
            self.play(tiles.MovePawn(slot))

    def _turn(self, place: Place) -> bool:
        self._place_pawn(place.name)
        self._naming = self.naming(turn_of(place))
        return bool(self._naming) or self.play(turn_of(place), place)


def predict(session: Session, picture: str | None) -> None:
    if not isinstance(follower := session.playing, TileFollower):
        raise NotNow("other-game", "nothing is named beforehand in this game")
    follower.predict(picture)
