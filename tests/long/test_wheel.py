"""Molehill as its users get it: from a wheel or a git URL, in a new environment outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pypdfium2
import pytest

from tests.support.boxes import until
from tests.support.commands import WON, home  # noqa: F401
from tests.support.hubs import card, moles_start

ROOT = Path(__file__).parents[2]
PACKAGES = ("firmware", "hub", "vision", "web")
ADD_THE_PAD = "pip install --no-deps mfrc522==0.0.7"
SCREENS = ("", "new", "games", "rules", "settings", "box", "stickers", "devices", "voice", "care", "kit")
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "MOLEHILL"))}


def run(*words, cwd):
    done = subprocess.run(list(map(str, words)), cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the files that git tracks, as they now stand: building would litter the checkout."""
    source = tmp_path_factory.mktemp("source")
    for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=0")
    for words in (["init"], ["add", "--force", "."], ["commit", "-m", "All of it"]):
        run(*git, *words, cwd=source)
    return source


@pytest.fixture(scope="module", params=["wheel", "git"])
def place(request, source, tmp_path_factory):
    """A folder whose `env` holds Molehill and nothing else."""
    place = tmp_path_factory.mktemp(request.param)
    run(sys.executable, "-m", "venv", "env", cwd=place)
    pip, wanted = place / "env/bin/pip", f"git+{source.as_uri()}"
    if request.param == "wheel":
        run(pip, "wheel", "--no-deps", source, cwd=place)
        [wanted] = place.glob("molehill-*.whl")
    run(pip, "install", "--no-compile", wanted, cwd=place)
    yield place
    shutil.rmtree(place / "env")


@contextmanager
def demo(place):
    """Yields a function that asks it for a path."""
    command = [place / "env/bin/molehill", "demo", "--port", "0"]
    with subprocess.Popen(command, cwd=place, env=CLEAN, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+/", process.stdout.readline())[0]

            def ask(path, body=None):
                sent = body and json.dumps(body).encode()
                request = Request(address + path, sent, {"Content-Type": "application/json"})
                with build_opener(ProxyHandler({})).open(request, timeout=120) as reply:
                    is_json = reply.headers.get_content_type() == "application/json"
                    return json.load(reply) if is_json and path.startswith("api/") else reply.read()

            yield ask
        finally:
            process.terminate()
    assert process.returncode == 0


def tracked(source, *folders):
    return run("git", "ls-files", *folders, cwd=source).splitlines()


def test_every_file_is_installed(place, source):
    [installed] = place.glob("env/lib/python*/site-packages")
    assert [name for name in tracked(source, *PACKAGES) if not (installed / name).exists()] == []
    assert not (installed / "tests").exists()


def test_the_demo_plays_and_has_its_pad_once_told_how(place, source):
    start = moles_start(pile=[card(green=3)] * 4)
    with demo(place) as ask:
        for screen in SCREENS:
            assert b"</html>" in ask(screen)
        for name in tracked(source, "web/static"):
            assert ask(name.removeprefix("web/")) == (source / name).read_bytes(), name
        ask("api/games", start)
        assert ask("api/game/moves", {"flip": "1", "shows": "green"})["verdict"] == "flipped"
        assert ADD_THE_PAD in until(lambda: ask("api/demo/rig")["trouble"])
    run(place / "env/bin/pip", *ADD_THE_PAD.split()[1:], cwd=place)
    with demo(place) as ask:
        ask("api/games", start)
        until(lambda: ask("api/health")["devices"].get("pad", {}).get("state") == "ok")
        beeps = ask("api/demo/rig")["beeps"]
        ask("api/demo/rig/tap", {"thing": "button status"})
        until(lambda: ask("api/demo/rig")["beeps"] > beeps)
        assert ask("api/demo/rig")["trouble"] is None


def test_watch(place, home):  # noqa: F811
    options = ["--profile", home / "box", "--start", home / "start.json", "--json"]
    watched = run(place / "env/bin/molehill", "watch", home / "film.mp4", *options, cwd=place)
    assert json.loads(watched) == WON | {"scores": {"Zoé": 1, "Ben": 0}}


def test_kit(place):
    run(place / "env/bin/molehill", "kit", "--out", "kit.pdf", "--data", "none", "--lang", "fr", cwd=place)
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(place / "kit.pdf"))
    assert "cœur rouge" in text and "Viens jouer" in text
