"""Exact arithmetic."""

import operator
from fractions import Fraction
from typing import TypeAlias

Value: TypeAlias = Fraction

add, subtract, multiply, divide = operator.add, operator.sub, operator.mul, operator.truediv
power = operator.pow


def root(index: Value, radicand: Value) -> Value:
    raise NotImplementedError


average = percent_of = square_root = root
