"""Rules on a written Solution, and names the rule that a wrong one breaks."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation import spending
from swapsolve.equations.notation.evaluate import show
from swapsolve.equations.notation.reader import read_tokens
from swapsolve.equations.notation.readings import Reading, readings
from swapsolve.equations.notation.tokens import Kind, Token, tokens_of, uses_of
from swapsolve.equations.notation.tree import Chain, Node, parts
from swapsolve.equations.notation.writer import write, write_tokens
from swapsolve.equations.numbers import arithmetic
from swapsolve.equations.numbers.arithmetic import Comparison, compare, sized
from swapsolve.equations.numbers.errors import Illegal, Mendable, TooLarge, Undefined
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.inexact import Inexact, Sized
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.goals import goal_values, legal_values
from swapsolve.equations.rules.language import Language, language_of
from swapsolve.equations.rules.mat_check import Taken, take_cubes
from swapsolve.equations.rules.position import Challenge, Position


class Ruling(NamedTuple):
    correct: bool
    reason: str
    #: False where intervals decided.
    exact: bool = True
    #: The text goes back to its writer, and does not lose the challenge.
    mendable: bool = False
    #: Names the slip, so that a report can count them: see docs/equations.md.
    kind: str = "correct"
    #: The way of adding brackets that breaks the Solution, where that is what is wrong.
    grouping: str = ""
    #: The cubes that a correct Solution spends.
    taken: tuple[Taken, ...] = ()


class _Claim(NamedTuple):
    """A Solution, and the values of the Goal that it may aim at."""

    tokens: Sequence[Token]
    goals: Sequence[Sized]


def check(solution: str, position: Position, challenge: Challenge) -> Ruling:
    """Never raises: whatever is wrong with the text or the Goal is in the ruling."""
    try:
        goals = legal_values(position.goal, position.rules)
    except Refusal as problem:
        return Ruling(False, f"No Solution can equal an illegal Goal. {problem}", kind="goal")
    tokens = tokens_of(solution, language_of(position.rules))
    try:
        claims = _claims(tokens, position, goals)
    except Mendable as problem:
        return _refused(problem)
    rulings = [_rule_on(claim, position, challenge) for claim in claims]
    return next((ruling for ruling in rulings if ruling.correct), rulings[0])


def solution_side(text: str, position: Position) -> str:
    """The text without any "= Goal", in the game's own spellings."""
    tokens = tokens_of(text, language_of(position.rules))
    try:
        claim, *_ = _claims(tokens, position, legal_values(position.goal, position.rules))
    except Refusal:
        return text
    return text if any(token.problem for token in claim.tokens) else write_tokens(claim.tokens)


def _refused(problem: Refusal) -> Ruling:
    return Ruling(False, str(problem), mendable=isinstance(problem, Mendable), kind=problem.kind)


def _claims(tokens: Sequence[Token], position: Position, goals: Sequence[Sized]) -> list[_Claim]:
    """Each way to take the text as a Solution with or without its Goal, the likeliest first."""
    equals = [place for place, token in enumerate(tokens) if token.kind is Kind.EQUALS]
    if not equals:
        return [_Claim(tokens, goals)]
    if len(equals) > 1:
        raise Mendable("Write only one =, between the Solution and the Goal.")
    left, right = tokens[: equals[0]], tokens[equals[0] + 1 :]
    claims = [
        _Claim(side, named)
        for side, other in ((left, right), (right, left))
        if (named := _goals_named(other, position, goals))
    ]
    if not claims:
        raise Mendable(f"One side of the = must be the Goal, {position.goal}.", "goal-side")
    return sorted(claims, key=lambda claim: len(claim.tokens) == 1)


def _goals_named(side: Sequence[Token], position: Position, goals: Sequence[Sized]) -> list[Sized]:
    """The readings that one side of an = names: by the Goal's cubes, or as a plain number."""
    language = language_of(position.rules)
    written = _without_brackets(side)
    if len(side) != 1 and written != _without_brackets(tokens_of(position.goal, language)):
        # Such as −2 or 1/2, as the game itself shows the value.
        number = plain("".join(written))
        return [v for v in goals if isinstance(v, Fraction) and plain(show(v, language)) == number]
    try:
        if len(side) == 1:
            named: Sequence[Sized] = [side[0].numeral.value] if side[0].numeral else []
        else:
            named = goal_values(write_tokens(side), position.rules)
        return [value for value in goals if any(compare(value, other).equal for other in named)]
    except Mendable:
        return []


def _without_brackets(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind not in (Kind.OPEN, Kind.CLOSE)]


def _rule_on(claim: _Claim, position: Position, challenge: Challenge) -> Ruling:
    language = language_of(position.rules)
    try:
        node = read_tokens(claim.tokens, language)
        # The value comes first, as text that is too large goes back whatever else is wrong.
        ruling = _rule_on_value(node, claim.goals, language)
        _check_limits(claim.tokens, position, language)
        taken = take_cubes(uses_of(claim.tokens), position, challenge)
    except Refusal as problem:
        return _refused(problem)
    return ruling._replace(taken=tuple(taken)) if ruling.correct else ruling


def _check_limits(tokens: Sequence[Token], position: Position, language: Language) -> None:
    effect = language.effect
    spending.check_digits(tokens, effect.solution_digits, "a Solution")
    spending.check_sign_limits(tokens)
    spending.check_steady(uses_of((*tokens, *tokens_of(position.goal, language))), language)
    signs = sum(token.kind is Kind.SIGN for token in tokens)
    if signs < effect.fewest_signs:
        raise Illegal(
            f"A Solution needs {spending.in_words(effect.fewest_signs)} or more signs, "
            f"and this has {spending.in_words(signs) if signs else 'none'}.",
            "variation",
        )


def _rule_on_value(node: Node, goals: Sequence[Sized], language: Language) -> Ruling:
    """Correct if there is one reading of the Goal that every legal grouping meets."""
    step = language.effect.goal_step
    left, exact, first = list(goals), True, None
    try:
        for reading in readings(node, language):
            value = _sized_value(reading, node, language)
            meetings = [_meets(value, goal, step) for goal in left]
            exact = exact and all(meeting.exact for meeting in meetings)
            met = [goal for goal, meeting in zip(left, meetings, strict=True) if meeting.equal]
            if not met:
                return _missed(reading, node, left, language, first)._replace(exact=exact)
            left, first = met, first or reading
    except Undefined as problem:
        return _refused(problem)
    assert first is not None
    made = show(first.known_value(), language)
    reason = f"It makes {made}, the Goal."
    if step:
        reason = f"It makes {made}, a multiple of {step} away from the Goal."
    return Ruling(True, reason if exact else f"{reason} They agree to over 100 digits.", exact)


def _has_groupings(node: Node) -> bool:
    return any(isinstance(part, Chain) for part in parts(node))


def _sized_value(reading: Reading, node: Node, language: Language) -> Sized:
    if _has_groupings(node) and (reading.value is None or isinstance(reading.value, Huge)):
        grouping = write(reading.tree, language)
        raise TooLarge(f"This could be read as {grouping}, which is too large. Add brackets.")
    return sized(reading.known_value())


def _meets(value: Sized, goal: Sized, step: int) -> Comparison:
    if not step:
        return compare(value, goal)
    if isinstance(value, Fraction) and isinstance(goal, Fraction):
        return Comparison(value != goal and (value - goal) % step == 0, exact=True)
    gap = sized(arithmetic.subtract(value, goal))
    rational = arithmetic.as_fraction(gap)
    return Comparison(bool(rational and rational % step == 0), not isinstance(gap, Inexact))


def _missed(
    reading: Reading, node: Node, goals: Sequence[Sized], language: Language, met: Reading | None
) -> Ruling:
    """The ruling for a reading that misses the Goal. `met` is an earlier one that did not."""
    made = show(reading.known_value(), language)
    aim = " or ".join(show(goal, language) for goal in goals[:3])
    if step := language.effect.goal_step:
        miss = f"{made}. It must be {step}, or a multiple of {step}, away from {aim}"
    elif made.removeprefix("about ") == aim.removeprefix("about "):
        miss = f"{made}: very near the Goal, but not equal to it"
    else:
        miss = f"{made}, not {aim}"
    if met is None and not _has_groupings(node):
        return Ruling(False, f"It makes {miss}.", kind="wrong-value")
    grouping = write(reading.tree, language)
    kind = "grouping" if met else "wrong-value"
    return Ruling(False, f"Read as {grouping}, it makes {miss}.", kind=kind, grouping=grouping)
