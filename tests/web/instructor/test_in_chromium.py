"""The instructor's page in a real browser, under the server's content security policy."""

from io import BytesIO

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support import pdf_text, program
from tests.web.instructor.lessons import EXAM, HOSTILE, POKER, drill, short_exam, sit

pytestmark = pytest.mark.slow

PATIENCE = 20_000


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def lesson(served):
    return served(POKER, exams=[short_exam()])


@pytest.fixture
def page(chromium, lesson):
    with chromium.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.goto(lesson.instructor_url)
        yield page
        assert faults == []


def assert_accessible(page):
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()


def tab_to(page, target):
    for _ in range(40):
        if target.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def test_help_gives_way_to_the_class_and_names_stay_text(page, lesson):
    help_heading = page.get_by_role("heading", name="No phone has got through yet")
    expect(help_heading).to_be_visible()
    assert_accessible(page)
    drill(lesson, lesson.phone(HOSTILE), False)
    lesson.phone(HOSTILE)
    for panel in ("#phones", "#waiting-list", "#roster-rows"):
        expect(page.locator(f"{panel} bdi")).to_have_text(HOSTILE)
    expect(help_heading).to_be_hidden()
    assert page.locator("img[src=x]").count() == 0


def test_focus_and_ticks_outlive_updates(page, lesson):
    sam, lee = lesson.phone("Sam"), lesson.phone("Lee")
    box = page.get_by_role("checkbox", name="Sam")
    box.check()
    lesson.phone("Ana")
    lee.call("sign-out")
    drill(lesson, sam, True, False)
    expect(page.locator("#phones bdi")).to_have_text(["Ana", "Sam"])
    expect(page.locator("#phones")).to_contain_text("1 of 2 (50%)")
    expect(box).to_be_checked()
    expect(box).to_be_focused()
    expect(page.get_by_role("checkbox", name="Ana")).not_to_be_checked()


def test_the_keyboard_alone_lets_in_examines_and_releases(page, lesson):
    lesson.phone("Sam")
    ana = lesson.phone("Ana")
    sam = lesson.phone("Sam")
    let_in = page.get_by_role("button", name="Let in: Sam")
    tab_to(page, let_in)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The class")).to_be_focused()

    tab_to(page, page.get_by_role("checkbox", name="Sam"))
    page.keyboard.press("Space")
    tab_to(page, page.locator("#exam-blueprint"))
    page.keyboard.type(EXAM[:3])
    tab_to(page, page.get_by_role("button", name="Start the exam for 1"))
    page.keyboard.press("Enter")
    assert_accessible(page)
    tab_to(page, page.locator("#confirm-yes"))
    page.keyboard.press("Enter")
    expect(page.locator("#phones")).to_contain_text("not begun")
    assert ana.call("state")["screen"] == "home"

    sit(lesson, sam, True, True, False, True)
    expect(page.locator("#roster-rows")).to_contain_text("passed 3 of 4")
    assert_accessible(page)

    tab_to(page, page.get_by_role("button", name="Release Ana"))
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    assert ana.call("state")["screen"] == "home"
    tab_to(page, page.locator("#confirm-yes"))
    page.keyboard.press("Enter")
    expect(page.locator("#phones bdi")).to_have_text(["Sam"])


def test_the_links_give_the_roster_and_the_records(page, lesson):
    phones = [lesson.phone("Ana"), lesson.phone("Sam")]
    lesson.room.set_exam([phone.trainee for phone in lesson.room.phones()], POKER, EXAM)
    for phone in phones:
        sit(lesson, phone, True, True, True, True)
    address = page.get_by_role("link", name="All 2 in one PDF").evaluate("link => link.href")
    assert pdf_text(BytesIO(page.request.get(address).body())).count("PASSED") == 2
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "Sam,4,100.0" in download.value.path().read_text("utf-8-sig")


def test_the_page_says_when_the_server_is_away_and_recovers(page, lesson):
    lesson.phone("Sam")
    page.get_by_role("checkbox", name="Sam").check()
    lesson.stop()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    lesson.start()
    expect(page.locator("#connection")).to_be_empty()
    expect(page.get_by_role("checkbox", name="Sam")).to_be_checked()


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1920, 1080)])
def test_the_projectors_view_fills_the_screen(page, lesson, width, height):
    lesson.room.is_loopback = False
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"{lesson.url}/instructor/projector")
    assert page.locator("img").evaluate("image => image.naturalWidth") > 0
    assert page.locator("img").bounding_box()["height"] > 0.6 * height
    assert page.evaluate("document.documentElement.scrollHeight") == height
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert_accessible(page)
