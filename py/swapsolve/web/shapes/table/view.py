"""The parts that lie round the cards: the message, the tools, the steps and the score."""

from collections.abc import Sequence
from functools import cache, lru_cache

from htpy import Node, aside, button, div, h2, p, span, strong
from markupsafe import Markup

from swapsolve.shapes.rules.game import Move, State, write_move
from swapsolve.shapes.rules.names import row_name
from swapsolve.web.shapes.pieces import small_board
from swapsolve.web.shapes.table.steps import steps_list
from swapsolve.web.shapes.table.words import SCORE_NAMES, Message
from swapsolve.web.ui import controls
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.stencils import HOLE, Stencil, part

#: More would slow every tap; the menu shows them all.
STEPS_BESIDE_TABLE = 16


_TOOLS = Stencil(
    div("#tools.shapes-tools", role="group", aria_label="Tools", data_arrows=True)[HOLE]
)
_STEPS = Stencil(
    aside("#steps.shapes-working", aria_label="Steps", tabindex="0", data_later=True)[
        div[h2["Steps"], HOLE]
    ]
)
_SCORE = Stencil(
    p("#score.shapes-score", data_later=True)[span[HOLE, " ", strong[HOLE]], " ", HOLE]
)


def table_view(state: State, *parts: Node) -> Node:
    return _table(state.deal.match is not None).filled([part(each) for each in parts])


@cache
def _table(has_colours: bool) -> Stencil:
    return Stencil(div("#table", class_=["shapes-table", {"has-colours": has_colours}])[HOLE])


def message_view(
    message: Message, choices: Sequence[Move], hinted: Move | None, state: State, letters: bool
) -> Node:
    offer = message.offer and controls.button(message.offer[0], act(message.offer[1]), id="offer")
    buttons = [
        _choice(move, n, move == hinted, state.deal.is_rectangle, letters)
        for n, move in enumerate(choices)
    ]
    return _prompt(message.tone).filled(message.text, [offer, buttons])


@cache
def _prompt(tone: str) -> Stencil:
    return Stencil(div(f"#prompt.shapes-prompt.is-{tone}", data_arrows=True)[p[HOLE], HOLE])


@lru_cache(maxsize=32)
def tool(label: str, picture: str, action: str, enabled: bool = True, stage: int = 0) -> Markup:
    """A button of the row under the table. A hint's `stage` fills that many of its dots."""
    is_hint = action == "hint"
    return Markup(
        button(
            act(action, repeat=action in ("undo", "redo", "hint")),
            id=f"tool-{action}",
            type="button",
            class_=["shapes-tool", {f"is-hint stage-{stage}": is_hint}],
            disabled=not enabled,
        )[icon(picture), span[label]]
    )


def tools_view(tools: Sequence[Node]) -> Node:
    return _TOOLS.filled(tools)


def steps_view(state: State, letters: bool) -> Node:
    hidden = state.step_count + 1 - STEPS_BESIDE_TABLE
    earlier = _earlier(hidden) if hidden > 0 else None
    return _STEPS.filled([earlier, steps_list("step", state, letters, STEPS_BESIDE_TABLE)])


@lru_cache(maxsize=1)
def _earlier(steps: int) -> Markup:
    return Markup(controls.button(f"{steps} earlier", act("show_steps"), kind="quiet"))


def score_view(state: State, par: int | None) -> Node:
    return part(_SCORE.filled(SCORE_NAMES[state.deal.goal], str(state.score), _par(par)))


@lru_cache(maxsize=1)
def _par(par: int | None) -> Markup | None:
    return Markup(span["Par ", strong[par]]) if par else None


def _choice(move: Move, number: int, is_hinted: bool, has_directions: bool, letters: bool) -> Node:
    swap = move.swap
    direction = (" down" if swap.down else " along") if has_directions else ""
    return button(
        f"#choice-{number}",
        act("choose", write_move(move)),
        type="button",
        class_=["button shapes-choice", {"is-hinted": is_hinted}],
        aria_label=f"Make {row_name(swap.new, letters)}{direction}{', hint' if is_hinted else ''}",
    )[small_board(tuple(swap.new) if swap.down else swap.new, letters)]
