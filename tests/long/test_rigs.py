"""Many whole games on each rig, through the installed libraries. With -s, the questions are counted."""

from collections import Counter

import pytest

from tests.support.bench import filmed, new_bench
from tests.support.tappers import MoleFamily, TileFamily

__all__ = ["new_bench"]


def drop_reads(bench):
    for chip in bench.chips.bus.chips.values():
        chip.field.drop_rate = 0.2


@pytest.mark.parametrize("seed", range(10, 16))
@pytest.mark.parametrize("deck", ["enrolled", "new"])
def test_up_and_down_on_a_pad_that_drops_reads(new_bench, deck, seed):
    bench = new_bench()
    drop_reads(bench)
    family = MoleFamily(bench, deck=deck, seed=seed, players=2 + seed % 2, stop_at=4)
    family.forgets = 0.3
    family.begin().play()


@pytest.mark.parametrize("seed", range(10, 22))
def test_chien_bleu_on_a_pad_that_drops_reads(new_bench, seed):
    bench = new_bench()
    drop_reads(bench)
    family = TileFamily(bench, ("together", "race")[seed % 2], seed=seed, slips=0.1)
    family.play(turns=12)
    assert family.expected


@pytest.mark.parametrize("seed", range(10, 13))
def test_up_and_down_on_a_meadow_that_drops_reads(new_bench, seed):
    bench = new_bench(meadow=True, answers="phone")
    drop_reads(bench)
    MoleFamily(bench, ("meadow",), seed=seed, stop_at=6).begin().play()
    assert {question.code for question in bench.asked} <= {"whose-tapped-card"}


@filmed
@pytest.mark.parametrize("seed", range(10, 14))
def test_chien_bleu_with_camera_pad_and_buttons(new_bench, seed):
    bench = new_bench(answers="buttons")
    TileFamily(bench, camera=True, seed=seed, slips=0.15).play(turns=6)
    assert {question.code for question in bench.asked} <= {"was-it-named"}


@filmed
@pytest.mark.parametrize("seed", range(10, 12))
def test_up_and_down_with_every_flip_both_seen_and_tapped(new_bench, seed):
    bench = new_bench()
    MoleFamily(bench, ("camera", "pad"), "dealt", seed=seed, stop_at=3).begin().play()
    assert bench.asked == []


@filmed
@pytest.mark.parametrize(("answers", "a_win"), [("tokens", 7), ("phone", 1)])
def test_the_likeliest_family_to_the_last_card(new_bench, answers, a_win):
    bench = new_bench(answers=answers)
    MoleFamily(bench, ("camera",), "new", seed=10, players=3, tagged=False).begin().play()
    asked = Counter(question.code for question in bench.asked)
    print(f"\n{answers}: {asked.total()} questions in {bench.match.turn} turns: {dict(asked)}")
    # All 24 cards are drawn, and all but the two still held are won.
    assert asked.total() - asked["last-claim"] == 24 + 22 * a_win
    assert not [n for n in bench.said if n.audience is None and "moles" in n.values]
