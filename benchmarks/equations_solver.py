"""The Equations solver against its targets, in the browser's worker. Every solve starts cold.

python -m benchmarks.equations_solver [--seed N] [--size 1] [--only classic] [--unknown] [--here]
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from random import Random, SystemRandom
from typing import Any, NamedTuple

from benchmarks.equations_positions import Case, most_cubes, played_shake, shake_cases, worst_case
from benchmarks.sparring import final_match
from swapsolve.core.budget import Budget
from swapsolve.equations.bots.levels import LEVELS
from swapsolve.equations.hints.review import Mark, Review
from swapsolve.equations.match.shake import Ending, Phase, Placement, Shake
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import (
    ZONES,
    Challenge,
    Position,
    position_from_link,
    position_to_link,
)
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, JUNIOR, MIDDLE, RuleSet
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.equations.solver.settle import Question
from swapsolve.equations.solver.slices import SLICE_SECONDS, Slices
from swapsolve.equations.solver.solve import solve

_SIZES = ((0, 8), (9, 10), (11, 12), (13, 14), (15, 24))
_VERDICTS = ("solved", "impossible", "unknown")
#: CPython is about this many times as fast as the worker.
_SPEED_HERE = 2.3
_REVIEW_SECONDS = 10


def _clock() -> float:
    """In the worker, the time that passes. Elsewhere, an estimate of it from the CPU time."""
    return (
        time.perf_counter() if sys.platform == "emscripten" else time.process_time() * _SPEED_HERE
    )


def timed_answers(questions: list[Question], seconds: float) -> list[tuple[Answer, float]]:
    answers = []
    for position, challenge in questions:
        start = _clock()
        answer = solve(position, challenge, Budget(seconds, clock=_clock))
        answers.append((answer, _clock() - start))
    return answers


def reviewed(shake: Shake) -> tuple[int, int, float]:
    """A review's turns, how many of them it leaves unknown, and its longest slice."""
    slices, review, longest = Slices(), Review(shake), 0.0
    end = _clock() + _REVIEW_SECONDS
    while not review.is_settled and (start := _clock()) < end:
        step, challenge = review.next_question()
        budget = Budget(SLICE_SECONDS * review.share_of_slice(step, challenge), clock=_clock)
        review.learn(step, challenge, slices.solve(review.position(step), challenge, budget))
        longest = max(longest, _clock() - start)
    comments = [review.comment(step) for step in range(len(review.turns))]
    return len(comments), sum(not one or one.mark is Mark.UNKNOWN for one in comments), longest


def _as_shake(mats: list[Position]) -> Shake:
    first, placed = mats[0], list[Placement]()
    left = dict(enumerate(first.resources))
    for before, after in pairwise(mats):
        zone = next(
            zone for zone in ZONES if len(after.cubes_in(zone)) > len(before.cubes_in(zone))
        )
        cube = next(place for place in left if left[place] == after.cubes_in(zone)[-1])
        del left[cube]
        placed.append(Placement(len(placed) % 2, cube, zone))
    shake = Shake(first.rules, 2, first.resources, 1, 0, Phase.OVER, goal=first.goal)
    return replace(shake, placements=tuple(placed), ending=Ending.FORCEOUT)


class Result(NamedTuple):
    question: Question
    answer: Answer
    seconds: float


class Bench(NamedTuple):
    #: Runs a function in the worker.
    call: Callable[..., Any]
    random: Random
    size: float
    lists_unknown: bool
    #: The only ones to measure alone, or none for all.
    variations: list[str]

    def count(self, usual: int) -> range:
        return range(max(2, round(usual * self.size)))

    def play(self, rule_sets: Iterable[RuleSet]) -> list[Case]:
        """Shakes of careful and of random play, by turns."""
        return [
            case
            for number, rules in enumerate(rule_sets)
            for case in shake_cases(rules, self.random, careful=number % 2 == 0)
        ]

    def run(self, cases: Iterable[Any], seconds: float) -> list[Result]:
        questions = [(case[0], case[1]) for case in cases]
        timed = zip(questions, self.call(timed_answers, questions, seconds), strict=True)
        results = [Result(question, *answered) for question, answered in timed]
        for question, answer, _ in results:
            if self.lists_unknown and answer.why:
                print(answer.why, position_to_link(*question))
        return results


def decided(results: list[Result], seconds: float) -> str:
    count = sum(r.seconds <= seconds and r.answer.verdict is not Verdict.UNKNOWN for r in results)
    return f"{count / len(results):.1%} of {len(results)}"


def print_table(*rows: tuple[object, ...]) -> None:
    print()
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|", flush=True)


def classic(bench: Bench) -> None:
    cases = bench.play(CLASSIC for _ in bench.count(160))
    results = bench.run(cases, 1)
    cells = defaultdict(list)
    for case, result in zip(cases, results, strict=True):
        cells[f"{case.stage}, {case.challenge}"].append(result)
    times = sorted(result.seconds for result in results)
    print_table(
        ("Classic", "measured", "target"),
        ("decided in 1 s", decided(results, 1), "99%"),
        *((cell, decided(found, 1), "95%") for cell, found in cells.items()),
        ("median time", f"{times[len(times) // 2] * 1000:.1f} ms", "20 ms"),
        ("longest time", f"{times[-1]:.2f} s", "1.6 s"),
    )
    rows = []
    for fewest, most in _SIZES:
        sized = (result for result in results if fewest <= most_cubes(*result.question) <= most)
        verdicts = Counter(result.answer.verdict.value for result in sized)
        rows.append((f"{fewest} to {most}", *(verdicts[verdict] for verdict in _VERDICTS)))
    print_table(("most cubes in a Solution", *_VERDICTS), *rows)


def variations(bench: Bench) -> None:
    from tests.support.equations_checks import on_offer, with_pick

    rows = []
    for name in bench.variations or on_offer(ELEMENTARY) | on_offer(MIDDLE):
        homes = [rules for rules in (ELEMENTARY, MIDDLE) if name in on_offer(rules)]
        picks = (with_pick(homes[n // 2 % len(homes)], name, bench.random) for n in bench.count(12))
        rows.append((name, decided(bench.run(bench.play(picks), 2), 2), "95%"))
    print_table(("one variation", "decided in 2 s", "target"), *rows)


def mixtures(bench: Bench) -> None:
    from tests.support.equations_checks import with_picks

    rows = []
    for name, homes, shakes, target in (
        ("Elementary and Middle", (ELEMENTARY, MIDDLE), 48, "94%"),
        ("Junior", (JUNIOR,), 24, "85%"),
    ):
        picks = (
            with_picks(homes[n // 2 % len(homes)], 3, bench.random) for n in bench.count(shakes)
        )
        rows.append((name, decided(bench.run(bench.play(picks), 2), 2), target))
    print_table(("three variations at random", "decided in 2 s", "target"), *rows)


def review(bench: Bench) -> None:
    random, rows = bench.random, []
    levels = [level.number for level in LEVELS]
    to_the_end = [_as_shake(played_shake(CLASSIC, random, n % 2 == 0)) for n in bench.count(40)]
    by_computers = [
        final_match(CLASSIC, random.choices(levels, k=2), random.getrandbits(32)).shake
        for _ in bench.count(40)
    ]
    for name, shakes in (("to the last cube", to_the_end), ("by the computers", by_computers)):
        turns, unknown, slices = zip(*(bench.call(reviewed, one) for one in shakes), strict=True)
        share = f"{sum(unknown) / sum(turns):.2%} of {sum(turns)}"
        rows.append((name, share, "under 0.5%", f"{max(slices):.2f} s"))
    heads = ("Classic shakes played", "turns unknown after 10 s", "target", "longest slice")
    print_table(heads, *rows)


def correctness(bench: Bench) -> None:
    from tests.support.cases import shared_cases
    from tests.support.equations_checks import every_rule_set, planted_position, small_positions

    random, small, planted = bench.random, [], []
    for rules in (rules for _ in range(round(bench.size) or 1) for rules in every_rule_set(random)):
        small += small_positions(rules, random, size=4 if rules.variations else 6)
        planted.append(planted_position(rules, random, random.randint(1, 9)))
    listed = [
        (position_from_link(case), Challenge(case["challenge"]), case["solution"])
        for case in shared_cases("positions")
    ]
    rows = []
    for name, cases, target in (
        ("against brute force", small, "none wrong"),
        ("planted Solutions", planted, "none wrong"),
        ("positions.json", listed, "none wrong, 98%"),
    ):
        results = bench.run(cases, 1)
        wrong = sum(_is_wrong(result, case[2]) for result, case in zip(results, cases, strict=True))
        rows.append((name, wrong, decided(results, 1), target))
    print_table(("known verdicts", "wrong", "decided in 1 s", "target"), *rows)


def _is_wrong(result: Result, known_solution: str | None) -> bool:
    if result.answer.solution is not None:
        return not check(result.answer.solution, *result.question).correct
    return known_solution is not None and result.answer.verdict is Verdict.IMPOSSIBLE


def budgets(bench: Bench) -> None:
    """Short budgets show a step that does not read the clock, and long ones show memory."""
    from tests.support.equations_checks import with_picks

    random, rows = bench.random, []
    for seconds, count, work in ((0.02, 1940, 400), (0.3, 56, 5000), (6, 4, 40_000)):
        homes = (random.choice((ELEMENTARY, MIDDLE, JUNIOR)) for _ in bench.count(count))
        cases = [worst_case(with_picks(rules, 3, random), random, work) for rules in homes]
        results = bench._replace(lists_unknown=False).run(cases, seconds)
        limit = 1.5 * seconds + 0.1
        late = [result for result in results if result.seconds > limit]
        for result in late if bench.lists_unknown else ():
            print(f"{result.seconds:.2f} s", position_to_link(*result.question))
        longest = max(result.seconds for result in results)
        rows.append((f"{seconds} s", len(cases), f"{longest:.2f} s", f"{limit:.2f} s", len(late)))
    print_table(("budget", "worst cases", "longest", "limit", "late"), *rows)


class _Here:
    """Stands in for the worker."""

    def call(self, function: Callable[..., Any], *args: object) -> Any:
        return function(*args)

    def peak_megabytes(self) -> float:
        from resource import RUSAGE_SELF, getrusage

        return getrusage(RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


@contextmanager
def _worker(here: bool) -> Iterator[Any]:
    if here:
        yield _Here()
        return
    from benchmarks.harness import browser_worker

    with browser_worker() as worker:
        yield worker


def main() -> None:
    from tests.support.equations_checks import on_offer

    every = classic, variations, mixtures, review, correctness, budgets
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SystemRandom().randrange(10**6))
    parser.add_argument("--size", type=float, default=1, help="scales the number of positions")
    parser.add_argument("--only", choices=parts, action="append")
    names = on_offer(ELEMENTARY) | on_offer(MIDDLE)
    parser.add_argument("--variation", choices=names, action="append", default=[])
    parser.add_argument("--unknown", action="store_true", help="list what is unknown or late")
    parser.add_argument("--here", action="store_true", help="estimate in CPython, by CPU time")
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    with _worker(options.here) as worker:
        for name in options.only or parts:
            random = Random(f"{options.seed} {name}")
            bench = Bench(worker.call, random, options.size, options.unknown, options.variation)
            parts[name](bench)
        memory = f"{worker.peak_megabytes():.0f} MB"
        print_table(("worker", "measured", "target"), ("memory", memory, "under 300 MB"))


if __name__ == "__main__":
    main()
