"""A seeded family plays whole games, with faults. `make bench` runs the same at length."""

import pytest

from tests.support.evenings import GAMES, filmed_family, noisy_turns
from tests.support.family import Marks


@pytest.mark.parametrize("game", GAMES)
def test_through_noisy_readings(game):
    marks = noisy_turns(game, 150, seed=0)
    assert (marks.counts["wrong"], marks.counts["lost"]) == (0, 0), marks.troubles
    assert sum(count for name, count in marks.counts.items() if name.startswith("fault")) > 5


@pytest.mark.parametrize("game", GAMES)
def test_through_rendered_frames(game, tmp_path):
    marks = Marks()
    assert filmed_family(game, 2, marks, tmp_path).play(3) == 3
    assert not marks.troubles
