"""A Solution worked out one sign at a time."""

import htpy as h
from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.working import Step, working
from swapsolve.equations.rules.rulesets import RuleSet


def working_view(text: str, rules: RuleSet) -> Node:
    """Each step, beside what is then left of the whole. Nothing for text that cannot be read."""
    try:
        steps = working(text, rules)
    except Refusal:
        return None
    return h.ol(".working", aria_label="Working")[map(_line, steps)] if steps else None


def _line(step: Step) -> Node:
    if step.problem:
        return h.li[h.strong[f"{step.part} has no value"]]
    left = h.span(".soft")[f"leaves {step.line}"] if step.line != step.value else None
    return h.li[h.strong[f"{step.part} = {step.value}"], " ", left]
