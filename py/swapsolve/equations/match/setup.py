"""What is settled before a match: the rules, who plays, and for how long."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, is_showable, read, read_list
from swapsolve.equations.rules.rule_forms import rules_from_json, rules_to_json
from swapsolve.equations.rules.rulesets import RuleSet

FEWEST_SEATS = 2
LONGEST_NAME = 20
MOST_SHAKES = 30
TOP_LEVEL = 5


class Seat(NamedTuple):
    name: str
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
    #: Zero plays by time, to the limits in the rules' clocks.
    shakes: int = 3
    hints: bool = True

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that are not computers."""
        return tuple(index for index, seat in enumerate(self.seats) if not seat.is_computer)

    @property
    def last_start(self) -> int:
        """The second from which no shake starts, or zero."""
        limits = filter(None, (self.rules.clocks.last_shake, self.rules.clocks.match))
        return 0 if self.shakes else min(limits, default=0)

    @property
    def last_play(self) -> int:
        """The second at which play stops, or zero."""
        return 0 if self.shakes else self.rules.clocks.match


def lasting(rules: RuleSet, minutes: int) -> RuleSet:
    """The rules with no shake starting after `minutes`, and the same time to finish the last."""
    clocks, last_shake = rules.clocks, minutes * 60
    to_finish = max(clocks.match - clocks.last_shake, 0) if clocks.last_shake else 0
    stop = last_shake + to_finish if clocks.match else 0
    return replace(rules, clocks=replace(clocks, last_shake=last_shake, match=stop))


def check_setup(setup: Setup) -> None:
    """Refuse, with the reason, a match that cannot be played."""
    most = setup.rules.most_players
    if not FEWEST_SEATS <= len(setup.seats) <= most:
        raise Refusal(f"These rules are for {FEWEST_SEATS} to {most} players.")
    for seat in setup.seats:
        _check_seat(seat)
    if len({seat.name.strip().casefold() for seat in setup.seats}) < len(setup.seats):
        raise Refusal("Two players have the same name. Change one of them.")
    if not (1 <= setup.shakes <= MOST_SHAKES or setup.last_start):
        raise Refusal(f"A match needs a time limit, or from 1 to {MOST_SHAKES} shakes.")


def _check_seat(seat: Seat) -> None:
    if not seat.name.strip():
        raise Refusal("Every player needs a name.")
    if max(len(seat.name), len(seat.team)) > LONGEST_NAME:
        raise Refusal(f"A name can have at most {LONGEST_NAME} letters.")
    if not is_showable(seat.name + seat.team):
        raise Refusal("A name has a character that cannot be shown.")
    if not 0 <= seat.level <= TOP_LEVEL:
        raise Refusal(f"Computer levels go from 1 to {TOP_LEVEL}.")


def setup_to_json(setup: Setup) -> JsonObject:
    seats = [{key: item for key, item in seat._asdict().items() if item} for seat in setup.seats]
    rules = rules_to_json(setup.rules)
    return {"rules": rules, "seats": seats, "shakes": setup.shakes, "hints": setup.hints}


def setup_from_json(data: object) -> Setup:
    setup = Setup(
        rules_from_json(read(data, "rules", dict)),
        tuple(map(_seat_from_json, read_list(data, "seats", dict))),
        read(data, "shakes", int),
        read(data, "hints", bool, True),
    )
    check_setup(setup)
    return setup


def _seat_from_json(data: object) -> Seat:
    return Seat(
        read(data, "name", str),
        read(data, "level", int, 0),
        read(data, "shared", bool, False),
        read(data, "team", str, ""),
    )
