"""An expression drawn as mathematics, with raised powers and barred roots."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

import htpy as h
from htpy import Node

from swapsolve.equations.notation.typeset import Form, Part, typeset
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet

#: In characters: a run this short stays on one line, and a stub never has a line to itself.
_SHORT, _STUB = 9, 3
_ROOT_SIGN = h.svg(viewBox="0 0 10 20", preserveAspectRatio="none")[
    h.path(d="M0 12l2.5-1.5L5.5 20 10 0")
]


def maths(text: str, rules: RuleSet = CLASSIC) -> h.Element:
    """Its label is the expression in words."""
    whole = typeset(text, rules)
    if not whole.parts:
        return h.span(".maths")
    return h.span(".maths", role="img", aria_label=whole.words)[_runs(list(_in_line(whole)))]


def _runs(line: list[tuple[int, Part]]) -> Node:
    """A line may break only before a sign, at the outermost first, and never to leave a stub."""
    ends = list(accumulate(_length(part) for _depth, part in line))
    breaks = [
        (depth, at)
        for at, (depth, part) in enumerate(line)
        if at and part.form in (Form.SIGN, Form.WORD) and _STUB <= ends[at - 1] < ends[-1] - _STUB
    ]
    if not breaks or ends[-1] <= _SHORT:
        return [_drawn(part) for _depth, part in line]
    cuts = [0, *(at for depth, at in breaks if depth == min(breaks)[0]), len(line)]
    return [h.span(".maths-run")[_runs(line[start:end])] for start, end in pairwise(cuts)]


def _in_line(part: Part, depth: int = 0) -> Iterator[tuple[int, Part]]:
    """Each part that stands in the line, and how deep in brackets it is."""
    if part.form is Form.ROW:
        for inner in part.parts:
            yield from _in_line(inner, depth + 1)
    else:
        yield depth, part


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
