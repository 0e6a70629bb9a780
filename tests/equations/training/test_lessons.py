"""The referee and the solver check every claim that a lesson makes."""

import pytest

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.numbers.towers import remainder
from swapsolve.equations.puzzles.game import answer_to
from swapsolve.equations.puzzles.practice import variation_matters
from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.equations.referee.goals import as_written, check_legal
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import added_variations, variation_named
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.equations.training.dealt_lesson import dealt_lesson
from swapsolve.equations.training.lessons import TOPICS, written_lesson
from swapsolve.equations.training.worked_lesson import Claim


def finder():
    return Finder(Budget(work=2_000_000))


def check_claims(lesson):
    for step in lesson.steps:
        position = step.position
        check_position(position)
        if step.claim is Claim.NO_SOLUTION:
            check_legal(position.goal, position.rules)
            assert finder().rules_out(position, step.challenge)
        else:
            ruling = check(step.written, position, step.challenge)
            assert ruling.correct == (step.claim is Claim.RIGHT), (step.written, str(ruling.reason))
        for power, divisor, left in step.remainders:
            assert remainder(as_written(power, position.rules)[0].value, divisor) == left
    assert answer_to(Puzzle.from_json(lesson.to_try.to_json())).right


@pytest.mark.parametrize("name", TOPICS)
def test_a_topic_says_only_what_is_true(name):
    check_claims(written_lesson(name))


@pytest.mark.parametrize("variation", VARIATIONS, ids=lambda one: one.name)
def test_a_variation_has_a_true_lesson_in_which_it_matters(variation):
    lesson = written_lesson(variation.name)
    check_claims(lesson or dealt_lesson(variation, Budget()))
    if lesson is None:
        return
    right = [step for step in lesson.steps if step.claim is Claim.RIGHT]
    shown = [(step.position, step.written, step.challenge) for step in right]
    to_try = lesson.to_try
    for mat, solution, challenge in [*shown, (to_try.position, to_try.solution, to_try.challenge)]:
        [choice] = added_variations(mat.rules)
        assert variation_named(choice) is variation
        assert variation_matters(mat, solution, finder(), choice, challenge), solution


@pytest.mark.parametrize("name", ["sideways", "lcm", "three-operations", "base"])
def test_a_lesson_can_be_dealt_from_a_variations_own_record(name):
    variation = variation_named(name)
    lesson = dealt_lesson(variation, Budget())
    check_claims(lesson)
    assert lesson.steps[0].words == variation.explanation
    assert lesson == dealt_lesson(variation, Budget())


def test_the_traps_start_from_a_safe_mat():
    safe = written_lesson("traps").steps[0].position
    assert finder().solution(safe, Challenge.NEVER)


@pytest.mark.parametrize(("base", "steps"), [(2, 3), (5, 6)])
def test_the_cycles_are_as_long_as_they_are_said_to_be(base, steps):
    lefts = [remainder(value_of(f"{base}^{power}"), 7) for power in range(1, 8)]
    assert lefts.index(1) + 1 == steps
