"""The Goal in counters, and under it what has been built, so that they match one for one."""

import htpy as h
from htpy import Node

from swapsolve.equations.course.counters import Counter
from swapsolve.equations.course.lesson import colour_of
from swapsolve.web.ui.board import piece

#: On a grid with a counter every 10, and a little more room after each five.
_STEP, _AFTER_FIVE, _LEAST_COLUMNS = 10, 3, 8
_GOAL_Y, _BUILT_Y = 6, 19


@piece
def counters_view(goal: int, built: tuple[Counter, ...] | None, tone: str = "plain") -> Node:
    """Under the tone "wrong" the gaps and the extra counters stand out. The slate says it aloud."""
    row = built or ()
    made = sum(not counter.is_taken_away for counter in row)
    used = max(goal, len(row))
    margin = max(_x(_LEAST_COLUMNS - 1) - _x(used - 1), 0) / 2
    width = _x(used - 1) + 7
    return h.div("#counters", class_=f"counters is-{tone}", aria_hidden="true")[
        h.svg(viewBox=f"{-margin} 0 {width + 2 * margin} 26")[
            h.rect(".counters-goal", x=1, y="0.5", width=_x(goal - 1) + 5, height=11, rx="5.5"),
            [h.path(".counters-pair", d=f"M{_x(n)} 10v5") for n in range(min(goal, made))],
            [_dot(n, _GOAL_Y, "counter counter-goal") for n in range(goal)],
            [_dot(n, _BUILT_Y, "counter-gap") for n in range(made, goal)],
            [_built(n, counter, n >= goal) for n, counter in enumerate(row)],
        ]
    ]


def _built(place: int, counter: Counter, is_extra: bool) -> Node:
    classes = f"counter counter-{colour_of(counter.digit)}"
    if counter.is_taken_away:
        cross = f"M{_x(place) - 3} {_BUILT_Y - 3}l6 6m0-6l-6 6"
        return [_dot(place, _BUILT_Y, f"{classes} is-taken"), h.path(".counter-cross", d=cross)]
    return _dot(place, _BUILT_Y, f"{classes} is-extra" if is_extra else classes)


def _dot(place: int, y: int, classes: str) -> Node:
    return h.circle(class_=classes, cx=_x(place), cy=y, r=4)


def _x(place: int) -> int:
    return 7 + place * _STEP + place // 5 * _AFTER_FIVE
