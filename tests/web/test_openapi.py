"""The description is true of every route, and nothing sent to one gives a traceback."""

import re

import pytest
from flask import Response
from jsonschema import Draft202012Validator

from hub.app.real import real_hub
from hub.formats.config import Config
from tests.support.fuzzing import ODD_HEADERS, ODD_TEXT, Fuzzer, fuzz
from tests.support.hubs import running
from web.routes.play import Judged


@pytest.fixture
def hub(tmp_path):
    return real_hub(tmp_path, Config(), (), "none")


def test_every_route_is_described_and_the_description_holds_together(hub):
    with running(hub) as app:
        api = app.test_client().get("/api/openapi.json").json
    served = {
        (method.lower(), re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not (rule.endpoint == "static" or rule.endpoint.startswith("screen "))
    }
    assert served == {(method, path) for path, methods in api["paths"].items() for method in methods}
    for path, methods in api["paths"].items():
        for operation in methods.values():
            named = [(each["name"], each["in"]) for each in operation["parameters"]]
            assert operation["summary"] and len(set(named)) == len(named), path
            assert [name for name, where in named if where == "path"] == re.findall(r"\{(\w+)\}", path)
    for schema in api["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
    assert set(re.findall(r"#/components/schemas/([^']+)", str(api))) <= set(api["components"]["schemas"])


def test_no_body_header_or_path_gives_a_traceback_or_an_undescribed_reply(hub, caplog):
    with running(hub) as app:
        statuses = fuzz(app, hub.key, 0, 3, caplog)
    assert sum(min(seen) < 300 for seen in statuses.values()) > len(statuses) / 2


def test_no_screen_or_file_gives_a_traceback(hub, caplog):
    with running(hub) as app:
        client = app.test_client()
        screens = [rule.rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("screen ")]
        for path in (*screens, "/static/js/api.js"):
            for odd in (ODD_HEADERS[3], ODD_HEADERS[5], ODD_HEADERS[10]):
                with client.get(
                    path, headers=dict.fromkeys(("Accept-Language", "Cookie", "Range"), odd)
                ) as reply:
                    assert reply.status_code in (200, 416)
        for odd in ODD_TEXT:
            assert client.get(f"/static/{odd}/x".replace("\n", "%0A")).status_code == 404
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_the_check_notices_a_route_that_fails_or_strays(hub):
    def faulty_routes(api):
        replies = {"fails": lambda: 1 / 0, "strays": lambda: {"verdict": "x", "more": 1}, "text": Response}
        for name, reply in replies.items():
            api.route("GET", f"/api/{name}", reply=Judged)(lambda reader, reply=reply: reply())

    hub.areas = [faulty_routes]
    with running(hub) as app:
        fuzzer = Fuzzer(app, hub.key, 0)
        fuzzer.run(1)
        assert app.test_client().get("/api/fails").json["error"] == "went-wrong"
    assert {re.search(r"/api/(\w+)", fault)[1] for fault in fuzzer.faults} == {"fails", "strays", "text"}
