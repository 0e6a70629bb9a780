"""Makes the static site, in memory, from a checkout."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import htpy

from swapsolve.core.refusal import Refusal
from swapsolve.site import icons, modules
from swapsolve.site.checkout import PACKAGE, ROOT, cached_compress, digest
from swapsolve.site.licences import licences
from swapsolve.site.loader import compiled_catalogue
from swapsolve.site.modules import Files
from swapsolve.site.node import Tools
from swapsolve.site.page import SHELL_CSS, Page, data_url, integrity, stylesheet
from swapsolve.site.store import SINGLE_FILE, Site
from swapsolve.web.packs import PACKS

_FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_MANIFEST = "manifest.webmanifest"
_LICENCES = "licences.txt"
_ICON_SIZES = (192, 512)
#: Both scripts must keep iPhones and iPads from wasm-gc, which crashes iOS 18.3 (pyodide#5428).
_IOS_GUARD, _GUARDED = b"/iPad|iPhone|iPod/", ("pyodide.mjs", "pyodide.asm.mjs")

#: How the loader gets a file: its url, its size, and whether it is gzipped.
Entry = dict[str, str | int | bool]


def build_site(extra_python: Mapping[str, bytes] | None = None) -> Site:
    """`extra_python` holds more files for the page to import, such as benchmarks."""
    tools = Tools()
    check_ios_guard(tools.packages / "pyodide")
    python = modules.bundle(tools, extra_python or {})
    start = _start_files(tools, python)
    packs = {name: _pack_files(tools, name, python.packs[name]) for name in PACKS}

    def listing(place: Callable[[str, bytes], Entry]) -> object:
        def placed(files: Files) -> dict[str, Entry]:
            return {name: place(name, content) for name, content in files.items()}

        return {
            "start": placed(start),
            "packs": {
                name: {"needs": python.needs[name], "files": placed(files)}
                for name, files in packs.items()
            },
        }

    page = Page.from_sources(tools)
    notices = licences(tools.packages, python.third_party)
    service_worker = (ROOT / "js/service-worker.js").read_text("utf-8")

    site: Site = {}
    files = listing(partial(_add_file, site))
    icon_paths = {size: _add(site, f"icon-{size}.png", icons.png(size)) for size in _ICON_SIZES}
    site[_MANIFEST] = _manifest(icon_paths)
    site[_LICENCES] = notices.encode()
    version = digest(repr(page), service_worker, *site, site[_MANIFEST], notices)
    saved = {path: integrity(content) for path, content in site.items()}
    header = f'const VERSION = "{version}";\nconst FILES = {json.dumps(saved, indent=2)};\n\n'
    return site | {
        "index.html": page.render(version, files, _links(icon_paths), "'self'"),
        "sw.js": (header + service_worker).encode(),
        SINGLE_FILE: _single_file(page, version, listing(_inline), notices),
        ".nojekyll": b"",
    }


def check_ios_guard(pyodide: Path) -> None:
    for name in _GUARDED:
        if _IOS_GUARD not in (pyodide / name).read_bytes():
            raise Refusal(
                f"This Pyodide's {name} does not avoid wasm-gc on iPhones and iPads, where it "
                "crashes. In package.json, pin a release that does, such as 314.0.7."
            )


def _start_files(tools: Tools, python: modules.Bundles) -> Files:
    """What the loader fetches before play."""
    elsewhere = {path for name in PACKS for path in _pack_paths(tools, name)}
    styles = set((ROOT / "css").rglob("*.css")) - elsewhere - set(SHELL_CSS.iterdir())
    return {
        "pyodide.asm.wasm": (tools.packages / "pyodide/pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": modules.library_zip(python.library),
        "app.modules": modules.marshalled(python.app),
        "pyodide.js": tools.bundle("pyodide"),
        "pyscript.js": tools.bundle("pyscript"),
        "pyscript-worker.js": tools.bundle("worker"),
        "game.css": stylesheet(tools, styles),
        "nunito.woff2": (tools.packages / _FONT).read_bytes(),
        "worker.py": (PACKAGE / "web/browser/worker.py").read_bytes(),
    }


def _pack_paths(tools: Tools, name: str) -> list[Path]:
    return [
        path
        for pattern in PACKS[name].files
        for top in [tools.packages.parent if pattern.startswith("node_modules/") else ROOT]
        for path in sorted(top.glob(pattern))
    ]


def _pack_files(tools: Tools, name: str, python: Files) -> Files:
    files = {f"{name}.modules": modules.marshalled(python)} if python else {}
    paths = _pack_paths(tools, name)
    if styles := [path for path in paths if path.suffix == ".css"]:
        files[f"{name}.css"] = stylesheet(tools, styles)
    for path in paths:
        if path.suffix == ".js":
            files[path.name] = tools.bundle(path.relative_to(ROOT / "js").as_posix())
        elif path.suffix == ".po":
            files[f"{path.stem}.mo"] = compiled_catalogue(path)
        elif path.suffix != ".css":
            files[path.name] = path.read_bytes()
    return files


def _add(site: Site, name: str, content: bytes) -> str:
    """Add a file under its hash, so that no cache can mix two versions."""
    path = f"assets/{digest(content)}/{name}"
    site[path] = content
    return path


def _add_file(site: Site, name: str, content: bytes) -> Entry:
    # Hosts do not compress these, so they come compressed. Not as .gz, which some hosts unpack.
    gzipped = name.endswith((".zip", ".modules", ".mo"))
    if gzipped:
        name, content = f"{name}.bin", cached_compress(content)
    return {"url": _add(site, name, content), "size": len(content), "gzipped": gzipped}


def _inline(_name: str, content: bytes) -> Entry:
    packed = cached_compress(content)
    return {"url": data_url("application/gzip", packed), "size": len(packed), "gzipped": True}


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
        "description": "Table games that teach algebraic thinking.",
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


def _single_file(page: Page, version: str, listing: object, notices: str) -> bytes:
    links = [
        htpy.link(rel="icon", href=data_url("image/png", icons.png(min(_ICON_SIZES)))),
        htpy.template(id="licences")[notices],
    ]
    return page.render(version, listing, links, "data:")
