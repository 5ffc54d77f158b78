import pytest

from tests.hub.games.moles.test_hint import check_against_the_count
from tests.hub.games.tiles.test_hint import check_against_the_rules
from tests.support.hint_players import contest


def test_a_thousand_chances_are_the_brute_force_count():
    check_against_the_count(range(1000, 2000))


def test_ways_home_agree_with_the_rules():
    check_against_the_rules(range(1000, 6000))


@pytest.mark.parametrize("game", ["up-and-down", "chien-bleu"])
def test_hints_beat_random_play(game):
    winners = list(contest(game, range(1000, 1200)))
    print(
        f"{game}: of 200, hints won {winners.count(('hints',))} and random play {winners.count(('random',))}"
    )
    assert winners.count(("hints",)) >= 180
