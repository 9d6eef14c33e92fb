"""The fixtures that start the browser and export pages."""

import itertools

import pytest

from browser import Browser
from program import board_text, run


@pytest.fixture(scope="session")
def chromium():
    browser = Browser()
    yield browser
    browser.driver.quit()


@pytest.fixture
def browser(chromium):
    """A phone that asks for no motion. Whatever a test does, the console must stay empty."""
    chromium.emulate()
    yield chromium
    assert chromium.complaints() == []


@pytest.fixture
def export(tmp_path):
    """Returns export(board file, *options) or export(**keys of a board), which give the page."""
    numbers = itertools.count()

    def make(source=None, *options, env=None, **keys):
        page = tmp_path / f"game-{next(numbers)}.html"
        if source is None:
            source = page.with_suffix(".ladders")
            source.write_text(board_text(**{"version": 2, **keys}))
        run("export", source, "-o", page, *options, env=env)
        return page

    return make
