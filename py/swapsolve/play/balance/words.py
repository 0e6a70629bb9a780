"""What is said at the table of Balance."""

from swapsolve.balance.notation.writing import Writer
from swapsolve.balance.rules.game import State, checks, may_claim
from swapsolve.balance.rules.moves import Verb, Waiting, swaps
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.hints import Hint, half_of
from swapsolve.core.messages import Message, Words, _, listed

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


def to_do(state: State, shapes: bool) -> Message:
    if may_claim(state):
        return _("Only the numbers can differ. What does that tell you?")
    if state.held:
        return _("Write the next line.")
    if state.position.other:
        return _("Find what both letters are worth.")
    if shapes:
        return _("Leave one shape alone against one number.")
    return _("Leave one letter alone against one number.")


def position_words(state: State, shapes: bool) -> Words:
    balances, writer = (*state.position.balances, *state.deal.cards), state.deal.writer
    if state.position.waiting:
        left, right = (shown(writer.pan(pan), shapes) for pan in balances[0])
        return _("Left pan: {left}. Right pan: {right}.", left=left, right=right)
    return "; ".join(shown(writer.balance(each), shapes) for each in balances)


def headline(state: State, shapes: bool) -> Words:
    deal, answers = state.deal, state.position.answers
    if deal.verdict is Verdict.NONE:
        return _("Right: it can’t be won.")
    if deal.verdict is Verdict.ALL:
        is_pair = len(deal.lines) > 1
        return _("Right: many pairs work.") if is_pair else _("Right: any number works.")
    return listed(shown(f"{x} = {deal.writer.number(n)}", shapes) for x, n in answers.items())


def check_words(state: State, shapes: bool) -> Words:
    if state.position.claim:
        return position_words(state, shapes)
    return _("Check: {sums} ✓", sums="; ".join(sums for sums, _is in checks(state.deal)))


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
