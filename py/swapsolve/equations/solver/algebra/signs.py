"""Finds the algebra of an operator from the function that the referee applies."""

from collections.abc import Callable
from functools import lru_cache, partial

from swapsolve.equations.numbers import arithmetic, wholes
from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.solver.algebra.adapted import Scaled, WholesOnly
from swapsolve.equations.solver.algebra.base import Algebra, Growth
from swapsolve.equations.solver.algebra.divisibility import (
    undo_common_factor,
    undo_common_multiple,
    undo_remainder,
)
from swapsolve.equations.solver.algebra.factor_count import FactorCount
from swapsolve.equations.solver.algebra.opaque import Opaque
from swapsolve.equations.solver.algebra.usual import (
    Add,
    Divide,
    Multiply,
    Power,
    Root,
    SquareRoot,
    Subtract,
)
from swapsolve.equations.solver.algebra.whole_numbers import OnWholeNumbers

_KNOWN: dict[Callable[..., arithmetic.Value], Algebra] = {
    arithmetic.add: Add(),
    arithmetic.subtract: Subtract(),
    arithmetic.multiply: Multiply(),
    arithmetic.divide: Divide(),
    arithmetic.power: Power(),
    arithmetic.root: Root(),
    arithmetic.square_root: SquareRoot(),
    arithmetic.average: Scaled(Add(), (1, 2)),
    arithmetic.percent_of: Scaled(Multiply(), (1, 100)),
    wholes.whole_power: WholesOnly(Power()),
    wholes.whole_root: WholesOnly(Root(), Growth.SUM),
    wholes.whole_square_root: WholesOnly(SquareRoot(), Growth.SUM),
}
_OF_FACTORS = partial(OnWholeNumbers, commutes=True, keeps_primes=True)
_BOXES: dict[Callable[..., arithmetic.Value], Callable[[Operator], Algebra]] = {
    wholes.factorial: OnWholeNumbers,
    wholes.prime_above: OnWholeNumbers,
    wholes.count_factors: FactorCount,
    wholes.count_few_factors: FactorCount,
    wholes.whole_remainder: partial(OnWholeNumbers, undo=undo_remainder),
    wholes.remainder: partial(OnWholeNumbers, undo=undo_remainder),
    wholes.least_common_multiple: partial(_OF_FACTORS, undo=undo_common_multiple),
    wholes.greatest_common_factor: partial(_OF_FACTORS, undo=undo_common_factor),
}


@lru_cache(maxsize=64)
def algebra_of(operator: Operator) -> Algebra:
    """A new sign is solved rightly with no entry here. An entry makes that quicker."""
    return _KNOWN.get(operator.apply) or _BOXES.get(operator.apply, Opaque)(operator)
