"""What a game starts from: its equations, how they are shown, and what the table offers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property

from swapsolve.balance.notation.cards import Balance, every_card
from swapsolve.balance.notation.reading import Line, read_lines
from swapsolve.balance.notation.tokens import Unreadable, within_limit
from swapsolve.balance.notation.writing import Writer, decimal_places
from swapsolve.balance.rules.solutions import Solutions, Verdict, solutions_of
from swapsolve.core.messages import _, listed
from swapsolve.core.saved import Damaged, JsonObject, read

MOST_EQUATION_CARDS = 3


class Look(StrEnum):
    """The steps by which pictures fade into notation."""

    DOTS = "dots"
    #: Digits with their dots.
    COUNTED = "counted"
    DIGITS = "digits"
    LETTERS = "letters"
    WRITTEN = "written"

    @property
    def has_dots(self) -> bool:
        return self in (Look.DOTS, Look.COUNTED)

    @property
    def has_shapes(self) -> bool:
        return self not in (Look.LETTERS, Look.WRITTEN)


class Tool(Enum):
    """What a table may offer, besides swapping and joining numbers."""

    SPLIT = auto()
    TAKE = auto()
    SHARE = auto()
    #: Joining shapes.
    COLLECT = auto()
    BALLOONS = auto()
    BAGS = auto()
    FRACTIONS = auto()
    CLAIM = auto()


_SHAPES = {Tool.TAKE, Tool.SHARE, Tool.COLLECT}
_BAGS = _SHAPES | {Tool.BALLOONS, Tool.BAGS}
#: The tools of each kit. Saved games and par depend on them, so a kit never changes.
KITS: dict[str, set[Tool]] = {
    "swap": {Tool.SPLIT},
    "take": {Tool.SPLIT, Tool.TAKE},
    "share": {Tool.SPLIT, Tool.TAKE, Tool.SHARE},
    "collect": _SHAPES | {Tool.SPLIT},
    "balloons": _SHAPES | {Tool.BALLOONS},
    "bags": _BAGS,
    "fractions": _BAGS | {Tool.FRACTIONS},
    "claims": _BAGS | {Tool.FRACTIONS, Tool.CLAIM},
    "all": set(Tool),
}


@dataclass(frozen=True)
class Deal:
    #: One equation, or a pair.
    lines: tuple[Line, ...]
    #: Equation cards, each with a shape alone on one side.
    cards: tuple[Balance, ...] = ()
    look: Look = Look.WRITTEN
    kit: str = "all"

    @property
    def text(self) -> str:
        return "; ".join(line.text for line in self.lines)

    @cached_property
    def tools(self) -> set[Tool]:
        return KITS[self.kit]

    @cached_property
    def letters(self) -> list[str]:
        found = (*(line.letters for line in self.lines), *(card.letters for card in self.cards))
        return sorted(set().union(*found))

    @cached_property
    def solutions(self) -> Solutions:
        return solutions_of(*(line.balance for line in self.lines), *self.cards)

    @cached_property
    def verdict(self) -> Verdict:
        return self.solutions.verdict(self.letters)

    @cached_property
    def writer(self) -> Writer:
        """An equation that is set in decimals is worked in decimals."""
        cards = every_card(card for line in self.lines for card in line.balance.cards)
        all_end = all(decimal_places(card.amount) is not None for card in cards)
        return Writer(decimals="." in self.text and all_end)


def read_deal(fields: Mapping[str, object]) -> Deal:
    lines = tuple(read_lines(read(fields, "equation", str)))
    cards = read(fields, "cards", str, "")
    look, kit = read(fields, "look", str, Look.WRITTEN.value), read(fields, "kit", str, "all")
    if look not in list(Look) or kit not in KITS:
        raise Damaged(_("This puzzle is damaged, or from a newer version."))
    given = tuple(line.balance for line in read_lines(cards)) if cards else ()
    deal = Deal(lines, given, Look(look), kit)
    (_check_cards if given else _check_letters)(deal)
    for value in deal.solutions.values.values():
        within_limit(value)
    return deal


def write_deal(deal: Deal) -> JsonObject:
    fields = {"equation": deal.text, "look": deal.look.value, "kit": deal.kit}
    if deal.cards:
        fields["cards"] = "; ".join(map(deal.writer.balance, deal.cards))
    return fields


def _check_letters(deal: Deal) -> None:
    letters = deal.letters
    if not letters:
        raise Unreadable(_("There is no unknown to find. Use a letter, such as x."))
    if len(deal.lines) > 2 or len(letters) > 2:
        raise Unreadable(_("Balance takes one equation with one letter, or two with two letters."))
    if len(letters) > len(deal.lines):
        raise Unreadable(
            _(
                "That has two unknowns, {letters}. Add a second equation after a semicolon.",
                letters=listed(letters),
            )
        )
    if len(letters) < len(deal.lines):
        raise Unreadable(_("Those equations have the same one unknown. Solve them one at a time."))


def _check_cards(deal: Deal) -> None:
    """Each card gives a new shape's worth without those before it, so swapping comes to an end."""
    is_sound = len(deal.lines) == 1 and len(deal.cards) <= MOST_EQUATION_CARDS
    given: set[str] = set()
    for card in deal.cards:
        alone = card.alone
        is_sound = is_sound and alone is not None and not given & card.letters
        given |= {alone[0]} if alone else set()
    if not is_sound or deal.look is Look.WRITTEN or deal.verdict is not Verdict.ONE:
        raise Damaged(_("This puzzle is damaged, or from a newer version."))
