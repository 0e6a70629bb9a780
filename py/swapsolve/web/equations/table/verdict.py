"""The end of a shake: every Solution with its ruling, the points, and the way on."""

import htpy as h
from htpy import Node

from swapsolve.equations.match.match import Match
from swapsolve.equations.match.scoring import agrees_with_challenger, earned, is_right, lost
from swapsolve.equations.match.shake import Answer, Ending, Shake
from swapsolve.web.equations.mat import Mat, mat_summary
from swapsolve.web.equations.matches import NEW_LINK
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.table.scene import Scene
from swapsolve.web.equations.table.score_sheet import score_sheet
from swapsolve.web.equations.table.seats import seat_icon
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, link_button
from swapsolve.web.ui.icons import icon


def verdict_view(match: Match) -> Node:
    shake = match.shake
    others = [seat for seat in range(shake.players) if seat not in shake.writers]
    is_scored = shake.ending is not Ending.STOPPED
    return h.div("#verdict.scroller", tabindex="0", role="region", aria_label="Verdict")[
        h.ul(".outcomes")[[_outcome(match, seat) for seat in (*shake.writers, *others)]]
        if is_scored
        else h.p(".panel")["Play stopped in the middle of this shake, so it is not scored."],
        h.div(".panel")[score_sheet(match)] if match.is_over else None,
        mat_summary(Mat.of_shake(shake)),
    ]


def _outcome(match: Match, index: int) -> Node:
    shake, seat = match.shake, match.setup.seats[index]
    answer, right, penalty = shake.answer_of(index), is_right(shake, index), lost(shake, index)
    return h.li(".outcome", data_right=str(right).lower())[
        h.span(".seat-name")[
            seat_icon(seat),
            h.span[match.name(index)],
            " ",
            icon("trophy") if right else None,
            h.strong(".seat-total")[f"+{earned(shake, index)}", f" −{penalty}" if penalty else ""],
        ],
        _answer(shake, answer) if answer else h.p(".soft")[_stand(match, index)],
    ]


def _stand(match: Match, seat: int) -> str:
    shake = match.shake
    if seat == shake.challenger:
        return "Made the challenge."
    if seat == shake.mover:
        return "Declared No Goal." if shake.ending is Ending.OBJECTION else "Moved last."
    return f"Sided {'with' if agrees_with_challenger(shake, seat) else 'against'} the challenger."


def _answer(shake: Shake, answer: Answer) -> Node:
    if answer.ruling is None:
        return h.p(".soft")["No Solution."]
    written = answer.solution + (f"={answer.goal}" if answer.goal else "")
    return [
        h.p(".outcome-maths")[maths(written, shake.rules)],
        h.p(".good" if answer.correct else ".problem")[
            icon("check" if answer.correct else "close"),
            " Right. " if answer.correct else " Wrong. ",
            answer.ruling.reason,
        ],
    ]


def ways_on(scene: Scene) -> Node:
    is_scored = scene.match.shake.ending is not Ending.STOPPED
    review = link_button("Review", "#/equations/review") if is_scored else None
    if not scene.match.is_over:
        roll = button(
            "Next shake", act("roll"), kind="primary", picture="cube", data_autofocus=True
        )
        return h.div(".dock-buttons")[review, roll]
    step = scene.next_step
    again = button(
        "Play again", act("play_again"), kind="plain" if step else "primary", data_autofocus=True
    )
    return [
        h.div(".dock-buttons")[review, link_button("New game", NEW_LINK), again],
        button(f"Move up to “{step.title}”", act("move_up"), kind="primary") if step else None,
    ]
