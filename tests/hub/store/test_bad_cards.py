"""The real commands, on a card that is read-only or full, or that has spoilt a file."""

import os
import resource
import shutil
import subprocess
import sys

import pytest

from hub.store import copies, settings
from hub.store.inventory import kept_files
from tests.support.folders import command, contents, furnished, play, verdicts
from tests.support.hubs import enter, new_session
from tests.support.scripts import script
from tests.support.serves import MAIN, Client, environment, served, until
from tests.support.stress import on_linux

# Root would write regardless, so the command gives that power up.
HUMBLY = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
NO_ROOM = f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (0, -1)); {MAIN}"
pytestmark = on_linux


def set_modes(data, mode):
    for path in (data, *data.rglob("*")):
        path.chmod(mode)


@pytest.fixture
def data(tmp_path):
    yield (data := tmp_path / "data")
    set_modes(data, 0o755)


def cut_small_files(data):
    names = [name for name in kept_files(data) if name.endswith(".json") and "look-" not in name]
    for name in names:
        (data / name).write_bytes((data / name).read_bytes()[:9])
    return names


def troubles(client):
    return client("GET", "/api/care").json["troubles"]


def test_a_folder_that_is_read_only_after_a_kill_is_said_to_be_and_saves_once_it_is_not(data, tmp_path):
    game, live = script(2), tmp_path / "live"
    live.mkdir()
    settings.load_settings(live)
    session = new_session(game.start, live)
    enter(session, game.moves[0])
    copies.keep_backup(live)
    shutil.copytree(live, data)
    session.log.close()
    set_modes(data, 0o555)
    with served(data, before=HUMBLY) as hub:
        assert hub.client("GET", "/api/game").json["devices"]["storage"]["code"] == "disk-full"
        assert "full or locked" in troubles(hub.client)[0]
        set_modes(data, 0o755)
        assert hub.client("POST", "/api/game/moves", game.moves[1]).json == {"verdict": game.verdicts[1]}
        until(lambda: not troubles(hub.client))
    assert verdicts(data) == [game.verdicts[:2]]


@pytest.mark.parametrize("card", ["read-only", "full"])
def test_files_that_cannot_be_mended_yet_stop_no_game_and_are_mended_once_they_can_be(data, card):
    game = script(2)
    play(furnished(data), 2, moves=1)
    copies.keep_backup(data)
    whole, key = contents(data), settings.load_settings(data).key
    names = cut_small_files(data)
    set_modes(data, 0o555 if card == "read-only" else 0o755)
    with served(data, **{"before": HUMBLY} if card == "read-only" else {"main": NO_ROOM}) as hub:
        assert hub.key == key and hub.client("GET", "/api/game").json["moves"] == 1
        assert "is damaged, and cannot be mended" in troubles(hub.client)[0]
        set_modes(data, 0o755)
        resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        assert hub.client("POST", "/api/game/moves", game.moves[1]).json == {"verdict": game.verdicts[1]}
        hub.process.stdout.readline()  # it greets again once it has opened the folder afresh
        client = Client(hub.port)
        assert all("restored from the last backup" in trouble for trouble in troubles(client))
        assert client("GET", "/api/game").json["moves"] == 2
        client.close()
    assert [name for name in names if (data / name).read_bytes() != whole[name]] == []


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_read_only_folder_with_a_damaged_file_is_backed_up_with_a_warning(data, tmp_path, backed_up):
    furnished(data)
    if backed_up:
        copies.keep_backup(data)
    whole, games, out = contents(data), verdicts(data), tmp_path / "out.backup"
    (data / "players.json").write_text('{"form')
    set_modes(data, 0o555)
    done = subprocess.run(
        [*HUMBLY, sys.executable, "-c", MAIN, "backup", "--data", data, "--out", out],
        capture_output=True,
        text=True,
        env=environment(),
        check=False,
    )
    assert done.returncode == 0 and "players.json is damaged" in done.stderr
    assert command("restore", out, "--data", new := tmp_path / "new").exit_code == 0
    assert verdicts(new) == games
    assert contents(new).get("players.json") == (whole["players.json"] if backed_up else None)
