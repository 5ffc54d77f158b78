import pytest
from playwright.sync_api import expect

from tests.support.boxes import EASEL, MOLES, TILES, hub_with
from tests.support.browser import check_screen
from tests.support.hubs import serving
from tests.support.teaching import Parent


@pytest.fixture
def visit(tmp_path, phone):
    phone.allow(400, 409)
    hub = hub_with(tmp_path / "data")
    with serving(hub) as port:
        yield (
            hub,
            lambda game: Parent(phone(port, f"/box?game={game}", key=hub.key, language="fr"), None, "fr"),
        )


def test_cards_are_entered_by_picture_exported_and_imported(visit):
    hub, open_ = visit
    parent = open_(MOLES)
    page = parent.page
    parent.press("box-card-add")
    for colour in ("rouge", "vert") * 4:
        parent.press("page-card-more", colour=colour)
    parent.press("page-card-done")
    parent.sees("card-impossible")
    parent.press("page-card-fewer", colour="vert")
    parent.press("page-card-done")
    parent.sees("box-cards-own", count=1, all=30)
    page.get_by_text("29 cartes provisoires").click()
    expect(page.locator(".stand-in")).to_have_count(29)
    check_screen(page)

    with page.expect_download() as download:
        parent.press("box-export")
    parent.press("box-restore")
    page.get_by_role("dialog").get_by_role("button", name=parent.words.say("box-restore")).click()
    expect(page.locator(".stand-in")).to_have_count(30)
    for data, outcome in (
        (b"courses", "box-file-foreign"),
        (download.value.path().read_bytes(), "box-imported"),
    ):
        page.locator("[type=file]").set_input_files(
            {"name": "boîte.zip", "mimeType": "text/plain", "buffer": data}
        )
        page.get_by_role("dialog").get_by_role("button", name="Importer").click()
        parent.sees(outcome)
    assert [card.moles for card in hub.boxes.box(MOLES).real_cards] == [{"red": 4, "green": 3}]


def test_tiles_and_easels_are_changed_by_picture(visit):
    hub, open_ = visit
    parent = open_(TILES)
    page, sheet = parent.page, parent.page.get_by_role("dialog")
    page.locator('[data-key="doll"]').click()
    page.get_by_label("Nom en français").fill("<b>Ours</b>")
    page.get_by_label(parent.words.say("box-tile-out-race")).fill("4")
    parent.press("box-save")
    parent.sees("tile-sits-out", most=3)
    check_screen(page)
    page.get_by_label(parent.words.say("box-tile-out-race")).fill("1")
    parent.press("box-save")
    parent.sees("box-tiles-laid", mode="Course", laid=24, needed=25)
    expect(page.locator('[data-key="doll"]')).to_have_text("<b>Ours</b>× 3")

    parent.press("box-easel-add")
    for picture in EASEL:
        sheet.locator(f'[data-key="{picture}"]').click()
    parent.press("box-save")
    parent.sees("box-loses-stand-in-easels", count=8)
    parent.press("box-lose-yes")
    expect(page.locator(".box-easels button")).to_have_text(["chien bleu, grotte, <b>Ours</b> et forêt"])
    check_screen(page)
    assert hub.boxes.box(TILES).easels == (tuple(EASEL),)
