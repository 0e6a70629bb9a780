"""The end of a shake: every Solution with its ruling, and the points."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.scoring import agrees_with_challenger, earned, is_right, lost
from swapsolve.equations.match.shake import Answer, Ending, Shake
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.words import ruled
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.table.score_sheet import score_sheet
from swapsolve.web.ui.icons import icon


def verdict_view(match: Match, review_link: str, *, with_scores: bool) -> Node:
    shake = match.shake
    others = [seat for seat in range(shake.players) if seat not in shake.writers]
    return h.div("#verdict.scroller", tabindex="0", role="region", aria_label=_("Verdict"))[
        h.p(".panel")[_("Play stopped in the middle of this shake, so it is not scored.")]
        if shake.ending is Ending.STOPPED
        else h.ul(".outcomes")[[_outcome(match, seat) for seat in (*shake.writers, *others)]],
        h.div(".panel")[score_sheet(match, review_link)] if with_scores else None,
    ]


def winning_cubes(shake: Shake) -> list[int]:
    """Those of the first right Solution, to light up."""
    pad = Pad(Mat.of_shake(shake), shake.challenge)
    right = (answer for answer in shake.answers if answer.correct)
    return next((list(pad.spent(Draft(answer.solution))) for answer in right), [])


def _outcome(match: Match, seat: int) -> Node:
    shake = match.shake
    answer, right, penalty = shake.answer_of(seat), is_right(shake, seat), lost(shake, seat)
    return h.li(".outcome", data_right=str(right).lower())[
        h.span(".outcome-head")[
            h.span(".seat-name")[match.name(seat)],
            " ",
            icon("trophy") if right else None,
        ],
        h.strong(".seat-total")[f"+{earned(shake, seat)}", f" −{penalty}" if penalty else ""],
        _answer(shake, answer) if answer else h.p(".soft")[_stand(shake, seat)],
    ]


def _stand(shake: Shake, seat: int) -> Words:
    if seat == shake.challenger:
        return _("Made the challenge.")
    if seat == shake.mover:
        return _("Declared No Goal.") if shake.ending is Ending.OBJECTION else _("Moved last.")
    if agrees_with_challenger(shake, seat):
        return _("Sided with the challenger.")
    return _("Sided against the challenger.")


def _answer(shake: Shake, answer: Answer) -> Node:
    if answer.ruling is None:
        return h.p(".soft")[_("No Solution.")]
    written = answer.solution + (f"={answer.goal}" if answer.goal else "")
    return [
        h.p(".outcome-maths")[maths(written, shake.rules)],
        h.p(".good" if answer.correct else ".problem")[
            icon("check" if answer.correct else "close"), " ", ruled(answer)
        ],
    ]
