"""Random games, played at a careless pace by people who press buttons and pull plugs."""

import re
from collections import defaultdict
from itertools import combinations
from random import Random

from hub.games.moles.cards import card_notice
from hub.play.hints import Hints
from hub.rules import HOLES, PAIRS, tiles
from hub.voice.narrator import VoiceStyle
from tests.support.games import give_hint, stand_in_box
from tests.support.listener import Listener
from tests.support.room import Room
from tests.support.sim.audio import EARPIECE, SPEAKER

PLAYERS = ("Zoé", "Ben", "Ana", "Léo")
REVEAL_TONES = {"flip-1", "flip-2", "flip-3", "tile", "right", "wrong"}
A_CARD = re.compile(r"^Your card|^Ta carte|\d+\s?%|^Flip hole|^Retourne le trou")
MOST_TILE_MOVES = 80
MOMENT = 0.1


def whole_clips(room, card=SPEAKER):
    """Those heard to their end, as (when begun, tones, words). A signal splits a clip and loses nothing."""
    clips, cut = [], None
    for played in (each for each in room.cards.played if each.card == card.id and each.words):
        resumed = cut and cut[0].words == played.words and played.tones in (("tap",), ("wait",))
        began, tones = cut[1:] if resumed else (played.began, played.tones)
        cut = None if played.whole else (played, began, tones)
        if played.whole:
            clips.append((began, tones, played.words))
    return clips


def delays(room, language, moves):
    """For each (time, place, picture) in turn, how long it waited to be said. Fails on one that never was."""
    faces = Listener(language).faces
    told = iter(
        (began, face)
        for began, tones, words in whole_clips(room)
        if REVEAL_TONES & set(tones)
        for face in faces(words)
    )
    waits = []
    for at, *face in moves:
        began = next((began for began, said in told if list(said) == face and began >= at), None)
        assert began is not None, f"{face}, played at {at:.1f} s, was never said"
        waits.append((at, began - at))
    return waits


def unwarned(room, waits):
    """The waits of over two seconds with no wait sound, counting one that was heard just before."""
    warnings = [played.began for played in room.cards.played if "wait" in played.tones]
    return [(at, wait) for at, wait in waits if wait > 2 and not any(at - 4 <= t <= at + 2 for t in warnings)]


class SpokenGame:
    def __init__(self, seed, language=None, engine=None, long=False):
        self.random = random = Random(seed)
        self.long = long
        self.language = language or random.choice(("en", "fr"))
        self.room = room = Room(language=self.language, seed=seed, engine=engine)
        self.style = VoiceStyle(
            self.language, random.choice((120, 175, 350)), random.choice(("brief", "normal", "full"))
        )
        room.players.change(None, rate=self.style.rate, detail=self.style.detail)
        self.players = PLAYERS[: random.randint(2, 4)]
        self.pulls = seed % 4 >= 2
        self.moves, self.wearers, self.pulled = {}, [], 0
        self.hints = Hints(room.session)
        line = {"players": self.players, "options": {"hints": self.players}}
        self.next_move = self.flip if seed % 2 == 0 else self.turn
        room.do(lambda session: session.start(line | (self.moles() if seed % 2 == 0 else self.tiles())))
        for player in self.players:
            if random.random() < 0.3:
                room.do(lambda session, player=player: session.seats.take(f"phone of {player}", player))
                room.players.change(player, private=random.choice(("auto", "earpiece")))

    def moles(self):
        pairs = self.random.sample(PAIRS, 10)
        self.pairs = {hole: self.random.sample(pair, 2) for hole, pair in zip(HOLES, pairs, strict=True)}
        board = {hole: pair[0] for hole, pair in self.pairs.items()}
        stop_at = None if self.long else self.random.choice((2, 3, 5))
        return {"game": "up-and-down", "board": board, "stop_at": stop_at}

    def tiles(self):
        mode = self.random.choice(("together", "race"))
        kinds = stand_in_box("chien-bleu").tiles
        faces = [kind.id for kind in kinds for _ in range(kind.count - kind.sits_out.get(mode, 0))]
        self.random.shuffle(faces)
        self.faces = dict(zip((f"{row}{n}" for row in "ABCDE" for n in range(1, 6)), faces, strict=False))
        return {"game": "chien-bleu", "mode": mode}

    def flip(self):
        state = self.room.state
        beneath = {hole: next(c for c in pair if c != state.shows(hole)) for hole, pair in self.pairs.items()}
        free = [hole for hole in HOLES if hole not in state.flipped]
        wins = [
            holes[0]
            for holes in combinations(free, state.flips_left)
            if state.seats[state.mover].card.met_by(
                tuple(beneath[h] if h in holes else state.shows(h) for h in HOLES)
            )
        ]
        hole = self.random.choice(wins if wins and self.random.random() < 0.85 else free)
        return {"flip": hole, "shows": beneath[hole]}

    def turn(self):
        state = self.room.state
        if state.phase is tiles.Phase.MOVE_PAWN:
            return {"pawn": self.random.choice(state.free_starts)}
        if not state.legal:
            return {"pass": True}
        slot = self.random.choice(
            [s for s in state.legal if self.faces[s] in (state.missing or ("house",))] or state.legal
        )
        guess = self.faces[slot] if self.random.random() < 0.9 else "doll"
        return {"turn": slot, "shows": self.faces[slot], "guess": guess}

    def play(self):
        room = self.room
        while not room.state.over and (self.next_move == self.flip or len(self.moves) < MOST_TILE_MOVES):
            line = self.next_move()
            room.enter(line, listen=False)
            if "shows" in line:
                step = room.session.referee.match.steps[-1]
                self.moves[step.number] = (room.now, step.place, line["shows"])
            self.pause(self.random.choice((0.3, 1, 1, 2, 5)))
            if not room.state.over:
                self.random.choice((self.meddle, self.ask_in_private, self.answer, self.answer))()
        room.listen()
        return self

    def pause(self, seconds):
        for _ in range(round(seconds / MOMENT)):
            self.room.step(MOMENT)

    def meddle(self):
        room, roll = self.room, self.random.random()
        if roll < 0.15:
            last = room.session.referee.match.steps[-1:]
            for step in (step for step in last if step in room.session.referee.match.recent):
                self.moves.pop(step.number, None)
                room.do(lambda session, step=step: session.undo(step.number, "page"), listen=False)
        else:
            room.press(self.random.choice(("status", "status", "repeat")), listen=False)
        self.pause(0.3)

    def ask_in_private(self):
        room, player = self.room, self.random.choice(self.players)
        if self.next_move == self.flip and self.random.random() < 0.7:
            card = room.state.seats[self.players.index(player)].card
            room.do(lambda session: session.notices.post(card_notice(player, card)), listen=False)
        elif self.random.random() < 0.25:
            room.do(lambda session: give_hint(self.hints), listen=False)
        self.pause(0.3)
        self.answer()

    def answer(self):
        room = self.room
        while (asked := room.question) and asked.code in ("take-earpiece", "earpiece-private", "swap-done"):
            yes = self.random.random() < 0.9
            if asked.code == "take-earpiece" and yes:
                self.wearers.append((room.now, asked.values["player"]))
            room.press("yes" if yes else "no", listen=False)
            self.pause(self.random.choice((0.2, 1, 4)))
            self.pull()
        self.pull()

    def pull(self):
        """Often in the middle of a secret."""
        cards = self.room.cards
        if not self.pulls or self.random.random() > 0.25:
            return
        if EARPIECE not in cards.plugged or EARPIECE.id in cards.broken:
            cards.plugged, cards.broken = [SPEAKER, EARPIECE], set()
            return
        self.pulled += 1
        cards.plugged.remove(EARPIECE) if self.random.random() < 0.7 else cards.broken.add(EARPIECE.id)

    def check(self):
        """Gives the counts of reveals, and of secret sentences that reached the earpiece."""
        room = self.room
        waits = delays(room, self.language, self.moves.values())
        assert not unwarned(room, waits)
        owners, words = defaultdict(set), room.voice.narrator.words(self.style)
        for notice in room.session.said:
            for sentence in words.sentences(notice.code, notice.values):
                owners[sentence].add(notice.audience)
        secrets = {sentence: players for sentence, players in owners.items() if None not in players}
        whispered = 0
        for played in room.cards.played:
            if played.words in secrets or A_CARD.search(played.words):
                assert played.card == EARPIECE.id, played.words
                assert [player for at, player in self.wearers if at <= played.began][-1] in secrets[
                    played.words
                ]
                whispered += 1
        return len(waits), whispered
