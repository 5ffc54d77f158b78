"""The screens around the table, and what the table shows of questions, trouble and a box that is away."""

from playwright.sync_api import expect

from hub.dialog.notices import Notice
from hub.dialog.questions import Ask, Question
from hub.play.events import CAMERA, Health
from tests.e2e.players import begin, button, phones_only, place, set_hidden, sheet, sit
from tests.support.browser import check_screen
from tests.support.hubs import card, moles_start, tiles_start

LONG_NAMES = [letter * 30 for letter in "MNOPQW"]


def test_the_largest_text_and_longest_names_still_fit_and_looks_are_kept(phone, tmp_path):
    with phones_only(tmp_path, moles_start(players=LONG_NAMES, by_hand=True)) as hub:
        page = phone(hub.port, "/settings", key=hub.key)
        expect(page.get_by_text("This device has the host’s key.")).to_be_visible()
        assert hub.key not in page.url
        page.get_by_label("Very large").check()
        page.get_by_label("High", exact=True).check()
        page.get_by_label("Français").check()
        expect(page.get_by_role("heading", name="Réglages")).to_be_visible()
        check_screen(page)
        page.goto("/rules")
        expect(page.locator("body")).to_have_css("font-size", "32px")
        check_screen(page)
        page.goto("/")
        expect(page.locator("#turn")).to_contain_text("À toi")
        check_screen(page)


def test_a_question_points_at_its_place_and_trouble_shows_its_remedy(phone, tmp_path):
    phone.allow("ERR_FAILED")
    answers = []
    question = Question("what-shows", ("red", "blue"), {"place": "7"}, "piece")

    def asker():
        return None if answers else Ask(question, answers.append)

    with phones_only(tmp_path, moles_start(by_hand=True)) as hub:
        page = phone(hub.port, forced_colors="active")
        hub.loop.put(Health(CAMERA, "faulty", code="camera-missing"))
        hub.loop.call(lambda session: session.steps.askers.insert(0, asker))
        expect(place(page, "7")).to_have_attribute("aria-current", "true")
        expect(place(page, "7")).to_have_css("outline-style", "solid")
        remedy = hub.flask().test_client().get("/api/health").json["devices"][CAMERA]["text"]
        expect(page.locator("#trouble")).to_contain_text(remedy)
        page.emulate_media(forced_colors="none")
        check_screen(page)
        button(page.locator("#question"), "blue").click()
        expect(page.locator("#question")).to_be_empty()
        assert answers == ["blue"]

        answers.clear()
        question = Question("which-first", ("2", "9"), {"player": "Zoé"}, "place")
        hub.loop.call(lambda session: None)
        expect(page.locator("#board [aria-current]")).to_have_count(2)
        place(page, "9").click()
        expect(page.locator("#question")).to_be_empty()
        assert answers == ["9"]

        page.route("**/api/events*", lambda route: route.abort())
        set_hidden(page, False)
        expect(page.locator("#link")).to_be_visible()
        page.unroute("**/api/events*")
        expect(page.locator("#link")).to_be_hidden()


def test_a_secret_from_the_pad_waits_to_be_asked_for(phone, tmp_path):
    with phones_only(tmp_path, moles_start(pile=[card(green=3, red=1)] * 3)) as hub:
        page = phone(hub.port)
        sit(page, "Ben")
        secret = Notice("your-card", {"moles": ("3 green", "1 red")}, "Ben")
        hub.loop.call(lambda session: session.notices.post(secret))
        expect(page.locator("#live")).to_contain_text("A secret for you, Ben")
        assert "3 green" not in page.content()
        button(page, "A secret for you").click()
        expect(sheet(page)).to_contain_text("3 green moles and 1 red mole")


def test_the_table_loads_only_the_game_that_is_on_and_recovers_if_it_cannot(phone, tmp_path):
    phone.allow("ERR_FAILED")
    with phones_only(tmp_path, moles_start(by_hand=True)) as hub:
        page = phone(hub.port)
        expect(place(page, "1")).to_be_visible()
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name).join()")
        assert "/games/moles/" in loaded
        assert "/games/tiles/" not in loaded

        page.route("**/games/tiles/table.js", lambda route: route.abort(), times=1)
        begin(hub, tiles_start())
        expect(page.locator("#link")).to_be_visible()
        set_hidden(page, False)  # the stream opens again, and brings a view
        expect(place(page, "A1")).to_be_visible()
        expect(page.locator("#link")).to_be_hidden()


def test_a_sheet_hides_the_page_from_a_screen_reader_in_a_browser_with_no_inert(phone, tmp_path):
    with phones_only(tmp_path, moles_start(by_hand=True)) as hub:
        page = phone(hub.port, "/rules")
        page.add_init_script("delete HTMLElement.prototype.inert")
        page.goto("/")
        place(page, "1").click()
        expect(page.locator("#page")).to_have_attribute("aria-hidden", "true")
        page.keyboard.press("Escape")
        expect(page.locator("#page")).not_to_have_attribute("aria-hidden", "true")
        expect(place(page, "1")).to_be_focused()
