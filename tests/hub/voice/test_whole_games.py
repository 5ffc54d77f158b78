import pytest

from tests.support.blind_player import MolesByEar, TilesByEar
from tests.support.spoken_games import SpokenGame


@pytest.mark.parametrize(("language", "by", "seed"), [("fr", "pad", 1), ("en", "buttons", 2)])
def test_a_blind_player_sets_up_and_wins_up_and_down(tmp_path, language, by, seed):
    zoe = MolesByEar(tmp_path, language, by, seed)
    zoe.play(cards=2)
    state = zoe.bench.match.state
    assert state.winners == ("Zoé",)
    assert zoe.mind.scores == {player: score for player, score in state.scores.items() if score}
    zoe.bench.close()


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("fr", 4)])
def test_a_blind_player_sets_up_and_finishes_chien_bleu(tmp_path, language, seed):
    zoe = TilesByEar(tmp_path, language, "pad", seed)
    zoe.play()
    assert zoe.bench.verdicts[-1] == "home"
    zoe.bench.close()


def test_the_speaker_omits_no_reveal_and_says_no_secret():
    games = [SpokenGame(seed).play() for seed in range(16)]
    reveals, secrets = map(sum, zip(*(game.check() for game in games), strict=True))
    assert reveals > 200 and secrets > 10
    assert sum(game.pulled for game in games) > 5
