"""Draws the referee's desk."""

from collections.abc import Iterable
from dataclasses import replace

import htpy as h
from htpy import Node

from swapsolve.equations.referee.ruling import Ruling, solution_side
from swapsolve.equations.rules.cubes import Colour
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.rules.rule_forms import rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.equations.rules.variations import allowed_choices
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.play.equations.draft import Pad
from swapsolve.play.equations.speech import cube_name
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.mat import zone_box, zone_heading
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.palette import cube_button, palette
from swapsolve.web.equations.variation_picker import variation_picker
from swapsolve.web.equations.working import working_view
from swapsolve.web.equations.writing import Writing
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, switch

ORDER = (Zone.GOAL, Zone.REQUIRED, Zone.PERMITTED, Zone.RESOURCES, Zone.FORBIDDEN)
ANSWER_TITLES = {
    Verdict.SOLVED: "A Solution",
    Verdict.IMPOSSIBLE: "No Solution",
    Verdict.UNKNOWN: "Not settled",
}
LONG_SECONDS = 20


def next_zone(position: Position, active: Zone) -> Zone | None:
    """The next empty area to fill in. Forbidden changes no ruling, so it is left to choice."""
    later = ORDER[ORDER.index(active) + 1 : -1]
    return next((zone for zone in later if not position.cubes_in(zone)), None)


def entering(position: Position, active: Zone, colour: Colour | None, writing: Writing) -> Node:
    rules = position.rules
    onward = "Next" if next_zone(position, active) else "Done"
    colours = {other: other.title() for other in Colour}
    return h.div(".desk")[
        h.div(".desk-mat")[[_zone(position, zone, zone is active) for zone in ORDER]],
        h.div(".desk-tools")[
            choices("Colour", colours, colour, "colour") if colour else None,
            writing.keypad() if active is Zone.GOAL else None,
            palette(Style.of(rules), colour, "add"),
            h.div(".desk-actions")[
                button(_rules_label(rules), act("choose_rules"), picture="book"),
                button(onward, act("hand_in"), kind="primary", picture="next"),
            ],
        ],
    ]


def _rules_label(rules: RuleSet) -> Node:
    extras = len(rules.variations) + rules.open_now
    return [h.span(".unseen")["Rules: "], rules.title, f" +{extras}" if extras else None]


def _zone(position: Position, zone: Zone, is_active: bool) -> Node:
    picker = h.button(
        f"#fill-{zone}.desk-pick",
        act("zone", zone),
        type="button",
        aria_pressed=str(is_active).lower(),
    )[zone_heading(zone)]
    content = _goal(position) if zone is Zone.GOAL else _cubes(position, zone)
    prompt = h.span(".desk-prompt")["Tap faces to add them"] if is_active else None
    return zone_box(zone, "cube-row", data_arrows=True)[picker, content or prompt]


def _goal(position: Position) -> Node:
    return position.goal.strip() and h.span(".desk-goal")[maths(position.goal, position.rules)]


def _cubes(position: Position, zone: Zone) -> Node:
    style = Style.of(position.rules)
    return [
        cube_button(
            cube,
            style,
            act("remove", zone, place),
            f"Take {cube_name(cube)} off {zone.title()}",
            f"{zone}-{place}",
        )
        for place, cube in enumerate(position.cubes_in(zone))
    ]


def rules_picker(rules: RuleSet, own: Iterable[RuleSet]) -> Node:
    sets = [*READY_MADE.values(), *own]
    options = {rules_to_link(option): option.title for option in sets}
    plain = replace(rules, open_now=False, variations=())
    chosen = next(
        (one for one in sets if replace(one, open_now=False, variations=()) == plain), None
    )
    return h.div(".stack")[
        choices("Rule set", options, rules_to_link(chosen) if chosen else "", "rules"),
        switch(
            "Open Now", rules.open_now, act("open_now"), note="Now may take any number of cubes"
        ),
        h.h3["Variations"],
        variation_picker(allowed_choices(rules), "variation", rules.variations),
    ]


def checking(pad: Pad, writing: Writing, busy: bool) -> Node:
    names: dict[Challenge, Node] = {
        Challenge.NOW: "Now",
        Challenge.NEVER: pad.mat.rules.never_label,
        Challenge.FORCEOUT: "Forceout",
    }
    return h.div(".desk")[
        writing.mat(),
        h.div(".desk-tools")[
            choices("Challenge", names, pad.challenge, "challenge"),
            writing.keypad(),
            h.div(".desk-actions")[
                button("Mat", act("zone", Zone.GOAL), picture="edit", aria_label="Change the mat"),
                button("Looking…" if busy else "Find one", act("solve"), picture="hint"),
                button("Check", act("hand_in"), kind="primary", picture="check"),
            ],
        ],
    ]


def challenge_caution(position: Position, challenge: Challenge) -> Node:
    """Only a caution, as cubes that do not matter to the Solution may not have been entered."""
    reason = challenge is Challenge.NOW and position.why_not_now()
    return h.p(".soft")[f"On this mat Now could not be called. {reason}"] if reason else None


def ruled(text: str, ruling: Ruling, position: Position) -> Node:
    solution = solution_side(text, position)
    return h.div(".stack")[
        h.p(".desk-solution")[maths(solution, position.rules)],
        h.p(".good" if ruling.correct else ".problem")[ruling.reason],
        working_view(ruling.grouping or solution, position.rules),
    ]


def answered(answer: Answer, position: Position) -> Node:
    if solution := answer.solution:
        return h.div(".stack")[
            h.p(".desk-solution")[maths(solution, position.rules)],
            working_view(solution, position.rules),
        ]
    if answer.verdict is Verdict.IMPOSSIBLE:
        return h.p(".lead")["Every way to use these cubes has been ruled out."]
    return h.div(".stack")[
        h.p["Time ran out before a Solution was found or ruled out. There may still be one."],
        button(f"Look for {LONG_SECONDS} seconds", act("solve", LONG_SECONDS), picture="clock"),
    ]
