"""A slide's position, large for the whiteboard or as a line for the plan."""

from htpy import Node, div, p, span

from swapsolve.balance.notation.reading import read_line
from swapsolve.balance.notation.writing import PLAIN
from swapsolve.balance.rules import game as balance
from swapsolve.classroom.lessons.demonstration import Cubes, Slide
from swapsolve.core.messages import _
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.mat import Mat
from swapsolve.shapes.rules import game as shapes
from swapsolve.web.balance.pieces import Style, equation_face, maths, plain_scale, working
from swapsolve.web.equations import cubes
from swapsolve.web.equations.mat import mat_view, zone_heading
from swapsolve.web.equations.maths import maths as expression
from swapsolve.web.shapes.pieces import card_board, equation_card, small_board, small_equation
from swapsolve.web.shapes.table.steps import steps_list
from swapsolve.web.ui.icons import icon

_MOST_LINES = 6


def large(slide: Slide) -> tuple[Node, Node]:
    """The table, and the working so far."""
    state = slide.state
    if isinstance(state, shapes.State):
        return _row(state), steps_list("step", state, False, _MOST_LINES)
    if isinstance(state, balance.State):
        return _scale(state, slide.slip), _working(state, slide.slip)
    return mat_view(Mat.of_position(state.position)), _written(state)


def small(slide: Slide) -> Node:
    """What a teacher with only the paper would draw."""
    state = slide.state
    if isinstance(state, shapes.State):
        equations = state.face_up if slide.is_new else ()
        return [small_board(state.board), map(small_equation, equations)]
    if isinstance(state, balance.State):
        style, scale = _style(state), state.position.scale
        sign = "≠" if state.position.waiting else "="
        line = f"{PLAIN.pan(scale.left)} {sign} {PLAIN.pan(scale.right)}"
        cards = map(PLAIN.balance, state.deal.cards if slide.is_new else ())
        return [[maths(text, style.shapes) for text in (line, *cards)], _slip(slide.slip)]
    return [_cube_rows(Mat.of_position(state.position)), _written(state)]


def _row(state: shapes.State) -> Node:
    made = state.last_step and state.last_step.move.swap
    lit = tuple(range(made.at, made.at + len(made.new))) if made else ()
    return div(".lesson-row", dir="ltr")[
        card_board(state.board, False, lit),
        div(".cluster.centred")[map(equation_card, state.face_up)],
    ]


def _style(state: balance.State) -> Style:
    return Style(state.deal.look, state.deal.look.has_shapes)


def _scale(state: balance.State, slip: str) -> Node:
    style, scale = _style(state), read_line(slip).balance if slip else state.position.scale
    lean = balance.lean(scale, state.deal) if slip or state.position.waiting else 0
    cards = [span(".equation-card")[equation_face(card, style)] for card in state.deal.cards]
    return div(".lesson-scale", dir="ltr")[
        plain_scale(scale, style, lean), div(".cluster.centred")[cards]
    ]


def _working(state: balance.State, slip: str) -> Node:
    return [working(enumerate(state.working), _style(state).shapes), _slip(slip)]


def _slip(line: str) -> Node:
    return line and p(".lesson-slip")[icon("help"), maths(line)]


def _written(state: Cubes) -> Node:
    if not state.written:
        return None if state.written is None else p(".problem")[_("There is no Solution.")]
    kind, sign, verdict = (
        (".good", "check", _("Correct")) if state.is_correct else (".problem", "close", _("Wrong"))
    )
    return p(kind)[expression(state.written), icon(sign), span(".unseen")[verdict]]


def _cube_rows(mat: Mat) -> Node:
    style = cubes.Style.of(mat.rules)
    return [
        span(f".cube-row.zone-{zone}")[
            zone_heading(zone),
            [cubes.cube_picture(mat.cubes[at], style) for at in mat.in_order(mat.zones[zone])]
            if zone is not Zone.GOAL
            else expression(mat.goal),
        ]
        for zone in reversed(Zone)
        if mat.zones[zone]
    ]
