"""Runs `swapsolve equations … --json` in this process."""

import contextlib
import io
import json

from swapsolve.cli.main import main

_VALUE_FLAGS = ("goal", "required", "permitted", "resources", "challenge", "rules")


def flags(case):
    words = [word for name in _VALUE_FLAGS if name in case for word in (f"--{name}", case[name])]
    words += [word for name in case.get("variations", []) for word in ("--variation", name)]
    return [*words, "--open-now"] if case.get("open_now") else words


def run(*words):
    """The exit status and the printed object."""
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        status = main(["equations", *words, "--json"])
    return status, json.loads(printed.getvalue())
