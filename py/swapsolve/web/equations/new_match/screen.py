"""The screen at #/equations/new. `?rules=…` or `?house=ID` opens it with those rules chosen."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import date

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, series
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.core.saved import JsonObject, compact
from swapsolve.equations.match.setup import check_setup, setup_from_json
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, is_odd_year
from swapsolve.play.equations.matches import (
    NEW_LINK,
    RESULT_LINK,
    SLOT,
    TABLE_LINK,
    begin_match,
    first_setup,
)
from swapsolve.storage.profile import Setting
from swapsolve.web.equations.house.shelf import editor_link, rule_sets
from swapsolve.web.equations.house.words import switched
from swapsolve.web.equations.new_match import switches
from swapsolve.web.equations.new_match.form import LINKED, Filling, Form, form_of, read_form
from swapsolve.web.equations.new_match.length import Length
from swapsolve.web.equations.new_match.players import TEAMS, Players
from swapsolve.web.equations.new_match.rule_cards import rule_cards
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, fold, link_button, switch

#: The form as it was when a match was last started from it.
LAST_FORM = Setting("equations.setup", JsonObject())
_YEARS = {"this": _("This school year’s"), "next": _("Next year’s"), "both": _("Both years’")}
_NOTES = {"open_now": _("Now may take any number of cubes. It often ends a shake at once.")}


class NewMatch(Screen):
    title = _("New game")
    layout = "table"
    parent = RESULT_LINK

    def open(self) -> None:
        self.sets = rule_sets(self.profile)
        last = None
        if record := next(self.profile.games.newest_first(SLOT), None):
            with suppress(Refusal):
                last = setup_from_json(record.deal)
        self.fields["form"] = compact(self.profile.setting(LAST_FORM))
        self.form.keep("equations")
        form = form_of(last or first_setup(self.profile), self.sets)
        with suppress(Refusal):
            form = read_form(json.loads(self.fields["form"]), self.sets)
        if last and form.playing != (playing := rules_to_link(last.rules)):
            form = replace(form.under(last.rules, self.sets), playing=playing)
        if "rules" in self.route:
            form = form.under(rules_from_link(self.route.get("rules")), self.sets)
        elif "house" in self.route:
            form = replace(form, source=self.route.get("house"), switches={})
        if form.linked:
            self.sets[LINKED] = rules_from_link(form.linked)
        if form.source not in self.sets:
            self.app.notify(_("Those house rules are no longer here. Choose again."))
            form = replace(form, source=last.rules.name if last else Form.source)
        self.filling = Filling(form, self.sets, self.fields)
        self._players, self._length = Players(self.filling, self.app), Length(self.filling)
        # A reload must not put the link's rules back.
        self.app.set_link(NEW_LINK)

    def choose_rules(self, source: str) -> None:
        self.filling.change(replace(self.filling.form, source=source))

    def flip_rule(self, name: str) -> None:
        self._switch({name: not switches.is_on(self.filling.setup.rules, name)})

    def choose_years(self, years: str) -> None:
        this, following = self._years()
        self._switch({this: years != "next", following: years != "this"})

    def _years(self) -> tuple[str, ...]:
        """This year's switch, and next year's."""
        is_odd = is_odd_year(date.fromisoformat(self.app.today()))
        return switches.YEARS if is_odd else switches.YEARS[::-1]

    def _switch(self, changes: dict[str, bool]) -> None:
        """One that is put back is forgotten, and so does not go on to the next rules chosen."""
        form = self.filling.form
        original = self.sets[form.source]
        kept = {name: on for name, on in form.switches.items() if name not in changes}
        kept |= {name: on for name, on in changes.items() if on != switches.is_on(original, name)}
        self.filling.change(replace(form, switches=kept))

    def flip_hints(self) -> None:
        self.filling.change(replace(self.filling.form, hints=not self.filling.form.hints))

    def start(self) -> None:
        begin_match(self, self.filling.setup)
        form = replace(self.filling.form, playing=rules_to_link(self.filling.setup.rules))
        self.profile.set_setting(LAST_FORM, form.to_json())
        self.form.done()
        self.app.go(TABLE_LINK, replace=True)

    def view(self) -> Node:
        cards = rule_cards(self.sets, self.filling.form.source, self.choose_rules)
        refusal = or_refusal(check_setup, self.filling.setup)
        status = h.p(".problem")[refusal.reason] if refusal else self._unusual()
        return h.div(".new-match")[
            h.div(".columns")[
                h.section(".panel.stack")[h.h2[_("Rules")], cards],
                h.div(".stack")[
                    h.section(".panel.stack")[h.h2[_("Players")], self._players.view()],
                    h.section(".panel")[self._length.view(), self._options()],
                ],
            ],
            h.div(".start-bar")[
                h.div(role="status")[status],
                button(_("Start"), act(self.start), kind="primary", picture="play", id="start"),
            ],
        ]

    def _unusual(self) -> Node:
        """Switches that are left from an earlier match must not go unseen."""
        setup = self.filling.setup
        changed = switches.switched_from(self.sets[self.filling.form.source], setup.rules)
        names = [name for name in changed if name not in switches.YEARS]
        unusual = [switched(switches.label_of(name), changed[name]) for name in names]
        unusual += [] if setup.hints else [switched(_("Hints"), False)]
        unusual += [switched(TEAMS, True)] if any(one.team for one in setup.seats) else []
        return h.p("#switched.soft")[series(unusual)] if unusual else None

    def _options(self) -> Node:
        rules, source = self.filling.setup.rules, self.filling.form.source
        names = switches.switches_of(rules)
        own = "" if source in READY_MADE or source == LINKED else source
        editor = editor_link(rules, own, self.profile)
        return [
            self._years_offered() if switches.YEARS[0] in names and rules.pick_variations else None,
            fold(
                "options",
                _("Hints, clocks and rules"),
                switch(_("Hints"), self.filling.setup.hints, act(self.flip_hints)),
                [self._rule_switch(name) for name in names if name not in switches.YEARS],
                link_button(_("Change any other rule"), editor, kind="quiet", picture="settings"),
            ),
        ]

    def _rule_switch(self, name: str) -> Node:
        is_on, note = switches.is_on(self.filling.setup.rules, name), _NOTES.get(name, "")
        return switch(switches.label_of(name), is_on, act(self.flip_rule, name), note=note)

    def _years_offered(self) -> Node:
        this, following = (switches.is_on(self.filling.setup.rules, name) for name in self._years())
        chosen = {(True, True): "both", (True, False): "this", (False, True): "next"}
        label = _("Variations to pick from")
        return choices(label, _YEARS, chosen.get((this, following)), self.choose_years)
