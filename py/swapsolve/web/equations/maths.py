"""An expression drawn as mathematics, with raised powers and barred roots."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from swapsolve.equations.notation.typeset import Form, Part, typeset
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet

#: A bracket with no more characters than this is kept on one line.
_SHORT = 9
_ROOT_SIGN = h.svg(viewBox="0 0 10 20", preserveAspectRatio="none")[
    h.path(d="M0 12l2.5-1.5L5.5 20 10 0")
]


def maths(text: str, rules: RuleSet = CLASSIC) -> h.Element:
    """Its label is the expression in words."""
    whole = typeset(text, rules)
    if not whole.parts:
        return h.span(".maths")
    runs = _runs(whole)
    return h.span(".maths", role="img", aria_label=whole.words)[
        [h.span(".maths-run")[map(_drawn, run)] for run in runs] if runs[1:] else _drawn(whole)
    ]


def _runs(whole: Part) -> list[list[Part]]:
    """What a line may break between: only before a sign, and never to leave a stub alone."""
    runs: list[list[Part]] = [[]]
    for part in _in_line(whole):
        if part.form in (Form.SIGN, Form.WORD) and sum(map(_length, runs[-1])) >= 3:
            runs.append([])
        runs[-1].append(part)
    if runs[1:] and sum(map(_length, runs[-1])) <= 3:
        runs[-2:] = [runs[-2] + runs[-1]]
    return runs


def _in_line(part: Part) -> Iterator[Part]:
    if part.form is Form.ROW and _length(part) > _SHORT:
        for inner in part.parts:
            yield from _in_line(inner)
    else:
        yield part


def _length(part: Part) -> int:
    return len(part.text) + sum(map(_length, part.parts))


def _drawn(part: Part) -> Node:
    parts = [_drawn(inner) for inner in part.parts]
    match part.form:
        case Form.TEXT:
            return part.text
        case Form.ROW:
            return parts
        case Form.NUMERAL:
            return [h.span(".maths-letter")[one] if one.islower() else one for one in part.text]
        case Form.POWER:
            return [parts[0], h.sup[parts[1]]]
        case Form.FRACTION:
            return h.span(".maths-fraction")[h.span[parts[0]], h.span(".maths-bottom")[parts[1]]]
        case Form.ROOT:
            index = parts[0] and h.span(".maths-index")[parts[0]]
            return h.span(".maths-root")[index, _ROOT_SIGN, h.span(".maths-radicand")[parts[1]]]
    return h.span(class_=f"maths-{part.form}", translate="no")[part.text]
