"""The `swapsolve balance` commands."""

import argparse

from swapsolve.balance.rules.deal import Deal, read_deal
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.hints import working
from swapsolve.cli.report import Commands, Report, add_command
from swapsolve.core.saved import JsonObject


def add_commands(commands: Commands) -> None:
    group = commands.add_parser("balance", help="solve linear equations")
    balance = group.add_subparsers(required=True, metavar="COMMAND")
    solve = add_command(balance, "solve", "print the working of a linear equation", _solve)
    solve.add_argument(
        "--equation", required=True, help="such as 2x+3=11, or a pair: y=x+1;2x+y=7", metavar="TEXT"
    )


def _solve(options: argparse.Namespace) -> Report:
    deal = read_deal({"equation": options.equation})
    steps = working(deal)
    fields: JsonObject = {"verdict": deal.verdict.value}
    if deal.verdict is Verdict.ONE:
        values = {letter: str(value) for letter, value in deal.solutions.values.items()}
        fields |= {"values": values} if len(values) > 1 else {"value": values[deal.letters[0]]}
    # With the minus of a keyboard, so that another program can read each line.
    fields["steps"] = [step.text.replace("−", "-") for step in steps]
    width = max(len(step.text) for step in steps)
    lines = [
        f"{step.text:{width}}   {step.change} on both sides" if step.change else step.text
        for step in steps
    ]
    return Report("\n".join([*lines, _conclusion(deal)]), fields)


def _conclusion(deal: Deal) -> str:
    if deal.verdict is Verdict.NONE:
        return "No solution."
    if deal.verdict is Verdict.ALL:
        is_pair = len(deal.lines) > 1
        return "Endlessly many pairs of numbers work." if is_pair else "Any number works."
    values = deal.solutions.values.items()
    return f"Solution: {', '.join(f'{x} = {deal.writer.number(value)}' for x, value in values)}."
