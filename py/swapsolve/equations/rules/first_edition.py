"""The variations as they were first played here, before the leagues' own sheets were followed.

A shake that was saved then is replayed, finished and reviewed under these, and so keeps its score.
In it, writers also take the Goal only as it was set, and the Goal has ! signs of its own.
"""

from dataclasses import replace

from swapsolve.equations.numbers import wholes
from swapsolve.equations.rules.meanings import Effect

_OLD_FUNCTIONS = {
    wholes.remainder: wholes.whole_remainder,
    wholes.count_few_factors: wholes.count_factors,
}
_MOST_EXPONENT = 12
#: What Classic house rules paid for agreeing, whatever they paid for winning.
AGREEING = 10


def as_first_played(effect: Effect) -> Effect:
    operators = []
    for sign in effect.operators:
        if isinstance(sign.apply, wholes.OnWholes) and sign.apply in _OLD_FUNCTIONS:
            sign = replace(sign, apply=_OLD_FUNCTIONS[sign.apply], largest_operand=None)
        operators.append(replace(sign, takes_last_only=False, operand_digits=0))
    return replace(
        effect,
        operators=tuple(operators),
        powers=effect.powers and effect.powers._replace(most=_MOST_EXPONENT),
        marks_combine=False,
        leading_zero=False,
        wild_signs=False,
        goal_size=0,
    )
