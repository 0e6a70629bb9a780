"""Equations matches, from setting one up to its review."""

from tests.support.page import control

_ANY_CUBE = "css:#zone-resources button"
_GOAL = (_ANY_CUBE, "#hand-in")
_MOVE = (_ANY_CUBE, "#to-permitted")
_NEVER = "#call-never"
_BEGIN = "css:[data-action=begin]"
_SECOND_PERSON = "css:#player-1 .choice"
_TWO_PEOPLE = ("#/equations/new", _SECOND_PERSON, "Start")
_SIX_PLAYERS = ("#/equations/new", _SECOND_PERSON, *["Add a player"] * 4, "Start")
_WRITING = (*_TWO_PEOPLE, *_GOAL, _NEVER, _BEGIN)
_TOURNAMENT_TABLE = ("#/equations/new?rules=middle", _SECOND_PERSON, "Add a player", "Start")
_REVIEW = (
    *(*_TWO_PEOPLE, *_GOAL, *_MOVE, _NEVER, _BEGIN),
    *(("draft", "7x(2+3)-4"), "#hand-in", "Review"),
)

SCENES = {
    "match-first": ("#/equations",),
    "match-new": (
        "#/equations/new",
        control("choose_rules", "elementary"),
        "Add a player",
        "Clocks",
    ),
    "match-six": (*_SIX_PLAYERS, *_GOAL, *_MOVE, _ANY_CUBE),
    "match-sides": (*_SIX_PLAYERS, *_GOAL, _NEVER, "#caller-2"),
    "match-cover": (*_TWO_PEOPLE, *_GOAL, _NEVER),
    "match-writing": (*_WRITING, ("draft", "2*(1+3)-√9")),
    "match-verdict": (*_WRITING, ("draft", "7x7"), "#hand-in"),
    "match-picking": _TOURNAMENT_TABLE,
    "match-variations": (
        *_TOURNAMENT_TABLE,
        control("pick", "sideways"),
        control("pick", "0-wild"),
        "Colour exponent: red",
    ),
    "match-first-step": ("#/equations", control("first_step"), "#hint"),
    "tutorial": ("#/equations/tutorial",),
    "review-turn": (*_REVIEW, "Next"),
    "review-end": (*_REVIEW, "Next", "Next"),
}
