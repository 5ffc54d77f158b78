"""The objective cards in large print, turned into pictures and measured."""

import cv2
import numpy as np
from msgspec.structs import replace

from hub.store.box import save_box
from tests.support.printing import (
    DECK,
    DOTS,
    MEADOW,
    boxes,
    colours_of,
    keep,
    printed,
    text_of,
)


def test_a_card_shows_its_shapes_and_its_back_only_its_shovels(tmp_path):
    keep(tmp_path, MEADOW)
    [page], _ = printed(tmp_path, "--part", "cards")
    cards = colours_of(page)[48 * DOTS : 264 * DOTS, 10 * DOTS : 200 * DOTS].astype(int)
    inks = [(215, 48, 43), (31, 143, 69), (39, 103, 221), (251, 203, 46)]  # red, green, blue, yellow
    fronts, backs = zip(*(np.hsplit(card, 2) for card in np.vsplit(cards, 3)), strict=True)
    shapes = [[len(boxes(abs(front - ink).max(axis=2) < 5)) for ink in inks] for front in fronts]
    assert shapes == [[0, 0, 2, 0], [0, 0, 1, 4], [1, 3, 0, 0]]  # "no blue" is one shape, crossed
    # Blurred over a millimetre, since each lies differently on the picture's dots.
    one, two, other_two = (cv2.blur(back[10:-10, 10:-10].astype(float), (DOTS, DOTS)) for back in backs)
    assert abs(two - other_two).max() < 60 and abs(two - one).max() > 200
    assert "stand-in" not in text_of(page)


def test_each_back_lies_behind_its_front(tmp_path):
    keep(tmp_path, replace(MEADOW, deck=DECK[:2]))
    [fronts, backs, _], _ = printed(tmp_path, "--part", "meadow", "--part", "cards", "--cards", "two-sided")
    width, height = fronts.get_size()

    def half(page, right):
        bounds = (right * width / 2, height / 2, (right + 1) * width / 2, height * 0.84)
        return page.get_textpage().get_text_bounded(*bounds).split()

    assert (half(fronts, 0), half(backs, 1)) == (["2"], ["1", "shovel"])
    assert (half(fronts, 1), half(backs, 0)) == (["1", "3"], ["2", "shovels"])


def test_the_order_in_which_cards_were_learnt_does_not_show(tmp_path):
    made = set()
    for deck in (DECK, DECK[::-1]):
        keep(tmp_path, replace(MEADOW, deck=deck))
        printed(tmp_path, "--part", "cards")
        made.add((tmp_path / "kit.pdf").read_bytes())
    assert len(made) == 1


def test_only_our_own_cards_are_marked(tmp_path):
    save_box(tmp_path / "profile", replace(MEADOW, stand_in=("deck",), own_cards=1))
    [page], outcome = printed(tmp_path, "--part", "cards", "--profile", tmp_path / "profile")
    assert text_of(page).count(" stand-in ") == 2 and "stand-in" in outcome.stderr
