"""The parts of the review: the mat after a turn, its comment, every mark, and the Solutions."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, sentences
from swapsolve.equations.hints.review import Comment, Mark
from swapsolve.equations.hints.writing import cubes_used
from swapsolve.equations.match.shake import Answer
from swapsolve.equations.referee.ruling import sides_of
from swapsolve.equations.rules.position import Challenge
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.review import words
from swapsolve.play.equations.review.controller import ReviewController
from swapsolve.play.equations.words import ruled, who
from swapsolve.web.equations.mat import Touch, mat_summary, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.remark import Tone, remark
from swapsolve.web.equations.working import working_view
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.icons import icon

_ICONS = {
    Mark.ALLOWED_NOW: "warning",
    Mark.NOT_FOUND: "warning",
    Mark.WRONG_CALL: "close",
    Mark.UNKNOWN: "help",
}
_THINKING = _("Thinking…")


def mat(game: ReviewController) -> Node:
    turn, comment = game.review.turns[game.step], game.comments[game.step]
    mat = Mat.of_shake(turn.shake)
    lit = cubes_used(comment.solution if comment else "", turn.position, Challenge.NEVER, mat.zones)
    last = turn.placements[-1].cube if turn.placements else None
    return mat_view(mat, Touch(lit=lit, last_moved=last))


def comment_on_turn(game: ReviewController) -> Node:
    """It scrolls if it must, so that the buttons under it stay in sight."""
    label = _("About this turn")
    return h.div("#comment.review-remark", tabindex="0", role="region", aria_label=label)[
        _remark(game)
    ]


def _remark(game: ReviewController) -> Node:
    review, step, comment = game.review, game.step, game.comments[game.step]
    if comment is None:
        return remark("plain", _THINKING, "")
    missed = words.missed(game.match, review, step)
    is_open = comment.mark is Mark.UNKNOWN and game.is_thinking
    return remark(
        _tone(comment),
        _("Still thinking…") if is_open else words.heading(comment),
        words.explanation(review, step),
        comment.solution and maths(comment.solution, review.shake.rules),
        h.p(".review-missed")[icon("flag"), " ", missed] if missed else None,
    )


def _tone(comment: Comment | None) -> Tone:
    return (
        "bad" if comment and comment.is_slip else "good" if comment and comment.is_good else "plain"
    )


@piece
def _mark(comment: Comment | None, is_current: bool = False) -> Node:
    picture = comment and _ICONS.get(comment.mark, "check" if comment.is_good else "never")
    classes = ["review-mark", f"remark-{_tone(comment)}", "is-current" if is_current else ""]
    return h.span(class_=classes)[icon(picture) if picture else None]


def _steps(game: ReviewController) -> list[tuple[int, Comment | None]]:
    return list(enumerate(game.comments[: game.end + game.review.judges_ending]))


def track(game: ReviewController, list_turns: Callable[[], None]) -> Node:
    """Every mark at a glance. `turn_list` says the same in words."""
    return h.button(
        "#track.review-track", act(list_turns), type="button", aria_label=_("All turns")
    )[[_mark(comment, step == game.step) for step, comment in _steps(game)]]


def turn_list(game: ReviewController, choose: Callable[[int], None]) -> Node:
    def row(step: int, comment: Comment | None) -> Node:
        heading = words.heading(comment) if comment else _THINKING
        note = sentences(heading, words.missed(game.match, game.review, step))
        return h.button(".menu-item", act(choose, step), type="button")[
            _mark(comment), h.span[game.headline(step), " ", h.small[note]]
        ]

    return h.div(".menu", data_arrows=True)[[row(*each) for each in _steps(game)]]


def answers(game: ReviewController) -> Node:
    shake = game.review.shake
    return h.div(".scroller", tabindex="0", role="region", aria_label=_("Solutions"))[
        _remark(game) if game.review.judges_ending else None,
        h.ul(".outcomes")[[_answer(game, answer) for answer in shake.answers]],
        mat_summary(Mat.of_shake(shake)),
    ]


def _answer(game: ReviewController, answer: Answer) -> Node:
    shake, name, ruling = game.review.shake, h.strong[who(game.match, answer.seat)], answer.ruling
    if ruling is None:
        return h.li(".outcome")[name, h.p[_("No Solution.")]]
    side, reading = sides_of(answer.solution, shake.position)
    return h.li(".outcome")[
        name,
        h.p(".outcome-maths")[
            maths("=".join(filter(None, (side, answer.goal or reading))), shake.rules)
        ],
        working_view(ruling.grouping or side, shake.rules),
        h.p(".good" if ruling.correct else ".problem")[ruled(answer)],
    ]
