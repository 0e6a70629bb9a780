"""Reads the command line, runs the command and prints its result."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from typing import NoReturn

from swapsolve.cli import balance, equations, shapes, site
from swapsolve.core.refusal import Refusal

BAD_INPUT = 2
_MINUS = "−"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see “{self.prog} --help”)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="swapsolve", description="Serve, build, referee and solve Swap & Solve.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (site, shapes, equations, balance):
        module.add_commands(commands)
    return parser


def _shield_dash(word: str) -> str:
    """Respell a leading minus, so that cubes such as "-x" or "--3" are not taken for a flag."""
    name = word.lstrip("-").partition("=")[0]
    is_flag = word in ("-h", "--") or (
        word.startswith("--") and name.replace("-", "").isalpha() and name.strip("xXr-") != ""
    )
    return _MINUS + word[1:] if word.startswith("-") and not is_flag else word


def _shielded(words: Sequence[str]) -> list[str]:
    """Also "--" where it is two minus cubes, which argparse would take for the end of the flags."""
    joined: list[str] = []
    for word in words:
        if word == "--" and joined and joined[-1] in equations.CUBE_FLAGS:
            word = f"{joined.pop()}=--"
        joined.append(word[:-1] + _MINUS if word.endswith("=--") else _shield_dash(word))
    return joined


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    as_json = "--json" in words
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe cannot hold √ in its own encoding.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = _parser().parse_args(_shielded([word for word in words if word != "--json"]))
        options.json = as_json
        report = options.run(options)
    except Refusal as refusal:
        if as_json:
            print(json.dumps({"error": str(refusal)}, ensure_ascii=False))
        else:
            print(f"swapsolve: {refusal}", file=sys.stderr)
        return BAD_INPUT
    if report is not None:
        print(json.dumps(report.fields, ensure_ascii=False) if as_json else report.text)
    return 0
