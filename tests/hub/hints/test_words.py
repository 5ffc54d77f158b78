from random import Random

import pytest

from hub.play.hints import hint_levels
from hub.words.catalogue import LANGUAGES, Words
from tests.hub.hints.counting import judged, random_position
from tests.hub.hints.players import MOLES, TILES, by_hints, tile_game


@pytest.fixture(scope="module")
def levels():
    found = [hint_levels(judged(*random_position(Random(seed))), MOLES) for seed in range(20)]

    def player(match, random):
        found.extend([hint_levels(match, TILES), hint_levels(match, TILES, "doll")])
        return by_hints(match, random)

    for seed in range(2):
        tile_game({"Zoé": player, "Ben": player}, Random(seed), "together")
    return {rung.code: rung for each in found for rung in each.levels}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rung_is_worded_and_names_its_place(levels, language, caplog):
    words = Words(language, lambda *_: None)
    assert len(levels) >= 17
    for code, rung in levels.items():
        text = words.say(code, rung.values)
        assert text != code and rung.values.get("place", "") in text
    assert not caplog.records
