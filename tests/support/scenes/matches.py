"""Equations matches, from setting one up to its review."""

from tests.support.page import control

_ANY_CUBE = "css:#zone-resources button"
_GOAL = (_ANY_CUBE, "Set Goal")
_MOVE = (_ANY_CUBE, "Move to Permitted")
_SECOND_PERSON = "css:#player-1 .choice"
_TWO_PEOPLE = ("#/equations/new", _SECOND_PERSON, "Start")
_SIX_PLAYERS = ("#/equations/new", _SECOND_PERSON, *["Add a player"] * 4, "Start")
_WRITING = (*_TWO_PEOPLE, *_GOAL, "Never: Player 2", "I am Player")
_TOURNAMENT_TABLE = ("#/equations/new?rules=middle", _SECOND_PERSON, "Add a player", "Start")
_REVIEW = (
    *(*_TWO_PEOPLE, *_GOAL, *_MOVE, "Never: Player", "I am Player 2"),
    *(("draft", "7x(2+3)-4"), "Hand in", "Review"),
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
    "match-sides": (*_SIX_PLAYERS, *_GOAL, "Never: Player 3"),
    "match-cover": (*_TWO_PEOPLE, *_GOAL, "Never: Player 2"),
    "match-writing": (*_WRITING, ("draft", "2*(1+3)-√9")),
    "match-verdict": (*_WRITING, ("draft", "7x7"), "Hand in"),
    "match-picking": _TOURNAMENT_TABLE,
    "match-variations": (
        *_TOURNAMENT_TABLE,
        control("pick", "sideways"),
        control("pick", "0-wild"),
        "Colour exponent: red",
    ),
    "match-first-step": ("#/equations", "Easier game", "Hint"),
    "tutorial": ("#/equations/tutorial",),
    "review-turn": (*_REVIEW, "Next"),
    "review-end": (*_REVIEW, "Next", "Next"),
}
