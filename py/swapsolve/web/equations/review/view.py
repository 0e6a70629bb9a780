"""The review: the mat as it was after one turn, or the Solutions that were written."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.equations.hints.review import Comment, Mark, Moment
from swapsolve.equations.hints.writing import cubes_used
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Answer, Ending, Shake
from swapsolve.equations.referee.ruling import solution_side
from swapsolve.equations.rules.position import Challenge
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.matches import RESULT_LINK
from swapsolve.play.equations.words import called, who
from swapsolve.web.equations.layout import table_layout
from swapsolve.web.equations.mat import Touch, mat_summary, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.remark import Tone, remark
from swapsolve.web.equations.review import words
from swapsolve.web.equations.working import working_view
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button
from swapsolve.web.ui.icons import icon

_ICONS = {
    Mark.SAFE: "check",
    Mark.ALLOWED_NOW: "warning",
    Mark.MADE_IMPOSSIBLE: "never",
    Mark.STILL_IMPOSSIBLE: "never",
    Mark.UNKNOWN: "help",
}


class Scene(NamedTuple):
    match: Match
    shake: Shake
    moments: Sequence[Moment]
    #: One for each moment; None while it is being judged.
    comments: Sequence[Comment | None]
    #: The moment shown. One past the last is the ending.
    step: int

    @property
    def is_ending(self) -> bool:
        return self.step == len(self.moments)

    @property
    def next_slip(self) -> int | None:
        later = enumerate(self.comments[self.step + 1 :], self.step + 1)
        return next((step for step, comment in later if comment and comment.is_slip), None)

    def headline(self, step: int) -> str:
        if step == len(self.moments):
            return str(called(replace(self.match, shake=self.shake)))
        return words.what_was_done(self.match, self.moments[step], is_goal=step == 0)


def review_view(scene: Scene) -> Node:
    place = "The end" if scene.is_ending else f"Turn {scene.step + 1} of {len(scene.moments)}"
    prompt = [h.p("#news.news")[place], h.h2("#to-do.to-do")[scene.headline(scene.step)]]
    stage = _answers(scene) if scene.is_ending else _mat(scene)
    said = None if scene.is_ending else h.div(".review-remark")[_remark(scene)]
    return table_layout(prompt, stage, [said, _track(scene), _buttons(scene)])


def _mat(scene: Scene) -> Node:
    moment, comment = scene.moments[scene.step], scene.comments[scene.step]
    mat = Mat.of_shake(moment.shake)
    solution = comment.solution if comment else ""
    lit = cubes_used(solution, moment.shake.position, Challenge.NEVER, mat.zones)
    last = moment.placements[-1].cube if moment.placements else None
    return mat_view(mat, Touch(lit=lit, last_moved=last))


def _tone(comment: Comment | None) -> Tone:
    if comment is None or comment.mark is Mark.UNKNOWN:
        return "plain"
    return "bad" if comment.is_slip else "good"


def _remark(scene: Scene) -> Node:
    moment, comment = scene.moments[scene.step], scene.comments[scene.step]
    if comment is None:
        return remark("plain", "Thinking…", "")
    missed = words.missed(scene.match, comment, moment)
    return remark(
        _tone(comment),
        words.heading(comment),
        words.explanation(comment, moment),
        comment.solution and maths(comment.solution, scene.shake.rules),
        h.p(".review-missed")[icon("flag"), " ", missed] if missed else None,
    )


def _mark(comment: Comment | None, is_current: bool = False) -> Node:
    return h.span(class_=["review-mark", f"remark-{_tone(comment)}", {"is-current": is_current}])[
        comment and icon(_ICONS[comment.mark])
    ]


def _track(scene: Scene) -> Node:
    """Every turn's mark at a glance. `turn_list` says the same in words."""
    marks = [_mark(comment, step == scene.step) for step, comment in enumerate(scene.comments)]
    return (
        h.button("#track.review-track", act("list"), type="button", aria_label="All turns")[marks]
        if marks
        else None
    )


def _buttons(scene: Scene) -> Node:
    slip = scene.next_slip
    back = act("step", -1, repeat=True)
    onward = button("Next", act("step", 1, repeat=True), kind="primary", id="next")
    done = link_button("Done", RESULT_LINK, kind="primary", id="done", data_autofocus=True)
    return h.div(".dock-buttons.review-buttons")[
        icon_button("back", "Turn before", back, id="before", disabled=scene.step == 0),
        button("Next slip", act("go", slip or 0), id="slip", disabled=slip is None),
        done if scene.is_ending else onward,
    ]


def turn_list(scene: Scene) -> Node:
    return h.div(".menu", data_arrows=True)[
        [
            h.button(".menu-item", act("go", step), type="button")[
                _mark(comment), h.span[scene.headline(step), " ", h.small[_in_brief(scene, step)]]
            ]
            for step, comment in enumerate(scene.comments)
        ]
    ]


def _in_brief(scene: Scene, step: int) -> str:
    comment = scene.comments[step]
    if comment is None:
        return "Thinking…"
    return f"{words.heading(comment)} {words.missed(scene.match, comment, scene.moments[step])}"


def _answers(scene: Scene) -> Node:
    shake = scene.shake
    return h.div(".scroller", tabindex="0", role="region", aria_label="Solutions")[
        h.ul(".outcomes")[[_answer(scene, answer) for answer in shake.answers]],
        _what_was_there(scene),
        mat_summary(Mat.of_shake(shake)),
    ]


def _answer(scene: Scene, answer: Answer) -> Node:
    rules, name, ruling = scene.shake.rules, who(scene.match, answer.seat), answer.ruling
    if ruling is None:
        return h.li(".outcome")[h.strong[f"{name} had no Solution."]]
    text = solution_side(answer.solution, scene.shake.position)
    return h.li(".outcome")[
        h.strong[f"{name} wrote", f", for a Goal of {answer.goal}," if answer.goal else None],
        h.p(".outcome-maths")[maths(text, rules)],
        working_view(ruling.grouping or text, rules),
        h.p(".good" if ruling.correct else ".problem")[
            "Right. " if ruling.correct else "Wrong. ", ruling.reason
        ],
    ]


def _what_was_there(scene: Scene) -> Node:
    """Where nobody wrote a right Solution, whether there was one to find."""
    shake, last = scene.shake, scene.comments[-1] if scene.comments else None
    if last is None or not shake.answers or any(answer.correct for answer in shake.answers):
        return None
    is_now = shake.ending is Ending.NOW
    if last.mark is Mark.ALLOWED_NOW or (last.solution and not last.is_slip and not is_now):
        return remark("plain", "There was a Solution:", "", maths(last.solution, shake.rules))
    if last.mark is Mark.UNKNOWN:
        return remark("plain", "Not known.", "I could not settle whether there was a Solution.")
    return remark("plain", "There was no Solution", "for a Now." if is_now else "to find.")
