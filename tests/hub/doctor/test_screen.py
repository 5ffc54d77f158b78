"""/devices, in a browser, on a hub whose pad is a simulated chip."""

from playwright.sync_api import expect

from hub.doctor import checks
from hub.doctor.findings import Finding
from tests.support.bench import hub_with_pad, wait_for
from tests.support.browser import check_screen


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_fault_is_shown_with_its_remedy_in_french(tmp_path, phone, monkeypatch):
    monkeypatch.setattr(checks, "check_vision", lambda: Finding("vision", "ok", "vision-ok"))
    with hub_with_pad(tmp_path) as (hub, chips):
        chips.bus.stuck = 0
        wait_for(hub, lambda session: session.devices["pad"].state == "faulty")
        page = phone(hub.port, "/devices", key=hub.key, language="fr")
        expect(page.locator(".findings li").first).to_contain_text("Vérifiez ses fils")
        check_screen(page)
        chips.bus.stuck = None
        wait_for(hub, lambda session: session.devices["pad"].state == "ok")
        button(page, "Vérifier à nouveau").click()
        expect(page.locator("#summary")).to_have_text("Tout ce qui est installé fonctionne.")
