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
def opened(chromium, path):
    """Fails if the page logs an error, opens a dialog or asks for anything but itself."""
    page, problems = chromium.new_page(offline=True, viewport={"width": 1200, "height": 900}), []
    page.on("console", lambda message: message.type in ("error", "warning") and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url != path.as_uri() and problems.append(request.url))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert problems == []
