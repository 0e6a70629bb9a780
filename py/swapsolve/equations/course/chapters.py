"""The course. Stars are saved by a lesson's place in its chapter, and class codes by its place in
the course, so neither may change.
"""

from functools import cache

from swapsolve.core.messages import _
from swapsolve.equations.course.lesson import Chapter, Lesson, Point
from swapsolve.equations.puzzles.puzzle import Call, Puzzle
from swapsolve.equations.puzzles.words import call_name
from swapsolve.equations.rules.position import ZONE_NAMES, Position, Zone
from swapsolve.equations.rules.rulesets import DIVIDE, PLUS_MINUS, POWERS, TIMES

_SPARE = _("You need not use every cube.")
_THREE = _("Two signs join three numbers.")
_WHICH_SIGN = _("Which sign will help?")
_BRACKETS = _("Brackets say what to do first.")
_TIMES_FIRST = _("× and ÷ come before + and −.")
_SAFE = _("Keep the Goal possible, but more than one cube away.")
_WHOLE_MAT = tuple(Zone)

# A lesson is its point, its Goal, its answer and then its Resources.
# fmt: off
_MAKE = (
    Lesson(Point.EVERY_CUBE, "5", "2+3", "23+"),
    Lesson(Point.EVERY_CUBE, "4", "3+1", "13+"),
    Lesson(Point.EVERY_CUBE, "6", "4+2", "24+"),
    Lesson(Point.SPARE_CUBE, "5", "4+1", "124+", idea=_SPARE),
    Lesson(Point.SPARE_CUBE, "7", "4+3", "2346+", idea=_SPARE),
    Lesson(Point.SIGN, "3", "5-2", "25-", idea=_("The − cube takes away.")),
    Lesson(Point.SIGN, "4", "6-2", "126+-", idea=_WHICH_SIGN),
    Lesson(Point.EVERY_CUBE, "6", "3+2+1", "123++", idea=_THREE),
)
_REQUIRED = (
    Lesson(Point.REQUIRED, "5", "4+1", "123+", required="4"),
    Lesson(Point.REQUIRED, "6", "5+1", "245+", required="1"),
    Lesson(Point.REQUIRED, "3", "5-2", "125+", required="-"),
    Lesson(Point.REQUIRED, "4", "6-2", "123+-", required="6"),
    Lesson(Point.REQUIRED, "7", "4+2+1", "34++", required="12"),
)
_PERMITTED = (
    Lesson(Point.PERMITTED, "6", "4+2", required="4", permitted="23+"),
    Lesson(Point.PERMITTED, "8", "5+3", required="+", permitted="2345"),
    Lesson(Point.PERMITTED, "2", "5-3", required="5", permitted="13+-"),
    Lesson(Point.PERMITTED, "9", "4+3+2", required="2", permitted="345++"),
    Lesson(Point.PERMITTED, "4", "3+2-1", required="3-", permitted="125+",
           idea=_("Add first, and then take away.")),
)
_FORBIDDEN = (
    Lesson(Point.FORBIDDEN, "5", "3+2", permitted="123+", forbidden="4"),
    Lesson(Point.FORBIDDEN, "6", "4+2", permitted="234+", forbidden="3"),
    Lesson(Point.FORBIDDEN, "4", "5-1", permitted="135-", forbidden="+"),
    Lesson(Point.FORBIDDEN, "7", "4+2+1", required="2", permitted="14++", forbidden="5"),
    Lesson(Point.FORBIDDEN, "3", "5+2-4", required="4", permitted="25+-", forbidden="1"),
)
_CALL_NOW = _("Call Now if one more cube can make the Goal.")
_NOT_YET = _("If it takes two more cubes, it is too soon for Now.")
_NOW = (
    Lesson(Point.ONE_MORE, "5", "2+3", "136", required="2", permitted="+"),
    Lesson(Point.ONE_MORE, "4", "6-2", "1+-", permitted="26", idea=_WHICH_SIGN),
    Lesson(Point.ONE_MORE, "7", "4+2+1", "334", required="1", permitted="2++"),
    Lesson(Point.CALL_NOW, "6", "4+2", "25", required="4", permitted="+", idea=_CALL_NOW),
    Lesson(Point.CALL_NEITHER, "6", "4+2", "25+", required="4", idea=_NOT_YET),
    Lesson(Point.CALL_NEITHER, "8", "4+3+1", "34+", required="1", permitted="+", idea=_CALL_NOW),
    Lesson(Point.CALL_NOW, "3", "5-2", "4+-", permitted="25", idea=_CALL_NOW),
)
_NEVER = (
    Lesson(Point.CALL_NEVER, "9", "", "23", required="1", permitted="+"),
    Lesson(Point.CALL_NEVER, "5", "", "14", required="2", permitted="+", forbidden="3"),
    Lesson(Point.CALL_NOW, "4", "6-2", "16", required="2", permitted="-", forbidden="+"),
    Lesson(Point.CALL_NEVER, "3", "", "123", required="6", permitted="+", forbidden="-"),
    Lesson(Point.SAFE_MOVE, "5", "2+3", "236+", idea=_SAFE,
           safe={"6 forbidden": "2+3", "2 required": "2+3", "2 permitted": "2+3",
                 "3 required": "2+3", "3 permitted": "2+3", "6 permitted": "2+3",
                 "+ required": "2+3", "+ permitted": "2+3"}),
    Lesson(Point.SAFE_MOVE, "6", "4+2", "23+1", required="4", idea=_SAFE,
           safe={"3 forbidden": "4+2", "1 forbidden": "4+2", "3 permitted": "4+2",
                 "1 permitted": "4+2"},
           nows={"2 required": "4+2", "2 permitted": "4+2", "+ required": "4+2",
                 "+ permitted": "4+2"}),
    Lesson(Point.SAFE_MOVE, "4", "5-1", "12+-", permitted="5", idea=_SAFE,
           safe={"2 forbidden": "5-1", "+ forbidden": "5-1", "2 required": "5-2+1",
                 "2 permitted": "5-1", "+ required": "5-2+1", "+ permitted": "5-1"},
           nows={"1 required": "5-1", "1 permitted": "5-1", "- required": "5-1",
                 "- permitted": "5-1"}),
)
_TIMES = (
    Lesson(Point.SIGN, "6", "2x3", "23x"),
    Lesson(Point.SIGN, "8", "2x4", "24+x", idea=_WHICH_SIGN),
    Lesson(Point.SIGN, "12", "3x4", "345+x"),
    Lesson(Point.EVERY_CUBE, "7", "2x3+1", "123+x", idea=_TIMES_FIRST),
    Lesson(Point.BRACKETS, "9", "(1+2)x3", "123+x", idea=_BRACKETS),
    Lesson(Point.BRACKETS, "8", "(5-1)x2", "125-x", idea=_BRACKETS),
)
_DIVIDE = (
    Lesson(Point.SIGN, "3", "6/2", "26/"),
    Lesson(Point.SIGN, "4", "8/2", "28-/", idea=_WHICH_SIGN),
    Lesson(Point.EVERY_CUBE, "7", "8/2+3", "238+/", idea=_TIMES_FIRST),
    Lesson(Point.BRACKETS, "2", "(5+3)/4", "345+/", idea=_BRACKETS),
    Lesson(Point.REQUIRED, "6", "9/3x2", "239x", required="/"),
)
_ROOT = _("√9 is 3, because 3 × 3 is 9.")
_POWERS = (
    Lesson(Point.SIGN, "9", "3*2", "23*"),
    Lesson(Point.SIGN, "8", "2*3", "23x*", idea=_("The second number says how many to multiply.")),
    Lesson(Point.EVERY_CUBE, "17", "4*2+1", "124+*", idea=_("Powers come before the other signs.")),
    Lesson(Point.SIGN, "3", "√9", "9√", idea=_ROOT),
    Lesson(Point.EVERY_CUBE, "8", "√4+6", "46+√", idea=_ROOT),
    Lesson(Point.BRACKETS, "4", "√(9+7)", "79+√", idea=_BRACKETS),
    Lesson(Point.EVERY_CUBE, "2", "3√8", "38√",
           idea=_("A 3 before √ asks which number, multiplied three times over, makes it.")),
)

CHAPTERS = (
    Chapter("make", _("Make the Goal"), _("Tap the cubes, and then the tick."),
            "target", PLUS_MINUS, _MAKE),
    Chapter("required", ZONE_NAMES[Zone.REQUIRED], _("You must use every cube under the star."),
            "star", PLUS_MINUS, _REQUIRED),
    Chapter("permitted", ZONE_NAMES[Zone.PERMITTED], _("Use a Permitted cube only if it helps."),
            "check", PLUS_MINUS, _PERMITTED),
    Chapter("forbidden", ZONE_NAMES[Zone.FORBIDDEN], _("Nobody may use a Forbidden cube."),
            "never", PLUS_MINUS, _FORBIDDEN),
    Chapter("now", call_name(Call.NOW, PLUS_MINUS), _("Take just one cube from Resources."),
            "flag", PLUS_MINUS, _NOW, _WHOLE_MAT, calls=(Call.NOW, Call.NEITHER)),
    Chapter("never", PLUS_MINUS.never_label, _("Call Never if no cubes can make the Goal."),
            "people", PLUS_MINUS, _NEVER, _WHOLE_MAT, ends_in_match=True),
    Chapter("times", TIMES.title, _("2 × 3 is two groups of three."),
            "grid", TIMES, _TIMES, has_brackets=True),
    Chapter("divide", DIVIDE.title, _("6 ÷ 2 shares six between two."),
            "cards", DIVIDE, _DIVIDE, has_brackets=True),
    Chapter("powers", POWERS.title, _("The * cube makes a power: 3 * 2 is 3 × 3."),
            "cube", POWERS, _POWERS, has_counters=False, has_brackets=True),
)
# fmt: on

#: Every puzzle, as its chapter and its place there.
PLACES = [(chapter, place) for chapter in CHAPTERS for place in range(len(chapter.lessons))]


def lesson_of(puzzle: Puzzle) -> tuple[Chapter, Lesson] | None:
    """Where in the course a puzzle is, whether it came from the map or from a class code."""
    return _by_mat().get((puzzle.kind, puzzle.position))


@cache
def _by_mat() -> dict[tuple[str, Position], tuple[Chapter, Lesson]]:
    lessons = ((chapter, lesson) for chapter in CHAPTERS for lesson in chapter.lessons)
    puzzles = ((lesson.puzzle(chapter.rules), chapter, lesson) for chapter, lesson in lessons)
    return {(one.kind, one.position): (chapter, lesson) for one, chapter, lesson in puzzles}
