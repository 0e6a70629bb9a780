"""Every screen, in each state worth looking at, for the checks that run over all of them.

A scene is a link and the steps that follow it. A step is a label to tap (as Driver.find reads
it), "css:SELECTOR" to tap the first match, or a (field name, text) pair to type.
"""

import re
from pathlib import Path

_HAND_IN = (Path(__file__).parents[1] / "classroom/fixtures/hand-in-1.txt").read_text("utf-8")
_FIRST_NAMES = ("Ada", "Alan", "Emmy", "Srinivasa", "Sofia", "Katherine", "Leonhard")
_SURNAMES = ("Lovelace", "Ng", "Mirzakhani", "de la Cruz")
_CLASS = "\n".join(
    f"{first} {last}, {('Red', 'Blue', 'Green', 'Gold')[(row + column) % 4]}"
    for row, first in enumerate(_FIRST_NAMES)
    for column, last in enumerate(_SURNAMES)
)
_TOURNAMENT = ("#/class/list?for=tournament", ("names", _CLASS), "Save list")
_ANY_CUBE = "css:#zone-resources button"
_GOAL = (_ANY_CUBE, "Set Goal")
_MOVE = (_ANY_CUBE, "Move to Permitted")
_SECOND_PERSON = "css:#player-1 .choice"
_TWO_PEOPLE = ("#/equations/new", _SECOND_PERSON, "Start")
_SIX_PLAYERS = ("#/equations/new", _SECOND_PERSON, *["Add a player"] * 4, "Start")
_WRITING = (*_TWO_PEOPLE, *_GOAL, "Never: Player 2", "I am Player")
_TOURNAMENT_TABLE = ("#/equations/new?rules=middle", _SECOND_PERSON, "Add a player", "Start")
_LINKED_PUZZLE = "#/equations?goal=23&required=25&permitted=33x&resources=*-&challenge=never"
_REVIEW = (
    *(*_TWO_PEOPLE, *_GOAL, *_MOVE, "Never: Player", "I am Player 2"),
    *(("draft", "7x(2+3)-4"), "Hand in", "Review"),
)

SCENES = {
    "home": ("#/",),
    "menu": ("#/", "Menu"),
    "keys": ("#/", "Menu", "Keys"),
    "settings": ("#/settings",),
    "bad-link": ("#/nowhere",),
    "profiles": ("#/profiles", "New player", ("name", "Ada"), "Save", "change player"),
    "profile-editor": ("#/profiles", "Change Player"),
    "progress": ("#/progress",),
    "backup": ("#/backup",),
    # Shape Exchange
    "shapes-first": ("#/shapes",),
    "shapes-fits": (
        "#/shapes?row=SCTTCSSTCSTCCST&equations=SC=S,CS=C,TT=T,TC=C,T=CS",
        "Hint",
        "css:#equation-0",
    ),
    "shapes-forty": (f"#/shapes?row={'SCTTCSTD' * 5}&equations=SC=S,CS=C,TT=T,TC=C,CC=C,DD=S",),
    "shapes-colours": (
        "#/shapes?row=rSbCgT/gTrTbC/bSgSrC&equations=SC=S,TC=C,rb=g,gg=r&match=either",
        "css:[data-shape=S]",
        "css:#equation-0",
    ),
    "shapes-won": ("#/shapes?row=SC&equations=SC=S", "card 1", "card 2", "css:#equation-0"),
    "shapes-replay": (
        "#/shapes?row=SC&equations=SC=S",
        "card 1",
        "card 2",
        "css:#equation-0",
        "Replay",
    ),
    "shapes-new": ("#/shapes/new", "Draw Start", "Colours"),
    "shapes-deck": ("#/shapes/decks", "New deck", "square", "circle", "equals", "diamond", "Add"),
    "shapes-lab": ("#/shapes/lab?equations=SC=S,CS=C,TT=T,TC=C,CC=C",),
    "shapes-lab-reason": (
        "#/shapes/lab?equations=SC=S,CS=C,TT=T,TC=C,CC=C",
        "css:.lab-row.is-lost",
    ),
    "shapes-lab-score": ("#/shapes/lab?equations=TT=C,SC=C,CT=D", "circle, diamond: can’t"),
    "shapes-course": ("#/shapes/course",),
    "shapes-endless": ("#/shapes/endless",),
    # Equations
    "match-first": ("#/equations",),
    "match-new": ("#/equations/new", "Elementary", "Add a player", "Clocks"),
    "match-six": (*_SIX_PLAYERS, *_GOAL, *_MOVE, _ANY_CUBE),
    "match-sides": (*_SIX_PLAYERS, *_GOAL, "Never: Player 3"),
    "match-cover": (*_TWO_PEOPLE, *_GOAL, "Never: Player 2"),
    "match-writing": (*_WRITING, ("draft", "2*(1+3)-√9")),
    "match-verdict": (*_WRITING, ("draft", "7x7"), "Hand in"),
    "match-picking": _TOURNAMENT_TABLE,
    "match-variations": (*_TOURNAMENT_TABLE, "Sideways cube", "0 wild", "Colour exponent: red"),
    "match-first-step": ("#/equations", "Easier game", "Hint"),
    "puzzle-link": (_LINKED_PUZZLE, ("draft", "2*5-3"), "Check"),
    "puzzle-solved": (_LINKED_PUZZLE, ("draft", "(2*5)-(3x3)"), "Check"),
    "puzzle-hub": ("#/equations/puzzles",),
    "puzzle-first": ("#/equations/puzzles", "Play", "Hint"),
    "puzzle-call": ("#/equations/puzzles/play?kind=call",),
    "puzzle-safe": ("#/equations/daily?day=2020-03-01", _ANY_CUBE, "Move to Required"),
    "puzzle-sets": ("#/equations/practice",),
    "puzzle-practice": ("#/equations/practice/base?puzzle=6",),
    "tutorial": ("#/equations/tutorial",),
    "review-turn": (*_REVIEW, "Next"),
    "review-end": (*_REVIEW, "Next", "Next"),
    "desk": ("#/equations/desk",),
    "desk-full": (
        "#/equations/desk?goal=2^5-9&required=red:25&permitted=blue:33x&forbidden=black:7"
        "&resources=red:0011++- green:456^-x black:89√/&rules=middle&variation=exponent=red",
        "css:#fill-permitted",
    ),
    "desk-rules": ("#/equations/desk", "Rules"),
    "desk-check": (
        "#/equations/desk?goal=23&required=25&permitted=338x+√√&resources=*-14&step=check"
        "&variation=sideways&solution=3√8*(1+4s)-√(3x2*5)",
    ),
    "desk-ruling": (
        "#/equations/desk?goal=23&required=25&permitted=33x*&resources=-&step=check"
        "&solution=(2*5)-(3x3)",
        "Check",
    ),
    "house-list": ("#/equations/house?rules=times", "Save"),
    "house-editor": ("#/equations/house?rules=plus-minus", ("title", "")),
    "house-face": ("#/equations/house?rules=classic", "Change face 1"),
    # Classroom
    "teachers": ("#/teachers",),
    "class-new": ("#/class/new",),
    "class-picking": ("#/class/new", "Equations", "Pick them myself", "css:button.puzzle-card"),
    "class-code": ("#/class/code?code=C04J-52C",),
    "class-join": ("#/join", ("code", "c04j 52c")),
    "class-summary": ("#/join?code=C04J-52C", ("pupil", "Ada"), "Start", "Hint", "Back"),
    "class-results": ("#/class/assignments", ("codes", _HAND_IN), "Add codes"),
    "class-list": ("#/class/list", ("names", f"Class 7B\n{_CLASS}"), "css:.choice"),
    "class-register": (*_TOURNAMENT, "Start", "Alan Ng"),
    "class-round": (*_TOURNAMENT, "Start", "Draw round 1", ("score-0-1", "12")),
    "class-standings": (*_TOURNAMENT, "Start", "Draw round 1", "Standings"),
    "class-projector": (*_TOURNAMENT, "Start", "Draw round 1", "Projector"),
    # Paper and rules
    "rules-shapes": ("#/rules/shapes",),
    "rules-equations": ("#/rules/equations",),
    "rules-tournament": ("#/rules/tournament",),
    "print": ("#/print",),
    "print-cards": ("#/print/equation-cards?sides=both",),
    "print-mat": ("#/print/mat",),
    "print-labels": ("#/print/labels",),
    "print-scores": ("#/print/scores?rules=tournament",),
    "print-worksheet": ("#/print/worksheet", "Can it be won?"),
    "print-worksheet-cubes": ("#/print/worksheet?ink=black", "Equations", "All three kinds"),
}

#: Where random play starts: one link of each form. Pages with nothing to change are left out.
LINKS = sorted(
    {
        re.sub("=[^&]*", "", link): link
        for link, *_ in SCENES.values()
        if not link.startswith(("#/print/", "#/rules"))
    }.values()
)
#: What random play types into inputs.
TYPED = (
    *("", " ", "Ada", "Ada\nBo\nCy\nDi\nEd", "<b>x</b>", "=1+1", "é😀", "x" * 300),
    *("7", "12", "-1", "2+3", "(2*5)-(3x3)", "1/0", "9*(9*9)", "√", "((", "SCT", "SC=S,CS=C"),
)
