"""The lab: pick equations, and see which rows they can win."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.play.shapes import jobs
from swapsolve.play.shapes.links import NEW_GAME, link_to_lab
from swapsolve.play.shapes.saved import own_decks, read_deck
from swapsolve.shapes.rules.cards import BASIC_SHAPES, SHAPES, Equation
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.decks import BASIC, shape_deck
from swapsolve.shapes.rules.names import equation_name
from swapsolve.shapes.rules.notation import MAX_EQUATIONS, read_equation, read_row, write_equations
from swapsolve.shapes.solver.answer import Answer, Fixes, Survey, Verdict
from swapsolve.storage.profile import Setting
from swapsolve.web.shapes import lab_view
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, fold, menu_item, submit_button, switch

_CARDS = Setting("shapes.lab", write_equations(BASIC[:5]))


class Lab(Screen):
    title = _("Lab")
    parent = NEW_GAME
    goes_back = True

    def open(self) -> None:
        self.letters = self.app.preferences.letters
        self.survey: Survey | None = None
        self.fixes: Fixes | None = None
        self.studied: Answer | None = None
        self.cards = self._opening_cards()
        self.diamonds = self.route.get("shapes").upper() == SHAPES
        #: Cards from a link, a deck or a fix. They stay in sight when they are put down.
        self.brought = self.cards
        self._examine()
        self.form.keep("lab")
        if "row" in self.route:
            self.fields["row"] = self.route.get("row")
            self.study_own_row()

    @property
    def shapes(self) -> str:
        return SHAPES if self.diamonds else BASIC_SHAPES

    @property
    def link(self) -> str:
        return link_to_lab(self.cards, diamonds=self.diamonds)

    def view(self) -> Node:
        return h.div(".lab")[
            h.section(".panel.stack.lab-cards", aria_label=pgettext("cards", "Equations"))[
                self._picker()
            ],
            lab_view.verdict(self.survey, self.waiting("survey")),
            h.section(".panel.stack.lab-findings", aria_label=_("Findings"))[
                lab_view.findings(self.survey, self.fixes, self.letters, self.study, self.add_fix),
                self._own_row(),
            ],
        ]

    def menu(self) -> Node:
        return menu_item(_("Share these equations"), act(self.share_lab), "share")

    def toggle(self, text: str) -> None:
        card = read_equation(text)
        others = tuple(other for other in self.cards if other != card)
        if len(others) >= MAX_EQUATIONS:
            raise Refusal(_("The lab can hold {most} equations at most.", most=MAX_EQUATIONS))
        self._use(others if card in self.cards else (*others, card))

    def add_fix(self, text: str) -> None:
        card = read_equation(text)
        self.toggle(text)
        self.brought += (card,)
        self.app.say(_("Added {equation}.", equation=equation_name(card, self.letters)))

    def clear(self) -> None:
        self._use(())

    def flip_diamonds(self) -> None:
        self.diamonds = not self.diamonds
        self.brought = tuple(card for card in self.brought if not _has_diamond(card))
        self._use(tuple(card for card in self.cards if not _has_diamond(card)))

    def use_deck(self, name: str) -> None:
        self.brought = own_decks(self.profile).get(name, self.cards)
        self._use(self.brought)

    def study(self, row: str) -> None:
        deal = Deal(row, self.cards)
        self.studied = None
        self.ask(jobs.study, row, deal.equations, then=self._show_study, key="study")
        self.app.open_dialog(
            _("This row"), lambda: lab_view.study(deal, self.studied, self.letters)
        )

    def study_own_row(self) -> None:
        row = read_row(self.fields.get("row", ""))
        if not set(row) <= set(SHAPES):
            raise Refusal(_("The lab takes plain cards, with no colours."))
        self.study(row)

    def share_lab(self) -> None:
        self.app.share(_("Share these equations"), self.link)

    def _opening_cards(self) -> tuple[Equation, ...]:
        if "equations" in self.route:
            return read_deck(self.route.get("equations"))
        try:
            return read_deck(self.profile.setting(_CARDS))
        except Refusal:
            return read_deck(_CARDS.default)

    def _use(self, cards: tuple[Equation, ...]) -> None:
        self.cards = cards
        self._examine()
        self.profile.set_setting(_CARDS, write_equations(cards))
        self.app.set_link(self.link)

    def _examine(self) -> None:
        self.diamonds = self.diamonds or any(map(_has_diamond, self.cards))
        self.forget()
        # The last survey stays on show meanwhile, so that the page does not jump.
        self.fixes = None
        self.ask(jobs.survey, self.shapes, self.cards, then=self._show_survey, key="survey")

    def _show_survey(self, survey: Survey) -> None:
        self.survey = survey
        self.app.say(lab_view.VERDICTS[survey.every_row].text)
        if survey.every_row is Verdict.UNWINNABLE:
            self.ask(jobs.fixes, self.shapes, self.cards, survey, then=self._show_fixes)

    def _show_fixes(self, fixes: Fixes) -> None:
        self.fixes = fixes

    def _show_study(self, answer: Answer) -> None:
        self.studied = answer
        self.app.say(lab_view.outcome_words(answer))

    def _own_row(self) -> Node:
        note = _("T is a triangle, S a square, C a circle and D a diamond: SCTT")
        return h.form(".deck-form", act(self.study_own_row))[
            field(
                _("Your own row"),
                "row",
                self.fields,
                note=note,
                autocapitalize="characters",
                dir="ltr",
            ),
            submit_button(_("Try it"), kind="plain"),
        ]

    def _picker(self) -> Node:
        usual = shape_deck(fourth_shape=self.diamonds)
        extra = [
            card for card in shape_deck(True, self.diamonds) if card not in usual + self.brought
        ]
        picked = sum(card in self.cards for card in extra)
        decks = own_decks(self.profile)
        return [
            h.div(".lab-heading")[
                h.h2[_("Pick equations")],
                button(_("Clear"), act(self.clear), kind="quiet", picture="erase", id="lab-clear"),
            ],
            lab_view.toggles(
                list(dict.fromkeys(usual + self.brought)), self.cards, self.letters, self.toggle
            ),
            fold(
                "lab-more",
                _("More equations ({number} picked)", number=picked)
                if picked
                else _("More equations"),
                lab_view.toggles(extra, self.cards, self.letters, self.toggle),
                switch(
                    pgettext("variation", "Fourth shape"), self.diamonds, act(self.flip_diamonds)
                ),
                h.div(".cluster")[
                    (
                        button(
                            _("Use “{name}”", name=h.span(translate="no")[name]),
                            act(self.use_deck, name),
                            picture="cards",
                        )
                        for name in decks
                    )
                ],
            ),
        ]


def _has_diamond(card: Equation) -> bool:
    return "D" in card.left + card.right
