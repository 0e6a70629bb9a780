"""Fills in index.html, for the site and for the single file."""

import base64
import hashlib
import json
import string
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import htpy
from markupsafe import escape

from swapsolve.site.checkout import ROOT
from swapsolve.site.loader import FirstWords, first_words
from swapsolve.site.node import Tools

#: What the first paint needs.
SHELL_CSS = ROOT / "css/shell"


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def stylesheet(tools: Tools, paths: Iterable[Path]) -> bytes:
    """The files as one, in order of name, but with css/ui/ first."""
    ordered = sorted(paths, key=lambda path: (path.parent.name != "ui", path.as_posix()))
    return tools.bundle("css", b"\n".join(path.read_bytes() for path in ordered))


@dataclass(frozen=True)
class Page:
    """What is written into the page itself, so that one request paints home and can explain any
    failure of the others."""

    template: str
    words: FirstWords
    shell_css: str
    first_js: str
    language_js: str
    boot_js: str
    config: str

    @classmethod
    def from_sources(cls, tools: Tools) -> "Page":
        return cls(
            template=(ROOT / "index.html").read_text("utf-8"),
            words=first_words(),
            shell_css=stylesheet(tools, SHELL_CSS.glob("*.css")).decode(),
            first_js=(ROOT / "js/page/first.js").read_text("utf-8"),
            language_js=(ROOT / "js/page/language.js").read_text("utf-8"),
            boot_js=tools.bundle("page/boot.js").decode(),
            config=json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))),
        )

    def render(self, version: str, files: object, links: htpy.Node, origin: str) -> bytes:
        """`origin` is where the policy lets files come from: `'self'`, or `data:` for none."""
        html = string.Template(self.template).substitute(
            vars(self) | self.words._asdict(),
            config=escape(self.config),
            files=json.dumps(files, separators=(",", ":")),
            links=htpy.fragment[links],
            policy=self._policy(origin),
            version=version,
        )
        return html.encode()

    def _policy(self, origin: str) -> str:
        first, language, boot, shell = (
            f"'{integrity(text.encode())}'"
            for text in (self.first_js, self.language_js, self.boot_js, self.shell_css)
        )
        own = "'self' " if origin == "'self'" else ""
        # A blob: is a file that the loader has fetched and checked. PyScript needs eval.
        return (
            f"default-src 'none'; script-src {first} {language} {boot} {own}blob: 'unsafe-eval'; "
            f"style-src {shell} blob:; connect-src {origin}; worker-src 'self' blob:; "
            "img-src 'self' data: blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
        )
