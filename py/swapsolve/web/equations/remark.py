"""The card on which a coach's remark is made."""

from typing import Literal

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words
from swapsolve.web.ui.icons import icon

Tone = Literal["good", "bad", "plain"]
_ICONS = {"good": "check", "bad": "close", "plain": "hint"}


def remark(
    tone: Tone, heading: Words, text: Words, mathematics: Node = None, more: Node = None
) -> Node:
    return h.div(f"#remark.remark.remark-{tone}")[
        h.p[h.strong[icon(_ICONS[tone]), " ", heading], " ", text],
        h.p(".remark-maths")[mathematics] if mathematics else None,
        more,
    ]
