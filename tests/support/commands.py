"""The `molehill` command, run in this process, and files to give it."""

import json

import cv2
import pytest
from click.testing import CliRunner

from firmware.film import FilmWriter
from hub.cli import molehill
from tests.support.hubs import PAIRS, card, moles_start
from tests.support.sim import table as sim

START = moles_start(board=None, pile=[card(green=3, red=1), card(red=4), card(blue=4)], stop_at=1)
WON = {"verdicts": ["flipped", "flipped", "card-won"], "over": True, "winners": ["Zoé"], "next": None}


def run(*words):
    return CliRunner().invoke(molehill, list(map(str, words)), catch_exceptions=False)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A taught box, a photo, and a film of one winning turn."""
    home, box = tmp_path_factory.mktemp("home"), sim.mole_box(3)
    assert run("teach", sim.lesson(box).write(home), "--out", home / "box").exit_code == 0
    table = sim.MoleTable(box, PAIRS)
    cv2.imwrite(str(home / "photo.jpg"), table.frame(0).pixels)
    table.wait(1)
    for hole in "156":
        table.flip(hole, stay=hole == "1")
    camera = sim.FilmCamera(table)
    camera.open()
    film = FilmWriter(home / "film.mp4", camera.read())
    while frame := camera.read():
        film.write(frame)
    film.close()
    (home / "start.json").write_text(json.dumps(START))
    return home


def assert_refused(outcome, *mentions):
    assert (outcome.exit_code, outcome.stdout, outcome.stderr.count("\n")) == (2, "", 1)
    assert all(str(mention) in outcome.stderr for mention in mentions), outcome.stderr
