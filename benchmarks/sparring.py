"""Computer players sitting down against each other."""

import math
import time
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from swapsolve.equations.bots.bot import choose
from swapsolve.equations.match import game
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.rulesets import RuleSet


class Decision(NamedTuple):
    level: int
    seconds: float
    move: str | None
    #: The match once the move is played.
    match: Match


def play_shake(
    rules: RuleSet, levels: Sequence[int], seed: int, seconds: float = math.inf
) -> Iterator[Decision]:
    """Every decision of one shake. With no limit in seconds, a seed always gives the same."""
    random = Random(seed)
    seats = tuple(Seat(f"Seat {place + 1}", level) for place, level in enumerate(levels))
    match = game.start(game.new_deal(Setup(rules, seats, shakes=1), random))
    while not match.is_over:
        if match.shake.phase is Phase.REROLL:
            match = game.play(match, game.next_roll(match, random))
        # Those who are out of turn get their chance to challenge first.
        for seat in reversed(match.shake.seats_from(match.shake.turn)):
            began = time.perf_counter()
            move = choose(match, seat, levels[seat], random.getrandbits(32), seconds)
            took = time.perf_counter() - began
            match = game.play(match, move) if move else match
            yield Decision(levels[seat], took, move, match)
            if move:
                break


def final_match(rules: RuleSet, levels: Sequence[int], seed: int) -> Match:
    *_, last = play_shake(rules, levels, seed)
    return last.match
