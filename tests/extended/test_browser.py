"""The report in Chromium, on a desktop and on a phone."""

import shutil

import pytest

from tests.support.checkout import Checkout

playwright = pytest.importorskip("playwright.sync_api")

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 800}}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
WRONG = (
    "int crypto_hash(unsigned char *o, const unsigned char *i, unsigned long long n) { return 0; }"
)


@pytest.fixture(scope="module")
def mixed(once):
    """Two chips, three kinds, two lengths, and code that fails."""

    def run(folder):
        (folder / "mine/esch256").mkdir(parents=True)
        (folder / "mine/esch256/hash.c").write_text(WRONG)
        keys = ["algorithms=esch256,xoodyak-hash,ascon-aead128,xtea", "message_bytes=16,64"]
        keys += ["targets=atmega328p,atmega4809", "sources={my: mine}", "implementations=ref,my"]
        Checkout.fresh(folder).run(
            "--cores", "2", "all", "--config", *keys, "strict=false", "runs=1"
        )

    return Checkout(once("mixed", run))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("it needs chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture(params=SCREENS)
def show(request, browser):
    page, errors = browser.new_page(viewport=SCREENS[request.param]), []
    page.on("pageerror", lambda error: errors.append(error))

    def open_report(checkout):
        page.goto((checkout / "results/paper/simulator/report.html").as_uri())
        return page

    yield open_report
    assert not errors
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.close()


def column(page, heading):
    return page.locator(f'.results tr:visible td[data-heading="{heading}"]').all_inner_texts()


def numbers(page, heading):
    return [float(cell.replace(",", "")) for cell in column(page, heading) if cell != "n/a"]


def test_the_first_screen_has_the_answer_and_then_the_figure(show, paper):
    page = show(paper)
    playwright.expect(page.get_by_text("16-bit timer overflowed")).to_be_in_viewport(ratio=1)
    playwright.expect(page.locator("header img")).to_be_in_viewport()


def test_failed_builds_are_announced_at_once(show, mixed):
    page = show(mixed)
    playwright.expect(page.get_by_text("2 of 10 builds failed.")).to_be_in_viewport()
    page.get_by_role("link", name="See which").click()
    playwright.expect(
        page.locator("#failures").get_by_text("wrong-output").first
    ).to_be_in_viewport()


def test_the_results_can_be_filtered(show, mixed):
    page = show(mixed)
    assert len(column(page, "Algorithm")) == (mixed.table().status == "ok").sum()
    for name, value in [("Chip", "ATmega328P"), ("Kind", "aead"), ("Operation", "decrypt")]:
        page.locator(f'select[name="{name}"]').select_option(value)
    assert column(page, "Bytes") == ["16", "64"]
    page.locator('select[name="Bytes"]').select_option("64")
    (cycles,), (time_us,) = numbers(page, "Cycles"), numbers(page, "Time (µs)")
    assert time_us == pytest.approx(cycles / 16, rel=1e-3)
    assert page.get_by_role("row", name="ATmega328P Arduino Uno 16").count() == 1


@pytest.mark.parametrize(("heading", "best"), [("Cycles", min), ("E-RANK per call", max)])
def test_the_first_click_sorts_the_best_to_the_top(show, mixed, heading, best):
    page = show(mixed)
    button = page.locator(".results").get_by_text(heading, exact=True)
    button.click()
    assert numbers(page, heading)[0] == best(numbers(page, heading))
    button.click()
    assert numbers(page, heading)[-1] == best(numbers(page, heading))


def test_names_stay_in_view_and_a_sign_says_that_there_is_more(show, mixed):
    page = show(mixed)
    frame = page.locator(".frame:has(.results)")
    frame.scroll_into_view_if_needed()
    sign = "frame => getComputedStyle(frame, '::before').content"
    assert "more" in frame.evaluate(sign)
    frame.locator(".scroll").evaluate("scroll => scroll.scrollTo(9999, 100)")
    playwright.expect(frame).not_to_contain_class("more-right")
    playwright.expect(frame.locator("tbody tr").nth(6).locator("td").first).to_be_in_viewport()
    playwright.expect(frame.locator("th").last).to_be_in_viewport()
