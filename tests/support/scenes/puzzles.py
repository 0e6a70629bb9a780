"""Equations puzzles."""

from tests.support.page import control

_ANY_CUBE = "css:#zone-resources button"
_LINKED_PUZZLE = "#/equations?goal=23&required=25&permitted=33x&resources=*-&challenge=never"
_CALL = "#/equations/puzzles/play?kind=call"
_ANSWER = ("Menu", control("show_answer"))

SCENES = {
    "puzzle-link": (_LINKED_PUZZLE, ("draft", "2*5-3"), "#hand-in"),
    "puzzle-working": (_LINKED_PUZZLE, ("draft", "2*5-3"), "#hand-in", control("show_working")),
    "puzzle-refused": (_LINKED_PUZZLE, "#hand-in"),
    "puzzle-solved": (_LINKED_PUZZLE, ("draft", "(2*5)-(3x3)"), "#hand-in"),
    "puzzle-hub": ("#/equations/puzzles",),
    "puzzle-first": ("#/equations/puzzles", "Play", "#hint"),
    "puzzle-call": (_CALL,),
    "puzzle-called": (_CALL, "#call-never"),
    "puzzle-safe": ("#/equations/daily?day=2020-03-01", _ANY_CUBE, "#to-required"),
    "puzzle-sets": ("#/equations/practice",),
    "puzzle-practice": ("#/equations/practice/base?puzzle=6",),
    "puzzle-answer": ("#/equations/practice/multiple-of?puzzle=6", *_ANSWER),
}
