"""The rules on screen."""

from htpy import Node, div

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.rules.texts import RULES, RULES_NAMES
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import choices, link_button


class RulesPage(Screen):
    title = _("Rules")
    goes_back = True

    def open(self) -> None:
        self.game = "shapes" if self.route.path == "rules" else self.route.last
        if self.game not in RULES:
            raise Refusal(_("There are no rules by that name."))

    def choose(self, game: str) -> None:
        self.game = game
        self.app.set_link(link_to(f"rules/{game}"))

    def view(self) -> Node:
        text = RULES[self.game]
        return div(".stack.narrow")[
            choices(_("Game"), RULES_NAMES, self.game, self.choose),
            [div(".panel")[page] for page in text.pages()],
            div(".cluster")[
                link_button(_("Play"), text.play_link, kind="primary", picture="play"),
                link_button(_("Print"), link_to("print/rules", game=self.game), picture="print"),
            ],
        ]
