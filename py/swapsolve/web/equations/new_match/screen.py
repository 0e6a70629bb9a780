"""The screen at #/equations/new. `?rules=…` or `?house=ID` opens it with those rules chosen."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import date
from math import ceil

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, ngettext, pgettext, sentences, series
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, compact
from swapsolve.equations.bots.levels import LEVELS, level_numbered
from swapsolve.equations.match.setup import (
    FEWEST_SEATS,
    LONGEST_NAME,
    MOST_MINUTES,
    MOST_SHAKES,
    Seat,
    Setup,
    check_setup,
    setup_from_json,
)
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
from swapsolve.web.equations.faces import seat_picture
from swapsolve.web.equations.house.shelf import editor_link, rule_sets
from swapsolve.web.equations.house.words import switched
from swapsolve.web.equations.new_match import switches
from swapsolve.web.equations.new_match.form import LINKED, Form, form_of, read_form
from swapsolve.web.equations.new_match.rule_cards import rule_cards
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act, on_typing
from swapsolve.web.ui.controls import (
    button,
    choices,
    field,
    fold,
    icon_button,
    link_button,
    stepper,
    switch,
)

#: The form as it was when a match was last started from it.
LAST_FORM = Setting("equations.setup", JsonObject())
_MINUTES_STEP = 5
_PLAYERS = {
    "person": pgettext("seat", "Person"),
    "team": pgettext("seat", "Team"),
    "computer": pgettext("seat", "Computer"),
}
_LENGTHS = {"shakes": _("A number of shakes"), "time": _("A time")}
_YEARS = {"this": _("This school year’s"), "next": _("Next year’s"), "both": _("Both years’")}
_TEAMS = _("Add up points in teams")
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
        self._change(form)
        # A reload must not put the link's rules back.
        self.app.set_link(NEW_LINK)

    def _change(self, form: Form) -> None:
        self.chosen, self.setup = form, form.setup(self.sets)
        self.fields["form"] = compact(form.to_json())

    def choose_rules(self, source: str) -> None:
        self._change(replace(self.chosen, source=source))

    def flip_rule(self, name: str) -> None:
        self._switch({name: not switches.is_on(self.setup.rules, name)})

    def choose_years(self, years: str) -> None:
        this, following = self._years()
        self._switch({this: years != "next", following: years != "this"})

    def _years(self) -> tuple[str, ...]:
        """This year's switch, and next year's."""
        is_odd = is_odd_year(date.fromisoformat(self.app.today()))
        return switches.YEARS if is_odd else switches.YEARS[::-1]

    def _switch(self, changes: dict[str, bool]) -> None:
        """One that is put back is forgotten, and so does not go on to the next rules chosen."""
        original = self.sets[self.chosen.source]
        kept = {name: on for name, on in self.chosen.switches.items() if name not in changes}
        kept |= {name: on for name, on in changes.items() if on != switches.is_on(original, name)}
        self._change(replace(self.chosen, switches=kept))

    def flip_hints(self) -> None:
        self._change(replace(self.chosen, hints=not self.chosen.hints))

    def flip_teams(self) -> None:
        self._change(replace(self.chosen, has_teams=not self.chosen.has_teams))

    def choose_length(self, length: str) -> None:
        self._change(replace(self.chosen, length=length))

    def set_shakes(self, shakes: int) -> None:
        self._change(replace(self.chosen, length="shakes", shakes=shakes))

    def set_minutes(self, minutes: int) -> None:
        """From a limit such as 12, the steps go to 10 and 15."""
        is_less = minutes * 60 < self.setup.last_start
        minutes += -minutes % _MINUTES_STEP if is_less else -(minutes % _MINUTES_STEP)
        self._change(replace(self.chosen, length="time", minutes=minutes))

    def add_seat(self) -> None:
        self._seat(len(self.chosen.seats), Seat())

    def remove_seat(self, index: int) -> None:
        self._seat(index)
        self.app.focus("add-seat")

    def choose_player(self, index: int, player: str) -> None:
        seat = self.chosen.seats[index]
        level = seat.level or LEVELS[0].number if player == "computer" else 0
        self._seat(index, seat._replace(level=level, shared=player == "team"))

    def choose_level(self, index: int, level: int) -> None:
        self._seat(index, self.chosen.seats[index]._replace(level=level))

    def type_name(self, index: int, name: str) -> None:
        self._seat(index, self.chosen.seats[index]._replace(name=name))

    def type_team(self, index: int, team: str) -> None:
        self._seat(index, self.chosen.seats[index]._replace(team=team))

    def _seat(self, index: int, *instead: Seat) -> None:
        seats = self.chosen.seats
        self._change(replace(self.chosen, seats=(*seats[:index], *instead, *seats[index + 1 :])))

    def start(self) -> None:
        begin_match(self, self.setup)
        form = replace(self.chosen, playing=rules_to_link(self.setup.rules))
        self.profile.set_setting(LAST_FORM, form.to_json())
        self.form.done()
        self.app.go(TABLE_LINK, replace=True)

    def view(self) -> Node:
        cards = rule_cards(self.sets, self.chosen.source, self.choose_rules)
        return h.div(".new-match")[
            h.div(".columns")[
                h.section(".panel.stack")[h.h2[_("Rules")], cards],
                h.div(".stack")[
                    h.section(".panel.stack")[h.h2[_("Players")], self._players()],
                    h.section(".panel")[self._length(), self._options()],
                ],
            ],
            h.div(".start-bar")[
                h.div(role="status")[_problem(self.setup) or self._unusual()],
                button(_("Start"), act(self.start), kind="primary", picture="play", id="start"),
            ],
        ]

    def _unusual(self) -> Node:
        """Switches that are left from an earlier match must not go unseen."""
        changed = switches.switched_from(self.sets[self.chosen.source], self.setup.rules)
        names = [name for name in changed if name not in switches.YEARS]
        unusual = [switched(switches.label_of(name), changed[name]) for name in names]
        unusual += [] if self.setup.hints else [switched(_("Hints"), False)]
        unusual += [switched(_TEAMS, True)] if any(one.team for one in self.setup.seats) else []
        return h.p("#switched.soft")[series(unusual)] if unusual else None

    def _players(self) -> Node:
        seats = self.chosen.seats
        is_full = len(seats) >= self.setup.rules.most_players
        add, note = act(self.add_seat), _("Players with the same team name score together.")
        return [
            h.ul(".seating")[[self._player(*numbered) for numbered in enumerate(seats)]],
            button(_("Add a player"), add, picture="plus", id="add-seat", disabled=is_full),
            switch(_TEAMS, self.chosen.has_teams, act(self.flip_teams), note=note)
            if self.chosen.has_teams or len(seats) > FEWEST_SEATS
            else None,
        ]

    def _player(self, index: int, seat: Seat) -> Node:
        number, called = index + 1, self.setup.name(index)
        typed = {f"name-{index}": seat.name, f"team-{index}": seat.team}
        name = field(
            _("Seat {number}: name", number=number),
            f"name-{index}",
            typed,
            on_typing(self.type_name, index),
            maxlength=LONGEST_NAME,
            placeholder=None if seat.name else called,
        )
        team = field(
            _("Seat {number}: team", number=number),
            f"team-{index}",
            typed,
            on_typing(self.type_team, index),
            maxlength=LONGEST_NAME,
            placeholder=_("No team"),
        )
        leave = icon_button("close", _("Remove {name}", name=called), act(self.remove_seat, index))
        player = "computer" if seat.is_computer else "team" if seat.shared else "person"
        who = _("Seat {number}: who plays", number=number)
        return h.li(f"#player-{index}.sitter")[
            h.div(".sitter-name")[
                seat_picture(seat),
                name,
                team if self.chosen.has_teams else None,
                leave if len(self.chosen.seats) > FEWEST_SEATS else None,
            ],
            choices(who, _PLAYERS, player, self.choose_player, index),
            self._levels(index, seat) if seat.is_computer else None,
        ]

    def _levels(self, index: int, seat: Seat) -> Node:
        label = _("Seat {number}: level", number=index + 1)
        levels: dict[int, Node] = {
            one.number: [seat_picture(Seat(level=one.number)), one.name] for one in LEVELS
        }
        return h.div(".sitter-levels")[
            choices(label, levels, seat.level, self.choose_level, index),
            h.p(".soft")[level_numbered(seat.level).blurb],
        ]

    def _length(self) -> Node:
        shakes, minutes = self.setup.shakes, ceil(self.setup.last_start / 60)
        kind = choices(_("Play for"), _LENGTHS, "shakes" if shakes else "time", self.choose_length)
        if shakes:
            summary = ngettext("Length: {count} shake", "Length: {count} shakes", shakes)
            amount = stepper(_("Shakes"), shakes, range(1, MOST_SHAKES + 1), self.set_shakes)
            return fold("length", summary, kind, amount)
        allowed = range(minutes % _MINUTES_STEP or _MINUTES_STEP, MOST_MINUTES + 1, _MINUTES_STEP)
        last = ceil(self.setup.last_play / 60)
        stop = ngettext("Play stops at {count} minute.", "Play stops at {count} minutes.", last)
        return fold(
            "length",
            ngettext("Length: {count} minute", "Length: {count} minutes", minutes),
            kind,
            stepper(_("Minutes"), minutes, allowed, self.set_minutes),
            h.p(".soft")[sentences(_("No shake starts after that."), stop if last else None)],
        )

    def _options(self) -> Node:
        rules, source = self.setup.rules, self.chosen.source
        names = switches.switches_of(rules)
        own = "" if source in READY_MADE or source == LINKED else source
        editor = editor_link(rules, own, self.profile)
        return [
            self._years_offered() if switches.YEARS[0] in names and rules.pick_variations else None,
            fold(
                "options",
                _("Hints, clocks and rules"),
                switch(_("Hints"), self.setup.hints, act(self.flip_hints)),
                [self._rule_switch(name) for name in names if name not in switches.YEARS],
                link_button(_("Change any other rule"), editor, kind="quiet", picture="settings"),
            ),
        ]

    def _rule_switch(self, name: str) -> Node:
        is_on, note = switches.is_on(self.setup.rules, name), _NOTES.get(name, "")
        return switch(switches.label_of(name), is_on, act(self.flip_rule, name), note=note)

    def _years_offered(self) -> Node:
        this, following = (switches.is_on(self.setup.rules, name) for name in self._years())
        chosen = {(True, True): "both", (True, False): "this", (False, True): "next"}
        label = _("Variations to pick from")
        return choices(label, _YEARS, chosen.get((this, following)), self.choose_years)


def _problem(setup: Setup) -> Node:
    try:
        check_setup(setup)
    except Refusal as problem:
        return h.p(".problem")[problem.reason]
    return None
