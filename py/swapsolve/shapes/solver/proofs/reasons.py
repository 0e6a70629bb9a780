"""A proof in a child's words. Each sentence says exactly what the checker has verified."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import reduce
from itertools import combinations, zip_longest
from typing import NamedTuple

from swapsolve.core.messages import Words, _, alternatives, listed, ngettext, sentences, series
from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import Equation, colour_of, shape_of
from swapsolve.shapes.rules.names import Noun, card_names, noun
from swapsolve.shapes.solver.proofs.forms import (
    SEEN,
    ClosedSet,
    Fact,
    Look,
    Machine,
    Outline,
    Proof,
    Rewriting,
    Tally,
    kinds_in,
)

_LONGEST_NAMED_ROW = 6


class Landmark(NamedTuple):
    picture: str
    name: Words


#: What the places of a machine are called, when nothing plainer says what it does.
LANDMARKS = (
    Landmark("home", _("the house")),
    Landmark("star", _("the star")),
    Landmark("flag", _("the flag")),
    Landmark("book", _("the book")),
    Landmark("trophy", _("the cup")),
    Landmark("clock", _("the clock")),
    Landmark("cube", _("the box")),
    Landmark("eye", _("the eye")),
    Landmark("hint", _("the lamp")),
)


class Why(StrEnum):
    """What a step of a reason rests on."""

    STUCK = auto()
    FEW_BOARDS = auto()
    COUNT = auto()
    SCORE = auto()
    FIRST = auto()
    LAST = auto()
    NEVER = auto()
    ALWAYS = auto()
    NEIGHBOURS = auto()
    ORDER = auto()
    OUTLINE = auto()
    MAP = auto()
    TIDYING = auto()


class Point(NamedTuple):
    """One step of a reason."""

    why: Why
    text: Words
    #: The cards that it speaks of, counted in reading order without gaps.
    marked: tuple[int, ...] = ()
    fact: Fact | None = None
    #: The single cards that it shows the game cannot end on.
    rules_out: str = ""


class Reason(NamedTuple):
    points: tuple[Point, ...]
    conclusion: Words

    @property
    def text(self) -> Words:
        return sentences(*(point.text for point in self.points), self.conclusion)


def explain(
    board: Board, equations: Sequence[Equation], proof: Proof, letters: bool = False
) -> Reason:
    """Why the board cannot be won. With `letters`, shapes go by their letters."""
    if isinstance(proof, ClosedSet):
        return _closed_set_reason(board, proof)
    wording = _Wording(board, equations, letters)
    if isinstance(proof, Rewriting):
        return wording.rewriting(proof)
    return Reason(tuple(map(wording.point, proof.facts)), _conclusion(proof.facts))


def _conclusion(facts: Sequence[Fact]) -> Words:
    fact, *others = facts
    if others[1:]:
        return _("No equation can change these facts, and no single card fits all of these.")
    if others:
        return _("No equation can change these facts, and no single card fits both.")
    if isinstance(fact, Tally) and fact.is_plain_count:
        return _("No single card fits that.")
    if isinstance(fact, Tally):
        return _("No single card scores that.")
    if isinstance(fact, Machine) and fact.pattern is None:
        return _("No single card ends up there.")
    return _("No equation can change that, and it takes more than one card.")


def _closed_set_reason(board: Board, proof: ClosedSet) -> Reason:
    count = len(proof.boards)
    if count == 1:
        stuck = Point(Why.STUCK, _("There is no move at all, forward or backward."))
        return Reason((stuck,), _("You are stuck."))
    if isinstance(board, str):
        text = ngettext(
            "Whatever you do, you can only ever make {count} row.",
            "Whatever you do, you can only ever make {count} different rows.",
            count,
        )
    else:
        text = ngettext(
            "Whatever you do, you can only ever make {count} layout.",
            "Whatever you do, you can only ever make {count} different layouts.",
            count,
        )
    return Reason((Point(Why.FEW_BOARDS, text),), _("None of them is just one card."))


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def _and_then(first: Words, second: Words) -> Words:
    return _("{first}, then {second}", first=first, second=second)


def _pair_at_an_end(one: Words, two: Words, before: bool, between: bool, after: bool) -> Words:
    """For two cards, by whether others may lie before, between and after them. Else empty."""
    card, other = (two, one) if before else (one, two)
    if before == after:
        return ""
    if before and between:
        return _(
            "The last card will always be {card}, with {other} somewhere before it.",
            card=card,
            other=other,
        )
    if before:
        return _(
            "The last card will always be {card}, with {other} right before it.",
            card=card,
            other=other,
        )
    if between:
        return _(
            "The first card will always be {card}, with {other} somewhere after it.",
            card=card,
            other=other,
        )
    return _(
        "The first card will always be {card}, with {other} right after it.", card=card, other=other
    )


class _Wording:
    def __init__(self, board: Board, equations: Sequence[Equation], letters: bool) -> None:
        self._cards = cards_on(board)
        self._kinds = kinds_in(self._cards, equations)
        self._is_row = isinstance(board, str)
        self._letters = letters

    def rewriting(self, system: Rewriting) -> Reason:
        tidiest = system.value(self._cards)
        text = sentences(
            None if self._is_row else _("Lay the cards in one row."),
            _("Tidy the row with these tricks, until none fits."),
            _("Whatever moves you make first, it tidies to the same cards."),
            _("Yours tidies to a long row.")
            if len(tidiest) > _LONGEST_NAMED_ROW
            else _("Yours tidies to {row}.", row=series(card_names(tidiest, self._letters))),
        )
        return Reason((Point(Why.TIDYING, text),), _("No single card tidies to that."))

    def point(self, fact: Fact) -> Point:
        if isinstance(fact, Machine):
            point = self._machine(fact)
        elif isinstance(fact, Outline):
            point = Point(Why.OUTLINE, self._outline(fact), fact.places_in(self._cards))
        else:
            point = self._count(fact) if fact.is_plain_count else self._score(fact)
        value = fact.value(self._cards)
        rules_out = "".join(kind for kind in self._kinds if fact.value(kind) != value)
        return point._replace(fact=fact, rules_out=rules_out)

    def _count(self, tally: Tally) -> Point:
        counted = "".join(kind for kind in self._kinds if tally.points.get(kind))
        marked = self._places_of(counted)
        total, step = len(marked), tally.modulus
        have = ngettext("You have {count}.", "You have {count}.", total)
        if tally.enough:
            least = ngettext(
                "Count the {cards}. You will always have at least {count}.",
                "Count the {cards}. You will always have at least {count}.",
                tally.enough,
                cards=self._many(counted),
            )
            return Point(Why.COUNT, least, marked)
        if not step:
            stays = None
        elif step == 2:
            stays = _("That number stays odd.") if total % 2 else _("That number stays even.")
        else:
            stays = _("Dividing by {step} always leaves {rest}.", step=step, rest=total % step)
        text = sentences(
            self._counting(counted, step), have if total else _("You have none."), stays
        )
        return Point(Why.COUNT, text, marked)

    def _counting(self, counted: str, step: int) -> Words:
        if not step and counted == self._kinds:
            return _("No equation changes how many cards there are.")
        cards = self._many(counted)
        if len(self._nouns(counted)) > 1:
            # Only their sum stays the same, not the number of each.
            return sentences(
                _("Count the {cards} together.", cards=cards),
                _("That number only changes in steps of {step}.", step=step)
                if step
                else _("No equation changes that number."),
            )
        if step:
            return _(
                "The number of {cards} only changes in steps of {step}.", cards=cards, step=step
            )
        return _("No equation changes the number of {cards}.", cards=cards)

    def _score(self, tally: Tally) -> Point:
        scoring: dict[int, str] = {}
        for kind, points in tally.points.items():
            scoring[points] = scoring.get(points, "") + kind
        scores = (
            _("{points} for {card}", points=signed(points), card=self._one(scoring[points]))
            for points in sorted(scoring)
        )
        total = Tally(tally.points).value(self._cards)
        if tally.enough:
            rule = _(
                "If an equation changes the total, both its sides score {least} or more. "
                "So your total, now {total}, never falls below {least}.",
                least=tally.enough,
                total=total,
            )
        elif tally.modulus:
            rule = _(
                "The total only changes in steps of {step}. "
                "Yours is {total}, so dividing by {step} always leaves {rest}.",
                step=tally.modulus,
                total=total,
                rest=total % tally.modulus,
            )
        else:
            rule = _(
                "Both sides of each equation score the same, so your total is always {total}.",
                total=signed(total),
            )
        return Point(Why.SCORE, sentences(_("Score {scores}.", scores=listed(scores)), rule))

    def _machine(self, machine: Machine) -> Point:
        if machine.pattern is None:
            return self._map(machine)
        look, these, those = machine.pattern
        if look is Look.FIRST:
            return self._end_card(these, those, machine.from_right)
        if look is Look.ODD:
            return self._odd_count(these, those, machine.from_right)
        card = self._one(these)
        if look is Look.HAS and machine.value(self._cards) != SEEN:
            return Point(Why.NEVER, _("No move can ever make {card}.", card=card))
        if look is Look.HAS:
            text = _("There will always be {card}.", card=card)
            return Point(Why.ALWAYS, text, self._places_of(these))
        pair = next(
            (first, second)
            for first, second in combinations(range(len(self._cards)), 2)
            if self._cards[first] in these and self._cards[second] in those
            if look is Look.BEFORE or second == first + 1
        )
        cards = {"card": card, "other": self._one(those)}
        if look is Look.NEXT:
            text = _("There will always be {card} with {other} right after it.", **cards)
            return Point(Why.NEIGHBOURS, text, pair)
        if these == those:
            text = _("There will always be two or more {cards}.", cards=self._many(these))
            return Point(Why.ALWAYS, text, pair)
        text = _("There will always be {card} with {other} somewhere after it.", **cards)
        return Point(Why.ORDER, text, pair)

    def _outline(self, outline: Outline) -> Words:
        first, second, *others = map(self._one, outline.cards)
        is_plain = not others and set(outline.gaps) <= {"", self._kinds}
        if is_plain and (words := _pair_at_an_end(first, second, *map(bool, outline.gaps))):
            return words
        parts = [
            part
            for gap, card in zip_longest(outline.gaps, outline.cards)
            for part in (
                gap and _("any number of {cards}", cards=self._many(gap)),
                card and self._one(card),
            )
            if part
        ]
        return _("Your row will always go like this: {parts}.", parts=reduce(_and_then, parts))

    def _odd_count(self, these: str, those: str, from_right: bool) -> Point:
        stop = self._places_of(those)[-1 if from_right else 0]
        counted = (place for place in self._places_of(these) if (place > stop) == from_right)
        cards = {"card": self._one(those), "cards": self._many(these)}
        if from_right:
            text = _(
                "There will always be {card}, and an odd number of {cards} after the last one.",
                **cards,
            )
        else:
            text = _(
                "There will always be {card}, and an odd number of {cards} before the first one.",
                **cards,
            )
        return Point(Why.COUNT, text, tuple(sorted((*counted, stop))))

    def _map(self, machine: Machine) -> Point:
        end = LANDMARKS[machine.value(self._cards)].name
        text = sentences(
            _("Start at the house. Read the cards from right to left, and follow the signs.")
            if machine.from_right
            else _("Start at the house. Read the cards from left to right, and follow the signs."),
            _("No move changes where you end up: {place}.", place=end),
        )
        return Point(Why.MAP, text)

    def _end_card(self, these: str, those: str, from_right: bool) -> Point:
        card = self._one(these)
        if not from_right:
            text = _("The first card will always be {card}.", card=card)
        elif self._is_row:
            text = _("The last card will always be {card}.", card=card)
        else:
            text = _("The corner card will always be {card}.", card=card)
        skipped = "".join(kind for kind in self._kinds if kind not in these + those)
        skip = _("Skip the {cards}.", cards=self._many(skipped)) if skipped else None
        place = self._places_of(these)[-1 if from_right else 0]
        return Point(Why.LAST if from_right else Why.FIRST, sentences(skip, text), (place,))

    def _places_of(self, kinds: str) -> tuple[int, ...]:
        return tuple(place for place, card in enumerate(self._cards) if card in kinds)

    def _one(self, kinds: str) -> Words:
        return alternatives(each.one for each in self._nouns(kinds))

    def _many(self, kinds: str) -> Words:
        return listed(each.many for each in self._nouns(kinds))

    def _nouns(self, kinds: str) -> list[Noun]:
        """The fewest nouns that cover just these kinds: "square" for squares of every colour."""
        if kinds == self._kinds and len(kinds) > 1:
            return [Noun(_("card"), _("a card"), _("cards"))]
        for trait in (shape_of, colour_of):
            values = sorted(set(map(trait, kinds)))
            if all(values) and set(kinds) == {k for k in self._kinds if trait(k) in values}:
                return [noun(value, self._letters) for value in values]
        return [noun(kind, self._letters) for kind in kinds]
