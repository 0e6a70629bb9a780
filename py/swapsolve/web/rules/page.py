"""The rules on screen."""

from htpy import Node, div

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.rules.texts import RULES, RULES_NAMES
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import choices, link_button


class RulesPage(Screen):
    title = "Rules"

    def open(self) -> None:
        self.game = "shapes" if self.route.path == "rules" else self.route.last
        if self.game not in RULES:
            raise Refusal("There are no rules by that name.")

    def on_choose(self, game: str) -> None:
        self.game = game
        self.app.set_link(link_to(f"rules/{game}"))

    def view(self) -> Node:
        play = "#/equations" if self.game == "tournament" else f"#/{self.game}"
        return div(".stack.narrow")[
            choices("Game", RULES_NAMES, self.game, "choose"),
            div(".panel")[RULES[self.game].whole()],
            div(".cluster")[
                link_button("Play", play, kind="primary", picture="play"),
                link_button("Print", link_to("print/rules", game=self.game), picture="print"),
            ],
        ]
