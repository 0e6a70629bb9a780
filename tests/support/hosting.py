"""Asks this computer's own servers for files, with no browser."""

import json
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from swapsolve.site.server import LOOPBACK


def get(port, path, method="GET", headers=None):
    """The response, with its `body` read."""
    with closing(HTTPConnection(LOOPBACK, port, timeout=120)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response


@contextmanager
def serve_command(*command, cwd=None, env=None):
    """Run a `serve` command on any free port, and give that port."""
    words = [*command, "serve", "--port", "0", "--json"]
    with subprocess.Popen(words, cwd=cwd, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield urlsplit(json.loads(process.stdout.readline())["url"]).port
        finally:
            process.terminate()
