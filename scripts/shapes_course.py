"""The outline of the Shape Exchange course: what each puzzle teaches, and how it must measure."""

from dataclasses import replace
from typing import NamedTuple

from swapsolve.shapes.puzzles.difficulty import Recipe, dealt
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.rules.setup import Setup, Variation


class Plan(NamedTuple):
    title: str
    idea: str
    recipe: Recipe
    #: Its cards, where they are too few to shuffle.
    row: str = ""
    #: Words that the simplest reason must hold, for a puzzle that can't be won.
    reason: str = ""
    #: Its win can be kept as a lemma for the puzzles after it.
    is_lemma: bool = False
    #: The chapter's latest lemma must save at least this many moves.
    saves: int = 0


def own(length: int, equations: str) -> Setup:
    return Setup(frozenset({Variation.OWN}), length, own=read_equations(equations))


def colours(length: int, count: int, match: Match) -> Setup:
    return replace(dealt(length, count, Variation.COLOURS), match=match)


def rectangle(rows: int, columns: int, count: int) -> Setup:
    return replace(dealt(3, count, Variation.RECTANGLE), rows=rows, columns=columns)


def grow(setup: Setup, moves: int) -> Recipe:
    return Recipe(setup, backward=(moves, moves))


def lost(setup: Setup) -> Recipe:
    return Recipe(setup, backward=None)


def easy(setup: Setup) -> Recipe:
    return Recipe(setup, luck=(1, 1))


def tricky(setup: Setup, luck: float = 0.5) -> Recipe:
    return Recipe(setup, luck=(luck / 3, luck))


def scored(setup: Setup, par: int, backward: int = 0) -> Recipe:
    return Recipe(setup, (backward, backward), par=(par, par))


FEW, DRAW, TURNED = Variation.FEW, Variation.DRAW, Variation.AS_DEALT
BOTH_DECKS, DIAMONDS = Variation.EXPANSION, Variation.FOURTH_SHAPE
MAKERS = "SC=S,CS=C,TT=T,TC=C,CC=C"
SECOND_SET = "SS=T,ST=T,TS=C,CC=C,SC=S"

OUTLINE = {
    ("swap", "Swap", "Two cards make one.", "shapes"): [
        Plan(
            "Two make one", "Tap the two cards, then the equation.", easy(own(2, "SC=S")), row="SC"
        ),
        Plan("Again", "One equation can be used again.", easy(own(3, "SC=S"))),
        Plan("Twins", "Get down to one card.", easy(own(4, "TT=T"))),
        Plan("Which card?", "Find the equation that fits.", easy(dealt(4, 2))),
        Plan("A new shape", "A swap can make a shape you need.", easy(own(4, "CT=S,SS=T"))),
        Plan("Five in a row", "Keep going until one is left.", easy(dealt(5, 3))),
    ],
    ("order", "Order matters", "Left and right are not the same.", "shapes"): [
        Plan(
            "This way round",
            "Square, circle is not circle, square.",
            tricky(own(3, "SC=S,CS=C"), 0.7),
        ),
        Plan(
            "Mirror pairs",
            "Look which card is on the left.",
            Recipe(own(4, "CT=S,TC=C,SS=T"), luck=(0.5, 1)),
        ),
        Plan("Left or right?", "Two pairs fit. Only one wins.", tricky(dealt(3, 3), 0.7)),
        Plan("Which first?", "Stuck? Undo, and try the other pair.", tricky(dealt(4, 3), 0.6)),
        Plan("Wait for it", "Leave a pair until its time comes.", tricky(dealt(5, 3))),
        Plan("In good order", "Pick your first swap with care.", tricky(dealt(6, 4))),
    ],
    ("plan", "Plan ahead", "Think before you swap.", "shapes"): [
        Plan("Look first", "Which card is hardest to get rid of?", tricky(dealt(6, 4), 0.3)),
        Plan("Save a partner", "Every card needs a neighbour to join.", tricky(dealt(7, 4), 0.3)),
        Plan("The last swap", "Which pair could you end with?", tricky(dealt(8, 5), 0.25)),
        Plan("Two halves", "Try one part of the row at a time.", tricky(dealt(9, 5), 0.2)),
        Plan("Narrow path", "Most ways get stuck. Find one that won’t.", tricky(dealt(10, 5), 0.1)),
        Plan("The long row", "Twelve cards, one plan.", tricky(dealt(12, 6), 0.1)),
    ],
    ("grow", "Grow to shrink", "Equations work both ways.", "shapes"): [
        Plan(
            "Go backward",
            "No pair fits. Swap one card for two.",
            grow(own(2, "SC=S,CS=C"), 1),
            row="SS",
        ),
        Plan("Make a friend", "Grow a card that its neighbour can use.", grow(dealt(3, 3), 1)),
        Plan("Which to grow?", "One backward move is enough.", grow(dealt(4, 3), 1)),
        Plan("Shrink, then grow", "Grow where you get stuck.", grow(dealt(6, 4), 1)),
        Plan("Grow twice", "This one needs two backward moves.", grow(dealt(4, 4), 2)),
        Plan("Two knots", "Two backward moves, in a longer row.", grow(dealt(8, 5), 2)),
        Plan("Out and back", "Three backward moves. Take your time.", grow(dealt(6, 5), 3)),
    ],
    ("cant-win", "Can’t be won", "Some rows can’t be won. Find out why.", "shapes"): [
        Plan(
            "Stuck for good",
            "If it can’t be won, say so!",
            lost(own(3, "SC=S,TT=T")),
            reason="no move",
        ),
        Plan(
            "Count them",
            "Is there a shape that never goes away?",
            lost(dealt(5, 2)),
            reason="changes the number of",
        ),
        Plan("Look again", "Win it, or say that it can’t be won.", grow(dealt(4, 3), 1)),
        Plan(
            "Both ends",
            "What can the two ends turn into?",
            lost(dealt(5, 4)),
            reason="first card&last card",
        ),
        Plan(
            "Side by side",
            "Can every two neighbours ever join?",
            lost(dealt(6, 4)),
            reason="right after",
        ),
        Plan("Are you sure?", "Win it, or say that it can’t be won.", grow(dealt(6, 4), 2)),
        Plan(
            "Keep score",
            "Give each shape points. Can the total change?",
            lost(dealt(5, 2)),
            reason="Score",
        ),
    ],
    ("few", "Few equations", "Use as few different equations as you can.", "shapes"): [
        Plan("Just one", "One of these equations is enough.", scored(dealt(4, 4, FEW), 1)),
        Plan("Pick two", "Win with only two equations.", scored(dealt(5, 5, FEW), 2)),
        Plan("Two will do", "Use the same ones again and again.", scored(dealt(7, 6, FEW), 2)),
        Plan(
            "The long way", "A backward move can save an equation.", scored(dealt(6, 6, FEW), 2, 1)
        ),
        Plan("Team of three", "Which three work together?", scored(dealt(9, 6, FEW), 3, 1)),
    ],
    ("draw", "Draw", "Draw equations until you have enough.", "shapes"): [
        Plan("Take a card", "Draw until you can win, then stop.", scored(dealt(4, 9, DRAW), 2)),
        Plan("Enough yet?", "Try what you have before you draw.", scored(dealt(6, 9, DRAW), 3)),
        Plan("Make do", "A backward move can save a draw.", scored(dealt(6, 9, DRAW), 3, 1)),
        Plan("Hold your nerve", "Fewer cards drawn is better.", scored(dealt(9, 9, DRAW), 4, 2)),
    ],
    ("new-cards", "New cards", "Turned cards, a second deck and a fourth shape.", "shapes"): [
        Plan("Upside down", "Use each equation just as it lies.", tricky(dealt(5, 3, TURNED), 0.7)),
        Plan(
            "As they fall", "A turned card has its pair turned too.", grow(dealt(7, 5, TURNED), 1)
        ),
        Plan("Second deck", "Dashed cards are new equations.", tricky(dealt(6, 4, BOTH_DECKS))),
        Plan(
            "Two answers",
            "One pair can make two different shapes.",
            tricky(own(7, "SC=T,SC=C,TT=S,CS=S"), 0.3),
        ),
        Plan("Diamonds", "A fourth shape joins in.", tricky(dealt(6, 5, DIAMONDS), 0.7)),
        Plan("Diamond mine", "Four shapes, and a backward move.", grow(dealt(9, 7, DIAMONDS), 1)),
        Plan(
            "Three for one",
            "An equation can have three shapes a side.",
            Recipe(own(5, "SCS=T,TT=C,CT=S")),
        ),
    ],
    ("colours", "Colours", "Cards have a colour as well as a shape.", "shapes"): [
        Plan(
            "Shape or colour", "Either kind of equation will do.", easy(colours(3, 1, Match.EITHER))
        ),
        Plan(
            "Keep the first",
            "What isn’t matched comes from the left card.",
            tricky(colours(5, 2, Match.EITHER), 0.6),
        ),
        Plan(
            "Mix it up",
            "Switch between shapes and colours.",
            tricky(colours(8, 2, Match.EITHER), 0.3),
        ),
        Plan(
            "Both at once",
            "Now the shapes and the colours must match.",
            easy(colours(3, 2, Match.BOTH)),
        ),
        Plan("Double check", "Two equations for every move.", tricky(colours(6, 5, Match.BOTH))),
    ],
    ("rectangle", "Rectangle", "Equations work along and down.", "shapes"): [
        Plan(
            "Along and down",
            "A pair can stand one above the other.",
            Recipe(rectangle(2, 2, 2), luck=(0.6, 1)),
        ),
        Plan("Falling cards", "Cards drop down and slide right.", tricky(rectangle(2, 3, 3), 0.7)),
        Plan("Three by three", "Watch who becomes neighbours.", tricky(rectangle(3, 3, 4), 0.4)),
        Plan("Make room", "Backward moves work here too.", grow(rectangle(2, 3, 3), 1)),
        Plan("The big block", "Here a move can spoil the game.", tricky(rectangle(3, 4, 5), 0.2)),
    ],
    ("letters", "Letters", "Shapes turn into letters. This is algebra.", "letters"): [
        Plan("a and b", "Square is a, circle is b. Since ab = a…", easy(own(3, "SC=S"))),
        Plan("ab is not ba", "Order still matters.", tricky(own(5, "SC=S,CS=C"), 0.7)),
        Plan("Meet c", "Triangle is c. Each step equals the last.", tricky(dealt(6, 4))),
        Plan(
            "Substitute",
            "If ab = a, you may also write ab for a.",
            grow(own(4, "SC=S,CS=C,TC=C"), 1),
        ),
        Plan("Simplify", "Make it as short as it can be.", grow(dealt(8, 5), 1)),
        Plan("Show your working", "Your list of steps is a proof.", grow(dealt(10, 5), 2)),
    ],
    ("lemmas", "Lemmas", "Prove it once, then use it as a shortcut.", "letters"): [
        Plan(
            "A small proof",
            "Win, then keep your win as a new card.",
            grow(own(2, "SC=S,CS=C"), 1),
            row="SS",
            is_lemma=True,
        ),
        Plan("Use it", "Your new card does three steps in one.", grow(own(4, MAKERS), 1), saves=2),
        Plan(
            "Use it again",
            "A fact you prove and reuse is a lemma.",
            grow(own(7, MAKERS), 1),
            saves=2,
        ),
        Plan(
            "A harder lemma",
            "New equations. Win, and keep this one too.",
            grow(own(3, SECOND_SET), 2),
            is_lemma=True,
        ),
        Plan(
            "Shortcut",
            "Spot the cards that your lemma knows.",
            grow(own(6, SECOND_SET), 2),
            saves=4,
        ),
        Plan(
            "The theorem",
            "Big proofs are built from small ones.",
            Recipe(own(9, SECOND_SET), (2, 4)),
            saves=6,
        ),
    ],
}
