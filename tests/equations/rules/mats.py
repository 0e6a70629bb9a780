"""Short ways to set a mat and get a ruling."""

from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import CLASSIC


def rule(solution, goal, permitted, rules=CLASSIC, challenge=Challenge.NEVER, **zones):
    cubes = {zone: read_cubes(text) for zone, text in {**zones, "permitted": permitted}.items()}
    return check(solution, Position(goal, rules=rules, **cubes), challenge)


def random_text(random, operands, signs, leaves="0123456789", roots=0.2, flat=0.0):
    """An expression; `flat` is the share of its brackets that are left out."""
    if operands == 1:
        text = random.choice(leaves)
    else:
        left = random.randint(1, operands - 1)
        sides = [
            random_text(random, n, signs, leaves, roots, flat) for n in (left, operands - left)
        ]
        text = random.choice(signs).join(sides)
        if random.random() >= flat:
            text = f"({text})"
    return f"(√{text})" if random.random() < roots else text
