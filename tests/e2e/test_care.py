"""The Care screen, in a browser."""

from playwright.sync_api import expect

from firmware.signals import Press
from hub.app.hub import Hub
from hub.formats.config import Config
from hub.play import key_requests
from tests.support.browser import check_screen
from tests.support.folders import play
from tests.support.hubs import serving
from tests.support.scripts import script
from tests.support.serves import Client, pretend_switch, served, until


def test_a_phone_hears_of_damage_gets_the_key_by_a_press_and_switches_off(phone, tmp_path, monkeypatch):
    monkeypatch.setattr(key_requests, "HEARD", 0)
    play(data := tmp_path / "data", 1)
    (data / "games.db").write_text("damaged")
    hub = Hub(data, Config(power_off=pretend_switch(mark := tmp_path / "off")))
    hub.maintenance.power.goodbye = 0
    with serving(hub) as port:
        page = phone(port, "/care#key", language="fr")
        expect(page.locator("#state")).to_contain_text("Les parties enregistrées étaient abîmées")
        page.get_by_role("button", name="Demander la clé").click()
        number = until(lambda: hub.session.dialog.question).values["number"]
        expect(page.locator("#key-state")).to_contain_text(f"Votre numéro est le {number}")
        check_screen(page)
        hub.loop.put(Press("yes"))
        expect(page.get_by_role("button", name="Afficher la clé")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#key-state")).to_contain_text(hub.key)
        page.get_by_role("button", name="Éteindre le boîtier").click()
        assert not mark.exists()
        page.get_by_role("dialog").get_by_role("button", name="Éteindre le boîtier").click()
        expect(page.locator("#power-state")).to_contain_text("Molehill s’éteint")
        until(mark.exists)


def test_one_button_backs_up_and_one_restores(phone, tmp_path):
    phone.allow(400)
    with served(tmp_path / "data") as hub:
        hub.client.play(script(1))
        page = phone(hub.port, "/care", key=hub.key)
        expect(page.locator("#state")).to_contain_text("All is well")
        expect(page.get_by_role("button", name="Switch the box off")).to_be_hidden()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download a backup").click()
        good = download.value.path().read_bytes()
        hub.client("POST", "/api/games", script(2).start)
        for content, said, game in (
            (good[:-50], "Nothing was changed", 2),
            (good, "The backup is restored", 1),
        ):
            with page.expect_file_chooser() as chooser:
                page.get_by_role("button", name="Choose a backup").click()
            chooser.value.set_files(
                {"name": "<b>" + "long" * 20, "mimeType": "text/x-any", "buffer": content}
            )
            expect(page.get_by_role("dialog")).to_contain_text("Restore <b>long")
            if game == 2:
                check_screen(page)
            page.get_by_role("button", name="Restore it").click()
            expect(page.locator("#restore-state")).to_contain_text(said)
            client = Client(hub.port)
            assert client("GET", "/api/game").json["id"] == game
            client.close()
        page.get_by_role("button", name="Download the error log").click()
        expect(page.locator(".toast")).to_contain_text("The error log is empty")
