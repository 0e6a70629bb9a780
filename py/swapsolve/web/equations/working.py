"""A Solution worked out one sign at a time."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.working import Step, working
from swapsolve.equations.rules.rulesets import RuleSet


def working_view(text: str, rules: RuleSet) -> Node:
    """Each step, beside what is then left of the whole. Nothing for text that cannot be read."""
    try:
        steps = working(text, rules)
    except Refusal:
        return None
    label = pgettext("steps of a sum", "Working")
    return h.ol(".working", aria_label=label)[[_line(step) for step in steps]] if steps else None


def _line(step: Step) -> Node:
    part, line = (h.span(translate="no")[text] for text in (step.part, step.line))
    if step.problem:
        return h.li[h.strong[_("{part} has no value", part=part)]]
    left = h.span(".soft")[_("leaves {line}", line=line)] if step.line != step.value else None
    return h.li[h.strong(dir="ltr")[part, " = ", step.value], " ", left]
