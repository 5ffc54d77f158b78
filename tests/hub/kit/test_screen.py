"""The kit on the page."""

from playwright.sync_api import expect

from hub.app.hub import Hub
from hub.devices.network import home_address
from hub.formats.config import Config
from tests.support.browser import check_screen
from tests.support.hubs import card, moles_start, running, serving
from tests.support.printing import MEADOW, keep, pages_of, printed, shades_of, text_of
from tests.support.qr import read_qr


def test_the_host_makes_a_kit(phone, tmp_path):
    hub = Hub(tmp_path, Config())
    with serving(hub) as port:
        page = phone(port, "/kit", key=hub.key, language="fr")
        check_screen(page)
        for box in page.get_by_role("checkbox").all():
            box.uncheck()
        make = page.get_by_role("button", name="Créer le PDF")
        make.click()
        expect(page.locator(".toast")).to_contain_text("Cochez au moins")
        for label in ("Jetons pour le lecteur", "Code QR", "Lettre US"):
            page.get_by_label(label).check()
        page.get_by_label("Prénoms").fill(" Zoé \n\nBen")
        with page.expect_download() as download:
            make.click()
        *tokens, code = pages_of(download.value.path().read_bytes())
    assert code.get_size() == (612, 792) and "Zoé Ben Hibou" in text_of(*tokens)
    assert read_qr(shades_of(code)) == f"http://{home_address()}:{port}/"


def test_it_takes_the_key_and_is_the_same_during_a_game_and_from_the_command(tmp_path):
    keep(tmp_path, MEADOW)
    hub = Hub(tmp_path / "data", Config())
    order, host = {"parts": ["cards"]}, {"Authorization": f"Bearer {hub.key}"}
    with running(hub) as app:
        client = app.test_client()
        assert client.post("/api/kit", json=order).status_code == 401
        assert client.post("/api/kit", json={"parts": []}, headers=host).status_code == 400
        before = client.post("/api/kit", json=order, headers=host).data
        assert client.post("/api/games", json=moles_start(pile=[card(blue=4)] * 4)).status_code == 201
        assert client.post("/api/kit", json=order, headers=host).data == before
        printed(tmp_path, "--part", "cards")
    assert (tmp_path / "kit.pdf").read_bytes() == before
