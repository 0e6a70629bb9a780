import pytest

from tests.support.browser import Visitor, chromium, serving


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visitor(browser, site_url):
    """Fails the test on any console error or request to another host."""
    visitor = Visitor(browser, site_url)
    yield visitor
    visitor.close()
    assert visitor.problems == []
