"""The course: one idea a chapter. Stars are saved under a lesson's id, so an id never changes."""

from typing import NamedTuple

from swapsolve.balance.rules.deal import Look
from swapsolve.core.messages import Message, _, pgettext
from swapsolve.core.saved import JsonObject


class Lesson(NamedTuple):
    id: str
    title: Message
    #: The equation, and after a bar any equation cards.
    text: str
    #: None in written form.
    par: int | None
    #: What is new in it. Without one, the chapter's idea is shown.
    idea: Message | None = None
    #: In place of the chapter's.
    look: Look | None = None
    #: Whether it brings a new control, so that the guiding hand shows each tap.
    guided: bool = False


class Chapter(NamedTuple):
    id: str
    title: Message
    idea: Message
    look: Look
    kit: str
    #: The name of an icon.
    emblem: str
    lessons: tuple[Lesson, ...]

    def deal(self, text: str, look: Look | None = None) -> JsonObject:
        equation, _bar, cards = text.partition(" | ")
        fields = {"equation": equation, "look": (look or self.look).value, "kit": self.kit}
        return fields | ({"cards": cards} if cards else {})


# fmt: off
CHAPTERS = (
    Chapter("swap", _("What is it worth?"), _("Swap until one shape faces one number."),
            Look.DOTS, "swap", "shuffle", (
        Lesson("swap-1", _("The same swap"), "x = y | y = 3", 1,
               _("The pans balance. Swap a card to find what the square is worth."), guided=True),
        Lesson("swap-2", _("Join the dots"), "x = y + 1 | y = 2", 2,
               _("In a pan the cards are added, so their order no longer matters."), guided=True),
        Lesson("swap-3", _("Twins"), "x = y + y | y = 2", 3),
        Lesson("swap-4", _("The other pan"), "2 + y = x | y = 4", 2,
               _("The shape may stand alone in either pan.")),
        Lesson("swap-5", _("Two to swap"), "x = y + z | y = 3; z = 2", 3),
        Lesson("swap-6", _("Swap it back"), "y + y = 6 | x = y + y", 1,
               _("An equation card works both ways."), guided=True),
        Lesson("swap-7", _("A chain"), "x = y | y = z + z; z = 4", 4),
        Lesson("swap-8", _("Three shapes"), "y + z = x | y = z + 1; z = 3", 5),
    )),
    Chapter("take", _("Take away"), _("Take the same from both pans, and they still balance."),
            Look.DOTS, "take", "minus", (
        Lesson("take-1", _("One from each"), "x + 1 = 4 + 1", 1, guided=True),
        Lesson("take-2", _("Part of a card"), "x + 2 = 5", 1,
               _("You can take some of a card’s dots."), guided=True),
        Lesson("take-3", _("From the right"), "7 = x + 3", 1),
        Lesson("take-4", _("Two to take"), "1 + x + 2 = 8", 2),
        Lesson("take-5", _("Swap, then take"), "x + y = 9 | y = 3", 2),
        Lesson("take-6", _("Take a shape"), "x + x = x + 4", 1,
               _("You can take a shape without knowing its worth.")),
        Lesson("take-7", _("No need to swap"), "x + y + 2 = y + 7 | y = 4", 2),
        Lesson("take-8", _("A full scale"), "x + x + 2 = x + y + 3 | y = 4", 4),
    )),
    Chapter("digits", _("Dots become digits"), _("A digit says how many dots there are."),
            Look.DIGITS, "take", "plus", (
        Lesson("digits-1", _("Count and read"), "x = 3 + 4", 1, look=Look.COUNTED),
        Lesson("digits-2", _("Ten dots"), "x + 4 = 10", 1, look=Look.COUNTED),
        Lesson("digits-3", _("The last dots"), "11 = y + x | y = 5", 2, look=Look.COUNTED),
        Lesson("digits-4", _("Your turn to add"), "x = 5 + 3", 1,
               _("Now the sums are yours to do."), guided=True),
        Lesson("digits-5", _("Your turn to take"), "x + 3 = 9", 1),
        Lesson("digits-6", _("Past ten"), "15 = 7 + x", 1),
        Lesson("digits-7", _("Tens"), "x + y = 20 + 30 | y = 10", 3),
        Lesson("digits-8", _("Too many to count"), "x + y + 6 = 45 | y = z + 4; z = 12", 5),
    )),
    Chapter("share", pgettext("move", "Share"),
            _("Share both pans into equal groups, and keep one group."),
            Look.DIGITS, "share", "people", (
        Lesson("share-1", _("Half each"), "x + x = 6", 1, guided=True),
        Lesson("share-2", _("Three ways"), "y + y + y = 12", 1),
        Lesson("share-3", _("Four on one card"), "4x = 20", 1,
               _("The number before a shape says how many there are.")),
        Lesson("share-4", _("Take, then share"), "x + x + 1 = 9", 2),
        Lesson("share-5", _("Turned around"), "17 = 3z + 2", 2),
        Lesson("share-6", _("Swap, then share"), "3x = y + y | y = 9", 4),
        Lesson("share-7", _("Share first?"), "x + x + y + y = 22 | y = 4", 3,
               _("Sometimes it is quicker to share first.")),
        Lesson("share-8", _("Three kinds of move"), "5x + y + 4 = 46 | y = 7", 4),
    )),
    Chapter("both", _("Shapes on both pans"), _("Take shapes until only one pan has any."),
            Look.LETTERS, "collect", "scales", (
        Lesson("both-1", _("One more"), "3x = 2x + 5", 1, look=Look.DIGITS),
        Lesson("both-2", _("Join the shapes"), "2x + 3x = 30", 2,
               _("Shapes that are alike can be joined."), Look.DIGITS, guided=True),
        Lesson("both-3", _("Shapes and numbers"), "4x + 1 = x + 10", 3, look=Look.DIGITS),
        Lesson("both-4", _("A letter for a shape"), "2x + 3 = 11", 2,
               _("A letter is a shape by another name. 2x is two of them.")),
        Lesson("both-5", _("Any letter"), "5n = 2n + 18", 2),
        Lesson("both-6", _("More on the right"), "2y + 15 = 6y + 3", 3),
        Lesson("both-7", _("Worth nothing"), "4x + 6 = 3x + 6", 2, _("An empty pan is worth 0.")),
        Lesson("both-8", _("Tidy up first"), "3x + 4 + 4x = 2x + 20 + 9", 5),
    )),
    Chapter("balloons", _("Balloons"), _("A balloon pulls up. It is a negative card."),
            Look.LETTERS, "balloons", "upload", (
        Lesson("balloons-1", _("Pop!"), "x + 3 − 3 = 5", 1,
               _("A balloon pulls up. Join it with its card, and both pop."), guided=True),
        Lesson("balloons-2", _("Add to both"), "x − 2 = 6", 1,
               _("To pop a balloon, add its card to both pans."), guided=True),
        Lesson("balloons-3", _("Below zero"), "x + 7 = 3", 1,
               _("Take more than there is, and a balloon is left.")),
        Lesson("balloons-4", _("Add, then share"), "3x − 4 = 11", 2),
        Lesson("balloons-5", _("A letter that floats"), "2x = 12 − x", 2),
        Lesson("balloons-6", _("Turn it over"), "−x = 7", 1,
               _("Multiplying by −1 turns balloons into cards, and cards into balloons.")),
        Lesson("balloons-7", _("Balloons on both pans"), "5n − 4 = 2n − 19", 3),
        Lesson("balloons-8", _("A windy day"), "7 − 2x − 3 = 3x − 16", 4),
    )),
    Chapter("bags", _("Bags"), _("A bag is a bracket. Its number says how many bags there are."),
            Look.LETTERS, "bags", "cube", (
        Lesson("bags-1", _("Open the bags"), "2(x + 3) = x + 10", 3, guided=True),
        Lesson("bags-2", _("Share the bags"), "3(x + 2) = 21", 2,
               _("You can share bags without opening them.")),
        Lesson("bags-3", _("A balloon in the bag"), "4(x − 1) = 2x + 6", 4),
        Lesson("bags-4", _("Bags and loose cards"), "2(3x + 1) + 5 = 31", 4),
        Lesson("bags-5", _("Bags on both pans"), "5(y − 2) = 3(y + 4)", 5),
        Lesson("bags-6", _("Bags that are alike"), "5(x + 4) = 4(x + 4) + 9", 2,
               _("Bags with the same cards inside can be taken like shapes.")),
        Lesson("bags-7", _("A bag that floats"), "10 − (x + 1) = 2x", 4,
               _("A minus before a bag changes every card in it.")),
        Lesson("bags-8", _("The whole sack"), "3(2x − 1) − 2(x − 4) = 25", 6),
    )),
    Chapter("fractions", _("Fractions"), _("Copy both pans until the parts make wholes."),
            Look.LETTERS, "fractions", "copy", (
        Lesson("fractions-1", _("Half a letter"), "x/2 = 4", 1, guided=True),
        Lesson("fractions-2", _("It won’t share evenly"), "3x = 2", 1,
               _("An answer can be a fraction.")),
        Lesson("fractions-3", _("Take, then copy"), "x/3 + 2 = 7", 2),
        Lesson("fractions-4", _("Two thirds"), "2x/3 = 8", 2),
        Lesson("fractions-5", _("Part of a bag"), "(x + 1)/4 = 3", 2),
        Lesson("fractions-6", _("Halves and thirds"), "x/2 + x/3 = 10", 3,
               _("One copy can clear every fraction.")),
        Lesson("fractions-7", _("A fraction at the end"), "3(y − 2) = y/2", 4),
        Lesson("fractions-8", _("Parts on both pans"), "(2x + 1)/3 = (x − 1)/2", 5),
    )),
    Chapter("claims", _("Never and always"), _("One number may work, or none, or any."),
            Look.LETTERS, "claims", "never", (
        Lesson("claims-1", _("It never balances"), "x + 1 = x + 2", 1,
               _("Can any number make these pans balance?")),
        Lesson("claims-2", _("It always balances"), "x + x + 3 = 2x + 3", 2,
               _("Make the letters the same on both pans, and then look.")),
        Lesson("claims-3", _("Look in the bag"), "2(x + 3) = 2x + 6", 2),
        Lesson("claims-4", _("Nearly the same"), "3(x + 2) = 3x + 2", 2),
        Lesson("claims-5", _("Don’t be fooled"), "5x + 4 = 3x + 4", 3),
        Lesson("claims-6", _("In disguise"), "4x − (x − 5) = 3x + 5", 3),
        Lesson("claims-7", _("Two kinds of bag"), "2(3x + 1) = 3(2x + 1)", 3),
        Lesson("claims-8", _("Which is it?"), "(4x + 6)/2 = 3(x + 1) − x", 4),
    )),
    Chapter("pairs", _("Two mysteries"), _("Solve one balance, keep it as a card, and swap it in."),
            Look.LETTERS, "bags", "cards", (
        Lesson("pairs-1", _("Keep it as a card"), "2x = 6; y = x + 4", 4, guided=True),
        Lesson("pairs-2", _("One clue first"), "y + 2 = 7; x + y = 9", 4),
        Lesson("pairs-3", _("Swap a letter for letters"), "x + y = 12; y = 2x", 5),
        Lesson("pairs-4", _("One more than"), "x + y = 9; y = x + 1", 6),
        Lesson("pairs-5", _("It makes a bag"), "x + 2y = 13; y = x + 2", 8),
        Lesson("pairs-6", _("Both say what y is"), "y = 3x − 2; y = x + 6", 7),
        Lesson("pairs-7", _("Make your own card"), "x − y = 2; x + y = 10", 8,
               _("Get one letter alone first, even if the other is still there.")),
        Lesson("pairs-8", _("Two puzzles in one"), "x + y = 7; 2x + y = 11", 8),
    )),
    Chapter("writing", _("Write it yourself"), _("No cards now. Write each next line."),
            Look.WRITTEN, "all", "edit", (
        Lesson("writing-1", _("Your first line"), "x + 5 = 12", None,
               _("Take 5 from both sides, and write what is left."), guided=True),
        Lesson("writing-2", _("Two lines"), "2x + 3 = 11", None),
        Lesson("writing-3", _("Letters on both sides"), "5n − 4 = 2n + 8", None),
        Lesson("writing-4", _("Brackets"), "4(x + 2) = 2x + 14", None),
        Lesson("writing-5", _("Mind the minus"), "9 − 2(x − 1) = 3x − 4", None),
        Lesson("writing-6", _("Decimals"), "0.5x + 1.2 = 3.7", None),
        Lesson("writing-7", _("Is there an answer?"), "2(2x + 1) = 4x + 3", None),
        Lesson("writing-8", _("Clear the fraction"), "x/4 + 1 = x/2 − 2", None),
        Lesson("writing-9", _("All together"), "3(x − 2) = x/2 + 4", None),
        Lesson("writing-10", _("A pair on paper"), "y = 2x − 1; 3x + 2y = 19", None,
               _("Write the second line again, with y swapped for what it is worth.")),
    )),
)
# fmt: on

CHAPTERS_BY_ID = {chapter.id: chapter for chapter in CHAPTERS}
