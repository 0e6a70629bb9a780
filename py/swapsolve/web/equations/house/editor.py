"""The editor of one set of house rules. The link holds the rules that it starts from."""

import re
from dataclasses import replace

import htpy as h
from htpy import Node

from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.equations.rules.choices import allowed_choices, toggled
from swapsolve.equations.rules.cubes import Cube, Dice
from swapsolve.equations.rules.house_rules import (
    LONGEST_TITLE,
    MOST_CUBES_IN_A_SET,
    SETTINGS,
    Unplayable,
    check_form,
    check_playable,
    setting_value,
    with_setting,
)
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.play.equations.speech import cube_name
from swapsolve.storage.names import clean_name, unused_name
from swapsolve.storage.shelf import Kept
from swapsolve.storage.versions import id_from
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.house.shelf import HOUSE, HOUSE_RULES, editor_link, play_link
from swapsolve.web.equations.house.words import DICE_NAMES
from swapsolve.web.equations.palette import cube_button, palette
from swapsolve.web.equations.variation_picker import variation_switches
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act, on_typing
from swapsolve.web.ui.controls import button, field, fold, icon_button, stepper, switch

#: Numbers with too wide a range to step through.
_TYPED = tuple(path for path, setting in SETTINGS.items() if setting.most > 100)
_GROUPS = {
    _("The Goal"): ("goal_cubes", "goal_digits", "largest_goal", "illegal_goal_stands", "no_goal"),
    _("Solutions"): ("negatives", "fractions", "whole_powers", "order_of_operations"),
    _("Turns and challenges"): ("open_now", "bonus", "side_by_writing", "most_players"),
    _("Clocks (0 is off)"): tuple(path for path in SETTINGS if path.startswith("clocks.")),
    pgettext("scoring", "Points"): tuple(path for path in SETTINGS if path.startswith("points.")),
    _("For young players"): ("dots", "read_aloud", "kind_rolls"),
}
_PICKING = ("pick_variations", "odd_year", "even_year")
_SHARE = _("Share these rules")


class HouseEditor(Screen):
    title = _("House rules")
    parent = HOUSE
    goes_back = True
    #: All but what is typed, which stays in `fields` until it can be read.
    rules: RuleSet

    def open(self) -> None:
        self.shelf = self.profile.shelf(HOUSE_RULES)
        # Another player's address names none of this player's sets.
        is_own = self.route.get("by") == self.profile.id
        #: The saved set that this one will replace, if any.
        self.saved = self.shelf.find(self.route.get("saved")) if is_own else None
        self._change(rules_from_link(self.route.get("rules"), check_form))
        fresh = unused_name(str(_("Our rules")), self.shelf.by_name())
        self.fields["title"] = self.rules.own_title or (self.saved.name if self.saved else fresh)
        self.fields |= {path: _as_typed(self.rules, path) for path in _TYPED}
        if self.form.keep(f"house:{id_from(self.app.link)}"):
            self.rules = rules_from_link(self.fields["rules"], check_form)
            offer = (_("Discard them"), self.discard)
            self.app.notify(_("Your changes are still here, and not saved yet."), offer=offer)

    def discard(self) -> None:
        self.form.done()
        self.app.reopen()

    def typed(self, _text: str) -> None:
        """It is in `fields`. The redraw shows any problem with it."""

    def set_number(self, path: str, number: int) -> None:
        self._change(with_setting(self.rules, path, number))

    def flip(self, path: str) -> None:
        self._change(with_setting(self.rules, path, not setting_value(self.rules, path)))

    def toggle(self, choice: str) -> None:
        self._change(toggled(self.rules, choice))

    def set_count(self, group: int, number: int) -> None:
        self._change_dice(group, self.rules.dice[group]._replace(number=number))

    def choose_face(self, group: int, side: int) -> None:
        style, colour = Style.of(self.rules), self.rules.dice[group].colour
        self.app.open_dialog(
            _("What goes on this face?"), lambda: palette(style, colour, self.set_face, group, side)
        )

    def set_face(self, group: int, side: int, face: str) -> None:
        dice = self.rules.dice[group]
        faces = dice.faces[:side] + face + dice.faces[side + 1 :]
        self._change_dice(group, dice._replace(faces=faces))
        self.app.close_dialog()

    def save(self) -> None:
        name = self._store().name
        self.app.go(HOUSE, replace=True)
        self.app.confirm_saved(_("Saved {name}.", name=name))

    def play(self) -> None:
        self.app.go(play_link(self._store().id), replace=True)

    def share(self) -> None:
        self.app.share(_SHARE, editor_link(self._playable()))

    def _change_dice(self, group: int, changed: Dice) -> None:
        dice = self.rules.dice
        self._change(replace(self.rules, dice=(*dice[:group], changed, *dice[group + 1 :])))

    def _change(self, rules: RuleSet) -> None:
        self.rules = rules
        self.fields["rules"] = rules_to_link(rules)

    def _playable(self) -> RuleSet:
        """The rules with all that is typed, or a Refusal."""
        rules = replace(self.rules, own_title=clean_name(self.fields["title"]))
        for path in _TYPED:
            if self.fields[path] != _as_typed(rules, path):
                rules = with_setting(rules, path, _read_number(self.fields[path], path))
        check_playable(rules)
        return rules

    def _store(self) -> Kept[RuleSet]:
        """Under a name that takes nothing else's place. The same link saved twice is one set."""
        rules, named = self._playable(), self.shelf.by_name()
        same = (
            kept
            for kept in named.values()
            if replace(kept.value, own_title=rules.own_title) == rules
            and kept.name.startswith(rules.own_title)
        )
        saved = self.saved or next(same, None)
        others = [name for name, kept in named.items() if not saved or kept.id != saved.id]
        name = unused_name(rules.own_title, others)
        rules = replace(rules, own_title=name)
        with self.app.documents.together():
            kept = (
                self.shelf.update(saved, rules, name=name) if saved else self.shelf.add(name, rules)
            )
        self.form.done()
        return kept

    def toolbar(self) -> Node:
        return icon_button("share", _SHARE, act(self.share))

    def view(self) -> Node:
        typing, count = on_typing(self.typed), self.rules.cube_count
        groups = [
            fold(f"house-{number}", name, map(self._control, paths))
            for number, (name, paths) in enumerate(_GROUPS.items())
        ]
        return h.div(".stack.house")[
            h.div(".columns")[
                h.div(".stack")[
                    field(_("Name"), "title", self.fields, typing, maxlength=LONGEST_TITLE),
                    h.section(".panel.stack")[
                        h.h2[ngettext("{count} cube", "{count} cubes", count)],
                        h.p(".soft")[_("Tap a face to change it.")],
                        [self._dice(*numbered) for numbered in enumerate(self.rules.dice)],
                    ],
                ],
                h.div(".stack.house-groups")[groups, self._variations()],
            ],
            h.div(".house-actions")[
                h.div(role="status")[self._problem()],
                h.div(".cluster")[
                    button(_("Save"), act(self.save), picture="check"),
                    button(_("Save and play"), act(self.play), kind="primary", picture="play"),
                ],
            ],
        ]

    def _problem(self) -> Node:
        rules = or_refusal(self._playable)
        return h.p(".problem")[rules.reason] if isinstance(rules, Refusal) else None

    def _dice(self, group: int, dice: Dice) -> Node:
        def face(side: int, cube: Cube) -> Node:
            label = _("Change face {number}: {cube}", number=side + 1, cube=cube_name(cube))
            action = act(self.choose_face, group, side)
            return cube_button(cube, Style.of(self.rules), action, label, f"face-{group}-{side}")

        allowed = range(MOST_CUBES_IN_A_SET + 1)
        return h.div[
            stepper(DICE_NAMES[dice.colour], dice.number, allowed, self.set_count, group),
            h.div(".house-faces", data_arrows=True)[
                [face(side, Cube(shown, dice.colour)) for side, shown in enumerate(dice.faces)]
            ],
        ]

    def _variations(self) -> Node:
        rules, count = self.rules, len(self.rules.variations)
        if not allowed_choices(rules):
            return None
        some = ngettext("Variations ({count} on)", "Variations ({count} on)", count)
        return fold(
            "house-variations",
            some if count else _("Variations"),
            map(self._control, _PICKING),
            variation_switches(rules, self.toggle),
        )

    def _control(self, path: str) -> Node:
        setting, value, points = SETTINGS[path], setting_value(self.rules, path), self.rules.points
        if isinstance(value, bool):
            return switch(setting.label, value, act(self.flip, path))
        if path in _TYPED:
            typing = on_typing(self.typed)
            return field(setting.label, path, self.fields, typing, inputmode="numeric", maxlength=9)
        is_between = path == "points.agreeing"
        least, most = (points.wrong, points.right) if is_between else (setting.least, setting.most)
        return stepper(setting.label, value, range(least, most + 1), self.set_number, path)


def _as_typed(rules: RuleSet, path: str) -> str:
    return str(setting_value(rules, path) // SETTINGS[path].unit)


def _read_number(text: str, path: str) -> int:
    digits = re.sub(r"\s|[,'](?=\d{3})", "", ordinary(text)) or "0"
    if not re.fullmatch(r"\d{1,9}", digits):
        raise Unplayable(SETTINGS[path].limits)
    return int(digits) * SETTINGS[path].unit
