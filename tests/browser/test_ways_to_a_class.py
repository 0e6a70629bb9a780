"""A plain static host, the single file and the teacher's laptop. test_offline.py has the fourth."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from swapsolve.site.server import LOOPBACK
from swapsolve.site.store import SINGLE_FILE, write_site
from tests.support.browser import LAN_NAME
from tests.support.flows import ChromiumTab, play_a_shake, play_shape_exchange


class PlainHost(SimpleHTTPRequestHandler):
    """No compression and no special headers, and it does not know WebAssembly's type."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *_):
        pass


@pytest.fixture
def plain_host(site, tmp_path):
    write_site(site, tmp_path / "my fork")
    handler = functools.partial(PlainHost, directory=tmp_path)
    with ThreadingHTTPServer((LOOPBACK, 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/my%20fork/"
        server.shutdown()


def test_the_built_folder_plays_from_a_sub_path_of_any_static_host(visitor, plain_host):
    visitor.url = plain_host
    play_shape_exchange(ChromiumTab(visitor.new_page()), plain_host)


def test_the_site_offers_one_file_that_plays_both_games_with_no_network(visitor, site, tmp_path):
    teacher = visitor.open("#/teachers")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="one file").click()
    stick = tmp_path / "USB stick" / download.value.suggested_filename
    download.value.save_as(stick)
    assert stick.read_bytes() == site[SINGLE_FILE]
    teacher.close()

    visitor.url = stick.as_uri()
    page = visitor.new_page()
    page.context.set_offline(True)
    tab = ChromiumTab(page)
    tab.open(visitor.url)
    expect(page.locator("#app")).to_contain_text("not on the stick")
    play_shape_exchange(tab, visitor.url)
    play_a_shake(tab, visitor.url)


def test_the_game_plays_over_plain_http_from_a_teachers_laptop(visitor):
    visitor.url = visitor.url.replace(LOOPBACK, LAN_NAME)
    page = visitor.open(size="phone")
    assert not page.evaluate("isSecureContext")
    expect(page.locator('#offline [href="#/backup"]')).to_be_visible()
    play_shape_exchange(ChromiumTab(page), visitor.url)
