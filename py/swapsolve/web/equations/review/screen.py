"""The screen at #/equations/review, and the table at which a shake is played on from a turn."""

from functools import partial

from htpy import Node, div, p

from swapsolve.core.messages import _
from swapsolve.equations.rules.position import position_to_link
from swapsolve.play.equations.replay import PLAY_ON_LINK, PlayOn
from swapsolve.play.equations.review.controller import ReviewController
from swapsolve.web.equations.in_force import InForce
from swapsolve.web.equations.layout import dock_buttons, prompt_lines, table_layout
from swapsolve.web.equations.review import view
from swapsolve.web.equations.table.screen import MatchTable
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.shell.sharing import share_panel
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.controls import button, icon_button, link_button, menu_item

_BEFORE = _("Turn before")


class ReviewScreen(Screen):
    layout = "table"

    def open(self) -> None:
        self.game = game = ReviewController(self)
        self.title = _("Review shake {number}", number=game.number)
        self.parent = game.way_back
        self.keys = (
            Key("ArrowLeft", _BEFORE, partial(game.step_by, -1)),
            Key("ArrowRight", _("Next turn"), partial(game.step_by, 1)),
            Key("Home", _("First turn"), partial(game.go, 0)),
            Key("End", _("The end"), partial(game.go, game.end)),
        )
        self._in_force = InForce(self.app)
        game.think()

    def hidden(self) -> None:
        self.forget()

    def shown(self) -> None:
        self.game.think()

    def view(self) -> Node:
        game = self.game
        place = _("Turn {number} of {turns}", number=game.step + 1, turns=game.end)
        lines = prompt_lines(_("The end") if game.is_ending else place, game.headline(game.step))
        stage = view.answers(game) if game.is_ending else view.mat(game)
        dock = [
            None if game.is_ending else view.comment_on_turn(game),
            view.track(game, self.list_turns) if game.end else None,
            self._buttons(),
        ]
        return table_layout([lines, self._in_force.view(game.match.shake.rules)], stage, dock)

    def _buttons(self) -> Node:
        game, slip = self.game, self.game.next_slip
        back, onward = (act(game.step_by, steps, repeat=True) for steps in (-1, 1))
        done = link_button(_("Done"), game.way_back, kind="primary", id="done", data_autofocus=True)
        return dock_buttons(
            icon_button("back", _BEFORE, back, id="before", disabled=game.step == 0),
            button(
                _("Play from here"), act(self.play_from_here), id="play-on", disabled=not game.end
            ),
            button(_("Next slip"), act(game.go, slip or 0), id="slip", disabled=slip is None),
            done if game.is_ending else button(_("Next"), onward, kind="primary", id="next"),
        )

    def toolbar(self) -> Node:
        return icon_button("share", _("Share this match"), act(self.share), id="share")

    def menu(self) -> Node:
        game = self.game
        return [
            menu_item(_("All turns"), act(self.list_turns), "list") if game.end else None,
            assign_item("equations", position_to_link(game.review.position(game.step)))
            if game.end
            else None,
            [
                menu_item(
                    _("Review shake {number}", number=one), {"href": game.link_to(one)}, "cube"
                )
                for one in range(1, game.shakes + 1)
                if one != game.number
            ],
        ]

    def list_turns(self) -> None:
        self.app.open_dialog(_("All turns"), lambda: view.turn_list(self.game, self.choose_turn))

    def choose_turn(self, step: int) -> None:
        self.app.close_dialog()
        self.game.go(step)

    def share(self) -> None:
        panel = div(".stack")[
            p("#link-holds")[_("The link holds the players’ names and their moves.")],
            share_panel(self.app.device, self.game.share_link(), self.app.copy),
        ]
        self.app.open_dialog(_("Share this match"), lambda: panel)

    def play_from_here(self) -> None:
        self.game.play_from_here()
        self.app.go(PLAY_ON_LINK)


play_on = partial(MatchTable, mode=PlayOn)
