"""Facts about the ten pairs, counted here from all 1,024 boards and compared with published counts."""

import doctest
from collections import Counter
from itertools import combinations, product

import pytest

from hub import rules
from hub.games.moles.record import parse_card
from hub.rules import COLOURS, PAIRS, Card, Impossible
from hub.rules.cards import counts
from tests.support.games import stand_in_box

ENDS = list(product((0, 1), repeat=10))
TURNS = list(combinations(range(10), 3))


def board(ends):
    return tuple(pair[end] for pair, end in zip(PAIRS, ends, strict=True))


def meeting(card):
    return {ends for ends in ENDS if card.met_by(board(ends))}


def one_turn_from(boards):
    return {tuple(end ^ (i in turn) for i, end in enumerate(ends)) for ends in boards for turn in TURNS}


def test_boards_counts_and_turns():
    assert len({board(ends) for ends in ENDS}) == 1024
    assert len({counts(board(ends)) for ends in ENDS}) == 291
    assert len(one_turn_from({ENDS[0]})) == 120


@pytest.mark.parametrize(
    ("moles", "met", "one_turn"),
    [
        ({"green": 3, "red": 1}, 80, 960),
        ({"red": 2}, 384, 1024),
        ({"red": 4, "green": 3, "blue": 2, "yellow": 1}, 1, 120),
    ],
)
def test_boards_that_meet_a_card(moles, met, one_turn):
    boards = meeting(Card.of(1, moles))
    assert (len(boards), len(one_turn_from(boards))) == (met, one_turn)


def test_the_hardest_card_within_two_turns():
    near = one_turn_from(meeting(Card.of(4, {"red": 4, "green": 3, "blue": 2, "yellow": 1})))
    assert len(near | one_turn_from(near)) == 586


@pytest.mark.parametrize(
    "wanted", [(4, 4), (0, 0), (4, 3, 3), (0, 1, 1), (1, 1, 1, 1), (3, 3, 3, 2), (5,), (-1,)]
)
def test_cards_that_no_board_meets(wanted):
    for colours in combinations(COLOURS, len(wanted)):
        with pytest.raises(Impossible, match="no board can show"):
            Card.of(1, dict(zip(colours, wanted, strict=True)))


def test_exactly_the_cards_that_some_board_meets_are_accepted():
    tallies = [Counter(board(ends)) for ends in ENDS]
    for size in range(1, 6):
        possible = {tuple(tally[colour] for colour in COLOURS[:size]) for tally in tallies}
        accepted = set()
        for wanted in product(range(5), repeat=size):
            try:
                Card.of(1, dict(zip(COLOURS, wanted, strict=False)))
                accepted.add(wanted)
            except Impossible:
                pass
        assert accepted == possible


def test_the_stand_in_deck():
    deck = [parse_card(card) for card in stand_in_box("up-and-down").deck]
    assert Counter(card.shovels for card in deck) == {1: 6, 2: 9, 3: 9, 4: 6}
    assert len(set(deck)) == 30
    assert Card.of(2, {"green": 3, "red": 1}) in deck
    assert set(Counter(colour for card in deck for colour, _ in card.moles).values()) == {15}
    ease = {n: [len(meeting(card)) for card in deck if card.shovels == n] for n in (1, 2, 3, 4)}
    assert all(min(ease[n]) > max(ease[n + 1]) for n in (1, 2, 3))


def test_the_stand_in_tiles():
    box = stand_in_box("chien-bleu")
    laid = {
        mode: {t.id: t.count - t.sits_out.get(mode, 0) for t in box.tiles}
        for mode in ("", "together", "race")
    }
    assert [sum(tiles.values()) for tiles in laid.values()] == [26, 20, 25]
    assert [tile for tile, count in laid["together"].items() if not count] == ["swap", "dead-end"]
    assert [tile for tile, count in laid["race"].items() if not count] == ["flip-two"]
    assert Counter(len(set(easel) & set(box.pictures())) for easel in box.easels) == {4: 4, 5: 4}


def test_the_example_in_the_package_runs():
    outcome = doctest.testmod(rules)
    assert outcome.attempted and not outcome.failed
