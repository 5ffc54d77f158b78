from random import Random

import pytest

from hub.games.hints import ladder
from hub.words.catalogue import LANGUAGES, Words
from tests.hub.hints.counting import judged, random_position
from tests.hub.hints.players import MOLES, TILES, by_hints, tile_game


@pytest.fixture(scope="module")
def rungs():
    found = [ladder(judged(*random_position(Random(seed))), MOLES) for seed in range(20)]

    def player(match, random):
        found.extend([ladder(match, TILES), ladder(match, TILES, "doll")])
        return by_hints(match, random)

    for seed in range(2):
        tile_game({"Zoé": player, "Ben": player}, Random(seed), "together")
    return {rung.code: rung for each in found for rung in each.rungs}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rung_is_worded_and_names_its_place(rungs, language, caplog):
    words = Words(language, lambda *_: None)
    assert len(rungs) >= 17
    for code, rung in rungs.items():
        text = words.say(code, rung.values)
        assert text != code and rung.values.get("place", "") in text
    assert not caplog.records
