import gzip
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.browser import SUB_PATH, serving
from tests.support.hosting import get

GZIP = {"Accept-Encoding": "gzip, deflate"}
DEVICES = 35


@pytest.fixture(scope="module")
def port(site):
    with serving(site) as server:
        yield server.port


@pytest.fixture(scope="module")
def wasm(site):
    return next(path for path in site if path.endswith(".wasm"))


def test_it_compresses_only_for_a_browser_that_asks(site, port, wasm):
    plain, packed = get(port, SUB_PATH + wasm), get(port, SUB_PATH + wasm, headers=GZIP)
    assert plain.body == gzip.decompress(packed.body) == site[wasm]
    assert packed.headers["Content-Type"] == "application/wasm"
    assert len(packed.body) < len(plain.body) / 2


def test_hashed_files_are_kept_and_the_page_is_checked_each_time(port, wasm):
    assert "immutable" in get(port, SUB_PATH + wasm, "HEAD").headers["Cache-Control"]
    page = get(port, SUB_PATH + "?from=board")
    assert page.headers["Cache-Control"] == "no-cache"
    again = get(port, SUB_PATH, headers={"If-None-Match": page.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")


@pytest.mark.parametrize(
    "path",
    ["pyproject.toml", "../pyproject.toml", "%2e%2e/run.py", ".git/config", "assets/", "%ff%00"],
)
def test_it_serves_nothing_but_the_site(port, path):
    assert get(port, SUB_PATH + path).status == 404


def test_a_whole_class_loads_at_once(site, port):
    paths = [path for path in site if path.startswith(("index", "assets/"))]
    expected = [get(port, SUB_PATH + path, headers=GZIP).body for path in paths]
    bell = threading.Barrier(DEVICES, timeout=60)

    def fetch(path):
        return get(port, SUB_PATH + path, headers=GZIP).body

    def load(_device):
        bell.wait()
        with ThreadPoolExecutor(6) as connections:  # As many as a browser opens.
            return list(connections.map(fetch, paths)) == expected

    with ThreadPoolExecutor(DEVICES) as devices:
        assert list(devices.map(load, range(DEVICES))) == [True] * DEVICES
