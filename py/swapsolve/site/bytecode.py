"""Has Pyodide's own Python compile modules, and caches the results."""

import base64
import json
import subprocess
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.site import node
from swapsolve.site.checkout import cached, cached_path, digest

IN_PYODIDE = Path(__file__).with_name("in_pyodide")
_SCAN = IN_PYODIDE / "scan.py"


class Compiled(NamedTuple):
    bytecode: bytes
    imports: list[str]
    #: The imports that are outside any function.
    at_once: list[str]
    codecs: list[str]


class Compiler(ExitStack):
    """Use it in a `with`. Pyodide starts only if some module is not in the cache."""

    def __init__(self, tools: node.Tools) -> None:
        super().__init__()
        self._script = tools.script("compile.mjs")
        release = (tools.packages / "pyodide/package.json").read_bytes()
        self._key = digest(release, self._script.read_bytes(), _SCAN.read_bytes())

    def compile(self, path: str, source: bytes, *, library: bool) -> Compiled:
        encoded = base64.b64encode(source).decode()
        request = json.dumps({"path": path, "source": encoded, "library": library})
        found = json.loads(cached("pyc", digest(self._key, request), lambda: self._ask(request)))
        if "error" in found:
            raise Refusal(f"Cannot compile {found['error']}")
        return Compiled(**found | {"bytecode": base64.b64decode(found["bytecode"])})

    def _ask(self, request: str) -> bytes:
        pyodide = self._pyodide
        assert pyodide.stdin is not None
        assert pyodide.stdout is not None
        pyodide.stdin.write(request.encode() + b"\n")
        pyodide.stdin.flush()
        reply: bytes = pyodide.stdout.readline()
        if not reply.endswith(b"\n"):
            raise Refusal("Pyodide stopped while it was compiling. Node's message is above.")
        return reply

    @cached_property
    def _pyodide(self) -> "subprocess.Popen[bytes]":
        snapshot = cached_path(
            "snapshot",
            self._key,
            lambda path: path.write_bytes(node.run("node", self._script, "snapshot", _SCAN)),
        )
        command = [node.program("node"), str(self._script), "serve", str(snapshot)]
        pipe = subprocess.PIPE
        return self.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe))
