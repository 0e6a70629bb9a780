"""A deal whose par is proved, and its line in a bank."""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from swapsolve.shapes.rules.deal import Deal, read_deal, write_deal

#: Short codes and daily puzzles index these banks, so a shipped version never changes.
VERSION = 1
_UNWINNABLE = "-"


class Puzzle(NamedTuple):
    id: str
    deal: Deal
    #: Moves, cards drawn or equations used, as the deal's goal has it. None if it can't be won.
    par: int | None

    @property
    def winnable(self) -> bool:
        return self.par is not None


def write_puzzle(deal: Deal, par: int | None) -> str:
    """Par, row and equations, then any other fields of the deal: `2 SCC SC=S goal=few`."""
    fields = write_deal(deal)
    words = [_UNWINNABLE if par is None else str(par), fields.pop("row"), fields.pop("equations")]
    return " ".join([*words, *(f"{name}={value}" for name, value in fields.items())])


def read_puzzle(puzzle_id: str, line: str) -> Puzzle:
    par, row, equations, *others = line.split()
    fields = dict(other.split("=") for other in others) | {"row": row, "equations": equations}
    return Puzzle(puzzle_id, read_deal(fields), None if par == _UNWINNABLE else int(par))


@cache
def bank_sections(name: str) -> tuple[list[str], ...]:
    """The lines of a bank's file, in the groups that empty lines part them into."""
    data = get_data(__name__.rpartition(".")[0], f"v{VERSION}/{name}.txt") or b""
    text = data.decode().replace("\r\n", "\n")
    return tuple(section.splitlines() for section in text.split("\n\n"))
