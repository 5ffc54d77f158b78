"""Fixtures for the owner of each game's box, and what the tests read of their screens."""

from collections import Counter
from functools import cache

import pytest

from tests.support.boxes import MOLES, TILES, owning, until
from tests.support.hubs import card


@pytest.fixture
def moles(tmp_path):
    with owning(tmp_path / "data", MOLES) as owner:
        yield owner


@pytest.fixture
def tiles(tmp_path):
    with owning(tmp_path / "data", TILES) as owner:
        yield owner


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """By game, the file of a taught box. Its owner calls the campfire "Feu de joie"."""

    @cache
    def file_of(game):
        with owning(tmp_path_factory.mktemp("taught"), game) as owner:
            owner.teach({"campfire": "Feu de joie"})
            return owner.get("file")

    return file_of


def offered(owner):
    return owner.get("corrections")["corrections"]


def answer(owner, choice):
    question = until(lambda: owner.get("/api/game")["question"])
    assert question["code"] == "what-shows"
    owner.post("/api/game/answer", {"question": question["id"], "choice": choice})


def flagged(lesson, error):
    photos = {photo["id"]: photo for photo in lesson["photos"]}
    return [(photos[id_]["step"], photos[id_]["taps"][index]) for id_, index in error["taps"]]


def real_cards(box):
    return [card(each["shovels"], **each["moles"]) for each in box["deck"] if not each["stand_in"]]


def worths(box):
    return Counter(each["shovels"] for each in box["deck"])
