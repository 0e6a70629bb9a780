import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Visitor, launch_options, serving


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(playwright, light=True)) as launched:
        yield launched


@pytest.fixture
def whole_browser(playwright):
    with playwright.chromium.launch(**launch_options(playwright)) as launched:
        yield launched


@pytest.fixture
def visitor(request, site_url, playwright):
    """Fails the test on any console error or request to another host."""
    is_whole = request.node.get_closest_marker("whole_browser")
    visitor = Visitor(request.getfixturevalue("whole_browser" if is_whole else "browser"), site_url)
    yield visitor
    visitor.close()
    assert visitor.problems == []
