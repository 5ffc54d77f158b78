import pytest

from hub.app.demo import demo_hub
from hub.app.real import real_hub
from hub.formats.config import Config
from tests.support.folders import furnished
from tests.support.fuzzing import fuzz
from tests.support.hubs import running

HUBS = {
    "new": lambda data: real_hub(data, Config(), (), "none"),
    "taught": lambda data: real_hub(furnished(data), Config(), (), "none"),
    "demo": lambda data: demo_hub(data, Config()),
}


@pytest.mark.parametrize("kind", HUBS)
def test_nothing_sent_gives_a_traceback_or_an_undescribed_reply(tmp_path, caplog, kind):
    hub = HUBS[kind](tmp_path / "data")
    with running(hub) as app:
        statuses = fuzz(app, hub.key, kind, 12 if kind == "demo" else 32, caplog)
    never = [route for route, seen in statuses.items() if min(seen) >= 300]
    print(
        f"{sum(seen.total() for seen in statuses.values())} requests, {len(statuses)} routes; never: {never}"
    )
