"""Equations puzzles."""

_ANY_CUBE = "css:#zone-resources button"
_LINKED_PUZZLE = "#/equations?goal=23&required=25&permitted=33x&resources=*-&challenge=never"

SCENES = {
    "puzzle-link": (_LINKED_PUZZLE, ("draft", "2*5-3"), "Check"),
    "puzzle-solved": (_LINKED_PUZZLE, ("draft", "(2*5)-(3x3)"), "Check"),
    "puzzle-hub": ("#/equations/puzzles",),
    "puzzle-first": ("#/equations/puzzles", "Play", "Hint"),
    "puzzle-call": ("#/equations/puzzles/play?kind=call",),
    "puzzle-safe": ("#/equations/daily?day=2020-03-01", _ANY_CUBE, "Move to Required"),
    "puzzle-sets": ("#/equations/practice",),
    "puzzle-practice": ("#/equations/practice/base?puzzle=6",),
}
