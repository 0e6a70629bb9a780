import gzip
import io
import json
import re
import shutil
import subprocess
import zipfile

import pytest
from bs4 import BeautifulSoup

from swapsolve.core.refusal import Refusal
from swapsolve.site import checkout, modules, node
from swapsolve.site.checkout import ROOT
from swapsolve.site.store import SINGLE_FILE


def names_in(archive):
    return set(zipfile.ZipFile(io.BytesIO(archive)).namelist())


def zip_named(site, name):
    (path,) = [path for path in site if name in path]
    return names_in(gzip.decompress(site[path]))


@pytest.fixture(scope="module")
def page(site):
    return BeautifulSoup(site["index.html"], "html.parser")


def test_home_is_in_the_page_and_under_60_kb(site, page):
    assert {"#/shapes", "#/equations"} <= {link["href"] for link in page.select("#app a")}
    assert len(site["index.html"]) < 60_000


def test_the_download_is_under_6_mb_gzipped(site):
    fetched = [body for path, body in site.items() if path.startswith(("assets/", "index"))]
    assert sum(len(checkout.cached_compress(body)) for body in fetched) < 6_000_000


def test_the_single_file_is_at_most_12_mb_and_is_not_saved_for_offline_use(site):
    assert len(site[SINGLE_FILE]) <= 12_000_000
    assert SINGLE_FILE.encode() not in site["sw.js"]


def test_every_link_is_a_relative_path_to_a_file_of_the_site(site, page):
    paths = [link["href"] for link in page.select("link")]
    paths += [file["url"] for file in json.loads(page.select_one("#files").text).values()]
    paths += [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    assert set(paths) <= site.keys()


@pytest.mark.parametrize("name", ["index.html", SINGLE_FILE])
def test_the_policy_names_no_host_and_allows_nothing_inline(site, name):
    policy = re.search(rb'Content-Security-Policy" content="([^"]+)', site[name])[1].decode()
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none';")
    allowed = {"'none'", "'self'", "'unsafe-eval'", "blob:", "data:"}
    assert {source for source in sources if not source.startswith("'sha256-")} <= allowed


def test_python_ships_precompiled_and_without_the_commands(site):
    library, app = zip_named(site, "python_stdlib.zip"), zip_named(site, "app.zip")
    assert not [name for name in library | app if name.endswith(".py")]
    assert {"htpy/__init__.pyc", "pyscript/__init__.pyc", "fractions.pyc"} <= library
    assert not [name for name in app if name.startswith(("swapsolve/site/", "swapsolve/cli/"))]


def test_a_lazy_import_a_codec_and_a_data_file_ship_unasked(site):
    source = b"def later():\n    import colorsys\n    return 'x'.encode('KOI8-R')\n"
    zips = modules.pack(node.Tools(), {"later.py": source, "bank.txt": b"1"})
    added = names_in(zips.library) - zip_named(site, "python_stdlib.zip")
    assert added == {"colorsys.pyc", "encodings/koi8_r.pyc"}
    assert {"later.pyc", "bank.txt"} <= names_in(zips.app)


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(Refusal, match=r"broken\.py, line 2"):
        modules.pack(node.Tools(), {"broken.py": b"a = 1\ndef ("})


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match=r"needs Node\.js"):
        node.run("npm", "ci")


def test_a_failed_step_leaves_nothing_in_the_cache(monkeypatch, tmp_path):
    def fail_half_way(path):
        path.write_bytes(b"half")
        raise Refusal("stopped")

    monkeypatch.setattr(checkout, "CACHE", tmp_path)
    with pytest.raises(Refusal):
        checkout.cached_path("step", "key", fail_half_way)
    assert checkout.cached("step", "key", lambda: b"whole") == b"whole"


@pytest.mark.parametrize(
    "name", ["@pyscript/core", "pyodide", "idiomorph", "nunito", "htpy", "MarkupSafe", "segno"]
)
def test_the_site_carries_the_licence_of(site, name):
    section = re.search(
        rf"{name} [\d.]+\n=+\n(.*?)(\n\n====|$)", site["licences.txt"].decode(), re.I | re.S
    )
    assert len(section[1]) > 400


def test_no_file_names_this_computer_or_a_registry(site):
    assert "resolved" not in (ROOT / "package-lock.json").read_text()
    assert not [path for path, body in site.items() if str(ROOT / "py").encode() in body]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="no actionlint on PATH")
def test_the_workflow_passes_actionlint():
    command = ["actionlint", ROOT / ".github/workflows/pages.yml"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
