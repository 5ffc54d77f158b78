import pytest

from tests.support.blind_player import MolesByEar, TilesByEar
from tests.support.spoken_games import SpokenGame


@pytest.mark.parametrize("first", range(0, 240, 60))
def test_over_240_games_the_speaker_omits_no_reveal_and_says_no_secret(first):
    reveals = secrets = pulls = 0
    for seed in range(first, first + 60):
        spoken_game = SpokenGame(seed).play()
        told, whispered = spoken_game.check()
        reveals, secrets, pulls = reveals + told, secrets + whispered, pulls + spoken_game.pulled
    print(f"{reveals} reveals, {secrets} secret sentences, the earpiece lost {pulls} times")
    assert reveals > 1000 and secrets > 50 and pulls > 50, "the games were too tame to show anything"


@pytest.mark.parametrize(("language", "seed"), [("en", 0), ("fr", 3)])
def test_a_blind_player_plays_up_and_down_under_the_camera_with_a_finger_on_the_board(
    tmp_path, language, seed
):
    zoe = MolesByEar(tmp_path, language, "camera", seed)
    try:
        zoe.play(cards=3)
        assert zoe.bench.session.referee.over
    finally:
        zoe.bench.close()


def test_a_blind_player_plays_chien_bleu_under_the_camera(tmp_path):
    zoe = TilesByEar(tmp_path, "en", "camera")
    try:
        zoe.play()
        assert zoe.bench.verdicts[-1] == "home"
    finally:
        zoe.bench.close()
