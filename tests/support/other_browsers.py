"""Drives the system's own Firefox and WebKitGTK, which Playwright cannot.

Both take WebDriver's commands: WebKit's driver over HTTP, and Firefox over its Marionette socket.
"""

import http.client
import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager

import pytest

from swapsolve.site.server import LOOPBACK
from tests.support.flows import PATIENCE_SECONDS, Tab, eventually

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class WebDriverTab(Tab):
    """`send` takes a command by its Marionette name, with its parameters."""

    def __init__(self, send):
        self._send = send

    def evaluate(self, expression):
        return self._send("ExecuteScript", {"script": f"return {expression}", "args": []})

    def navigate(self, url):
        self._send("Navigate", {"url": url})

    def refresh(self):
        self._send("Refresh", {})

    def click(self, selector):
        element = self.wait_until(f"document.querySelector({json.dumps(selector)})")
        self._send("ElementClick", {"id": element[_ELEMENT]})


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"no {names[0]} on PATH"
    )


def _free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def _connect(port):
    def attempt():
        try:
            return socket.create_connection((LOOPBACK, port), PATIENCE_SECONDS)
        except ConnectionRefusedError:
            return None

    return eventually(attempt, "the browser to start")


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **variables):
    environment = os.environ | {"HOME": str(home)} | variables
    with subprocess.Popen(command, env=environment, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(home):
    program, port = _program("firefox-esr", "firefox"), _free_port()
    # With no name lookup and no proxy, not even the browser itself can ask another host.
    settings = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items()]
    (home / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with _running(command, home), _connect(port) as line, line.makefile("rb") as replies:

        def receive():
            length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
            return json.loads(replies.read(int(length)))

        def send(name, parameters):
            message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()  # Its greeting.
        send("NewSession", {})
        yield WebDriverTab(send)


@contextmanager
def webkit(home):
    driver, xvfb, port = _program("WebKitWebDriver"), _program("Xvfb"), _free_port()
    paths = {
        "ElementClick": "/element/{id}/click",
        "ExecuteScript": "/execute/sync",
        "Navigate": "/url",
        "Refresh": "/refresh",
    }

    def request(method, path, body=None):
        connection = http.client.HTTPConnection(LOOPBACK, port, PATIENCE_SECONDS)
        with closing(connection):
            connection.request(method, path, None if method != "POST" else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def send(name, parameters):
        return request("POST", session + paths[name].format_map(parameters), parameters)

    with ExitStack() as stack:
        screen = stack.enter_context(_running([xvfb, "-displayfd", "1"], home, subprocess.PIPE))
        display = ":" + screen.stdout.readline().decode().strip()
        stack.enter_context(_running([driver, f"--port={port}"], home, DISPLAY=display))
        _connect(port).close()
        session = "/session/" + request("POST", "/session", {"capabilities": {}})["sessionId"]
        stack.callback(request, "DELETE", session)
        yield WebDriverTab(send)
