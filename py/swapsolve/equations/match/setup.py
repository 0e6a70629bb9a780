"""What is settled before a match: the rules, who plays, and for how long."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, is_showable, read, read_list, read_record
from swapsolve.equations.rules.rule_forms import rules_from_json, rules_to_json
from swapsolve.equations.rules.rulesets import RuleSet

FEWEST_SEATS = 2
LONGEST_NAME = 20
MOST_SHAKES = 30
MOST_MINUTES = 600
#: By level. Saves hold the level, so a number never changes its meaning.
COMPUTER_NAMES = {
    1: pgettext("computer player", "Pip"),
    2: pgettext("computer player", "Dot"),
    3: pgettext("computer player", "Max"),
    4: pgettext("computer player", "Vera"),
    5: pgettext("computer player", "Sage"),
    6: pgettext("computer player", "Nova"),
}


class Seat(NamedTuple):
    #: Only what a person typed. For a seat with none, see `Setup.name`.
    name: str = ""
    #: A computer's level, from 1. Zero for people.
    level: int = 0
    #: Several people share the seat as a team.
    shared: bool = False
    #: Seats with the same team have their points added up.
    team: str = ""

    @property
    def is_computer(self) -> bool:
        return self.level > 0


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    seats: tuple[Seat, ...]
    #: Zero plays by time.
    shakes: int = 3
    hints: bool = True
    #: When playing by time, no shake starts after this. Zero leaves it to the rules' clocks.
    minutes: int = 0

    def name(self, index: int) -> Words:
        seat = self.seats[index]
        if seat.name:
            return seat.name
        if seat.is_computer:
            number = sum(other.level == seat.level for other in self.seats[: index + 1])
            name = COMPUTER_NAMES[seat.level]
            # A person may have typed the very name that is shown.
            number += any(one.name.strip().casefold() == str(name).casefold() for one in self.seats)
            return name if number == 1 else _("{name} {number}", name=name, number=number)
        if seat.shared:
            return _("Team {number}", number=index + 1)
        return _("You") if len(self.people) == 1 else _("Player {number}", number=index + 1)

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The seats that are not computers."""
        return tuple(index for index, seat in enumerate(self.seats) if not seat.is_computer)

    @property
    def last_start(self) -> int:
        """The second from which no shake starts, or zero."""
        limits = filter(None, (self.rules.clocks.last_shake, self.rules.clocks.match))
        return 0 if self.shakes else self.minutes * 60 or min(limits, default=0)

    @property
    def last_play(self) -> int:
        """The second at which play stops, or zero. The rules say how long the last shake has."""
        clocks = self.rules.clocks
        if self.shakes or not clocks.match:
            return 0
        return self.last_start + (clocks.match - clocks.last_shake if clocks.last_shake else 0)


def check_setup(setup: Setup) -> None:
    """Refuse, with the reason, a match that cannot be played."""
    most = setup.rules.most_players
    if not FEWEST_SEATS <= len(setup.seats) <= most:
        raise Refusal(
            _("These rules are for {fewest} to {most} players.", fewest=FEWEST_SEATS, most=most)
        )
    for seat in setup.seats:
        _check_seat(seat)
    names = [seat.name.strip().casefold() for seat in setup.seats if seat.name]
    if len(set(names)) < len(names):
        raise Refusal(_("Two players have the same name. Change one of them."))
    if not (1 <= setup.shakes <= MOST_SHAKES or setup.last_start):
        raise Refusal(
            _("A match needs a time limit, or from 1 to {most} shakes.", most=MOST_SHAKES)
        )
    if not 0 <= setup.minutes <= MOST_MINUTES:
        raise Refusal(_("A match can last up to {most} minutes.", most=MOST_MINUTES))


def _check_seat(seat: Seat) -> None:
    if seat.name.isspace():
        raise Refusal(_("Every player needs a name."))
    if max(len(seat.name), len(seat.team)) > LONGEST_NAME:
        raise Refusal(_("A name can have at most {most} letters.", most=LONGEST_NAME))
    if not is_showable(seat.name + seat.team):
        raise Refusal(_("A name has a character that cannot be shown."))
    if seat.level and seat.level not in COMPUTER_NAMES:
        raise Refusal(_("Computer levels go from 1 to {most}.", most=max(COMPUTER_NAMES)))


def setup_to_json(setup: Setup) -> JsonObject:
    seats = [{key: item for key, item in seat._asdict().items() if item} for seat in setup.seats]
    rules = rules_to_json(setup.rules)
    data = {"rules": rules, "seats": seats, "shakes": setup.shakes, "hints": setup.hints}
    return {**data, "minutes": setup.minutes} if setup.minutes else data


def setup_from_json(data: object) -> Setup:
    setup = Setup(
        rules_from_json(read(data, "rules", dict)),
        read_seats(data),
        read(data, "shakes", int),
        read(data, "hints", bool, True),
        read(data, "minutes", int, 0),
    )
    check_setup(setup)
    return setup


def read_seats(data: object) -> tuple[Seat, ...]:
    return tuple(read_record(Seat, seat) for seat in read_list(data, "seats", dict))
