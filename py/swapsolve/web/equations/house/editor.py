"""The editor of one set of house rules. The link holds the draft, so a reload keeps it."""

import re
import unicodedata
from dataclasses import replace

from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.equations.rules.cubes import Dice
from swapsolve.equations.rules.house_rules import (
    SETTINGS,
    Unplayable,
    check_form,
    check_playable,
    setting_value,
    with_setting,
)
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.variations import toggled
from swapsolve.storage.names import clean_name, unused_name
from swapsolve.web.equations.house import view
from swapsolve.web.equations.house.shelf import HOUSE, editor_link, house_shelf
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button


class HouseEditor(Screen):
    title = "House rules"
    parent = HOUSE

    def open(self) -> None:
        self.rules = rules_from_link(self.route.get("rules"), check_form)
        #: The saved set that this one will replace, if any. Another player's address names none.
        is_own = self.route.get("by") == self.profile.id
        self.saved = house_shelf(self.profile).find(self.route.get("saved")) if is_own else None
        if not self.rules.own_title:
            taken = house_shelf(self.profile).by_name()
            name = self.saved.name if self.saved else unused_name("Our rules", taken)
            self.rules = replace(self.rules, own_title=name)
        self.fields["title"] = self.rules.own_title
        for path in view.TYPED:
            self.fields[path] = str(setting_value(self.rules, path) // SETTINGS[path].unit)
        #: Why what is typed in a field could not be taken, by the field's name.
        self._slips: dict[str, str] = {}

    def toolbar(self) -> Node:
        return icon_button("share", "Share these rules", act("share"))

    def view(self) -> Node:
        return view.editor(self.rules, self.fields, self._problem())

    def on_rename(self, text: str) -> None:
        try:
            self._change(replace(self.rules, own_title=clean_name(text)))
            self._slips.pop("title", None)
        except Refusal as slip:
            self._slips["title"] = str(slip)

    def on_type_number(self, path: str, text: str) -> None:
        setting = SETTINGS[path]
        digits = re.sub(r"\s|,(?=\d{3})", "", unicodedata.normalize("NFKC", text)) or "0"
        value = int(digits) * setting.unit if re.fullmatch("[0-9]{1,9}", digits) else -1
        if setting.least <= value <= setting.most:
            self._change(with_setting(self.rules, path, value))
            self._slips.pop(path, None)
        else:
            self._slips[path] = str(setting.limits)

    def on_set_number(self, path: str, number: str) -> None:
        self._change(with_setting(self.rules, path, int(number)))

    def on_switch(self, path: str) -> None:
        self._change(with_setting(self.rules, path, not setting_value(self.rules, path)))

    def on_variation(self, choice: str) -> None:
        self._change(toggled(self.rules, choice))

    def on_count(self, group: str, number: str) -> None:
        self._change_dice(int(group), self.rules.dice[int(group)]._replace(number=int(number)))

    def on_choose_face(self, group: str, side: str) -> None:
        self.app.open_dialog(
            "What goes on this face?", lambda: view.face_picker(self.rules, int(group), int(side))
        )

    def on_set_face(self, group: str, side: str, face: str) -> None:
        dice = self.rules.dice[int(group)]
        faces = dice.faces[: int(side)] + face + dice.faces[int(side) + 1 :]
        self._change_dice(int(group), dice._replace(faces=faces))
        self.app.close_dialog()

    def on_save(self) -> None:
        self._save()
        self.app.go(HOUSE)
        self.app.confirm_saved(f"“{self.rules.own_title}” saved.")

    def on_play(self) -> None:
        self._save()
        self.app.go(link_to("equations/new", rules=rules_to_link(self.rules)))

    def on_share(self) -> None:
        link = link_to("equations/house", rules=rules_to_link(self._playable()))
        self.app.share("Share these rules", link)

    def _save(self) -> None:
        """Save under a name that takes nothing else's place."""
        rules, shelf = self._playable(), house_shelf(self.profile)
        named = shelf.by_name()
        same = (
            kept
            for kept in named.values()
            if replace(kept.value, own_title=rules.own_title) == rules
            and kept.name.startswith(rules.own_title)
        )
        saved = self.saved or next(same, None)
        others = [name for name, kept in named.items() if not saved or kept.id != saved.id]
        rules = replace(rules, own_title=unused_name(rules.own_title, others))
        with self.app.documents.together():
            title = rules.own_title
            saved = shelf.update(saved, rules, name=title) if saved else shelf.add(title, rules)
        self.saved, self.fields["title"] = saved, rules.own_title
        self._change(rules)

    def _change_dice(self, group: int, changed: Dice) -> None:
        dice = self.rules.dice
        self._change(replace(self.rules, dice=(*dice[:group], changed, *dice[group + 1 :])))

    def _change(self, rules: RuleSet) -> None:
        check_form(rules)
        self.rules = rules
        self.app.set_link(editor_link(rules, self.saved.id if self.saved else "", self.profile))

    def _playable(self) -> RuleSet:
        for slip in self._slips.values():
            raise Unplayable(slip)
        check_playable(self.rules)
        return self.rules

    def _problem(self) -> str:
        try:
            self._playable()
        except Unplayable as problem:
            return str(problem)
        return ""
