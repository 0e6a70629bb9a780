"""How the time to draw a tournament grows with the class, and how fair the draws are.

python -m benchmarks.tournament_draws [--runs 5]
"""

import argparse
import time
from collections import Counter
from itertools import combinations
from random import Random

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.classroom.tournaments.event import Table, Tournament
from swapsolve.classroom.tournaments.pairing import with_next_round

USUAL_CLASS = 28


def play(
    pupils: int, teams: int, size: int, rounds: int, seed: int
) -> tuple[Tournament, list[float]]:
    """Also gives the CPU time of each draw. The first team is stronger, and bunches up."""
    random, times = Random(seed), []
    people = tuple(Pupil(f"P{at}", f"T{at % teams}" if teams else "") for at in range(pupils))
    tournament = Tournament(people, size, Clock())
    for number in range(rounds):
        start = time.process_time()
        tournament = with_next_round(tournament, random)
        times.append(time.process_time() - start)
        tables = (
            Table(
                seats, tuple(random.randrange(30) + 10 * (people[at].team == "T0") for at in seats)
            )
            for seats, _scores in tournament.latest
        )
        tournament = tournament.with_round(number, tuple(tables))
    return tournament, times


def growth(runs: int) -> None:
    print(
        f"| tables of | teams | rounds | {USUAL_CLASS} pupils | ten times | ratio | slowest draw |"
    )
    print("|---" * 7 + "|")
    for size in (2, 3):
        for teams in (0, 2, 7):
            for rounds in (5, 20):
                small, large = (
                    [t for seed in range(runs) for t in play(count, teams, size, rounds, seed)[1]]
                    for count in (USUAL_CLASS, 10 * USUAL_CLASS)
                )
                usual, tenfold = (1000 * sum(times) / runs for times in (small, large))
                print(
                    f"| {size} | {teams} | {rounds} | {usual:.0f} ms | {tenfold:.0f} ms "
                    f"| {tenfold / usual:.1f} | {1000 * max(small + large):.0f} ms |"
                )


def fairness(runs: int) -> None:
    twice = rematches = 0
    for seed in range(runs):
        tables = play(25, 0, 3, 4, seed)[0].tables
        odd = Counter(seat for table in tables if len(table.seats) == 2 for seat in table.seats)
        twice += max(odd.values()) > 1
        *earlier, fifth = (
            {pair for table in tables for pair in combinations(sorted(table.seats), 2)}
            for tables in play(8, 0, 2, 5, seed)[0].rounds
        )
        rematches += not fifth.isdisjoint(set().union(*earlier))
    print(f"\n25 in threes, 4 rounds: someone is twice at a table of two in {twice} of {runs}")
    print(f"8 in twos: round 5 has a rematch in {rematches} of {runs}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    growth(arguments.runs)
    fairness(40 * arguments.runs)
