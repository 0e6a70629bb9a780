import pytest

from swapsolve.site.store import SINGLE_FILE
from tests.support import other_browsers
from tests.support.flows import play_a_shake, play_shape_exchange


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def tab(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("home")) as opened:
        yield opened


def test_shape_exchange(tab, site_url):
    play_shape_exchange(tab, site_url)
    tab.wait_until("window.swapsolve.offline.state === 'ready'")


def test_equations(tab, site_url):
    play_a_shake(tab, site_url)


def test_the_single_file(tab, site, tmp_path):
    (tmp_path / "game.html").write_bytes(site[SINGLE_FILE])
    play_shape_exchange(tab, (tmp_path / "game.html").as_uri())
