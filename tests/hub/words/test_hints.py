from random import Random

import pytest

from hub.games.tiles.hint import picture_levels
from hub.words.catalogue import LANGUAGES, Words
from tests.support.games import hint_levels
from tests.support.hint_players import MOLES, TILES, by_hints, tile_game
from tests.support.mole_chances import judged, random_position


@pytest.fixture(scope="module")
def levels():
    found = [hint_levels(judged(*random_position(Random(seed))), MOLES) for seed in range(20)]

    def player(match, random):
        found.extend([hint_levels(match, TILES), picture_levels(match, "doll")])
        return by_hints(match, random)

    for seed in range(2):
        tile_game({"Zoé": player, "Ben": player}, Random(seed), "together")
    return {level.code: level for each in found for level in each.levels}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_level_is_worded_and_names_its_place(levels, language, caplog):
    words = Words(language, lambda *_: None)
    assert len(levels) >= 17
    for code, level in levels.items():
        text = words.say(code, level.values)
        assert text != code and level.values.get("place", "") in text
    assert not caplog.records
