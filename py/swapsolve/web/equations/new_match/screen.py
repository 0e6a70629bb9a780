"""The screen at #/equations/new. `?rules=…` opens it with those rules chosen."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read
from swapsolve.equations.match.setup import Setup, check_setup, setup_from_json, setup_to_json
from swapsolve.equations.rules.house_rules import setting_value, with_setting
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.play.equations.matches import (
    NEW_LINK,
    RESULT_LINK,
    TABLE_LINK,
    begin_match,
    first_setup,
)
from swapsolve.storage.profile import Setting
from swapsolve.web.equations.house.shelf import own_rules
from swapsolve.web.equations.new_match import changes
from swapsolve.web.equations.new_match.view import LINKED, new_match_view
from swapsolve.web.shell.screen import Screen

#: The profile's setting that keeps the form as it was left.
_FORM = Setting("equations.setup", JsonObject())
#: Kept with the form: the chosen rules, before the form's switches changed them.
_MADE_FROM = "made_from"
#: And whether they came by link, as they may share their name with the player's own.
_IS_LINKED = "is_linked"


class NewMatch(Screen):
    title = _("New game")
    parent = RESULT_LINK

    def open(self) -> None:
        saved = own_rules(self.profile)
        self.offered = READY_MADE | {f"house:{name}": rules for name, rules in saved.items()}
        self.setup = self._kept_form()
        if "rules" in self.route:
            self.setup = changes.under_rules(self.setup, rules_from_link(self.route.get("rules")))
            # The form is kept from here on, and a reload must not put the link's rules back.
            self.app.set_link(NEW_LINK)
        self.chosen = self._offer(self.setup.rules, exactly="rules" in self.route)
        self._change(self.setup)

    def _kept_form(self) -> Setup:
        """The form as it was left, with its house rules as they have been edited since."""
        form = self.profile.setting(_FORM)
        try:
            setup = setup_from_json(form)
            if form.get(_IS_LINKED):
                linked = rules_from_link(read(form, _MADE_FROM, str))
                # In front, so that it is found before an own set of the same name.
                self.offered = {LINKED: linked} | self.offered
                return setup
        except Refusal:
            return first_setup(self.profile)
        rules = self.offered.get(f"house:{setup.rules.title}")
        if rules is None or form.get(_MADE_FROM) == rules_to_link(rules):
            return setup
        return changes.under_rules(setup, rules)

    def _offer(self, rules: RuleSet, *, exactly: bool) -> str:
        """The key of the offered set that these rules were made from, added if there is none."""
        for key, offered in self.offered.items():
            if offered == rules or (not exactly and offered.title == rules.title):
                return key
        self.offered[LINKED] = rules
        return LINKED

    def view(self) -> Node:
        return new_match_view(self.setup, self.offered, self.chosen, self.fields)

    def _change(self, setup: Setup) -> None:
        self.setup = setup
        for index, seat in enumerate(setup.seats):
            self.fields |= {f"name-{index}": seat.name, f"team-{index}": seat.team}
        # A form that is half way to being right is not kept over one that was.
        with suppress(Refusal):
            check_setup(setup)
            made_from = rules_to_link(self.offered[self.chosen])
            source = {_MADE_FROM: made_from, _IS_LINKED: self.chosen == LINKED}
            self.profile.set_setting(_FORM, {**setup_to_json(setup), **source})

    def _change_rules(self, rules: RuleSet) -> None:
        self._change(replace(self.setup, rules=rules))

    def on_choose_rules(self, key: str) -> None:
        self.chosen = key
        self._change(changes.under_rules(self.setup, self.offered[key]))

    def on_flip_rule(self, path: str) -> None:
        rules = self.setup.rules
        self._change_rules(with_setting(rules, path, not setting_value(rules, path)))

    def on_flip_clocks(self) -> None:
        self._change_rules(changes.with_clocks_flipped(self.setup.rules, self.offered[self.chosen]))

    def on_flip_late_never(self) -> None:
        self._change_rules(changes.with_late_never_flipped(self.setup.rules))

    def on_flip_hints(self) -> None:
        self._change(replace(self.setup, hints=not self.setup.hints))

    def on_choose_length(self, kind: str) -> None:
        if kind == "shakes":
            self.on_set_shakes(str(self.setup.shakes or changes.USUAL_SHAKES))
        else:
            minutes = self.setup.rules.clocks.last_shake // 60
            self.on_set_minutes(str(minutes or changes.USUAL_MINUTES))

    def on_set_shakes(self, shakes: str) -> None:
        self._change(replace(self.setup, shakes=int(shakes)))

    def on_set_minutes(self, minutes: str) -> None:
        self._change(changes.for_minutes(self.setup, int(minutes)))

    def on_add_seat(self) -> None:
        self._change(changes.with_player(self.setup, len(self.setup.seats)))

    def on_remove_seat(self, index: str) -> None:
        self._change(changes.without_seat(self.setup, int(index)))
        self.app.focus("add-seat")

    def on_choose_player(self, index: str, kind: str) -> None:
        seat, is_computer, shared = self.setup.seats[int(index)], kind == "computer", kind == "team"
        if (seat.is_computer, seat.shared) != (is_computer, shared):
            self._change(changes.with_player(self.setup, int(index), int(is_computer), shared))

    def on_choose_level(self, index: str, level: str) -> None:
        self._change(changes.with_player(self.setup, int(index), int(level)))

    def on_name(self, index: str, name: str) -> None:
        seat = self.setup.seats[int(index)]
        self._change(changes.with_seat(self.setup, int(index), seat._replace(name=name)))

    def on_team(self, index: str, team: str) -> None:
        seat = self.setup.seats[int(index)]
        self._change(changes.with_seat(self.setup, int(index), seat._replace(team=team)))

    def on_start(self) -> None:
        begin_match(self, changes.tidied(self.setup))
        self.app.go(TABLE_LINK, replace=True)
