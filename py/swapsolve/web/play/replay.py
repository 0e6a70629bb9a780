"""The controls of any replay."""

from collections.abc import Callable

from htpy import Node, div, output

from swapsolve.core.messages import _
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button


def replay_controls(at: int, last: int, step: Callable[[int], None], *more: Node) -> Node:
    """`step` is called with −1 or 1."""
    back, on = (act(step, by, repeat=True) for by in (-1, 1))
    # At the end Next is not disabled, as it would then lose the keyboard's focus.
    ended = "true" if at == last else None
    return div(".cluster.centred")[
        icon_button("back", _("Step back"), back, id="replay-back", disabled=not at),
        output[_("{step} of {steps}", step=at, steps=last)],
        button(_("Next"), on, id="replay-on", kind="primary", aria_disabled=ended),
        more,
    ]
