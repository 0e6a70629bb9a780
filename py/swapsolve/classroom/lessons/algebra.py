"""Six lessons from swapping cards to solving equations. ■ ● ▲ are drawn as the shapes."""

from swapsolve.classroom.lessons.demonstration import Step, row, scale
from swapsolve.classroom.lessons.lesson import (
    BOARD,
    EXIT,
    PAIRS,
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

_VOTE = _(
    "Step through the demonstration. At each question, everyone shows an answer before you go on."
)
_DISCUSS = _("Stop everyone. Ask the questions below, with a minute to talk in pairs for each.")

_SWAPPING = LessonPlan(
    id="swap",
    title=_("Swap equals for equals"),
    aim=_("Pupils read = as “can be swapped for”, and name the equation that allows each swap."),
    code="C000-CP4",
    parts=(
        Part(
            5,
            START,
            _(
                "Write {sum}. Collect every answer, 12 included, and leave them on the board.",
                sum="8 + 4 = □ + 5",
            ),
        ),
        Part(8, BOARD, _VOTE),
        Part(
            20,
            PUZZLES,
            _("Before each tap, pupils tell a neighbour which equation they are using."),
        ),
        Part(
            7,
            TALK,
            _("Ask the questions below. End with the first sum: what goes in the box, and why?"),
        ),
        EXIT,
    ),
    demonstration=(
        Step(
            _("Get this row down to one card. Which two neighbours match an equation?"),
            deal=row("STC", "ST=T,TC=C,TT=T"),
        ),
        Step(_("{rule}, so those two cards become one. What next?", rule="■▲ = ▲"), ("0:ST>T:0",)),
        Step(
            _("{rule}. One card is left, and every swap had a reason.", rule="▲● = ●"),
            ("0:TC>C:1",),
        ),
        Step(
            _("A new row. Two pairs match. Does it matter which we swap first?"),
            deal=row("CTS", "CT=S,TS=C,CC=C"),
        ),
        Step(_("Try the left pair. Now no equation matches. Was that swap wrong?"), ("0:CT>S:0",)),
        Step(
            _("It was allowed, but it did not help. Go back and try the right pair."),
            ("1:TS>C:1",),
            row("CTS", "CT=S,TS=C,CC=C"),
        ),
        Step(_("One card. Before you swap, look at what it will leave."), ("0:CC>C:2",)),
    ),
    questions=(
        Question(
            _("What does = mean on these cards?"),
            _("“Can be swapped for”, or “is worth the same as”. Not “here comes the answer”."),
        ),
        Question(
            _("You have {rule}. May you swap {pair}?", rule="■● = ■", pair="●■"),
            _("No. The card says nothing about the other order."),
        ),
        Question(
            _("Can a swap be allowed and still be a bad move?"),
            _("Yes. Ask for one that they made, and how they noticed."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Swapping a pair that is in the wrong order."),
            _("Have them read the pair aloud from the left, and then the equation."),
        ),
        Pitfall(
            _("Picking two cards that are not neighbours."),
            _("Cover the rest of the row, so that only two cards show at a time."),
        ),
        Pitfall(
            _("Tapping at random until something works."),
            _("Hands off the screen. Ask: “What will the row be after your next swap?”"),
        ),
    ),
    exit_question=Step(
        _("Get this row down to one card. Draw each row on the way."),
        deal=row("SCT", "SC=S,CT=S,SS=T"),
    ),
    exit_answer=Step(
        _(
            "Swap the right pair first. Starting on the left leaves {pair}, which matches nothing.",
            pair="■▲",
        ),
        ("1:CT>S:1", "0:SS>T:2"),
    ),
)

_BOTH_WAYS = LessonPlan(
    id="both-ways",
    title=_("An equation works both ways"),
    aim=_(
        "Pupils use an equation from right to left, and write their swaps as a chain of equal rows."
    ),
    code="C00R-41N",
    parts=(
        Part(
            5,
            START,
            _(
                "True or false: {first}, {second}, {third}? All three are true. Ask who was "
                "unsure, and why.",
                first="7 = 3 + 4",
                second="7 = 7",
                third="3 + 4 = 5 + 2",
            ),
        ),
        Part(8, BOARD, _VOTE),
        Part(
            20,
            PUZZLES,
            _(
                "There are only four, and they are hard. For each, pupils copy their winning rows "
                "into their books, with = between them."
            ),
        ),
        Part(7, TALK, _DISCUSS),
        EXIT,
    ),
    demonstration=(
        Step(_("No pair matches an equation. Are we stuck?"), deal=row("SS", "SC=S,CS=C")),
        Step(
            _(
                "Read {rule} from the right: one card may become two. What matches now?",
                rule="■● = ■",
            ),
            ("0:S>SC:0",),
        ),
        Step(_("{rule}. The new card gave its neighbour a partner.", rule="●■ = ●"), ("1:CS>C:1",)),
        Step(_("One card. The row had to grow before it could shrink."), ("0:SC>S:0",)),
        Step(
            _(
                "Write a for a square and b for a circle. We have proved something new: {chain}.",
                chain="aa = aba = ab = a",
            )
        ),
    ),
    questions=(
        Question(
            _("Why may we turn one card into two?"),
            _("The two sides are equal, so either can stand in for the other."),
        ),
        Question(
            _("How did you choose which card to grow?"),
            _("They looked at its neighbour, and asked what partner that card needs."),
        ),
        Question(
            _(
                "Your first row and your last look nothing alike. How do you know that they are "
                "equal?"
            ),
            _("Each row equals the one before, so they all equal each other."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Giving up when no pair matches."),
            _("Cover the left side of each equation. Ask: “Do you have any of these cards?”"),
        ),
        Pitfall(
            _("Growing a card, and then shrinking the same two again."),
            _("Ask: “Which old card will one of your new cards join?”"),
        ),
        Pitfall(
            _("Growing again and again."),
            _("Each of these can be won by growing just once. Restart, and try another card."),
        ),
    ),
    exit_question=Step(
        _("Win this row. Write it as a chain, with = between the rows."),
        deal=row("CC", "CT=C,TC=T"),
    ),
    exit_answer=Step(
        _("Grow the first card: {chain}.", chain="●● = ●▲● = ●▲ = ●"),
        ("0:C>CT:0", "1:TC>T:1", "0:CT>C:0"),
    ),
)

_BALANCING = LessonPlan(
    id="balance",
    title=_("Keep it balanced"),
    aim=_("Pupils find what a shape is worth by swapping, and by taking the same from both pans."),
    code="CTTH-K3H",
    parts=(
        Part(
            5,
            START,
            _(
                "Hold your arms out as a scale: a bag and 3 cubes balance 7 cubes. Take the 3 "
                "away. Pupils show with their arms what happens."
            ),
        ),
        Part(8, BOARD, _VOTE),
        Part(
            20,
            PUZZLES,
            _(
                "A hand shows each new move. Before they tap, pupils tell a partner whether the "
                "scale will tip."
            ),
        ),
        Part(7, TALK, _DISCUSS),
        EXIT,
    ),
    demonstration=(
        Step(
            _("The pans balance. What is the square worth? Which swap would help?"),
            deal=scale("x = y + 2", "dots", "swap", "y = 3"),
        ),
        Step(_("The same swap as before. Why did the scale not move?"), ("swap R0",)),
        Step(
            _("Cards in a pan add up. One shape faces one number, so {answer}.", answer="■ = 5"),
            ("join R1",),
        ),
        Step(
            _("Now there is nothing to swap. What happens if we take 3 from the left?"),
            deal=scale("x + 3 = 7", "dots", "take"),
        ),
        Step(_("It tips. How can we level it without putting the 3 back?"), ("take L1",)),
        Step(
            _("Take 3 from the right too. Check in the first balance: {check}.", check="4 + 3 = 7"),
            ("match R0",),
        ),
    ),
    questions=(
        Question(
            _("A swap changes only one pan. Why does it not tip the scale?"),
            _("It changes how the pan looks, but not what it is worth."),
        ),
        Question(
            _("May you take a square from both pans before you know what it is worth?"),
            _("Yes. Whatever it is worth, both pans lose the same."),
        ),
        Question(
            _("The square was 5 in one puzzle and 4 in another. How can that be?"),
            _("A shape keeps its worth within a puzzle, but not from one puzzle to the next."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Taking from one pan only."),
            _("Let it tip. Ask: “Which pan is heavier now, and by how much?”"),
        ),
        Pitfall(
            _("Trying to join a shape to a number."),
            _("Ask: “How many dots would the new card have?” Nobody knows yet."),
        ),
        Pitfall(
            _("Seeing the answer, and not seeing the point of the moves."),
            _("Agree that it is right. Then ask for moves that would still work with 387 and 912."),
        ),
    ),
    exit_question=Step(
        _("What is the square worth? Draw the scale after each move."),
        deal=scale("x + y + 1 = 10", "dots", "take", "y = 3"),
    ),
    exit_answer=Step(
        _(
            "Swap the triangle for 3, and take 4 from both pans. Check: {check}.",
            check="6 + 3 + 1 = 10",
        ),
        ("swap L1", "join L2 1", "take L1", "match R0"),
    ),
)

_SHARING = LessonPlan(
    id="share",
    title=_("Take, then share"),
    aim=_("Pupils solve two-step equations, and say why they chose that order of steps."),
    code="CTV8-F40",
    parts=(
        Part(
            5,
            START,
            _(
                "Say: “I think of a number, double it and add 1. I get 9.” Ask how they found it, "
                "and what they undid first."
            ),
        ),
        Part(8, BOARD, _VOTE),
        Part(
            20,
            PUZZLES,
            _(
                "Digits replace the dots, and pupils now do each sum. They copy the working of "
                "their last three puzzles into their books."
            ),
        ),
        Part(7, TALK, _DISCUSS),
        EXIT,
    ),
    demonstration=(
        Step(
            _("Three squares and 2 balance 14. What would you do first?"),
            deal=scale("x + x + x + 2 = 14", "digits", "share"),
        ),
        Step(
            _("Take 2 from both pans. Could we now take 3 from both?"), ("take L3", "match R0 = 12")
        ),
        Step(
            _(
                "No: the left pan has no 3 to take. Share it into three, and keep one share. What "
                "must happen on the right?"
            ),
            ("share L0 3",),
        ),
        Step(
            _("Share that pan into three as well. Check: {check}.", check="4 + 4 + 4 + 2 = 14"),
            ("match R = 4",),
        ),
        Step(
            _("The same puzzle, written more briefly. What does {term} mean?", term="3■"),
            deal=scale("3x + 2 = 14", "digits", "share"),
        ),
        Step(
            _("Three squares. So the same two moves solve it."),
            ("take L1", "match R0 = 12", "share L0 3", "match R = 4"),
        ),
    ),
    questions=(
        Question(
            _(
                "What is the same, and what is different, in {first} and {second}?",
                first="■ + 3 = 12",
                second="3■ = 12",
            ),
            _("One adds 3, so we take 3 away. The other multiplies by 3, so we share by 3."),
        ),
        Question(
            _("Could you share first in {equation}?", equation="2■ + 6 = 14"),
            _("Yes, if every card is shared: {line}.", line="■ + 3 = 7"),
        ),
        Question(
            _("How can you be sure of an answer without asking me?"),
            _("Put it into the first balance, and work out both pans."),
        ),
    ),
    mistakes=(
        Pitfall(
            _(
                "Taking 3 away to get from {equation} to {wrong}.",
                equation="3■ = 12",
                wrong="■ = 9",
            ),
            _("Draw the three squares, and write 9 on each. Does it balance?"),
        ),
        Pitfall(
            _("Sharing the shapes, but not the number beside them."),
            _("Draw a ring round the whole pan. Everything in the ring is shared."),
        ),
        Pitfall(
            _("Reading {term} as thirty-something.", term="3■"),
            _("Say “three squares”, and write it out as {sum}.", sum="■ + ■ + ■"),
        ),
    ),
    exit_question=Step(
        _("What is the square worth? Write each step, and check."),
        deal=scale("4x + 5 = 29", "digits", "share"),
    ),
    exit_answer=Step(
        _("Take 5, then share by 4. Anyone who got 20 took the 4 away."),
        ("take L1", "match R0 = 24", "share L0 4", "match R = 6"),
    ),
)

_BOTH_SIDES = LessonPlan(
    id="both-sides",
    title=_("Letters on both sides"),
    aim=_("Pupils solve equations with the unknown on both sides, and use a letter for it."),
    code="CTVW-CP5",
    parts=(
        Part(
            5,
            START,
            _(
                "Ask: “Five boxes and 2 pens match two boxes and 14 pens. Every box holds the "
                "same. How many?” Let them guess and check."
            ),
        ),
        Part(8, BOARD, _VOTE),
        Part(
            20,
            PUZZLES,
            _(
                "Shapes turn into letters at the fourth puzzle. The last two bring in a minus, "
                "which the next lesson needs."
            ),
        ),
        Part(7, TALK, _DISCUSS),
        EXIT,
    ),
    demonstration=(
        Step(
            _(
                "The boxes and pens, with {letter} for the number in a box. What do both pans "
                "have?",
                letter="x",
            ),
            deal=scale("5x + 2 = 2x + 14", "letters", "collect"),
        ),
        Step(
            _(
                "Take {term} from the right. We do not know its worth. Can we still level the "
                "scale?",
                term="2x",
            ),
            ("take R0",),
        ),
        Step(
            _("Yes: take {term} from the left too. Where have you seen this equation?", term="2x"),
            ("match L0 = 3",),
        ),
        Step(_("It was last lesson’s. Take 2 from both pans."), ("take L1", "match R0 = 12")),
        Step(
            _(
                "Share by 3. Check: {left} and {right} are both 22.",
                left="5 × 4 + 2",
                right="2 × 4 + 14",
            ),
            ("share L0 3", "match R = 4"),
        ),
        Step(
            _("A balloon pulls up, so it is a minus. What would cancel it?"),
            deal=scale("x − 4 = 6", "letters", "balloons"),
        ),
        Step(
            _("Add 4 to both pans. Check: {check}.", check="10 − 4 = 6"),
            ("take L1", "match R0 = 10"),
        ),
    ),
    questions=(
        Question(
            _("Does {letter} stand for a box?", letter="x"),
            _("No. It stands for a number: how many pens are in a box."),
        ),
        Question(
            _(
                "In {equation}, what would you take from both sides first?",
                equation="2y + 15 = 6y + 3",
            ),
            _("Either {letters} or 3. Have two pupils show that both ways give 3.", letters="2y"),
        ),
        Question(
            _("Is 0 a proper answer to {equation}?", equation="4x + 6 = 3x + 6"),
            _("Yes. Put it in, and both sides are 6."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Joining {sum} into {wrong}.", sum="3x + 2", wrong="5x"),
            _("Try {trial} in both. One gives 32, and the other 50.", trial="x = 10"),
        ),
        Pitfall(
            _("Saying that {difference} is 3.", difference="5x − 2x"),
            _("Ask: “Five boxes, take away two boxes. Three what?”"),
        ),
        Pitfall(
            _("Wanting the letter to end on the left."),
            _(
                "Walk round to the other side of the scale. {first} says the same as {second}.",
                first="3 = y",
                second="y = 3",
            ),
        ),
    ),
    exit_question=Step(
        _("Solve it. Beside each line, write what you did to both sides."),
        deal=scale("6x + 1 = 2x + 21", "letters", "collect"),
    ),
    exit_answer=Step(
        _("Take {term}, take 1, and share by 4. Both sides are then 31.", term="2x"),
        ("take R0", "match L0 = 4", "take L1", "match R0 = 20", "share L0 4", "match R = 5"),
    ),
)

_WRITING = LessonPlan(
    id="write",
    title=_("Write it yourself"),
    aim=_(
        "Pupils solve equations line by line with no cards, and find the wrong line in someone’s "
        "working."
    ),
    code="CWW8-40F",
    parts=(
        Part(
            4,
            START,
            _(
                "Write {equation}. Ask: “Is the answer 3, 4 or 5? Find out without solving it.”",
                equation="5x − 3 = 2x + 9",
            ),
        ),
        Part(8, BOARD, _VOTE),
        Part(
            13,
            PUZZLES,
            _(
                "Pupils write each line, and the scale tips if it is wrong. They say what went "
                "wrong before they try again."
            ),
        ),
        Part(
            10,
            PAIRS,
            _(
                "Each starts from a secret answer, such as {answer}, and does the same to both "
                "sides three times. The partner solves the result.",
                answer="x = 7",
            ),
        ),
        Part(5, TALK, _DISCUSS),
        EXIT,
    ),
    demonstration=(
        Step(
            _("No cards today, but the scale is still there. What could the next line be?"),
            deal=scale("5x − 3 = 2x + 9", "written"),
        ),
        Step(
            _("Take {term} from both sides. Now write the next line.", term="2x"),
            ("write 3x − 3 = 9",),
        ),
        Step(
            _("Someone wrote this, and the scale tipped. What did they do to each side?"),
            slip="3x = 6",
        ),
        Step(
            _("They added 3 on the left, but took 3 on the right. Add 3 to both."),
            ("write 3x = 12",),
        ),
        Step(_("Someone else wrote this next. What were they thinking?"), slip="x = 9"),
        Step(
            _(
                "They took 3 away, but {term} means 3 times. Divide by 3. Both sides of the first "
                "line are then 17.",
                term="3x",
            ),
            ("write x = 4",),
        ),
    ),
    questions=(
        Question(
            _("Two people write different second lines. Can both be right?"),
            _("Yes, if each did the same to both sides. They will reach the same answer."),
        ),
        Question(
            _("Your answer fails the check. How can you find the wrong line?"),
            _(
                "Put that answer into each line, from the bottom up. The slip is just below the "
                "first line that fails."
            ),
        ),
        Question(
            _("Some say “change the side, change the sign”. What is really happening?"),
            _("The same is added to both sides, or taken from both."),
        ),
    ),
    mistakes=(
        Pitfall(
            _("Going from {equation} to {wrong}.", equation="3x − 3 = 9", wrong="3x = 6"),
            _("Have them write {change} under both sides before the new line.", change="+ 3"),
        ),
        Pitfall(
            _("Changing one side only."),
            _("Ask: “What did you do on the left? Show me where you did it on the right.”"),
        ),
        Pitfall(
            _("Running on, as in {chain}.", chain="3x = 12 ÷ 3 = 4"),
            _("Ask if the two ends are equal. Each line is one balance, with one = sign."),
        ),
    ),
    exit_question=Step(
        _("This next line tipped the scale. Say why, and then solve the equation."),
        deal=scale("7x − 4 = 3x + 16", "written"),
        slip="10x − 4 = 16",
    ),
    exit_answer=Step(
        _("They took {term} from the right, but added it on the left.", term="3x"),
        ("write 4x − 4 = 16", "write 4x = 20", "write x = 5"),
    ),
)

ALGEBRA = Unit(
    _("From swapping to solving"),
    _(
        "For ages 10 to 13, with no algebra needed. Have a device for each pupil or pair, and "
        "paper."
    ),
    (_SWAPPING, _BOTH_WAYS, _BALANCING, _SHARING, _BOTH_SIDES, _WRITING),
)
