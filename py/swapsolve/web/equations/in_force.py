"""The variations in force, each with its base, number or colour. A tap explains them."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, series
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.variation_picker import variations_explained
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.icons import icon

_KEPT_PLACE = Piece(h.div("#in-force.in-force"))


class InForce:
    def __init__(self, app: App) -> None:
        self._app = app
        self._chosen: tuple[str, ...] = ()

    def view(self, rules: RuleSet, *, keeps_place: bool = False) -> Piece | None:
        self._chosen = rules.variations
        if self._chosen:
            return _button(self._chosen, self.show_variations)
        return _KEPT_PLACE if keeps_place else None

    def show_variations(self) -> None:
        self._app.open_dialog(_("Variations in force"), lambda: variations_explained(self._chosen))


@piece
def _button(chosen: tuple[str, ...], explain: Callable[[], None]) -> Node:
    return h.button("#in-force.in-force", act(explain), type="button")[
        icon("help"), h.span[series(map(choice_title, chosen))]
    ]
