import pytest

from tests.support.sim.table import mole_box, tile_box


@pytest.fixture(scope="session")
def moles():
    return mole_box(4, markers=True)


@pytest.fixture(scope="session")
def tiles():
    return tile_box(4)
