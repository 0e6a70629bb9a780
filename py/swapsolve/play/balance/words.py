"""What is said at the table of Balance."""

from swapsolve.balance.notation.cards import Card
from swapsolve.balance.notation.writing import Writer
from swapsolve.balance.rules.game import State
from swapsolve.balance.rules.moves import Sum, Verb, Waiting, swaps
from swapsolve.balance.solver.hints import Hint, half_of
from swapsolve.core.messages import Message, _

#: The shape that stands for each letter of the first chapters.
GLYPHS = {"x": "■", "y": "▲", "z": "●"}
_AS_SHAPES = str.maketrans(GLYPHS)

_IDEAS = {
    Verb.SWAP: _("An equation card can help."),
    Verb.JOIN: _("Some cards are alike."),
    Verb.OPEN: _("Something is shut in a bag."),
    Verb.TAKE: _("Something could go from both pans."),
    Verb.SHARE: _("Both pans could make equal groups."),
    Verb.COPY: _("Both pans could be multiplied."),
    Verb.MATCH: _("The other pan is waiting."),
    Verb.KEEP: _("The other balance needs a turn."),
    Verb.NONE: _("Compare the two sides."),
    Verb.ALL: _("Compare the two sides."),
}
_WRITTEN_IDEAS = _IDEAS | {
    Verb.SWAP: _("One line says what a letter is worth."),
    Verb.JOIN: _("Some terms are alike."),
    Verb.OPEN: _("The brackets are in the way."),
    Verb.TAKE: _("A term is on a side where you don’t want it."),
    Verb.SHARE: _("Something is multiplied. What undoes that?"),
    Verb.COPY: _("Multiplying would make it simpler."),
}


def shown(text: str, shapes: bool) -> str:
    return text.translate(_AS_SHAPES) if shapes else text


def sum_text(question: Sum, writer: Writer) -> str:
    first, sign, second, _result = question
    if sign == "+":
        return writer.pan((first, second))
    factor = writer.card(second)
    is_bare = second.amount > 0 and second.amount.denominator == 1
    return f"{writer.card(first)} {sign} {factor if is_bare else f'({factor})'}"


def idea_of(hint: Hint, state: State) -> Message:
    """The first step of a hint: what to think about."""
    if hint.turn is None:
        return _("Only arithmetic is left.")
    return (_WRITTEN_IDEAS if state.held else _IDEAS)[hint.turn.move.verb]


def telling_of(hint: Hint, state: State, shapes: bool) -> Message:
    """The second step: what to do."""
    if hint.turn is None:
        return _("Work it out, and write it as simply as you can.")
    writer, (before, move, _after) = state.deal.writer, hint.turn
    if half := half_of(hint.turn):
        return _on_both_sides(half, writer, shapes)
    pan = before.scale[move.side]
    if move.verb is Verb.SWAP:
        old, new = swaps(before, state.deal)[int(move.number)]
        return _(
            "Swap {old} for {new}.",
            old=shown(writer.pan(old), shapes),
            new=shown(writer.pan(new), shapes),
        )
    if move.verb is Verb.JOIN and not state.held:
        first, second = (writer.card(pan[at]) for at in sorted((move.at or 0, int(move.number))))
        return _(
            "Join {first} and {second}.", first=shown(first, shapes), second=shown(second, shapes)
        )
    if move.verb is Verb.OPEN:
        return _("Multiply out {bracket}.", bracket=writer.card(pan[move.at or 0]))
    return {
        Verb.JOIN: _("Collect the terms that are alike."),
        Verb.MATCH: _("Do the same to the other pan."),
        Verb.KEEP: _("Put this balance down, and pick up the other."),
        Verb.NONE: _("One side is always worth more, so it can’t be won."),
        Verb.ALL: _("Both sides are the same, so any number works."),
    }[move.verb]


def _on_both_sides(half: Waiting, writer: Writer, shapes: bool) -> Message:
    card = half.card
    if half.verb is Verb.SHARE:
        return _("Divide both sides by {number}.", number=writer.card(card))
    if half.verb is Verb.COPY:
        return _("Multiply both sides by {number}.", number=writer.card(card))
    if card.amount < 0:
        return _("Add {term} to both sides.", term=shown(writer.card(card.times(-1)), shapes))
    return _("Take {term} from both sides.", term=shown(writer.card(card), shapes))


def sum_hint(question: Sum, step: int, writer: Writer) -> Message:
    """A way to think about a sum, and then a narrow range for its answer."""
    first, sign, second, result = question
    if step > 1 and result.amount.denominator > 1:
        return _("It is a fraction with {number} below the line.", number=result.amount.denominator)
    if step > 1:
        low = (result.amount - 1) // 5 * 5
        high = low + (10 if result.amount == low + 5 else 5)
        return _(
            "It is between {low} and {high}.", low=writer.number(low), high=writer.number(high)
        )
    a, b = (writer.card(Card(card.amount)) for card in (first, second))
    if sign == "÷":
        return _("What times {second} makes {first}?", first=a, second=b)
    if sign == "×":
        return _("Multiply the numbers first, and then think about the sign.")
    far = writer.number(second.size)
    if second.amount < 0:
        return _("Start at {start}, and go back {number}.", start=a, number=far)
    return _("Start at {start}, and go on {number}.", start=a, number=far)
