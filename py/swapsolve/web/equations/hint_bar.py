"""One step of a hint. Its buttons call `on_hint`, `on_follow_hint` and `on_close_hint`."""

import htpy as h
from htpy import Node

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.maths import maths, spoken
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button


def hint_bar(hint: Hint, rules: RuleSet, has_more: bool) -> Node:
    shown = hint.solution and h.strong[maths(hint.solution, rules)]
    way_on = button("More", act("hint"), id="hint-way-on") if has_more else None
    if hint.move:
        way_on = button("Do it", act("follow_hint"), id="hint-way-on")
    return h.div("#hint-text.hint-text")[
        h.p[hint.text, " ", shown], way_on, icon_button("close", "Close hint", act("close_hint"))
    ]


def said(text: str, solution: str | None, rules: RuleSet) -> str:
    """Words and the mathematics that follows them, to be heard."""
    return f"{text} {spoken(solution, rules)}." if solution else text
