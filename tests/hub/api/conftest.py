import pytest

from hub.app.hub import Hub
from hub.formats.config import Config
from tests.support.hubs import running


@pytest.fixture
def hub(tmp_path):
    return Hub(tmp_path, Config())


@pytest.fixture
def app(hub):
    with running(hub) as app:
        yield app


@pytest.fixture
def phone(app):
    return app.test_client()


@pytest.fixture
def host(hub, app):
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {hub.key}"
    return client
