from functools import cache

import pytest

from tests.support.boxes import MOLES, TILES, owning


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
