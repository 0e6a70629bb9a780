"""Rules on a written Solution, and names the rule that a wrong one breaks."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from swapsolve.core.messages import Words, _, alternatives, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation import spending
from swapsolve.equations.notation.evaluate import show
from swapsolve.equations.notation.numerals import too_long_for_solution
from swapsolve.equations.notation.reader import read_tokens
from swapsolve.equations.notation.readings import Reading, readings
from swapsolve.equations.notation.tokens import Token, TokenKind, tokens_of, uses_of
from swapsolve.equations.notation.tree import Chain, Node, Numeral, parts
from swapsolve.equations.notation.writer import write, write_tokens
from swapsolve.equations.numbers import arithmetic, towers
from swapsolve.equations.numbers.arithmetic import Comparison, Value, compare, sized
from swapsolve.equations.numbers.errors import Illegal, Mendable, TooLarge, Undefined
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.numbers.inexact import Inexact
from swapsolve.equations.numbers.text import ABOUT, short_text
from swapsolve.equations.referee.goals import GoalReading, as_written, check_legal, each_reading
from swapsolve.equations.referee.mat_check import Taken, take_cubes
from swapsolve.equations.rules.cubes import faces, plain
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of


class Ruling(NamedTuple):
    correct: bool
    reason: Words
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
    """A Solution, and the readings of the Goal that it may aim at. They differ only in grouping."""

    tokens: Sequence[Token]
    goals: Sequence[GoalReading]
    #: The Goal as this writer has it.
    goal_tokens: Sequence[Token]


def check(solution: str, position: Position, challenge: Challenge) -> Ruling:
    """Never raises: whatever is wrong with the text or the Goal is in the ruling."""
    ruling = _check(solution, position, challenge)
    if ruling.correct:
        return ruling
    try:
        check_legal(position.goal, position.rules)
    except Refusal as problem:
        reason = sentences(_("No Solution can equal an illegal Goal."), problem.reason)
        return Ruling(False, reason, kind="goal")
    if not _meant_times(solution, position, challenge):
        return ruling
    tip = _("The star is a power. For times, write ×.")
    return ruling._replace(reason=sentences(ruling.reason, tip))


def _meant_times(solution: str, position: Position, challenge: Challenge) -> bool:
    usable = faces(position.required + position.permitted + position.resources)
    if "*" not in solution or "x" not in usable:
        return False
    return "*" not in usable or _check(solution.replace("*", "×"), position, challenge).correct


def _check(solution: str, position: Position, challenge: Challenge) -> Ruling:
    try:
        claims = _claims(tokens_of(solution, vocabulary_of(position.rules)), position)
    except Refusal as problem:
        return _refused(problem)
    rulings = [_rule_on(claim, position, challenge) for claim in claims]
    return next((ruling for ruling in rulings if ruling.correct), rulings[0])


def sides_of(text: str, position: Position) -> tuple[str, str]:
    """The Solution in the game's own spellings, and the writer's reading of the Goal if any."""
    vocabulary = vocabulary_of(position.rules)
    try:
        claim = _claims(tokens_of(text, vocabulary), position)[0]
    except Refusal:
        return text, ""
    if any(token.problem for token in claim.tokens):
        return text, ""
    is_own = claim.goal_tokens != tokens_of(position.goal, vocabulary)
    return write_tokens(claim.tokens), write_tokens(claim.goal_tokens) if is_own else ""


def solution_side(text: str, position: Position) -> str:
    """The text without any "= Goal", in the game's own spellings."""
    return sides_of(text, position)[0]


def _refused(problem: Refusal) -> Ruling:
    return Ruling(False, problem.reason, mendable=isinstance(problem, Mendable), kind=problem.kind)


def _claims(tokens: Sequence[Token], position: Position) -> list[_Claim]:
    """Each way to take the text as a Solution with or without its Goal, the likeliest first."""
    equals = [place for place, token in enumerate(tokens) if token.kind is TokenKind.EQUALS]
    if not equals:
        return [_as_it_lies(tokens, position)]
    if len(equals) > 1:
        raise Mendable(_("Write only one =, between the Solution and the Goal."))
    left, right = tokens[: equals[0]], tokens[equals[0] + 1 :]
    claims, problems = [], []
    for side, other in ((left, right), (right, left)):
        try:
            claims.append(_claim(side, other, position))
        except Refusal as problem:
            problems.append(problem)
    if claims := [claim for claim in claims if claim.goals]:
        return sorted(claims, key=lambda claim: len(claim.tokens) == 1)
    if problems:
        raise problems[0]
    raise Mendable(
        _("One side of the = must be the Goal, {goal}.", goal=position.goal), "goal-side"
    )


def _as_it_lies(tokens: Sequence[Token], position: Position) -> _Claim:
    try:
        goals = as_written(position.goal, position.rules)
    except Refusal as problem:
        tip = _("The Goal is illegal as it lies, so write = and your own reading of it.")
        raise Illegal(sentences(tip, problem.reason), "goal") from None
    return _Claim(tokens, goals, tokens_of(position.goal, vocabulary_of(position.rules)))


def _claim(solution: Sequence[Token], side: Sequence[Token], position: Position) -> _Claim:
    """With the readings that one side of an = names: by the Goal's cubes, or as a plain number."""
    rules = position.rules
    vocabulary = vocabulary_of(rules)
    goal = tokens_of(position.goal, vocabulary)
    is_copied = _without_brackets(side) == _without_brackets(goal)
    if not (is_copied or rules.first_edition) and _is_reading_of(side, goal, vocabulary):
        return _Claim(solution, _own_readings(side, position), side)
    lying: Sequence[GoalReading] = ()
    with suppress(Refusal):
        lying = as_written(position.goal, rules)
    if is_copied and not lying:
        return _as_it_lies(solution, position)
    named: Sequence[Value] = []
    if len(side) == 1:
        named = [side[0].numeral.worth] if side[0].numeral else []
    elif is_copied:
        with suppress(Refusal):
            named = [reading.value for reading in as_written(write_tokens(side), rules)]
    elif vocabulary.effect.base == 10:
        # Such as −2 or 1/2, as the game itself shows the value.
        number = plain("".join(_without_brackets(side)))
        values = (reading.value for reading in lying if isinstance(reading.value, Fraction))
        named = [value for value in values if plain(short_text(value)) == number]
    return _Claim(solution, _among(lying, named), goal)


def _is_reading_of(side: Sequence[Token], goal: Sequence[Token], vocabulary: Vocabulary) -> bool:
    """Whether it has the Goal's cubes, with a wild value or a sign that needs no cube."""
    uses, wild = uses_of(side), vocabulary.effect.wild_face
    is_read = spending.free_signs(side) or any(use.face == wild for use in uses)
    return bool(is_read) and [use.face for use in uses] == [use.face for use in uses_of(goal)]


def _own_readings(side: Sequence[Token], position: Position) -> list[GoalReading]:
    """Those groupings of a writer's Goal that keep to the setter's brackets and signs."""
    written = as_written(write_tokens(side), position.rules)
    wild, signs = written[0].wild, written[0].signs
    legal = [
        one.value
        for one in each_reading(position.goal, position.rules, wild)
        if one.wild == wild and one.signs <= signs
    ]
    return _among(written, legal)


def _among(goals: Sequence[GoalReading], values: Sequence[Value]) -> list[GoalReading]:
    """Floats pick out the pairs that are worth comparing: there may be thousands of each."""
    rough = [(arithmetic.approximate(value) or 0.0, value) for value in values]

    def is_named(goal: Value) -> bool:
        near = arithmetic.approximate(goal) or 0.0
        return any(math.isclose(near, size) and _is_same(goal, value) for size, value in rough)

    return [goal for goal in goals if is_named(goal.value)]


def _is_same(one: Value, other: Value) -> bool:
    if isinstance(one, Huge) or isinstance(other, Huge):
        return bool(towers.are_equal(one, other))
    with suppress(TooLarge):
        return compare(one, other).equal
    return False


def _without_brackets(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind not in (TokenKind.OPEN, TokenKind.CLOSE)]


def _rule_on(claim: _Claim, position: Position, challenge: Challenge) -> Ruling:
    vocabulary = vocabulary_of(position.rules)
    try:
        node = read_tokens(claim.tokens, vocabulary)
        # The value comes first, as text that is too large goes back whatever else is wrong.
        ruling = _rule_on_value(node, [goal.value for goal in claim.goals], vocabulary)
        _check_limits(claim, node, vocabulary)
        taken = take_cubes(uses_of(claim.tokens), position, challenge)
    except Refusal as problem:
        return _refused(problem)
    return ruling._replace(taken=tuple(taken)) if ruling.correct else ruling


def _check_limits(claim: _Claim, node: Node, vocabulary: Vocabulary) -> None:
    effect, tokens = vocabulary.effect, claim.tokens
    # Where a sign allows longer numerals, each grouping has been checked for them already.
    if isinstance(node, Numeral) or not vocabulary.operand_digits:
        spending.check_digits(tokens, effect.solution_digits, too_long_for_solution)
    equation = (*tokens, *claim.goal_tokens)
    spending.check_sign_limits(tokens if vocabulary.rules.first_edition else equation)
    spending.check_wild(uses_of(equation), vocabulary)
    signs = sum(token.kind is TokenKind.SIGN for token in tokens)
    if signs < effect.fewest_signs:
        reason = _(
            "A Solution needs {fewest} or more signs, and this has {signs}.",
            fewest=effect.fewest_signs,
            signs=signs,
        )
        raise Illegal(reason, "variation")


def _rule_on_value(node: Node, goals: Sequence[Value], vocabulary: Vocabulary) -> Ruling:
    """Correct if there is one reading of the Goal that every legal grouping meets."""
    step = vocabulary.effect.goal_step
    left, exact, first = list(goals), True, None
    try:
        for reading in readings(node, vocabulary, solution=True):
            value = _usable_value(reading, node, vocabulary)
            meetings = [_meets(value, goal, step) for goal in left]
            exact = exact and all(meeting.exact for meeting in meetings)
            met = [goal for goal, meeting in zip(left, meetings, strict=True) if meeting.equal]
            if not met:
                return _missed(reading, node, left, vocabulary, first)._replace(exact=exact)
            left, first = met, first or reading
    except Undefined as problem:
        return _refused(problem)
    assert first is not None
    made = show(first.known_value(), vocabulary)
    reason = _("It makes {value}, the Goal.", value=made)
    if step:
        reason = _(
            "It makes {value}, a multiple of {step} away from the Goal.", value=made, step=step
        )
    return Ruling(
        True, sentences(reason, None if exact else _("They agree to over 100 digits.")), exact
    )


def _has_groupings(node: Node) -> bool:
    return any(isinstance(part, Chain) for part in parts(node))


def _usable_value(reading: Reading, node: Node, vocabulary: Vocabulary) -> Value:
    value, effect = reading.value, vocabulary.effect
    if (
        isinstance(value, Huge)
        and effect.any_size
        and towers.remainder(value, effect.goal_step) is not None
    ):
        return value
    if _has_groupings(node) and (value is None or isinstance(value, Huge)):
        grouping = write(reading.tree, vocabulary)
        raise TooLarge(
            _(
                "This could be read as {grouping}, which is too large. Add brackets.",
                grouping=grouping,
            )
        )
    return sized(reading.known_value())


def _meets(value: Value, goal: Value, step: int) -> Comparison:
    if not step:
        return compare(value, goal)
    if isinstance(value, Fraction) and isinstance(goal, Fraction):
        return Comparison(value != goal and (value - goal) % step == 0, exact=True)
    if isinstance(value, Huge) or isinstance(goal, Huge):
        return _meets_by_remainder(value, goal, step)
    gap = sized(arithmetic.subtract(value, goal))
    rational = arithmetic.as_fraction(gap)
    return Comparison(bool(rational and rational % step == 0), not isinstance(gap, Inexact))


def _meets_by_remainder(value: Value, goal: Value, step: int) -> Comparison:
    """One of the two is a tower, which is rational and has a known remainder."""
    exact = not isinstance(value, Inexact) and not isinstance(goal, Inexact)
    one, other = (
        part if isinstance(part, Huge) else arithmetic.as_fraction(part) for part in (value, goal)
    )
    if one is None or other is None or towers.remainder(one, step) != towers.remainder(other, step):
        return Comparison(False, exact)
    equal = towers.are_equal(one, other)
    if equal is None:
        raise TooLarge(_("This is too large to tell apart from the Goal itself."))
    return Comparison(not equal, exact)


def _missed(
    reading: Reading,
    node: Node,
    goals: Sequence[Value],
    vocabulary: Vocabulary,
    met: Reading | None,
) -> Ruling:
    """The ruling for a reading that misses the Goal. `met` is an earlier one that did not."""
    value, step = reading.known_value(), vocabulary.effect.goal_step
    grouping = write(reading.tree, vocabulary) if met or _has_groupings(node) else ""
    made, aim = show(value, vocabulary), alternatives(show(goal, vocabulary) for goal in goals[:3])
    why: Words = ""
    if step:
        why = _why_not_a_multiple(value, goals[0], aim, vocabulary)
    elif [short_text(value).lstrip(ABOUT)] == [short_text(goal).lstrip(ABOUT) for goal in goals]:
        why = _("That is very near the Goal, but not equal to it.")
    if why and grouping:
        reason = _("Read as {grouping}, it makes {value}.", grouping=grouping, value=made)
    elif why:
        reason = _("It makes {value}.", value=made)
    elif grouping:
        reason = _(
            "Read as {grouping}, it makes {value}, not {goal}.",
            grouping=grouping,
            value=made,
            goal=aim,
        )
    else:
        reason = _("It makes {value}, not {goal}.", value=made, goal=aim)
    kind = "grouping" if met else "wrong-value"
    return Ruling(False, sentences(reason, why), kind=kind, grouping=grouping)


def _why_not_a_multiple(value: Value, goal: Value, aim: Words, vocabulary: Vocabulary) -> Words:
    step = vocabulary.effect.goal_step
    left, wanted = towers.remainder(value, step), towers.remainder(goal, step)
    if left is None or wanted is None or not (isinstance(value, Huge) or isinstance(goal, Huge)):
        return _(
            "It must be {step}, or a multiple of {step}, away from {goal}.", step=step, goal=aim
        )
    if left == wanted:
        return _("That is the Goal itself, and it must miss by a multiple of {step}.", step=step)
    return _(
        "Divided by {step}, that leaves {left}, and the Goal leaves {wanted}.",
        step=step,
        left=show(left, vocabulary),
        wanted=show(wanted, vocabulary),
    )
