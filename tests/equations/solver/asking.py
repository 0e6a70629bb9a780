"""Short ways to put a question to the solver."""

from swapsolve.core.budget import Budget
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import CLASSIC
from swapsolve.equations.solver.case import cases
from swapsolve.equations.solver.grammar import Grammar
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.reach import is_out_of_reach
from swapsolve.equations.solver.solve import solve


def mat(goal, required="", permitted="", resources="", rules=CLASSIC):
    return Position(goal, *map(read_cubes, (required, permitted, resources)), rules=rules)


def answer(position, challenge=Challenge.NEVER, work=300_000, **options):
    return solve(position, challenge, Budget(work=work), **options)


def out_of_reach(position, challenge=Challenge.NEVER):
    every = filter(None, cases(position, challenge))
    return all(is_out_of_reach(case, Grammar(case.vocabulary, Meter())) for case in every)


#: Impossible, after a long search.
HARD = mat("73", "0022336xxx√√", "123378-√")
