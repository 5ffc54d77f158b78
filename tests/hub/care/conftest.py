import pytest

from hub.app.hub import Hub
from hub.formats.config import Config


@pytest.fixture
def new_hub(tmp_path):
    """`hub.said` gathers its notices. Its clock stands still until `hub.now` is changed."""

    def new_hub(**config):
        hub = Hub(tmp_path / "data", Config(**config))
        hub.said, hub.now, hub.care.power.goodbye = [], hub.session.now, 0
        hub.loop.clock = lambda: hub.now
        hub.session.notices.listeners.append(hub.said.append)
        return hub

    return new_hub
