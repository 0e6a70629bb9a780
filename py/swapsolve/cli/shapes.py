"""The `swapsolve shapes` commands."""

import argparse

from swapsolve.cli.report import MOST_SECONDS, Commands, Report, add_command, add_seconds
from swapsolve.core.budget import Budget
from swapsolve.core.saved import JsonObject
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import Deal, Goal, read_deal
from swapsolve.shapes.rules.notation import write_board, write_equations
from swapsolve.shapes.solver.par import Best, best_play
from swapsolve.shapes.solver.proofs.forms import Rewriting
from swapsolve.shapes.solver.proofs.reasons import explain


def add_commands(commands: Commands) -> None:
    group = commands.add_parser("shapes", help="solve Shape Exchange deals")
    shapes = group.add_subparsers(required=True, metavar="COMMAND")
    summary = "find the shortest win, or prove that there is none"
    solve = add_command(shapes, "solve", summary, _solve)
    solve.add_argument(
        "row", metavar="ROW", help="cards such as SCTT, coloured rSbC, or a rectangle SCT/TTC"
    )
    solve.add_argument("--equations", required=True, help="such as SC=S,CS=C; for colours, rb=g")
    solve.add_argument(
        "--match", default="", help=f"for colours: {' or '.join(Match)} (default: both)"
    )
    solve.add_argument(
        "--goal", default="", help=f"what par counts: {', '.join(Goal)} (default: steps)"
    )
    add_seconds(solve)


def _solve(options: argparse.Namespace) -> Report:
    deal = read_deal(
        {name: getattr(options, name) for name in ("row", "equations", "match", "goal")}
    )
    budget = Budget(options.seconds)
    best = best_play(deal, budget)
    answer = best.answer
    rows = [write_board(board) for board in answer.boards]
    fields: JsonObject = {
        "verdict": answer.verdict.value,
        "rows": rows,
        "shortest": answer.shortest,
        "moves": answer.moves,
        "par": best.par,
        "equations": write_equations(best.cards),
        "reason": None,
    }
    if answer.proof is not None:
        fields["reason"] = str(explain(deal.board, deal.equations, answer.proof).text)
        tricks = answer.proof.rules if isinstance(answer.proof, Rewriting) else ()
        lines = (f"{write_board(before)} -> {write_board(after)}" for before, after in tricks)
        return Report("\n".join([f"Unwinnable. {fields['reason']}", *lines]), fields)
    if not rows:
        advice = _advice(budget.exhausted, options.seconds)
        return Report(f"Unknown: no win and no proof was found. {advice}", fields)
    return Report("\n".join([_headline(deal, best), *rows]), fields)


def _advice(ran_out_of_time: bool, seconds: float) -> str:
    if not ran_out_of_time:
        return "Every search reached its limit, so more time would not help."
    return "More --seconds may help." if seconds < MOST_SECONDS else "The time ran out."


def _headline(deal: Deal, best: Best) -> str:
    standing = (
        "That is par." if best.proved else "That is the best found, and not proved to be par."
    )
    if deal.goal is Goal.STEPS:
        return f"Winnable in {best.score} {'move' if best.score == 1 else 'moves'}. {standing}"
    cards = write_equations(best.cards)
    return f"Winnable with {best.score} of the equations ({cards}). {standing}"
