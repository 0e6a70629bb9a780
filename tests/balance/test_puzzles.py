"""The course's answers and pars, and the puzzles that must never change."""

import hashlib
import json
from contextlib import suppress
from datetime import date, timedelta

import pytest

from swapsolve.balance.notation.cards import worth
from swapsolve.balance.puzzles.course import CHAPTERS
from swapsolve.balance.puzzles.endless import PATTERNS, daily_deal, numbered_deal
from swapsolve.balance.rules import game
from swapsolve.balance.rules.deal import Look
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.hints import follow_hints
from swapsolve.balance.solver.par import shortest_win
from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.play.balance.game import find_par

LESSONS = {
    lesson.id: (lesson, chapter.deal(lesson.text, lesson.look))
    for chapter in CHAPTERS
    for lesson in chapter.lessons
}


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def is_solved_rightly(state):
    deal = state.deal
    if deal.verdict is not Verdict.ONE:
        left, right = deal.lines[0].balance
        balances = {worth(left, {"x": x}) == worth(right, {"x": x}) for x in (0, 1, 2)}
        return balances == {state.position.claim is Verdict.ALL} and bool(state.position.claim)
    values = deal.solutions.values | state.position.answers
    given = (*(line.balance for line in deal.lines), *deal.cards)
    return state.is_over and all(
        worth(left, values) == worth(right, values) for left, right in given
    )


def can_win_within(start, most):
    """By trying every move string, with none of the par search's short cuts."""
    layer, seen = [start], {start.position}
    while layer:
        following = []
        for state in layer:
            for move in game.on_offer(state):
                with suppress(Refusal):
                    after = game.play(state, game.answered(state, move))
                    if after.is_over:
                        return True
                    if after.score < most and after.position not in seen:
                        seen.add(after.position)
                        following.append(after)
        layer = sorted(following, key=lambda state: state.score)
    return False


def test_the_course_has_its_chapters_and_ends_in_writing():
    assert [chapter.id for chapter in CHAPTERS] == list(PATTERNS)
    assert len(LESSONS) == sum(len(chapter.lessons) for chapter in CHAPTERS) >= 80
    assert len({lesson.text for lesson, _deal in LESSONS.values()}) >= 80
    *_earlier, (single, fields), (pair, _fields) = LESSONS.values()
    assert (single.text, fields["look"]) == ("3(x − 2) = x/2 + 4", "written")
    assert ";" in pair.text
    looks = [list(Look).index(deal["look"]) for _lesson, deal in LESSONS.values()]
    assert looks == sorted(looks)


@pytest.mark.parametrize("name", LESSONS)
def test_lesson_is_solved_by_hints_and_its_par_is_proved(name):
    lesson, fields = LESSONS[name]
    state = game.start(fields)
    taught = follow_hints(state)[-1]
    assert is_solved_rightly(taught)
    if state.held:
        assert lesson.par is None
        return
    assert not lesson.guided or taught.score == lesson.par
    par, moves = shortest_win(state.deal, Budget())
    for move in moves:
        state = game.play(state, game.answered(state, move))
    assert (is_solved_rightly(state), state.score, par) == (True, lesson.par, lesson.par)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [name for name, (one, _) in LESSONS.items() if one.par in (2, 3, 4)] + ["pairs-3", "pairs-4"],
)
def test_par_against_a_plain_search(name):
    lesson, fields = LESSONS[name]
    assert not can_win_within(game.start(fields), lesson.par - 1)


def test_the_plain_search_finds_a_win_that_is_there():
    assert can_win_within(game.start(LESSONS["fractions-7"][1]), 4)


@pytest.mark.parametrize("skill", PATTERNS)
def test_endless_puzzles_are_solved_by_hints(skill):
    deals = [numbered_deal(skill, number) for number in (*range(16), 10**9)]
    assert all(is_solved_rightly(follow_hints(game.start(deal))[-1]) for deal in deals)
    assert len({json.dumps(deal) for deal in deals}) > 12


@pytest.mark.slow
def test_a_fortnight_of_daily_puzzles_have_a_par():
    days = (date(2027, 1, 4) + timedelta(day) for day in range(14))
    assert all(find_par(daily_deal(day)) > 0 for day in days)


def test_puzzles_are_frozen():
    """Stars, links and class work name them. To add a lesson, give it a new id."""
    numbered = [numbered_deal(skill, number) for skill in PATTERNS for number in range(0, 40, 3)]
    assert digest(numbered) == "5b0e309c4694d777"
    assert digest({name: deal for name, (_lesson, deal) in LESSONS.items()}) == "87c35eb93a08f6a8"
    assert daily_deal(date(2027, 1, 1))["equation"] == "5(x − 10) = −45"
