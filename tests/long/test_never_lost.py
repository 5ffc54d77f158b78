import os
from collections import Counter

import pytest

from tests.support.folders import contents, furnished
from tests.support.random_play import play_at_random
from tests.support.scripts import script
from tests.support.serves import served
from tests.support.stress import SPARE_FILES, flushed_replies, kill_in_play, on_linux, soak

CARELESS = """
from hub.cli import main
from hub.store import database
careful = database.open_to_write
database.open_to_write = lambda path: careful(path).execute("PRAGMA synchronous = OFF").connection
main()
"""


@pytest.mark.parametrize("seed", range(4))
def test_two_hundred_kills_lose_no_acknowledged_move_and_double_none(tmp_path, seed):
    counts = kill_in_play(tmp_path / "data", kills=50, seed=seed)
    print(dict(counts))
    assert counts["saved but not acknowledged"], "no kill fell between a commit and its reply"


@on_linux
def test_each_move_is_flushed_before_its_reply(tmp_path):
    """Enough of them to pass several checkpoints."""
    games = [script(seed) for seed in range(30)]
    replies = flushed_replies(tmp_path / "data", games)
    print(len(replies), "replies")
    assert replies == [True] * sum(1 + len(game.moves) for game in games)


@on_linux
def test_the_trace_would_show_a_hub_that_did_not_flush(tmp_path):
    replies = flushed_replies(tmp_path / "data", [script(2)], main=CARELESS)
    assert replies and not any(replies)


@on_linux
def test_a_hundred_games_leave_memory_threads_and_files_flat(tmp_path):
    warm, after = soak(tmp_path / "data", warm_up=30, games=100)
    print(warm, after)
    assert after["threads"] <= warm["threads"] and after["files"] <= warm["files"] + SPARE_FILES
    assert after["megabytes"] - warm["megabytes"] < 4


def test_any_play_equals_the_replay_of_its_log_and_of_its_record(tmp_path_factory):
    print(
        sum(
            (play_at_random(tmp_path_factory.mktemp("data"), seed, 100) for seed in range(100, 300)),
            Counter(),
        )
    )


@on_linux
def test_on_a_read_only_folder_the_game_is_shown_and_backed_up_but_nothing_is_called_saved(tmp_path):
    data = furnished(tmp_path / "data")
    before, paths = contents(data), [data, *data.rglob("*")]
    # Root would write regardless, so the hub gives that power up.
    humbly = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    for path in paths:
        path.chmod(0o555)
    try:
        with served(data, before=humbly) as hub:
            view = hub.client("GET", "/api/game").json
            assert (view["moves"], view["devices"]["storage"]["code"]) == (2, "disk-full")
            for method, path, body in (
                ("POST", "/api/game/moves", {"flip": "2", "shows": "blue"}),
                ("POST", "/api/games", script(2).start),
                ("DELETE", "/api/games/1", None),
                ("PUT", "/api/players/settings", {"rate": 200}),
                ("POST", "/api/boxes/up-and-down/restore", {"part": "deck"}),
                ("POST", "/api/restore", hub.client("GET", "/api/backup").data),
            ):
                assert hub.client(method, path, body).json["error"] == "not-saved", path
    finally:
        for path in paths:
            path.chmod(0o755)
    assert contents(data) == before and "Traceback" not in data.with_name("stderr").read_text()
