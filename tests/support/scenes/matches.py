"""Equations matches, from setting one up to its verdict."""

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
_LEAGUE_GOAL = (
    *_TOURNAMENT_TABLE,
    *(control("pick", choice) for choice in ("factorial", "0-wild", "powers-of-base")),
)
_LEAGUE_WRITING = (*_LEAGUE_GOAL, ("draft", "20"), "#hand-in", _NEVER, "#caller-1", _BEGIN)
_HAND = "[data-guide]"

SCENES = {
    "match-first": ("#/equations",),
    "match-six": (*_SIX_PLAYERS, *_GOAL, *_MOVE, _ANY_CUBE),
    "match-sides": (*_SIX_PLAYERS, *_GOAL, _NEVER, "#caller-2"),
    "match-cover": (*_TWO_PEOPLE, *_GOAL, _NEVER),
    "match-writing": (*_WRITING, ("draft", "2*(1+3)-√9")),
    "match-verdict": (*_WRITING, ("draft", "7x7"), "#hand-in"),
    "match-crowded": (*_TWO_PEOPLE, *_GOAL, *_MOVE * 5, _NEVER, _BEGIN),
    "match-picking": _TOURNAMENT_TABLE,
    "match-variations": (
        *_TOURNAMENT_TABLE,
        control("pick", "sideways"),
        control("pick", "0-wild"),
        "Colour exponent: red",
    ),
    "match-first-step": ("#/equations", control("first_step"), "#hint"),
    "match-refused": ("#/equations", "#hand-in"),
    "match-who-calls": (*_SIX_PLAYERS, *_GOAL, _NEVER),
    "match-illegal-goal": (*_LEAGUE_GOAL, ("draft", "123"), "#hand-in"),
    "match-in-force": (*_LEAGUE_GOAL, "#in-force"),
    "match-reading-goal": (*_LEAGUE_WRITING, "#read-goal"),
    "match-wild-keys": (*_LEAGUE_WRITING, control("show_meanings", "0")),
    "match-exponent": (*_LEAGUE_WRITING, ("draft", "1e4"), control("show_exponents")),
    "match-scores": (*_WRITING, "#give-up", "#menu", control("show_scores")),
    "tutorial": ("#/equations/tutorial",),
    "tutorial-question": ("#/equations/tutorial", *[_HAND] * 7, _NEVER),
    "tutorial-end": ("#/equations/tutorial", *[_HAND] * 16),
}
