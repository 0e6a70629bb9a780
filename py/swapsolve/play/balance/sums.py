"""The sums that a move asks of the player: asking them, taking their answers, and hinting."""

from dataclasses import dataclass, field

from swapsolve.balance.notation.cards import Card, Number
from swapsolve.balance.notation.reading import read_number
from swapsolve.balance.notation.writing import MINUS, Writer
from swapsolve.balance.rules.mistakes import as_rounding
from swapsolve.balance.rules.moves import Move, Sum
from swapsolve.core.messages import Message, _


@dataclass
class Asking:
    """A move that waits for its sums."""

    move: Move
    questions: list[Sum]
    answers: list[Number] = field(default_factory=list)

    @property
    def question(self) -> Sum:
        return self.questions[len(self.answers)]

    def read(self, typed: str) -> Number:
        """The table shows the letter after the box, but it may be typed too."""
        result, typed = self.question.result, typed.strip().lower()
        text = typed.removesuffix(str(result.of)).strip()
        is_one = typed and text in ("", "-", MINUS) and not result.is_number
        answer = read_number(text + "1" if is_one else text)
        if rounding := as_rounding(text, answer, result.amount):
            raise rounding
        return answer


def sum_text(question: Sum, writer: Writer) -> str:
    first, sign, second, _result = question
    if sign == "+":
        return writer.pan((first, second))
    factor = writer.card(second)
    is_bare = second.amount > 0 and second.amount.denominator == 1
    return f"{writer.card(first)} {sign} {factor if is_bare else f'({factor})'}"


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
