"""A real browser. Any error in its console, or any request, fails the test."""

import shutil

import pytest

from tests.support import need


@pytest.fixture(scope="module")
def browser():
    need("chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture
def visit(browser, here):
    pages, faults = [], []

    def open_page(name, fragment="", **options):
        pages.append(page := browser.new_page(**options))
        page.set_default_timeout(15_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        own = (here / name).as_uri(), (here / "run.html").as_uri(), "data:"  # or in a frame
        page.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page.goto(own[0] + fragment)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []
