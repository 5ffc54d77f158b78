"""Whole games through the installed mfrc522, picamera2 and gpiozero."""

from collections import Counter

import pytest

from tests.support.bench import card_piece, filmed, uid
from tests.support.tappers import SHORT_WAY, MoleFamily, TileFamily


def asked(bench):
    return Counter(question.code for question in bench.asked)


def test_up_and_down_to_the_last_card_with_one_reader(new_bench):
    bench = new_bench()
    family = MoleFamily(bench, players=3)
    family.forgets = 0.3
    family.begin().play()
    assert sum(map(len, family.won.values())) == 22
    assert {"turn-ended", "card-missed"} <= set(bench.verdicts)
    assert set(asked(bench)) == {"tap-pair", "whose-tapped-card"}


@pytest.mark.parametrize(("mode", "seed"), [("together", 1), ("race", 3)])
def test_chien_bleu_with_one_reader(new_bench, mode, seed):
    bench = new_bench()
    family = TileFamily(bench, mode, seed=seed, slips=0.15)
    assert family.play()
    assert bench.verdicts[-1] == "home"
    if "swap" not in bench.verdicts:
        turned = {step.place for step in bench.match.steps if step.place}
        assert asked(bench)["which-slot"] <= len(turned)


def test_up_and_down_on_the_wired_meadow(new_bench):
    bench = new_bench(pad=False, meadow=True)
    MoleFamily(bench, ("meadow",), "dealt", stop_at=3).begin().play()
    assert bench.asked == []
    assert bench.chips.bus.most_fields == 1


@filmed
def test_chien_bleu_with_camera_pad_and_buttons(new_bench):
    bench = new_bench(answers="buttons")
    family = TileFamily(bench, camera=True, faces=SHORT_WAY, pawns=["A1"], easels=[["doll", "forest"]])
    family.turn("A1")
    family.turn("B1", missed=True)
    for slot in ("A1", "A2", "A3", "A4"):
        family.turn(slot)
    assert bench.session.referee.over
    assert set(asked(bench)) <= {"was-it-named"}


@filmed
def test_the_likeliest_family(new_bench):
    """Camera, one reader, no buttons, and real cards that were never entered."""
    bench = new_bench()
    family = MoleFamily(bench, ("camera",), "new", seed=1, stop_at=1, tagged=False)
    family.begin().play()
    won = [card for cards in family.won.values() for card in cards]
    # One question for each card drawn. The card that is won takes seven more, once in its life.
    assert asked(bench) - Counter({"last-claim": 1}) == {
        "new-sticker-card": 2,
        "card-is-met": 1,
        "card-colour": 5,
        "card-shovels-asked": 1,
    }
    assert bench.rig.context.stickers.get(uid(won[0])) == card_piece(won[0])
    assert "your-card" not in [notice.code for notice in bench.said if notice.audience is None]
