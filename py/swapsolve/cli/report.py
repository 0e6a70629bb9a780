"""What every command shares: the --json flag, and a result in both forms."""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from swapsolve.core.saved import JsonObject

Commands: TypeAlias = "argparse._SubParsersAction[Any]"

MOST_SECONDS = 3600


class Report(NamedTuple):
    """A command's result, as sentences and as the object that --json prints."""

    text: str
    fields: JsonObject


Run = Callable[[argparse.Namespace], Report | None]


def add_command(commands: Commands, name: str, summary: str, run: Run) -> argparse.ArgumentParser:
    """Add a command. `run` raises Refusal for bad input, and returns None if it printed itself."""
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)
    return parser


def add_seconds(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=10.0,
        metavar="S",
        help="answer “unknown” after this long (default: 10)",
    )


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = -1
    if not 0 <= seconds <= MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"“{text}” is not a number from 0 to {MOST_SECONDS}")
    return seconds
