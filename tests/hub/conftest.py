import pytest

from hub.app.hub import Hub
from hub.formats.config import Config
from tests.support.bench import bench, new_bench
from tests.support.hubs import overhear
from tests.support.owners import exported, moles, tiles

__all__ = ["bench", "exported", "moles", "new_bench", "tiles"]


@pytest.fixture
def new_hub(tmp_path):
    """`hub.said` gathers its notices. Its clock stands still until `hub.now` is changed."""

    def new_hub(**config):
        hub = Hub(tmp_path / "data", Config(**config))
        hub.said, hub.now, hub.maintenance.power.goodbye = [], hub.session.now, 0
        hub.loop.clock = lambda: hub.now
        overhear(hub.session, hub.said.append)
        return hub

    return new_hub
