"""One step of a hint."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.maths import maths
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import button, icon_button
from swapsolve.web.ui.speaker import speaker

Action = Callable[[], None]


@piece
def hint_bar(
    hint: Hint,
    rules: RuleSet,
    more: Action | None,
    follow: Action,
    close: Action,
    speak: Action,
) -> Node:
    """`more` shows the next step, if there is one, and `follow` makes the hint's move."""
    shown = hint.solution and h.strong[maths(hint.solution, rules)]
    label = pgettext("of a hint", "More")
    way_on = more and button(label, act(more), id="hint-way-on", picture="hint")
    if hint.move:
        way_on = button(_("Do it"), act(follow), id="hint-way-on", picture="play")
    return h.div("#hint-text.hint-text")[
        speaker(speak, name="speak-hint"),
        h.p[hint.text, " ", shown],
        way_on,
        icon_button("close", _("Close hint"), act(close)),
    ]
