"""The written lessons. Their ids are saved and linked to; a variation's lesson has its name.

A mat is "Goal | Required | Permitted | Resources | Forbidden".
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from swapsolve.core.messages import Message, _
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.rules.choices import variation_named, with_variations
from swapsolve.equations.rules.cubes import Cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import ELEMENTARY, JUNIOR, RuleSet
from swapsolve.equations.training.plan import Plan
from swapsolve.equations.training.worked_lesson import Claim, Remainder, Step, WorkedLesson

RIGHT, WRONG, NO_SOLUTION = Claim


def _mat(text: str, rules: RuleSet = ELEMENTARY) -> Position:
    def coloured(faces: str) -> Cubes:
        return tuple(next(one for one in rules.sides if one.face == face) for face in faces.strip())

    goal, *zones = text.split("|")
    required, permitted, resources, forbidden = map(coloured, [*zones, ""][:4])
    return Position(goal.strip(), required, permitted, resources, forbidden, rules)


def _goals() -> WorkedLesson:
    steps = (
        Step(
            _("Find a Solution first, then set its value. You may be called on your own Goal."),
            _mat("29 | | | 1479+-x"),
            RIGHT,
            "(4×7)+1",
        ),
        Step(
            _("The Goal spends its cubes. This one took the only ×, and nothing left can make it."),
            _mat("8×7 | | | 1239+-"),
            NO_SOLUTION,
        ),
        Step(
            _("With no brackets, each writer may group the Goal their own way."),
            _mat("2×3+4 | | | 3579+-"),
            RIGHT,
            "9+5=2×(3+4)",
        ),
        Step(
            _("Brackets leave just one value, so they give your opponents fewer ways in."),
            _mat("(2×3)+4 | | | 3579+-"),
            WRONG,
            "9+5",
        ),
    )
    return WorkedLesson(
        steps, Puzzle(PuzzleKind.WRITE, _mat("6×9−4 | | | 2358+x"), solution="(8+2)×3")
    )


def _traps() -> WorkedLesson:
    steps = (
        Step(
            _("Before you move, look for a Now. Here one more cube is not enough."),
            _mat("13 | 5+ | x | 2479"),
            NO_SOLUTION,
            challenge=Challenge.NOW,
        ),
        Step(
            _("Moving the 2 to Permitted looks harmless, but it gives away a Now."),
            _mat("13 | 5+ | x2 | 479"),
            RIGHT,
            "5+(2×4)",
            Challenge.NOW,
        ),
        Step(
            _("Forbidding the 4 instead leaves no Solution, so Impossible wins."),
            _mat("13 | 5+ | x | 279 | 4"),
            NO_SOLUTION,
        ),
        Step(
            _("To tempt a wrong call, require awkward cubes. A 0 and a × will swallow them."),
            _mat("5 | 97* | 0x | 58+"),
            RIGHT,
            "(0×(9^7))+5",
        ),
        Step(
            _("Bracket everything. An opponent may add brackets wherever you left them out."),
            _mat("10 | 23x | 4+ | 79"),
            WRONG,
            "2×3+4",
        ),
    )
    mat = _mat("6 | 98* | 0x+ | 367")
    return WorkedLesson(steps, Puzzle(PuzzleKind.CALL, mat, Challenge.NOW, "(0×(9^8))+6"))


def _cycles() -> WorkedLesson:
    mat = partial(_mat, rules=with_variations(JUNIOR, ["multiple-of=7"]))
    cycle = tuple(Remainder(f"2^{at}", 7, left) for at, left in enumerate((2, 4, 1, 2), 1))
    steps = (
        Step(
            _("Only the Goal’s remainder counts. List the powers’ remainders until they repeat."),
            mat("2^5 | 5+ | | 369"),
            RIGHT,
            "5+6",
            remainders=cycle,
        ),
        Step(
            _("This cycle has 3 steps, so divide the exponent by 3 and keep what is left."),
            mat("2^50 | 9- | | 357"),
            RIGHT,
            "9−5",
            remainders=(Remainder("50", 3, 2), Remainder("2^2", 7, 4), Remainder("2^50", 7, 4)),
        ),
        Step(
            _("Divide the exponent by the cycle’s length, never by 7. That would aim at 2."),
            mat("2^50 | 9- | | 357"),
            WRONG,
            "9−7",
            remainders=(Remainder("50", 7, 1), Remainder("2^1", 7, 2)),
        ),
        Step(
            _("Work a tower from the top. Powers of 5 repeat every 6 steps, so start with that."),
            mat("5^(7^48) | 3x | | 489"),
            RIGHT,
            "3×4",
            remainders=(
                Remainder("5^6", 7, 1),
                Remainder("7^48", 6, 1),
                Remainder("5^(7^48)", 7, 5),
            ),
        ),
    )
    return WorkedLesson(
        steps, Puzzle(PuzzleKind.WRITE, mat("3^(5^21) | 9x | | 267"), solution="9×6")
    )


class Topic(NamedTuple):
    title: Message
    lesson: Callable[[], WorkedLesson]
    #: What to drill afterwards.
    plan: Plan


TOPICS = {
    "goals": Topic(_("Setting Goals"), _goals, Plan()),
    "traps": Topic(_("Traps"), _traps, Plan(kind=PuzzleKind.CALL)),
    "cycles": Topic(
        _("Cycles of remainders"),
        _cycles,
        Plan.from_link({"rules": "junior", "variation": "multiple-of"}),
    ),
}

#: For each choice: a tip; then "mat : Solution" for the rule, the tip, a slip, and one to try.
_VARIATIONS: dict[str, tuple[Message, str, str, str, str]] = {
    "sideways": (
        _("Dividing by a sideways cube multiplies, so a ÷ can do the work of a ×."),
        "2 | 84 | x | 39 : 8×4s",
        "42 | 6/ | | 57 : 6÷7s",
        "3 | 6/ | | 2+ : 6÷2s",
        "72 | 9/ | 5 | 8- : 9÷8s",
    ),
    "upside-down": (
        _("Taking away an upside-down cube adds, so a − can do the work of a +."),
        "5 | 9+ | 4 | 27 : 9+4u",
        "15 | 8- | | 27 : 8−7u",
        "12 | 3x | 4 | 57 : 3u×4",
        "17 | 9- | 3 | 8x : 9−8u",
    ),
    "0-wild": (
        _("A 0 in the Goal is wild too. Write what it stands for on the Goal’s side."),
        "42 | 6x | 0 | 25 : 6×7w",
        "10 | 53 | x | 79 : 5×3=15w",
        "12 | 00 | + | 29 : 7w+5w",
        "20 | 7x | | 49 : 7×4=28w",
    ),
    "x-wild": (
        _("A wild × can be the sign that the roll lacks. Every × then means that sign."),
        "12 | 7x | 5 | 89 : 7+w5",
        "21 | 7xx | 9 | 58 : (7+w9)+w5",
        "11 | 7xx | 9 | 58 : (7+w9)−w5",
        "64 | 4x | 3 | 79 : 4^w3",
    ),
    "factorial": (
        _("You may put ! in the Goal too. Dividing factorials often leaves a small number."),
        "25 | 4+ | 1 | 78 : 4!+1",
        "17÷16 | 9+ | | 38 : 9+8=17!÷16!",
        "36 | 334 | ++ | 79 : (3!+3!)+4!",
        "30 | 5/ | 7 | 4- : 5!÷4",
    ),
    "multiple-operations": (
        _("One sign cube can join every digit, so a Now comes sooner than it looks."),
        "20 | 578 | + | 12 : 5+7+8",
        "24 | 23 | x | 49 : 2×3×4",
        "27 | 3x | | 57 : 3×3×3",
        "60 | 34 | 5 | 9x : 3×4×5",
    ),
    "three-operations": (
        _("Pad a short Solution: multiply by 1, or add 0."),
        "10 | 64+ | 3+ | 3- : ((6+4)+3)−3",
        "12 | 75+ | 1x | 0+ : ((7+5)×1)+0",
        "12 | 75+ | 1x | 0+ : 7+5",
        "6 | 93- | 1x | 08- : ((9−3)×1)−0",
    ),
    "remainder": (
        _("Divide by a larger number and the first is left whole. That uses up a spare cube."),
        "2 | 9/ | 7 | 56 : 9 rem 7",
        "3 | 38/ | | 56 : 3 rem 8",
        "3 | 38/ | | 56 : 8 rem 3",
        "6 | x/ | 58 | 47 : (5×4) rem 7",
    ),
    "two-digit": (
        _("Digits side by side need no sign, so count again before you call Impossible."),
        "19 | 12 | + | 57 : 12+7",
        "8 | 567 | / | 29 : 56÷7",
        "41 | 123 | / | 37 : 123÷3",
        "9 | 63 | 7 | 1/ : 63÷7",
    ),
    "lcm": (
        _("With no common factor but 1, you get the product. So a √ can do the work of a ×."),
        "12 | 4√ | 6 | 79 : 4 lcm 6",
        "35 | 5√ | | 27 : 5 lcm 7",
        "24 | 46√ | | 79 : 4 lcm 6",
        "18 | 6√ | 4 | 9- : 6 lcm 9",
    ),
    "gcf": (
        _("Neighbouring numbers always give 1, which is a handy way to use up cubes."),
        "3 | 69 | * | 57 : 6 gcf 9",
        "6 | 78* | + | 59 : (7 gcf 8)+5",
        "2 | 48* | | 57 : 4 gcf 8",
        "7 | 68* | + | 59 : (6 gcf 8)+5",
    ),
    "smallest-prime": (
        _("Use one × after another to climb from prime to prime."),
        "11 | 8x | | 35 : prime 8",
        "13 | 8x | x | 45 : prime prime 8",
        "7 | 7x | | 24 : prime 7",
        "37 | 4x | 8 | 5x : prime (4×8)",
    ),
    "factors": (
        _("Every prime has two factors, and the square of a prime has three."),
        "4 | 8x | | 35 : factors 8",
        "5 | 79x | x+ | 18 : (factors 7)+(factors 9)",
        "2 | 6x | | 89 : factors 6",
        "9 | 6x | 6 | 2x : factors (6×6)",
    ),
    "average": (
        _("It matters which two you average first, so bracket every average."),
        "5 | 46 | + | 39 : 4+6",
        "6 | 26+ | + | 18 : (2+6)+8",
        "6 | 26+ | + | 18 : 2+6+8",
        "7 | 9+ | 2 | 5x : 9+5",
    ),
    "percent": (
        _("Know the easy ones: 50% is a half, and 25% is a quarter."),
        "4 | 50 | √ | 78 : 50%8",
        "2 | 25√ | | 78 : 25%8",
        "4 | 58√ | | 37 : 5%8",
        "6 | 75 | √ | 18 : 75%8",
    ),
    "decimal-point": (
        _("Dividing by .5 doubles a number."),
        "10 | 25* | x | 47 : 2.5×4",
        "14 | 7* | / | 35 : 7÷.5",
        "14 | 7* | x/ | 35 : 7×.5",
        "12 | 8* | 15 | 7x : 1.5×8",
    ),
    "base=8": (
        _("Turn the Goal into base ten first, then work as usual."),
        "17 | 5x | 3 | 26 : 5×3",
        "30 | 4x | | 67 : 4×6",
        "30 | 5x | | 67 : 5×6",
        "25 | 7x | 5 | 34 : 7×3",
    ),
    "multiple-of=7": (
        _("Find the Goal’s remainder, then aim at any other number that has it too."),
        "5 | 3x | 4 | 89 : 3×4",
        "93 | 4+ | | 58 : 4+5",
        "12 | 3x | 4 | 89 : 3×4",
        "80 | 6x | 2 | 49 : 6×4",
    ),
    "exponent=red": (
        _("To raise a whole sum, put it in brackets."),
        "25 | 52 | | 79 : 5 exp 2",
        "49 | 4+ | 3 | 28 : (4+3) exp 2",
        "49 | 4+ | 3 | 28 : 4+3 exp 2",
        "64 | 4 | 3 | 9+ : 4 exp 3",
    ),
    "powers-of-base": (
        _("The power may be negative, so a 1 can be a tenth or a hundredth."),
        "70 | 7x | 1 | 48 : 7×1e1",
        "3÷10 | 3x | | 18 : 3×1e-1",
        "50 | 5x | 1 | 48 : 5×1e2",
        "92 | 8- | 1 | 5+ : 1e2−8",
    ),
}


def written_lesson(name: str) -> WorkedLesson | None:
    if name in TOPICS:
        return TOPICS[name].lesson()
    choice = next((one for one in _VARIATIONS if one.partition("=")[0] == name), None)
    return _of_variation(choice) if choice else None


def _of_variation(choice: str) -> WorkedLesson:
    variation, (tip, *lines) = variation_named(choice), _VARIATIONS[choice]
    rules = with_variations(Plan.of_variation(variation).rules, [choice])
    *shown, (mat, solution) = (
        (_mat(text, rules), written) for text, written in (line.split(" : ") for line in lines)
    )
    told = ((variation.explanation, RIGHT), (tip, RIGHT), (_("Watch for this slip."), WRONG))
    steps = tuple(
        Step(words, position, claim, written)
        for (words, claim), (position, written) in zip(told, shown, strict=True)
    )
    return WorkedLesson(steps, Puzzle(PuzzleKind.WRITE, mat, solution=solution))
