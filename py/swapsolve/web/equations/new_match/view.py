"""The new-match screen: rules, players and length, with the details folded away."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from swapsolve.core.route import link_to
from swapsolve.equations.bots.levels import LEVELS, level_numbered
from swapsolve.equations.match.setup import FEWEST_SEATS, LONGEST_NAME, MOST_SHAKES, Seat, Setup
from swapsolve.equations.rules.house_rules import SETTINGS, setting_value
from swapsolve.equations.rules.rule_forms import rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, STEPS, RuleSet
from swapsolve.web.equations.faces import seat_picture
from swapsolve.web.equations.new_match.changes import has_clocks
from swapsolve.web.ui.actions import act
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
from swapsolve.web.ui.wording import counted

_MINUTES = range(5, 121, 5)
#: The key of the rules that came by link, among those on offer.
LINKED = "link"
_ABOUT = {
    "plus-minus": "+ −  From age 6",
    "times": "+ − ×",
    "divide": "+ − × ÷",
    "powers": "+ − × ÷ * √",
    "classic": "The full game",
    "basic": "No variations or clocks",
    "junior": "Turned cubes, and towers",
    "elementary": "Whole powers and roots",
    "middle": "Any real value",
}
#: The points on which leagues differ.
_LEAGUE_SETTINGS = (
    "pick_variations",
    "order_of_operations",
    "bonus",
    "no_goal",
    "illegal_goal_stands",
    "side_by_writing",
)


def new_match_view(
    setup: Setup, offered: Mapping[str, RuleSet], chosen: str, fields: Mapping[str, str]
) -> Node:
    return h.form(".new-match.stack", act("start"))[
        h.div(".columns")[
            h.section(".panel.stack")[h.h2["Game"], _rule_sets(offered, chosen)],
            h.div(".stack")[
                h.section(".panel.stack")[h.h2["Players"], _players(setup, fields)],
                h.section(".panel")[
                    fold("length", f"Length: {_length_words(setup)}", _length(setup)),
                    fold("options", "Hints, clocks and rules", _options(setup)),
                    fold("teams", "Add up points in teams", _teams(setup, fields)),
                ],
            ],
        ],
        h.div(".start-bar")[button("Start", {"type": "submit"}, kind="primary", picture="play")],
    ]


def _source(key: str) -> str:
    return ", from a link" if key == LINKED else ""


def _rule_sets(offered: Mapping[str, RuleSet], chosen: str) -> Node:
    def group(label: str, keys: list[str]) -> Node:
        cards: dict[str, Node] = {
            key: [
                h.strong[str(offered[key].title).removeprefix(f"{label} ")],
                " ",
                h.small[_ABOUT.get(key, f"{offered[key].cube_count} cubes{_source(key)}")],
            ]
            for key in keys
        }
        return choices(label, cards, chosen, "choose_rules") if cards else None

    steps = [step.name for step in STEPS]
    return h.div(".rule-sets.stack")[
        group("Step by step", steps),
        group("Tournament", [name for name in READY_MADE if name not in steps]),
        group("House rules", [key for key in offered if key not in READY_MADE]),
        link_button("Make house rules", "#/equations/house", kind="quiet", picture="edit"),
    ]


def _players(setup: Setup, fields: Mapping[str, str]) -> Node:
    count, most = len(setup.seats), setup.rules.most_players
    return [
        h.p(".problem")[f"These rules are for at most {most} players."] if count > most else None,
        h.ul(".seating")[
            [
                _player(*numbered, fields, count > FEWEST_SEATS)
                for numbered in enumerate(setup.seats)
            ]
        ],
        button(
            "Add a player", act("add_seat"), picture="plus", id="add-seat", disabled=count >= most
        ),
    ]


def _player(index: int, seat: Seat, fields: Mapping[str, str], may_leave: bool) -> Node:
    place = f"Seat {index + 1}"
    kinds = {"person": "Person", "team": "Team", "computer": "Computer"}
    kind = "computer" if seat.is_computer else "team" if seat.shared else "person"
    name = field(
        f"{place}: name", f"name-{index}", fields, act("name", index), maxlength=LONGEST_NAME
    )
    leave = icon_button("close", f"Remove {seat.name}", act("remove_seat", index))
    return h.li(f"#player-{index}.sitter")[
        h.div(".sitter-name")[seat_picture(seat), name, leave if may_leave else None],
        choices(f"{place}: who plays", kinds, kind, "choose_player", index),
        _levels(index, seat) if seat.is_computer else None,
    ]


def _levels(index: int, seat: Seat) -> Node:
    levels: dict[int, Node] = {
        level.number: [h.small[str(level.number)], " ", level.name] for level in LEVELS
    }
    return h.div(".sitter-levels")[
        choices(f"Seat {index + 1}: level", levels, seat.level, "choose_level", index),
        h.p(".soft")[level_numbered(seat.level).blurb],
    ]


def _length_words(setup: Setup) -> str:
    if setup.shakes:
        return counted(setup.shakes, "shake")
    return f"{setup.last_start // 60} minutes"


def _length(setup: Setup) -> Node:
    kinds = {"shakes": "A number of shakes", "time": "A time"}
    chosen = choices("Play for", kinds, "shakes" if setup.shakes else "time", "choose_length")
    if setup.shakes:
        return [chosen, stepper("Shakes", setup.shakes, range(1, MOST_SHAKES + 1), "set_shakes")]
    stop = f" Play stops at {setup.last_play // 60} minutes." if setup.last_play else ""
    return [
        chosen,
        stepper("Minutes", setup.last_start // 60, _MINUTES, "set_minutes"),
        h.p(".soft")["No shake starts after that.", stop],
    ]


def _options(setup: Setup) -> Node:
    rules = setup.rules
    open_now = "Now may take any number of cubes. It often ends a shake at once."
    return [
        switch("Hints", setup.hints, act("flip_hints")),
        switch("Clocks", has_clocks(rules), act("flip_clocks")),
        switch("Open Now", rules.open_now, act("flip_rule", "open_now"), note=open_now),
        _league_settings(rules) if rules.division else None,
        link_button(
            "Change any other rule",
            link_to("equations/house", rules=rules_to_link(rules)),
            kind="quiet",
            picture="settings",
        ),
    ]


def _league_settings(rules: RuleSet) -> Node:
    late_never = f"{rules.never_label} in a forceout’s first minute"
    return [
        [
            switch(SETTINGS[path].label, setting_value(rules, path), act("flip_rule", path))
            for path in _LEAGUE_SETTINGS
        ],
        switch(late_never, rules.clocks.forceout_challenge > 0, act("flip_late_never")),
    ]


def _teams(setup: Setup, fields: Mapping[str, str]) -> Node:
    return [
        h.p(".soft")["Players with the same team name have their points added together."],
        [
            field(
                f"{seat.name}’s team",
                f"team-{index}",
                fields,
                act("team", index),
                maxlength=LONGEST_NAME,
            )
            for index, seat in enumerate(setup.seats)
        ],
    ]
