"""Reads text into a tree."""

import copy
from collections.abc import Sequence

from swapsolve.core.messages import _, sentences
from swapsolve.equations.notation.tokens import BRACKETS, Token, TokenKind, tokens_of
from swapsolve.equations.notation.tree import Chain, Node, Numeral, Operation
from swapsolve.equations.numbers.arithmetic import ZERO
from swapsolve.equations.numbers.errors import Illegal, Mendable
from swapsolve.equations.rules.meanings import Look, Operator, Place, Rank
from swapsolve.equations.rules.vocabulary import Vocabulary

MOST_SIGNS = 60
DEEPEST_BRACKETS = 60
_WHICH_POWER = _("Add brackets to show which power or root comes first.")


class NeedsBrackets(Mendable):
    kind = "brackets"


def read(text: str, vocabulary: Vocabulary) -> Node:
    """Raises Mendable for text that cannot be read, and Illegal or Undefined for a bad numeral."""
    return read_tokens(tokens_of(text, vocabulary), vocabulary)


def read_tokens(tokens: Sequence[Token], vocabulary: Vocabulary) -> Node:
    if not tokens:
        raise Mendable(_("Nothing is written yet."))
    # What can be mended is raised before what is wrong.
    for token in tokens:
        if isinstance(token.problem, Mendable):
            raise copy.copy(token.problem)
    if sum(token.kind is TokenKind.SIGN for token in tokens) > MOST_SIGNS:
        raise Mendable(_("That is too long: the most is {most} signs.", most=MOST_SIGNS))
    reader = _Reader(tokens, vocabulary.rules.order_of_operations)
    node = reader.whole()
    for problem in (*(token.problem for token in tokens), reader.problem):
        if problem:
            raise copy.copy(problem)
    return node


class _Reader:
    def __init__(self, tokens: Sequence[Token], ordered: bool) -> None:
        self._waiting = list(reversed(tokens))
        self._ordered = ordered
        self._last: Token | None = None
        self._depth = 0
        #: A rule that the text breaks, kept until all of it has been read.
        self.problem: Illegal | None = None

    def whole(self) -> Node:
        node = self._chain()
        if self._waiting:
            raise self._unexpected(self._waiting[-1])
        return node

    def _take(self) -> Token:
        self._last = self._waiting.pop()
        return self._last

    def _next_sign(self, place: Place) -> Operator | None:
        operator = self._waiting[-1].operator if self._waiting else None
        return operator if operator and operator.place is place else None

    def _chain(self) -> Node:
        opens_with_sign = self._next_sign(Place.BEFORE)
        operands, operators = [self._operand()], []
        while operator := self._next_sign(Place.BETWEEN):
            if self._ordered and opens_with_sign and operator.look is Look.ROOT:
                raise NeedsBrackets(_("Add brackets to show which root comes first."))
            self._take()
            opens_with_sign = self._next_sign(Place.BEFORE)
            operators.append(operator)
            operands.append(self._right_operand(operator))
        if self._ordered or len(operators) < 2:
            return _by_rank(operators, operands)
        return Chain(tuple(operators), tuple(operands))

    def _right_operand(self, operator: Operator) -> Node:
        node = self._operand(takes_exponent=not operator.takes_last_only)
        if operator.right_colour and not (isinstance(node, Numeral) and len(node.uses) == 1):
            reason = _(
                "“{sign}” takes just one digit cube of the chosen colour.", sign=operator.spelling
            )
            self.problem = Illegal(reason, "variation")
        return node

    def _operand(self, takes_exponent: bool = True) -> Node:
        if operator := self._next_sign(Place.BEFORE):
            self._take()
            return Operation(operator, (self._operand(takes_exponent),))
        node = self._numeral_or_bracket()
        while operator := self._next_sign(Place.AFTER):
            self._take()
            node = Operation(operator, (node,))
        operator = self._next_sign(Place.BETWEEN)
        if operator and operator.takes_last_only:
            if not takes_exponent:
                raise NeedsBrackets(_WHICH_POWER)
            self._take()
            node = Operation(operator, (node, self._right_operand(operator)))
        return node

    def _numeral_or_bracket(self) -> Node:
        if not self._waiting or self._waiting[-1].kind not in (TokenKind.NUMERAL, TokenKind.OPEN):
            raise self._missing_value()
        token = self._take()
        if token.kind is TokenKind.NUMERAL:
            # A numeral with a problem is raised later, so its value here is never used.
            return token.numeral or Numeral(token.text, ZERO, token.uses)
        self._depth += 1
        if self._depth > DEEPEST_BRACKETS:
            raise Mendable(_("Brackets may go at most {most} deep.", most=DEEPEST_BRACKETS))
        node = self._chain()
        self._depth -= 1
        self._close(token)
        return node

    def _close(self, opener: Token) -> None:
        if not self._waiting:
            raise Mendable(_("A {bracket} is never closed.", bracket=opener.text))
        if self._waiting[-1].kind is not TokenKind.CLOSE:
            raise self._unexpected(self._waiting[-1])
        closer = self._take()
        if closer.text != BRACKETS[opener.text]:
            raise Mendable(
                _(
                    "A {opener} is closed by a {closer}. Make them match.",
                    opener=opener.text,
                    closer=closer.text,
                )
            )

    def _missing_value(self) -> Mendable:
        coming = self._waiting[-1] if self._waiting else None
        if coming and coming.kind is TokenKind.SIGN:
            tip = _("For a negative number, take it from 0.") if coming.text == "−" else None
            return Mendable(
                sentences(_("The {sign} needs a number before it.", sign=coming.text), tip)
            )
        if self._last:
            return Mendable(_("The {sign} needs a number after it.", sign=self._last.text))
        return self._unexpected(self._waiting[-1])

    def _unexpected(self, token: Token) -> Mendable:
        if token.kind is TokenKind.CLOSE:
            return Mendable(_("A {bracket} has no bracket to close.", bracket=token.text))
        if token.kind is TokenKind.EQUALS:
            return Mendable(_("An = does not belong here."))
        return Mendable(_("A sign is missing before “{text}”.", text=token.text[:20]))


def _by_rank(operators: Sequence[Operator], operands: Sequence[Node]) -> Node:
    """Group by the order of operations: the last sign of the lowest rank is worked out last."""
    if not operators:
        return operands[0]
    last = min(range(len(operators)), key=lambda place: (operators[place].rank, -place))
    if operators[last].rank is Rank.POWER and len(operators) > 1:
        raise NeedsBrackets(_WHICH_POWER)
    left = _by_rank(operators[:last], operands[: last + 1])
    right = _by_rank(operators[last + 1 :], operands[last + 1 :])
    return Operation(operators[last], (left, right))
