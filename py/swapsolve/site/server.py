"""Serves a site from memory, so that nothing but the site can ever be served."""

import socket
import socketserver
import sys
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from swapsolve.site.checkout import compress, digest
from swapsolve.site.store import Site

LOOPBACK = "127.0.0.1"

#: Not from `mimetypes`, whose answers depend on the computer. All of these compress well.
_TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".py": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_PACKED_TYPES = {".png": "image/png", ".woff2": "font/woff2"}
_CHUNK = 64 * 1024

_digest = lru_cache(maxsize=64)(digest)


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"
    # A class that starts together opens six connections a device.
    request_queue_size = socket.SOMAXCONN

    def __init__(
        self,
        site: Site,
        host: str = LOOPBACK,
        port: int = 0,
        base: str = "/",
        compress: Callable[[bytes], bytes] = compress,
    ) -> None:
        super().__init__((host, port), SiteHandler)
        self.site = site
        self.base = base
        self.port: int = self.server_address[1]
        self._compress = cache(compress)
        self._compressing = threading.Lock()

    def compressed(self, body: bytes) -> bytes:
        with self._compressing:  # Once for the whole class, not once a device.
            return self._compress(body)

    def compress_all(self) -> None:
        """Do now what the first visitor would otherwise wait for."""
        for name, body in self.site.items():
            if PurePosixPath(name).suffix in _TEXT_TYPES:
                self.compressed(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A device that goes to sleep or closes its tab is no error of ours.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_HEAD(self) -> None:
        self.send_head()

    def do_GET(self) -> None:
        body = memoryview(self.send_head())
        # In pieces, as the time-out is for each write, and a crowded network is slow.
        for start in range(0, len(body), _CHUNK):
            self.wfile.write(body[start : start + _CHUNK])

    def send_head(self) -> bytes:
        """Send the status and headers, and return the body that goes with them."""
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.base) or "index.html"
        body = self.server.site.get(name) if path.startswith(self.server.base) else None
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'W/"{_digest(body)}"'
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        hashed = name.startswith("assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        body = b"" if unchanged else self._describe(PurePosixPath(name).suffix, body)
        self.end_headers()
        return body

    def _describe(self, suffix: str, body: bytes) -> bytes:
        if suffix in _TEXT_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = self.server.compressed(body)
            self.send_header("Content-Encoding", "gzip")
        media_type = (_TEXT_TYPES | _PACKED_TYPES).get(suffix, "application/octet-stream")
        self.send_header("Content-Type", media_type)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Content-Length", str(len(body)))
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the address and its QR code on the screen."""
