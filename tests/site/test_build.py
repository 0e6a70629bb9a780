import json
import re
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup

from swapsolve.core.refusal import Refusal
from swapsolve.site import checkout, modules, node
from swapsolve.site.build import check_ios_guard
from swapsolve.site.checkout import ROOT
from swapsolve.site.store import SINGLE_FILE
from swapsolve.web.packs import PACKS


@pytest.fixture(scope="module")
def python():
    return modules.bundle(node.Tools(), {})


@pytest.fixture(scope="module")
def listing(page):
    return json.loads(page.select_one("#files").text)


def urls_in(files):
    return [file["url"] for file in files.values()]


@pytest.fixture(scope="module")
def page(site):
    return BeautifulSoup(site["index.html"], "html.parser")


def test_home_is_in_the_page_and_under_60_kb(site, page):
    assert {"#/shapes", "#/equations"} <= {link["href"] for link in page.select("#app a")}
    assert len(site["index.html"]) < 60_000


def test_the_download_until_playable_is_at_most_5_7_mb_gzipped(site, listing):
    fetched = [site[path] for path in ("index.html", *urls_in(listing["start"]))]
    assert sum(len(checkout.cached_compress(body)) for body in fetched) <= 5_700_000


def test_every_pack_is_saved_for_offline_use_and_is_in_the_single_file(site, listing):
    inline = json.loads(re.search(rb'id="files">(.*?)</script>', site[SINGLE_FILE])[1])
    assert listing["packs"].keys() == PACKS.keys()
    for name, pack in listing["packs"].items():
        assert all(url.encode() in site["sw.js"] for url in urls_in(pack["files"]))
        assert inline["packs"][name]["files"].keys() == pack["files"].keys()


@pytest.mark.slow
def test_a_pack_holds_what_only_it_leads_to(python):
    start = python.app.keys() | python.library.keys()
    assert {"openpyxl/__init__.pyc", "xml/etree/ElementTree.pyc"} <= python.packs["xlsx"].keys()
    assert not [path for path in start if path.startswith(("openpyxl/", "swapsolve/web/paper/"))]
    assert "classroom" in python.needs["paper"]
    assert "xlsx" not in python.needs["classroom"]


@pytest.mark.slow
def test_an_import_at_the_top_brings_part_of_a_pack_and_one_in_a_function_does_not():
    source = b"import swapsolve.web.paper.hub\ndef later():\n    import openpyxl\n"
    python = modules.bundle(node.Tools(), {"eager.py": source})
    assert "swapsolve/web/paper/hub.pyc" in python.app.keys() - python.packs["paper"].keys()
    assert "openpyxl/__init__.pyc" not in python.library


def test_babel_is_refused_in_the_browser():
    with pytest.raises(Refusal, match="for the build only"):
        modules.bundle(node.Tools(), {"dates.py": b"def later():\n    import babel.dates\n"})


@pytest.mark.parametrize("unguarded", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_pyodide_with_no_ios_guard_is_refused(tmp_path, unguarded):
    for script in (node.node_modules() / "pyodide").glob("*.mjs"):
        text = script.read_bytes()
        kept = text.replace(b"iPad", b"") if script.name == unguarded else text
        (tmp_path / script.name).write_bytes(kept)
    with pytest.raises(Refusal, match=f"{unguarded} does not avoid wasm-gc"):
        check_ios_guard(tmp_path)


def test_the_single_file_is_at_most_12_mb_and_is_not_saved_for_offline_use(site):
    assert len(site[SINGLE_FILE]) <= 12_000_000
    assert SINGLE_FILE.encode() not in site["sw.js"]


def test_every_link_is_a_relative_path_to_a_file_of_the_site(site, page, listing):
    paths = [link["href"] for link in page.select("link")]
    paths += urls_in(listing["start"])
    paths += [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    assert set(paths) <= site.keys()


@pytest.mark.parametrize("name", ["index.html", SINGLE_FILE])
def test_the_policy_names_no_host_and_allows_nothing_inline(site, name):
    policy = re.search(rb'Content-Security-Policy" content="([^"]+)', site[name])[1].decode()
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none';")
    allowed = {"'none'", "'self'", "'unsafe-eval'", "blob:", "data:"}
    assert {source for source in sources if not source.startswith("'sha256-")} <= allowed


@pytest.mark.slow
def test_python_ships_precompiled_and_without_the_commands(python):
    library, app = python.library.keys(), python.app.keys()
    assert not [name for name in library | app if name.endswith(".py")]
    assert {"htpy/__init__.pyc", "pyscript/__init__.pyc", "fractions.pyc"} <= library
    assert not [name for name in app if name.startswith(("swapsolve/site/", "swapsolve/cli/"))]


@pytest.mark.slow
def test_a_lazy_import_a_codec_and_a_data_file_ship_unasked(python):
    source = b"def later():\n    import graphlib\n    return 'x'.encode('KOI8-T')\n"
    more = modules.bundle(node.Tools(), {"later.py": source, "bank.txt": b"1"})
    assert more.library.keys() - python.library.keys() == {"graphlib.pyc", "encodings/koi8_t.pyc"}
    assert {"later.pyc", "bank.txt"} <= more.app.keys()


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(Refusal, match=r"broken\.py, line 2"):
        modules.bundle(node.Tools(), {"broken.py": b"a = 1\ndef ("})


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
    "name",
    [
        "@pyscript/core",
        "pyodide",
        "idiomorph",
        "nunito",
        "htpy",
        "MarkupSafe",
        "segno",
        "zxing-wasm",
    ],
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
