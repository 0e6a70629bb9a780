"""Goals: every way in which a writer may read one, and whether it may be set from the cubes.

A writer may group the Goal, say what its wild cubes stand for, and add ! signs. What the Goal's own
text already says stays as it is.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from swapsolve.core.messages import Words, _, ngettext, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation import spending
from swapsolve.equations.notation.numerals import wild_symbols
from swapsolve.equations.notation.reader import read_tokens
from swapsolve.equations.notation.readings import Reading, readings
from swapsolve.equations.notation.tokens import Token, tokens_of, uses_of, with_wild
from swapsolve.equations.notation.tree import Chain, Node, Numeral, Operation
from swapsolve.equations.notation.writer import write, write_tokens
from swapsolve.equations.numbers import towers
from swapsolve.equations.numbers.arithmetic import Value, sign, sized, subtract
from swapsolve.equations.numbers.errors import Illegal, TooLarge, Undefined
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.rules.cubes import MOST_GOAL_CUBES, Cube, Turn
from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.rules.position import Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of

#: A Goal with one of these is illegal. Any other problem goes back to its setter.
_ILLEGAL = (Illegal, Undefined, TooLarge)


class Laid(NamedTuple):
    """A cube in the Goal: its place among the cubes offered, and how it lies."""

    place: int
    turn: Turn


class Goal(NamedTuple):
    text: str
    cubes: tuple[Laid, ...]


class GoalReading(NamedTuple):
    #: What the writer puts after the =. Empty for the Goal as it lies, in any grouping.
    text: str
    #: A Huge only where the rules take a Goal of any size.
    value: Value
    #: The symbol that the wild face is read as, if the Goal has such a cube.
    wild: str | None = None
    #: How many signs it has that need no cube.
    signs: int = 0


@lru_cache(maxsize=256)
def as_written(goal: str, rules: RuleSet) -> tuple[GoalReading, ...]:
    """Each legal grouping of just this text, the usual one first. Refuses a text that has none."""
    vocabulary = vocabulary_of(rules)
    tokens = tokens_of(goal, vocabulary)
    values = _values(_checked_tree(tokens, vocabulary), vocabulary)
    wild, signs = _wild_in(tokens, vocabulary), len(spending.free_signs(tokens))
    return tuple(GoalReading("", value, wild, signs) for value in values)


@lru_cache(maxsize=64)
def goal_readings(goal: str, rules: RuleSet) -> tuple[GoalReading, ...]:
    """Every legal reading, the plainest first; none for an illegal Goal. Refuses an unreadable one.

    Of readings with the same value and wild symbol, the one with fewest added signs is kept.
    """
    if not is_legal(goal, rules):
        return ()
    found: dict[tuple[Value, str | None], GoalReading] = {}
    for reading in each_reading(goal, rules):
        found.setdefault((reading.value, reading.wild), reading)
    return tuple(found.values())


def each_reading(goal: str, rules: RuleSet, wild: str | None = None) -> Iterator[GoalReading]:
    """The legal readings, by the number of added signs. With `wild`, those of that symbol."""
    return filter(None, tried_readings(goal, rules, wild))


def tried_readings(
    goal: str, rules: RuleSet, wild: str | None = None
) -> Iterator[GoalReading | None]:
    """As `each_reading`, with None for each illegal one, so that a caller can watch its clock."""
    vocabulary = vocabulary_of(rules)
    with suppress(Refusal):
        yield from as_written(goal, rules)
    if rules.first_edition or len(spending.cubes_spent(goal, rules)) > MOST_GOAL_CUBES:
        return
    free = [operator for operator in vocabulary.effect.operators if operator.is_free]
    most, trees = vocabulary.effect.goal_signs, []
    for text in _wild_texts(goal, vocabulary):
        tokens = tokens_of(text, vocabulary)
        symbol = _wild_in(tokens, vocabulary)
        with suppress(Refusal):
            if wild in (None, symbol):
                signs = len(spending.free_signs(tokens))
                trees.append((_checked_tree(tokens, vocabulary), symbol, signs))
    for added in range(most + 1):
        for node, symbol, signs in trees:
            for tree in _with_signs(node, free, added) if signs + added <= most else ():
                try:
                    for value in _values(tree, vocabulary):
                        yield GoalReading(write(tree, vocabulary), value, symbol, signs + added)
                except Refusal:
                    yield None


def _wild_texts(goal: str, vocabulary: Vocabulary) -> list[str]:
    """The Goal as it lies, and with its wild cubes read as each symbol."""
    effect = vocabulary.effect
    if effect.wild_face is None:
        return [goal]
    spellings = [digit.spelling for digit in effect.digits if digit.face == effect.wild_face]
    spellings += [f" {operator.spelling} " for operator in vocabulary.wild_signs]
    texts = (with_wild(goal, effect.wild_face, one) for one in (effect.wild_face, *spellings))
    return list(dict.fromkeys(texts))


def _with_signs(node: Node, free: Sequence[Operator], count: int) -> Iterator[Node]:
    """Each grouping, with just this many signs added after its numerals and brackets."""
    if count:
        for inner, operator in product(_with_signs(node, free, count - 1), free):
            yield Operation(operator, (inner,))
    if isinstance(node, Numeral):
        yield from () if count else (node,)
    elif isinstance(node, Chain):
        for operation in _last_steps(node):
            yield from _with_signs_inside(operation, free, count)
    else:
        yield from _with_signs_inside(node, free, count)


def _with_signs_inside(node: Operation, free: Sequence[Operator], count: int) -> Iterator[Node]:
    operator, (first, *rest) = node
    if not rest or operator.right_colour:
        yield from (Operation(operator, (one, *rest)) for one in _with_signs(first, free, count))
        return
    for left in range(count + 1):
        sides = product(_with_signs(first, free, left), _with_signs(rest[0], free, count - left))
        yield from (Operation(operator, pair) for pair in sides)


def _last_steps(chain: Chain) -> Iterator[Operation]:
    """The chain with each of its signs in turn as the one that is worked out last."""

    def part(first: int, last: int) -> Node:
        operators, operands = chain.operators[first:last], chain.operands[first : last + 1]
        return Chain(operators, operands) if operators else operands[0]

    end = len(chain.operators)
    for at, operator in enumerate(chain.operators):
        if at + 1 == end or not operator.takes_next_only:
            yield Operation(operator, (part(0, at), part(at + 1, end)))


def _wild_in(tokens: Sequence[Token], vocabulary: Vocabulary) -> str | None:
    return min(wild_symbols(uses_of(tokens), vocabulary.effect), default=None)


def _too_long(numeral: str, most: int) -> Words:
    return ngettext(
        "{numeral} is too long: a numeral in the Goal has only one digit.",
        "{numeral} is too long: a numeral in the Goal has at most {count} digits.",
        most,
        numeral=numeral,
    )


def _checked_tree(tokens: Sequence[Token], vocabulary: Vocabulary) -> Node:
    rules, most = vocabulary.rules, vocabulary.effect.goal_signs
    node = read_tokens(tokens, vocabulary)
    if rules.goal_digits < rules.goal_cubes:
        spending.check_digits(tokens, rules.goal_digits, _too_long)
    if len(free := spending.free_signs(tokens)) > most:
        spelling = free[0].spelling
        reason = _(
            "“{sign}” cannot be in this Goal so often: the most is {most}.",
            sign=spelling,
            most=most,
        )
        if not most:
            reason = _("With these variations, “{sign}” cannot be in the Goal.", sign=spelling)
        raise Illegal(reason, "variation")
    spending.check_wild(uses_of(tokens), vocabulary)
    return node


def _values(node: Node, vocabulary: Vocabulary) -> list[Value]:
    values, problems = [], []
    for reading in readings(node, vocabulary):
        try:
            values.append(_goal_value(reading, vocabulary))
        except (TooLarge, Illegal) as problem:
            problems.append(problem)
    if not values:
        raise problems[0]
    return values


def _goal_value(reading: Reading, vocabulary: Vocabulary) -> Value:
    value, effect = reading.known_value(), vocabulary.effect
    if effect.any_size and isinstance(value, Huge):
        if towers.remainder(value, effect.goal_step) is None:
            raise TooLarge(_("This is too large for its remainder to be found."))
        return value
    size = effect.goal_size
    if size and (_is_above(value, size) or _is_above(subtract(Fraction(0), value), size)):
        raise Illegal(
            _("With this variation, the Goal lies from −{most:,} to {most:,}.", most=size), "goal"
        )
    return sized(value)


def _is_above(value: Value, limit: int) -> bool:
    return sign(subtract(value, Fraction(limit))) == 1


def check_legal(goal: str, rules: RuleSet) -> None:
    """Refuses a Goal that has no legal reading, with what is wrong with it as it lies."""
    if next(each_reading(goal, rules), None) is None:
        as_written(goal, rules)


def is_legal(goal: str, rules: RuleSet) -> bool:
    """Refuses a Goal that cannot be read at all."""
    try:
        check_legal(goal, rules)
    except _ILLEGAL:
        return False
    return True


def check_readable(goal: str, rules: RuleSet) -> None:
    """Refuses a Goal that cannot be read as it lies. An illegal one can be."""
    with suppress(*_ILLEGAL):
        as_written(goal, rules)


def check_settable(goal: str, rules: RuleSet) -> None:
    """Refuses a Goal that could not stand under these rules, however many cubes it has."""
    if not goal.strip():
        raise Refusal(_("There is no Goal yet."), "goal")
    try:
        (is_legal if rules.illegal_goal_stands else check_legal)(goal, rules)
    except Refusal as problem:
        raise Refusal(
            sentences(_("That cannot be the Goal."), problem.reason), problem.kind
        ) from None


def check_goal_size(goal: str, rules: RuleSet) -> None:
    """Refuses a Goal that could not have been set under these rules, whatever was rolled."""
    check_settable(goal, rules)
    cubes = len(spending.cubes_spent(goal, rules))
    if cubes > rules.goal_cubes:
        reason = ngettext(
            "That takes {count} cube, and a Goal may have at most {most}.",
            "That takes {count} cubes, and a Goal may have at most {most}.",
            cubes,
            most=rules.goal_cubes,
        )
        raise Illegal(reason, "goal")
    if not cubes:
        raise Illegal(_("A Goal needs at least one cube."), "goal")
    if largest := rules.largest_goal:
        plain = [reading for reading in each_reading(goal, rules) if not reading.text]
        if any(_is_above(reading.value, largest) for reading in plain):
            raise Illegal(
                _("That Goal is too big. Keep it to {most} or less.", most=largest), "goal"
            )


def check_goal(text: str, cubes: Sequence[Cube], rules: RuleSet) -> Goal:
    """The Goal that this text sets from these cubes. Raises a Refusal that names the cause."""
    check_goal_size(text, rules)
    tokens = tokens_of(text, vocabulary_of(rules))
    uses, laid = uses_of(tokens), []
    for use, place in zip(uses, spending.pick_cubes(uses, cubes), strict=True):
        if place is None:
            cube = spending.cube_words(use, rules)
            raise Illegal(
                _("There is no {cube} left in Resources for the Goal.", cube=cube), "no-cube"
            )
        laid.append(Laid(place, use.turn))
    return Goal(write_tokens(tokens), tuple(laid))


def with_goal(roll: Position, text: str) -> Position:
    """The mat once this Goal is set from Resources. Refuses as `check_goal` does."""
    goal = check_goal(text, roll.resources, roll.rules)
    spent = {laid.place for laid in goal.cubes}
    left = tuple(cube for place, cube in enumerate(roll.resources) if place not in spent)
    return replace(roll, goal=goal.text, resources=left)


def is_for_writers(text: str, rules: RuleSet) -> bool:
    """Whether it has a wild value or a ! sign, which in the Goal are each writer's own."""
    vocabulary = vocabulary_of(rules)
    tokens, wild = tokens_of(text, vocabulary), vocabulary.effect.wild_face
    says_wild = any(use.face == wild != use.symbol for use in uses_of(tokens))
    return not rules.first_edition and (says_wild or bool(spending.free_signs(tokens)))
