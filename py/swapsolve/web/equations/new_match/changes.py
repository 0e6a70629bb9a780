"""The changes that the new-match screen makes to a setup. None of them checks the result."""

from dataclasses import replace
from itertools import count

from swapsolve.equations.bots.levels import level_numbered
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.house_rules import setting_value, with_setting
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, READY_MADE, RuleSet

USUAL_SHAKES = 3
USUAL_MINUTES = 20
_TURN_CLOCKS = ("clocks.goal", "clocks.first_turn", "clocks.turn", "clocks.write")
_LATE_NEVER = "clocks.forceout_challenge"


def under_rules(setup: Setup, rules: RuleSet) -> Setup:
    """Rules that have a time limit are played by time, and others by shakes."""
    is_timed = rules.clocks.last_shake or rules.clocks.match
    shakes = 0 if is_timed else setup.shakes or USUAL_SHAKES
    return replace(setup, rules=rules, shakes=shakes)


def for_minutes(setup: Setup, minutes: int) -> Setup:
    return replace(setup, minutes=minutes, shakes=0)


def has_clocks(rules: RuleSet) -> bool:
    return any(setting_value(rules, path) for path in _TURN_CLOCKS)


def with_clocks_flipped(rules: RuleSet, original: RuleSet) -> RuleSet:
    """Off, or back to the times of the rules as they were chosen."""
    turn_off = has_clocks(rules)
    times = next(filter(has_clocks, (original, READY_MADE[rules.name], CLASSIC)))
    for path in _TURN_CLOCKS:
        rules = with_setting(rules, path, 0 if turn_off else setting_value(times, path))
    return rules


def with_late_never_flipped(rules: RuleSet) -> RuleSet:
    seconds = 0 if setting_value(rules, _LATE_NEVER) else setting_value(MIDDLE, _LATE_NEVER)
    return with_setting(rules, _LATE_NEVER, seconds)


def with_seat(setup: Setup, index: int, seat: Seat) -> Setup:
    """At an index past the last, the seat is added."""
    return replace(setup, seats=(*setup.seats[:index], seat, *setup.seats[index + 1 :]))


def without_seat(setup: Setup, index: int) -> Setup:
    return replace(setup, seats=setup.seats[:index] + setup.seats[index + 1 :])


def with_player(setup: Setup, index: int, level: int = 0, shared: bool = False) -> Setup:
    """Put a person, a team or a computer in a seat, under a name that nobody else has."""
    taken = {seat.name.casefold() for seat in without_seat(setup, index).seats}
    if level:
        own = str(level_numbered(level).name)
        names = (f"{own} {number}" if number > 1 else own for number in count(1))
    else:
        names = (f"{'Team' if shared else 'Player'} {number}" for number in count(index + 1))
    name = next(name for name in names if name.casefold() not in taken)
    team = setup.seats[index].team if index < len(setup.seats) else ""
    return with_seat(setup, index, Seat(name, level, shared, team))


def tidied(setup: Setup) -> Setup:
    """Without stray spaces in names, and with one spelling for each team."""
    spellings: dict[str, str] = {}
    seats = []
    for seat in setup.seats:
        name, team = " ".join(seat.name.split()), " ".join(seat.team.split())
        seats.append(seat._replace(name=name, team=spellings.setdefault(team.casefold(), team)))
    return replace(setup, seats=tuple(seats))
