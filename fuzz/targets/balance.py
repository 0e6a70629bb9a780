"""What is typed in Balance: an equation from homework, and each next line."""

from fuzz.target import Target, seeded, text_of
from swapsolve.balance.notation.reading import read_line
from swapsolve.balance.rules.deal import read_deal, write_deal
from swapsolve.balance.rules.game import begin, line_move, play
from swapsolve.balance.solver.hints import hint, own_deal, working
from swapsolve.core.refusal import Refusal

_MOST_HINTS = 400


def _must_end(state) -> None:
    for _ in range(_MOST_HINTS):
        if state.is_over:
            return
        state = play(state, hint(state).text)
    raise AssertionError("hints must come to an end")


def _equation(data: bytes) -> None:
    deal = own_deal(text_of(data))
    try:
        assert read_deal(write_deal(deal)) == deal
        working(deal)
        _must_end(begin(deal))
    except Refusal as refusal:
        raise AssertionError("what was read must be saved and solved") from refusal


def _lines(data: bytes) -> None:
    """EQUATION|LINE|LINE…"""
    equation, *lines = text_of(data).split("|")
    state = begin(own_deal(equation, written=True))
    for text in lines:
        state = play(state, line_move(text))
        assert read_line(state.held[0].text) == state.held[0]
    try:
        _must_end(state)
    except Refusal as refusal:
        raise AssertionError("a hinted line must be right") from refusal


LINEAR_EQUATIONS = Target(
    _equation,
    seeded(
        *("2x+3=11", "3(y − 2) = y/2", "0,5n = 1,5", "4-(x+1)=2*x", "(2x+1)/3=(x-1)/2"),
        *("y=x+1, 2x+y=7", "x+y=1 and 2x+2y=2", "٢س + ٣ = ١١", "1½x = 2³", "2[3(x+1)-4]=1 000"),
        *("Solve for x: x+1=x+2", "□ + 3 = 7"),
    ),
)
WRITTEN_LINES = Target(
    _lines,
    seeded("2x+3=11|2x=11-3|x=8/2", "y=x+1;2x+y=7|2x+(x+1)=7|x=2", "2(x+3)=2x+6|6=6", "x/2=3|x=6"),
)
