"""What the desk has to say: the referee's ruling, or the solver's answer."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, sentences, series
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.referee.ruling import check, sides_of
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.web.equations.house.words import title_of
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.working import working_view
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

MORE_SECONDS = 20
_ANSWER_TITLES = {
    Verdict.SOLVED: _("A Solution"),
    Verdict.IMPOSSIBLE: _("No Solution"),
    Verdict.UNKNOWN: _("Not settled"),
}


def rules_named(rules: RuleSet) -> Node:
    """The rule set, and all that is switched on besides."""
    extras = [*map(choice_title, rules.variations), *([_("Open Now")] if rules.open_now else [])]
    return [h.strong[title_of(rules)], [" · ", series(extras)] if extras else None]


def give_ruling(app: App, text: str, position: Position, challenge: Challenge) -> None:
    ruling = check(text, position, challenge)
    if ruling.mendable:
        raise Refusal(ruling.reason, ruling.kind)
    solution, reading = sides_of(text, position)
    finding = [
        _equation(solution, reading, position.rules),
        h.p(".good" if ruling.correct else ".problem")[ruling.reason],
        working_view(ruling.grouping or solution, position.rules),
        _small_print(position, challenge),
    ]
    title = _("Correct") if ruling.correct else _("Not a Solution")
    app.open_dialog(title, lambda: h.div(".stack")[finding])
    app.sound("win" if ruling.correct else "wrong")
    app.say(ruling.reason)


def give_answer(
    app: App, answer: Answer, position: Position, challenge: Challenge, solve: Callable[[int], None]
) -> None:
    """Where more time could settle it, a button calls `solve` with the seconds."""

    def view() -> Node:
        more = button(_("Keep looking"), act(solve, MORE_SECONDS), picture="clock")
        return h.div(".stack")[
            _answered(answer, position),
            None if answer.is_final else more,
            _small_print(position, challenge),
        ]

    app.open_dialog(_ANSWER_TITLES[answer.verdict], view)
    app.say(spoken(answer.solution, position.rules) if answer.solution else _why_none(answer))


def _answered(answer: Answer, position: Position) -> Node:
    if answer.solution:
        solution, reading = sides_of(answer.solution, position)
        return [
            _equation(solution, reading, position.rules),
            working_view(solution, position.rules),
        ]
    return h.p(".lead")[_why_none(answer)]


def _why_none(answer: Answer) -> Words:
    if answer.why:
        return sentences(answer.why.reason, _("There may still be a Solution."))
    return _("Every way to use these cubes has been ruled out.")


def _equation(solution: str, reading: str, rules: RuleSet) -> Node:
    return h.p(".desk-solution", dir="ltr")[
        maths(solution, rules), [" = ", maths(reading, rules)] if reading else None
    ]


def _small_print(position: Position, challenge: Challenge) -> Node:
    """Now gets only a caution, as cubes that do not matter may not have been entered."""
    reason = challenge is Challenge.NOW and position.why_not_now()
    caution = sentences(_("On this mat Now could not be called."), reason) if reason else None
    return [caution and h.p(".soft")[caution], h.p(".soft")[rules_named(position.rules)]]
