"""Each kind of mistake: what a teacher calls it, what it means, and which puzzles help."""

from typing import NamedTuple

from swapsolve.classroom.assignments.skills import Skill
from swapsolve.core.messages import Message, _


class Mistake(NamedTuple):
    name: Message
    meaning: Message
    #: None where the puzzles that brought it out are the best practice.
    practice: Skill | None


OTHER = "other"

_EXACT_MATCH = _("They swap by a rough likeness. Have them lay the equation beside the cards.")
_MAT_RULES = _("The arithmetic may be right, but the mat was not read. Check cube by cube.")
_NOTATION = _("They are unsure what may be written. Read a few Solutions aloud together.")
_GAVE_UP = _("They take “I have not found one” for “there is none”. Ask for a reason.")
_GUESSED = _("They judged without a Solution in mind. Ask for it before each call.")

#: Hand-ins give a kind by its place here, so new ones go at the end.
MISTAKES = {
    OTHER: Mistake(
        _("A move against the rules"), _("The game refused a move. A replay shows where."), None
    ),
    "order": Mistake(
        _("Cards the wrong way round"),
        _("They see which shapes an equation has, but not their order. Read it left to right."),
        Skill.SWAP,
    ),
    "shapes": Mistake(_("Shapes that the equation does not have"), _EXACT_MATCH, Skill.SWAP),
    "count": Mistake(
        _("Too many or too few cards"),
        _("They swap part of a side. An equation swaps one whole side for the other."),
        Skill.SWAP,
    ),
    "arithmetic": Mistake(
        _("A slip in arithmetic"),
        _("The method is sound, but a sum went wrong. Have them check by swapping the answer in."),
        None,
    ),
    "sign": Mistake(
        _("A sign not changed"),
        _("They carry a term across, in place of taking it from both sides. Go back to balloons."),
        Skill.NEGATIVES,
    ),
    "one-side": Mistake(
        _("Done to one side only"),
        _("They read = as “makes”, and not as “balances”. Let them see the scale tip."),
        Skill.ONE_STEP,
    ),
    "wrong-value": Mistake(
        _("A Solution that does not equal the Goal"),
        _("They hand in without working it out. Have them say the value of each bracket."),
        Skill.MAKE_GOAL,
    ),
    "apart": Mistake(
        _("Cards that are not neighbours"),
        _("They pick cards from anywhere. Only cards that lie side by side make a side."),
        Skill.SWAP,
    ),
    "unlike": Mistake(
        _("Unlike terms joined"),
        _("They take 2x + 3 for 5x. On the scale, shapes join only with shapes."),
        Skill.BOTH_SIDES,
    ),
    "bracket": Mistake(
        _("Only part of a bracket multiplied"),
        _("They take 2(x + 3) for 2x + 3. Two bags hold two of everything."),
        Skill.BRACKETS,
    ),
    "one-term": Mistake(
        _("Only one term divided or multiplied"),
        _("They share one card, and not the whole pan. Every term must be shared."),
        Skill.TWO_STEPS,
    ),
    "inverse": Mistake(
        _("Undone with the wrong operation"),
        _("They take 3x for 3 + x, or add where they should take away. Ask what was done to x."),
        Skill.TWO_STEPS,
    ),
    "lost": Mistake(
        _("The unknown lost"),
        _("Their line is true of every number, so it says nothing of x. Ask what it tells them."),
        Skill.NONE_OR_ALL,
    ),
    "colours": Mistake(_("Colours that the equation does not have"), _EXACT_MATCH, None),
    "too-long": Mistake(
        _("Grew the row too long"),
        _("They grow the row with no aim. Ask which swap the new cards will allow."),
        Skill.GROW,
    ),
    "no-equation": Mistake(_("A swap that no equation makes"), _EXACT_MATCH, Skill.SWAP),
    "wrong-claim": Mistake(_("Said a winnable deal can’t be won"), _GAVE_UP, Skill.DISPROVE),
    "required-unused": Mistake(_("Left out a Required cube"), _MAT_RULES, Skill.MAKE_GOAL),
    "forbidden": Mistake(_("Used a Forbidden cube"), _MAT_RULES, Skill.MAKE_GOAL),
    "no-cube": Mistake(_("Used a cube that is not there"), _MAT_RULES, Skill.MAKE_GOAL),
    "resources": Mistake(_("Took too many cubes from Resources"), _MAT_RULES, Skill.MAKE_GOAL),
    "too-few-cubes": Mistake(_("A Solution of only one cube"), _NOTATION, Skill.MAKE_GOAL),
    "undefined": Mistake(
        _("An undefined step, such as dividing by 0"),
        _("They expect every sign to give a value. Ask what number times 0 makes 5."),
        Skill.MAKE_GOAL,
    ),
    "numeral": Mistake(_("A numeral that the rules do not allow"), _NOTATION, Skill.MAKE_GOAL),
    "variation": Mistake(
        _("Broke the rule of a variation"),
        _("They play as if the variation were off. Have them say its rule first."),
        None,
    ),
    "brackets": Mistake(_("Brackets missing or unmatched"), _NOTATION, Skill.MAKE_GOAL),
    "grouping": Mistake(
        _("Brackets left out where the order matters"),
        _("They count on × coming before +. In this game, only brackets fix the order."),
        Skill.MAKE_GOAL,
    ),
    "goal-side": Mistake(_("Neither side of = was the Goal"), _NOTATION, Skill.MAKE_GOAL),
    "unreadable": Mistake(_("Writing that is unfinished or unreadable"), _NOTATION, None),
    "too-large": Mistake(
        _("Numbers too large to work out"),
        _("They do not see how fast numbers grow. Have them estimate first."),
        None,
    ),
    "missed-solution": Mistake(
        _("Said there is no Solution when there is one"), _GAVE_UP, Skill.MAKE_GOAL
    ),
    "missed-now": Mistake(
        _("Missed a Now"),
        _("They did not try each cube in Resources as the one more that is allowed."),
        Skill.CHALLENGE,
    ),
    "missed-never": Mistake(
        _("Missed a Never"),
        _("They trust that many cubes must reach the Goal. Ask for the most that they can make."),
        Skill.CHALLENGE,
    ),
    "false-now": Mistake(_("Called Now too early"), _GUESSED, Skill.CHALLENGE),
    "false-never": Mistake(_("Called Never when a Solution was left"), _GAVE_UP, Skill.CHALLENGE),
    "allowed-now": Mistake(
        _("A move that allows a Now"),
        _("They build their own Solution, and forget that the next player can finish it."),
        Skill.SAFE_MOVE,
    ),
    "made-impossible": Mistake(
        _("A move that leaves no Solution"),
        _("They move with no Solution in mind. Ask which one the move keeps."),
        Skill.SAFE_MOVE,
    ),
    "claim": Mistake(
        _("Mixed up no solution and any number"),
        _("They see the letter vanish, and guess. Ask if what is left is true."),
        Skill.NONE_OR_ALL,
    ),
    "no-match": Mistake(
        _("Took what the other pan lacks"),
        _("They look at one pan only. Ask what both pans have."),
        Skill.ONE_STEP,
    ),
    "uneven": Mistake(
        _("Shared what does not share evenly"),
        _("They share before the loose cards are gone. Take away first, and then share."),
        Skill.TWO_STEPS,
    ),
}
_IN_ORDER = tuple(MISTAKES)


def known_kind(kind: str) -> str:
    return kind if kind in MISTAKES else OTHER


def number_of(kind: str) -> int:
    return _IN_ORDER.index(known_kind(kind))


def kind_at(number: int) -> str:
    return _IN_ORDER[number] if number < len(_IN_ORDER) else OTHER
