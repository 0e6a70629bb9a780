"""What the desk has to say: the referee's ruling, or the solver's answer."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, sentences, series
from swapsolve.equations.referee.ruling import Ruling, sides_of
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.web.equations.house.words import title_of
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.working import working_view

ANSWER_TITLES = {
    Verdict.SOLVED: _("A Solution"),
    Verdict.IMPOSSIBLE: _("No Solution"),
    Verdict.UNKNOWN: _("Not settled"),
}


def rules_named(rules: RuleSet) -> Node:
    """The rule set, and all that is switched on besides."""
    extras = [*map(choice_title, rules.variations), *([_("Open Now")] if rules.open_now else [])]
    return [h.strong[title_of(rules)], [" · ", series(extras)] if extras else None]


def ruled(text: str, ruling: Ruling, position: Position) -> Node:
    solution, reading = sides_of(text, position)
    return [
        _equation(solution, reading, position.rules),
        h.p(".good" if ruling.correct else ".problem")[ruling.reason],
        working_view(ruling.grouping or solution, position.rules),
    ]


def answered(answer: Answer, position: Position) -> Node:
    if answer.solution:
        solution, reading = sides_of(answer.solution, position)
        return [
            _equation(solution, reading, position.rules),
            working_view(solution, position.rules),
        ]
    return h.p(".lead")[why_none(answer)]


def why_none(answer: Answer) -> Words:
    if answer.why:
        return sentences(answer.why.reason, _("There may still be a Solution."))
    return _("Every way to use these cubes has been ruled out.")


def _equation(solution: str, reading: str, rules: RuleSet) -> Node:
    return h.p(".desk-solution", dir="ltr")[
        maths(solution, rules), [" = ", maths(reading, rules)] if reading else None
    ]


def small_print(position: Position, challenge: Challenge) -> Node:
    """Now gets only a caution, as cubes that do not matter may not have been entered."""
    reason = challenge is Challenge.NOW and position.why_not_now()
    caution = sentences(_("On this mat Now could not be called."), reason) if reason else None
    return [caution and h.p(".soft")[caution], h.p(".soft")[rules_named(position.rules)]]
