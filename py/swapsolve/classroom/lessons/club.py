"""Three lessons that start an Equations club, under the Classic rules."""

from swapsolve.classroom.lessons.demonstration import Step, mat
from swapsolve.classroom.lessons.lesson import (
    BOARD,
    EXIT,
    PLAY,
    PUZZLES,
    START,
    TALK,
    LessonPlan,
    Part,
    Pitfall,
    Question,
    Unit,
)
from swapsolve.core.messages import _

_SHOW = _("Step through the demonstration. Pupils write each Solution down before you show one.")
_ASK = _("Ask the questions below, with a mat from one of the tables if you can.")

_MAKING = LessonPlan(
    id="goal",
    title=_("Make the Goal"),
    aim=_("Pupils write a Solution that uses every Required cube and no Forbidden one."),
    code="CF7V-8JP",
    parts=(
        Part(
            5,
            START,
            _(
                "Write {cubes}. Using each at most once, how many ways can the club make 6?",
                cubes="1  2  3  4  7  +  −  ×",
            ),
        ),
        Part(8, BOARD, _SHOW),
        Part(
            12,
            PUZZLES,
            _("One Solution wins each puzzle. Ask those who are quick to find a second."),
        ),
        Part(
            10,
            PLAY,
            _(
                "In threes, with cubes or paper, and no scores. One sets a Goal. Each in turn "
                "moves a cube, and shows a Solution that still works."
            ),
        ),
        Part(5, TALK, _ASK),
        EXIT,
    ),
    demonstration=(
        Step(
            _("The Goal is 6. Make it from two or more of these cubes."),
            deal=mat("6", resources="red:13- blue:2x green:4 black:7+"),
        ),
        Step(
            _("Here is one Solution. Signs need cubes too, but brackets are free."), ("never 2×3",)
        ),
        Step(_("A Forbidden cube can’t be used. Find a Solution without the 3."), ("3 forbidden",)),
        Step(_("This works."), ("never 2+4",)),
        Step(_("A Required cube must be used. Does that Solution still work?"), ("7 required",)),
        Step(_("No. It makes 6, but it leaves out the 7."), ("never 2+4",)),
        Step(
            _("This one uses it. A Permitted cube, like the 1, may be used or left."),
            ("1 permitted", "never 7−1"),
        ),
    ),
    questions=(
        Question(
            _("Which cube do you look at first?"),
            _("A Required one. Every Solution has to be built round it."),
        ),
        Question(
            _("You have a Solution, and then a 0 and a + become Required. Is it spoilt?"),
            _("No: add 0. Ask what else changes nothing, such as multiplying by 1."),
        ),
        Question(
            _("One 7 is Forbidden. May you use another 7?"),
            _("Yes. It is the cube that is Forbidden, not the number."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Making the Goal, but leaving out a Required cube."),
            _("Touch each Required cube, and find it in the Solution."),
        ),
        Pitfall(
            _("Using one cube twice, or a sign that is not there."),
            _("Build the Solution with the cubes before writing it."),
        ),
        Pitfall(
            _("Putting 1 and 2 together as 12."),
            _("Only the Goal may do that. In a Solution, each number is one cube."),
        ),
    ),
    exit_question=Step(
        _("Write a Solution."),
        deal=mat(
            "8",
            required="red:-",
            permitted="blue:2",
            forbidden="red:1",
            resources="green:6 black:9 blue:x red:23",
        ),
    ),
    exit_answer=Step(
        _("Here is one. Check theirs for the minus, and for the Forbidden 1."), ("never (6−2)×2",)
    ),
)

_CHALLENGING = LessonPlan(
    id="challenge",
    title=_("Now or Never"),
    aim=_("Pupils judge when a Now or a Never would win, and back it with a Solution or a reason."),
    code="CH6K-9M1",
    parts=(
        Part(
            4,
            START,
            _(
                "Ask: “Can 2, 4, 6, + and × make 15? How can you be sure without trying "
                "everything?”"
            ),
        ),
        Part(9, BOARD, _SHOW),
        Part(
            10,
            PUZZLES,
            _(
                "Each puzzle allows one try. Pupils write their Solution or their reason before "
                "they tap."
            ),
        ),
        Part(
            12,
            PLAY,
            _(
                "Play whole shakes in threes. After each move, everyone but the mover says “Now”, "
                "“Never” or “Play on”."
            ),
        ),
        Part(5, TALK, _ASK),
        EXIT,
    ),
    demonstration=(
        Step(
            _("Now says: “I need at most one more cube from Resources.” Could you say it here?"),
            deal=mat("9", required="green:4", resources="green:5 black:+8 red:3 blue:x"),
        ),
        Step(
            _("Not yet. This is a Solution, but it takes two cubes from Resources."), ("now 4+5",)
        ),
        Step(_("The next player makes this move. Look again!"), ("+ permitted",)),
        Step(
            _("Now! The challenger writes a Solution with one cube from Resources, and wins."),
            ("now 4+5",),
        ),
        Step(
            _(
                "Suppose that they had made this move instead. Never says: “It can no longer be "
                "done.” Can it?"
            ),
            ("5 forbidden",),
            mat("9", required="green:4", resources="green:5 black:+8 red:3 blue:x"),
        ),
        Step(
            _(
                "Never! The mover may use all of Resources, but with 4, 3 and 8 the nearest are 7 "
                "and 12."
            ),
            ("never",),
        ),
    ),
    questions=(
        Question(
            _("Who has to write a Solution?"),
            _(
                "Whoever says that there is one: the challenger after Now, and the mover after "
                "Never."
            ),
        ),
        Question(
            _("You can’t find a Solution. Does that make Never right?"),
            _("No. Ask for a reason, such as “they are all even” or “too small”."),
        ),
        Question(
            _("When is neither challenge right?"),
            _("When there is a Solution, but every one needs two or more cubes from Resources."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Calling Now with two cubes from Resources."),
            _("Underline each cube that comes from Resources. A sign counts as one."),
        ),
        Pitfall(
            _("Calling Never after looking only at Required and Permitted."),
            _("After Never, the mover may take any number of cubes from Resources."),
        ),
        Pitfall(
            _("Waiting for their own turn to challenge."),
            _("Anyone but the mover may challenge, at once."),
        ),
    ),
    exit_question=Step(
        _("Now, Never or neither? Give a Solution or a reason."),
        deal=mat(
            "12",
            required="blue:x",
            permitted="green:6",
            forbidden="green:4",
            resources="blue:23 black:+7",
        ),
    ),
    exit_answer=Step(_("Now. Only the 2 comes from Resources."), ("now 6×2",)),
)

_MOVING = LessonPlan(
    id="safe-move",
    title=_("A safe move, and a first match"),
    aim=_("Pupils choose a move that allows neither challenge, and play a match with scores."),
    code="CJ58-5PM",
    parts=(
        Part(8, BOARD, _SHOW),
        Part(8, PUZZLES, _("Before each move, pupils name the Solution that they are keeping.")),
        Part(
            20,
            PLAY,
            _(
                "Play a match in threes, taking turns to set the Goal. A challenge pays its "
                "winners 10 and its losers 6. Tournament can seat the club."
            ),
        ),
        Part(4, TALK, _ASK),
        EXIT,
    ),
    demonstration=(
        Step(
            _("Your move. First find a Solution, and keep it secret."),
            deal=mat("10", required="black:7", resources="red:3+- blue:1 green:4 black:9"),
        ),
        Step(_("Here is one. Would it be wise to move the 3 to Permitted?"), ("never 7+3",)),
        Step(
            _("No. Your Solution is one cube away, so someone calls Now."),
            ("3 permitted", "now 7+3"),
        ),
        Step(
            _("Go back. What if you forbid the plus?"),
            ("+ forbidden",),
            mat("10", required="black:7", resources="red:3+- blue:1 green:4 black:9"),
        ),
        Step(_("Only the minus is left, and it can’t reach 10. Someone calls Never."), ("never",)),
        Step(
            _(
                "Go back, and forbid a cube that you do not need. Your Solution lives, still two "
                "cubes away."
            ),
            ("9 forbidden", "never 7+3"),
            mat("10", required="black:7", resources="red:3+- blue:1 green:4 black:9"),
        ),
    ),
    questions=(
        Question(
            _("Which two things do you check before you let go of a cube?"),
            _("“Do I still have a Solution?” and “Is any Solution just one cube away?”"),
        ),
        Question(
            _("Why keep two Solutions in mind?"),
            _("The next player may forbid a cube that one of them needs."),
        ),
        Question(
            _("How could a safe move tempt someone into a wrong Never?"),
            _("Forbid a cube of the obvious Solution, while you keep a hidden one."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Moving the cubes of their own Solution onto the mat."),
            _("Ask: “Who gets to call Now after your move?” It is never the mover."),
        ),
        Pitfall(
            _("Moving with no Solution in mind."),
            _("Have them write one down first. If there is none, it is time for Never."),
        ),
        Pitfall(
            _("Arguing over a Solution."),
            _("Put the mat and the Solution into the Referee’s desk, which gives its reason."),
        ),
    ),
    exit_question=Step(
        _("Find a safe move, and write the Solution that you are keeping."),
        deal=mat("8", required="green:5", resources="red:3+ blue:0 black:9 green:6"),
    ),
    exit_answer=Step(
        _("Forbid the 9, the 6 or the 0, or permit one of them. Do not move the 3 or the plus."),
        ("9 forbidden", "never 5+3"),
    ),
)

CLUB = Unit(
    _("Start an Equations club"),
    _("For ages 9 and up. Each table of three needs a device, or a printed mat and cubes."),
    (_MAKING, _CHALLENGING, _MOVING),
)
