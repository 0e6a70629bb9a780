"""Makes the static site, in memory, from a checkout."""

import json
from collections.abc import Mapping

import htpy

from swapsolve.site import icons, modules
from swapsolve.site.checkout import PACKAGE, ROOT, cached_compress, digest
from swapsolve.site.licences import licences
from swapsolve.site.node import Tools
from swapsolve.site.page import Page, data_url, integrity, stylesheet
from swapsolve.site.store import SINGLE_FILE, Site

_FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_MANIFEST = "manifest.webmanifest"
_LICENCES = "licences.txt"
_ICON_SIZES = (192, 512)


def build_site(extra_python: Mapping[str, bytes] | None = None) -> Site:
    """`extra_python` holds more files for the page to import, such as benchmarks."""
    tools = Tools()
    zips = modules.pack(tools, extra_python or {})
    files = _game_files(tools, zips)
    page = Page.from_sources(tools)
    notices = licences(tools.packages, zips.third_party)
    service_worker = (ROOT / "js/service-worker.js").read_text("utf-8")

    site: Site = {}
    listing = {name: _add_file(site, name, content) for name, content in files.items()}
    icon_paths = {size: _add(site, f"icon-{size}.png", icons.png(size)) for size in _ICON_SIZES}
    site[_MANIFEST] = _manifest(icon_paths)
    site[_LICENCES] = notices.encode()
    version = digest(repr(page), service_worker, *site, site[_MANIFEST], notices)
    saved = {path: integrity(content) for path, content in site.items()}
    header = f'const VERSION = "{version}";\nconst FILES = {json.dumps(saved, indent=2)};\n\n'
    return site | {
        "index.html": page.render(version, listing, _links(icon_paths), "'self'"),
        "sw.js": (header + service_worker).encode(),
        SINGLE_FILE: _single_file(page, version, files, notices),
        ".nojekyll": b"",
    }


def _game_files(tools: Tools, zips: modules.Zips) -> dict[str, bytes]:
    """What the loader fetches, the largest first."""
    return {
        "pyodide.asm.wasm": (tools.packages / "pyodide/pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": zips.library,
        "app.zip": zips.app,
        "pyodide.js": tools.bundle("pyodide"),
        "pyscript.js": tools.bundle("pyscript"),
        "pyscript-worker.js": tools.bundle("worker"),
        "game.css": stylesheet(tools, shell=False),
        "nunito.woff2": (tools.packages / _FONT).read_bytes(),
        "worker.py": (PACKAGE / "web/browser/worker.py").read_bytes(),
    }


def _add(site: Site, name: str, content: bytes) -> str:
    """Add a file under its hash, so that no cache can mix two versions."""
    path = f"assets/{digest(content)}/{name}"
    site[path] = content
    return path


def _add_file(site: Site, name: str, content: bytes) -> dict[str, str | int | bool]:
    # Hosts do not compress a zip, so ours come compressed. Not as .gz, which some hosts unpack.
    gzipped = name.endswith(".zip")
    if gzipped:
        name, content = f"{name}.bin", cached_compress(content)
    return {"url": _add(site, name, content), "size": len(content), "gzipped": gzipped}


def _links(icon_paths: Mapping[int, str]) -> htpy.Node:
    small = icon_paths[min(icon_paths)]
    return [
        htpy.meta(name="theme-color", content=icons.TABLE_COLOUR),
        htpy.link(rel="icon", href=small),
        htpy.link(rel="apple-touch-icon", href=small),
        htpy.link(rel="manifest", href=_MANIFEST),
        htpy.link(rel="license", href=_LICENCES),
        htpy.link(rel="alternate", href=SINGLE_FILE, title="The game as one file"),
    ]


def _manifest(icon_paths: Mapping[int, str]) -> bytes:
    manifest = {
        "name": "Swap & Solve",
        "short_name": "Swap & Solve",
        "description": "Two table games that teach algebraic thinking.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": icons.TABLE_COLOUR,
        "theme_color": icons.TABLE_COLOUR,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icon_paths.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def _single_file(page: Page, version: str, files: Mapping[str, bytes], notices: str) -> bytes:
    listing: dict[str, dict[str, str | int | bool]] = {}
    for name, content in files.items():
        packed = cached_compress(content)
        url = data_url("application/gzip", packed)
        listing[name] = {"url": url, "size": len(packed), "gzipped": True}
    links = [
        htpy.link(rel="icon", href=data_url("image/png", icons.png(min(_ICON_SIZES)))),
        htpy.template(id="licences")[notices],
    ]
    return page.render(version, listing, links, "data:")
