"""The Equations solver against its targets, in the browser's worker. Every solve starts cold.

python -m benchmarks.equations_solver [--seed N] [--shakes N] [--only classic] [--unknown]
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from random import Random, SystemRandom
from typing import NamedTuple

from benchmarks.equations_positions import Case, most_cubes, shake_cases
from swapsolve.core.budget import Budget
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Challenge, Position, position_to_link
from swapsolve.equations.rules.referee import check
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, MIDDLE, RuleSet
from swapsolve.equations.rules.variations import VARIATIONS, allowed_in
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.equations.solver.solve import solve

Question = tuple[Position, Challenge]
Timed = tuple[Answer, float]
Solver = Callable[[list[Question], float], list["Result"]]

_SIZES = ((0, 8), (9, 10), (11, 12), (13, 14), (15, 24))
_VERDICTS = ("solved", "impossible", "unknown")


class Result(NamedTuple):
    question: Question
    answer: Answer
    seconds: float
    in_time: bool


def timed_answers(questions: list[Question], seconds: float) -> list[Timed]:
    """Runs in the worker. It stops a little early, so that an answer is back within the time."""
    answers = []
    for position, challenge in questions:
        start = time.perf_counter()
        answer = solve(position, challenge, Budget(seconds * 0.99))
        answers.append((answer, time.perf_counter() - start))
    return answers


def decided(results: list[Result]) -> str:
    count = sum(r.in_time and r.answer.verdict is not Verdict.UNKNOWN for r in results)
    return f"{count / len(results):.1%} of {len(results)}"


def print_table(*rows: tuple[object, ...]) -> None:
    print()
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|", flush=True)


def play(rule_sets: Iterator[RuleSet], random: Random) -> list[Case]:
    """Shakes of careful and of random play, by turns."""
    return [
        case
        for number, rules in enumerate(rule_sets)
        for case in shake_cases(rules, random, careful=number % 2 == 0)
    ]


def classic(run: Solver, random: Random, shakes: int) -> None:
    cases = play((CLASSIC for _ in range(shakes)), random)
    results = run([(case.position, case.challenge) for case in cases], 1)
    cells = defaultdict(list)
    for case, result in zip(cases, results, strict=True):
        cells[f"{case.stage}, {case.challenge}"].append(result)
    times = sorted(result.seconds for result in results)
    print_table(
        ("Classic", "measured", "target"),
        ("decided in 1 s", decided(results), "98%"),
        *((cell, decided(found), "95%") for cell, found in cells.items()),
        ("median time", f"{times[len(times) // 2] * 1000:.1f} ms", "20 ms"),
        ("longest time", f"{times[-1]:.2f} s", "about 1 s"),
    )
    rows = []
    for fewest, most in _SIZES:
        sized = (result for result in results if fewest <= most_cubes(*result.question) <= most)
        verdicts = Counter(result.answer.verdict.value for result in sized)
        rows.append((f"{fewest} to {most}", *(verdicts[verdict] for verdict in _VERDICTS)))
    print_table(("most cubes in a Solution", *_VERDICTS), *rows)


def tournament(run: Solver, random: Random, shakes: int) -> None:
    from tests.support.equations_checks import with_picks

    def measured(rule_sets: Iterator[RuleSet]) -> str:
        return decided(run([(c.position, c.challenge) for c in play(rule_sets, random)], 2))

    rows = []
    for variation in VARIATIONS:
        homes = [rules for rules in (ELEMENTARY, MIDDLE) if variation in allowed_in(rules)]
        picks = (
            with_picks(homes[shake // 2 % len(homes)], [variation], random)
            for shake in range(max(4, shakes // 12))
        )
        rows.append((variation.name, measured(picks), "95%"))
    divisions = ((ELEMENTARY, MIDDLE)[shake // 2 % 2] for shake in range(max(4, shakes // 4)))
    mixed = (with_picks(rules, random.sample(allowed_in(rules), 3), random) for rules in divisions)
    rows.append(("three at random", measured(mixed), "90%"))
    print_table(("Tournament", "decided in 2 s", "target"), *rows)


def correctness(run: Solver, random: Random, shakes: int) -> None:
    from tests.support.cases import shared_cases
    from tests.support.equations_checks import every_rule_set, planted_position, small_positions

    small, planted = [], []
    for _ in range(max(1, shakes // 48)):
        for rules in every_rule_set(random):
            small += small_positions(rules, random, size=4 if rules.variations else 6)
            planted += [planted_position(rules, random, random.randint(1, 9)) for _ in range(2)]
    groups = [
        (name, [(case.position, case.challenge, bool(case.solution)) for case in known], "")
        for name, known in (("against brute force", small), ("planted Solutions", planted))
    ]
    listed = [_listed_case(case) for case in shared_cases("positions")]
    groups.append(("positions.json", listed, ", 97%"))
    rows = []
    for name, cases, target in groups:
        results = run([(position, challenge) for position, challenge, _ in cases], 1)
        wrong = sum(map(_is_wrong, results, (solvable for _, _, solvable in cases)))
        rows.append((name, wrong, decided(results), f"none wrong{target}"))
    print_table(("known verdicts", "wrong", "decided in 1 s", "target"), *rows)


def _listed_case(case: dict[str, str]) -> tuple[Position, Challenge, bool]:
    zones = (read_cubes(case[zone]) for zone in ("required", "permitted", "resources"))
    return Position(case["goal"], *zones), Challenge(case["challenge"]), case["verdict"] == "solved"


def _is_wrong(result: Result, solvable: bool) -> bool:
    verdict, solution, _ = result.answer
    if solution is not None:
        return not check(solution, *result.question).correct
    return solvable and verdict is Verdict.IMPOSSIBLE


def main() -> None:
    from benchmarks.harness import browser_worker

    parts = {part.__name__: part for part in (classic, tournament, correctness)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SystemRandom().randrange(10**6))
    parser.add_argument("--shakes", type=int, default=48, help="Classic shakes; the rest scale")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--unknown", action="store_true", help="list each position left unknown")
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    with browser_worker() as worker:

        def run(questions: list[Question], seconds: float) -> list[Result]:
            timed = zip(questions, worker.call(timed_answers, questions, seconds), strict=True)
            results = [
                Result(asked, answer, took, took <= seconds) for asked, (answer, took) in timed
            ]
            for result in results:
                if options.unknown and result.answer.verdict is Verdict.UNKNOWN:
                    print("unknown:", position_to_link(*result.question))
            return results

        for name in options.only or parts:
            parts[name](run, Random(f"{options.seed} {name}"), options.shakes)
        memory = f"{worker.peak_megabytes():.0f} MB"
        print_table(("worker", "measured", "target"), ("memory", memory, "under 300 MB"))


if __name__ == "__main__":
    main()
