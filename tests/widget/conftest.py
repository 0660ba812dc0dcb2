import shutil

import pytest

from tests.widget.visiting import Visit


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Without a graphics card, WebGL needs the software renderer.
        options = {"executable_path": shutil.which("chromium"), "args": ["--enable-unsafe-swiftshader"]}
        browser = playwright.chromium.launch(**options)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens an address in a fresh profile. A script error or a breach of policy fails the test."""
    visits = []

    def open_page(url, **options):
        visits.append(Visit(chromium, url, **options))
        return visits[-1]

    yield open_page
    for each in visits:
        each.page.context.close()
    assert [fault for each in visits for fault in each.faults] == []
