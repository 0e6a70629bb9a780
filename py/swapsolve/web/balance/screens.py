"""The ways in to Balance: the course, daily and endless puzzles, and one’s own equation."""

from functools import partial
from itertools import islice

from htpy import Node, div, form, h2, nav, p

from swapsolve.balance.puzzles.course import CHAPTERS
from swapsolve.balance.solver.hints import own_deal
from swapsolve.core.messages import Words, _, ngettext, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route
from swapsolve.play.balance import modes
from swapsolve.play.balance.game import ENDLESS_LINK, link_to_equation
from swapsolve.play.endless import solved_at
from swapsolve.web.balance.pieces import maths
from swapsolve.web.balance.table import BalanceTable
from swapsolve.web.play.course_map import open_map
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, link_button, submit_button, tile

course_map = partial(open_map, course=modes.COURSE)
lesson = partial(BalanceTable, mode=modes.lesson)
daily = partial(BalanceTable, mode=modes.daily)
endless = partial(BalanceTable, mode=modes.endless)

_EXAMPLES = ("2x + 3 = 11", "3(y − 2) = y/2", "0.5n + 4 = 7", "y = x + 1; 2x + y = 7")
_RECENT = 5


def next_lesson(app: App, route: Route) -> Screen:
    """Where the course has got to. Once it is all solved, the endless puzzles."""
    waiting = modes.COURSE.next_for(app.profiles.current)
    link = modes.COURSE.link_to(waiting) if waiting else ENDLESS_LINK
    app.set_link(link)
    return (lesson if waiting else EndlessSkills)(app, Route.parse(link))


def linked_equation(app: App, route: Route) -> Screen:
    """An equation that can't be taken opens in the box, to be put right."""
    try:
        deal = own_deal(route.get("equation"), written=route.get("form").lower() == "written")
    except Refusal as refusal:
        return OwnEquationForm(app, route, refusal.reason)
    return BalanceTable(app, route, partial(modes.own_equation, deal=deal))


class EndlessSkills(Screen):
    title = _("Endless puzzles")

    def view(self) -> Node:
        return div(".stack")[
            p(".lead")[_("Pick something to practise.")],
            nav(".tiles", aria_label=_("Skills"))[
                [
                    tile(
                        pgettext("numbered", "{number}. {title}", number=number, title=each.title),
                        ngettext(
                            "{count} solved",
                            "{count} solved",
                            solved_at(self.profile, "balance", each.id),
                        ),
                        f"{ENDLESS_LINK}/{each.id}",
                        each.emblem,
                    )
                    for number, each in enumerate(CHAPTERS, 1)
                ]
            ],
        ]


class OwnEquationForm(Screen):
    title = _("Your own equation")

    def __init__(self, app: App, route: Route, problem: Words = "") -> None:
        super().__init__(app, route)
        self.problem = problem
        self.fields["equation"] = route.get("equation")

    def open(self) -> None:
        if not self.problem:
            self.form.keep("balance-equation")

    def solve(self, written: bool) -> None:
        deal = own_deal(self.fields["equation"], written=written)
        self.form.done()
        self.app.go(link_to_equation(deal))

    def refused(self, refusal: Refusal) -> None:
        self.problem = refusal.reason
        self.app.sound("wrong")
        self.app.say(refusal.reason)
        self.app.focus("field-equation")

    def view(self) -> Node:
        box = field(
            _("Type an equation from your homework"),
            "equation",
            self.fields,
            note=_("Any one letter can be the unknown. Put a semicolon between a pair."),
            dir="ltr",
            autocapitalize="off",
            autocorrect="off",
            data_autofocus=True,
            aria_invalid="true" if self.problem else None,
        )
        games = islice(self.profile.games.newest_first("balance"), _RECENT)
        recent = {game.link: str(game.deal.get("equation")) for game in games}
        examples = {link_to_equation(own_deal(text)): text for text in _EXAMPLES}
        return div(".stack.narrow.balance-own")[
            form(".panel.stack", act(self.solve, False))[
                box,
                self.problem and p("#problem.problem", role="alert")[self.problem],
                div(".cluster")[
                    submit_button(_("Solve it"), picture="scales"),
                    button(_("Write it, with no cards"), act(self.solve, True), picture="edit"),
                ],
            ],
            bool(recent) and _equations(_("Your last equations"), recent),
            _equations(_("Or try one of these"), examples),
        ]


def _equations(heading: Words, links: dict[str, str]) -> Node:
    buttons = (link_button(maths(text), link) for link, text in links.items())
    return [h2[heading], div(".cluster")[buttons]]
