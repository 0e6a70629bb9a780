"""`swapsolve equations value`, `check` and `solve`."""

import argparse
from dataclasses import replace

from swapsolve.cli.report import Commands, Report, add_command, add_seconds
from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.notation.reader import NeedsBrackets, read
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.arithmetic import approximate
from swapsolve.equations.numbers.errors import Mendable, Undefined
from swapsolve.equations.numbers.inexact import Inexact
from swapsolve.equations.numbers.text import ABOUT, value_text
from swapsolve.equations.referee.goals import check_settable
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.position import ZONES, Position, position_from_link, read_challenge
from swapsolve.equations.rules.rule_forms import rules_from_link
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.equations.rules.vocabulary import vocabulary_of

CUBE_FLAGS = tuple(f"--{zone}" for zone in ZONES)


def add_commands(commands: Commands) -> None:
    summary = "work out, referee and solve Equations"
    group = commands.add_parser("equations", help=summary, description=summary)
    subcommands = group.add_subparsers(required=True, metavar="COMMAND")

    value = add_command(subcommands, "value", "give the exact value of an expression", _value)
    value.add_argument("expression", metavar="EXPR", help="such as '(2*5)-(3x3)'; * is a power")
    _add_rules(value)

    referee = add_command(subcommands, "check", "rule on a written Solution", _check)
    referee.add_argument("solution", metavar="SOLUTION")
    _add_position(referee)

    solver = add_command(subcommands, "solve", "find a Solution, or prove there is none", _solve)
    _add_position(solver)
    add_seconds(solver)


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        default="classic",
        help=f"{', '.join(READY_MADE)}, or the rules field of a link (default: classic)",
    )
    parser.add_argument(
        "--open-now", action="store_true", help="Now may take any number of Resource cubes"
    )
    parser.add_argument(
        "--variation",
        action="append",
        default=[],
        metavar="NAME[=ARG]",
        help=f"repeat for more: {', '.join(variation.name for variation in VARIATIONS)}",
    )


def _add_position(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--goal", required=True, metavar="EXPR")
    for flag in CUBE_FLAGS:
        parser.add_argument(
            flag, default="", metavar="CUBES", help="such as '12+√' or 'red:12 black:+√'"
        )
    parser.add_argument(
        "--challenge", default="never", help="now, never or forceout (default: never)"
    )
    _add_rules(parser)


def _rules(options: argparse.Namespace) -> RuleSet:
    rules = with_variations(rules_from_link(options.rules), options.variation)
    return replace(rules, open_now=True) if options.open_now else rules


def _position(options: argparse.Namespace) -> Position:
    mat = position_from_link({zone: getattr(options, zone) for zone in ZONES})
    position = replace(mat, goal=options.goal, rules=_rules(options))
    check_settable(position.goal, position.rules)
    return position


def _value(options: argparse.Namespace) -> Report:
    vocabulary = vocabulary_of(_rules(options))
    try:
        value = value_of(options.expression, vocabulary.rules)
    except Undefined as problem:
        fields = {"defined": False, "value": None, "approx": None, "reason": str(problem)}
        return Report(f"Undefined. {problem}", fields)
    exact = not isinstance(value, Inexact)
    # With no simpler exact form, the expression itself is the exact one.
    text = value_text(value) if exact else write(read(options.expression, vocabulary), vocabulary)
    return Report(
        value_text(value).replace(ABOUT, "about "),
        {"defined": True, "value": text, "approx": approximate(value), "exact": exact},
    )


def _check(options: argparse.Namespace) -> Report:
    ruling = check(options.solution, _position(options), read_challenge(options.challenge))
    if ruling.kind in (Mendable.kind, NeedsBrackets.kind):
        raise Refusal(ruling.reason)
    verdict = "Correct" if ruling.correct else "Mend it" if ruling.mendable else "Wrong"
    return Report(
        f"{verdict}. {ruling.reason}",
        {
            "correct": ruling.correct,
            "reason": str(ruling.reason),
            "exact": ruling.exact,
            "mendable": ruling.mendable,
            "kind": ruling.kind,
            "grouping": ruling.grouping or None,
        },
    )


def _solve(options: argparse.Namespace) -> Report:
    from swapsolve.equations.solver.solve import solve  # Only this command needs the solver.

    position, challenge = _position(options), read_challenge(options.challenge)
    answer = solve(position, challenge, Budget(seconds=options.seconds))
    verdict = answer.verdict.value
    text = {
        "solved": f"Solved: {answer.solution}",
        "impossible": "Impossible: there is no Solution.",
        "unknown": f"Unknown. {answer.why and answer.why.reason}",
    }[verdict]
    return Report(text, {"verdict": verdict, "solution": answer.solution})
