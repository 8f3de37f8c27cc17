"""Opens a page in headless Chromium."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright


@contextmanager
def browser():
    program = shutil.which("chromium")
    if not program and not os.environ.get("CI"):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def opened(chromium, path, within=None, width=1200):
    """Fails if the page logs an error, opens a dialog, or asks for more than itself or what is `within`."""
    page, problems = chromium.new_page(offline=True, viewport={"width": width, "height": 900}), []

    def is_own(url):
        return url.startswith(f"{within.as_uri()}/") if within else url == path.as_uri()

    page.on("console", lambda message: message.type in ("error", "warning") and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: is_own(request.url) or problems.append(request.url))
    page.goto(path.as_uri())
    settled(page)
    yield page
    page.close()
    assert problems == []


def settled(page):
    """A viewer and a complexity report unpack their data after they have loaded."""
    if page.locator("#data").count():
        page.wait_for_selector("#step:not(:empty), #page > *", state="attached")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
