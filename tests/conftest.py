import pytest

from swapsolve.site.build import build_site


@pytest.fixture(scope="session")
def site():
    """The built site: each file's bytes, by its path."""
    return build_site()
