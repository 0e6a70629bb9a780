"""Every stored par and impossibility is proved afresh, and the banks stay frozen."""

import hashlib
from datetime import date, timedelta

import pytest

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.banks import LEVELS, TOPICS, bank_puzzle, bank_size, daily_puzzle
from swapsolve.shapes.puzzles.course import CHAPTERS, LESSONS, chapter_of, lesson
from swapsolve.shapes.puzzles.difficulty import LEVEL_RECIPES, fits, fresh_puzzle, luck
from swapsolve.shapes.puzzles.puzzle import bank_sections
from swapsolve.shapes.rules.board import matches, rearranged
from swapsolve.shapes.rules.lemmas import lemma_from
from swapsolve.shapes.solver.par import best_play
from swapsolve.shapes.solver.proofs.checker import is_proof, is_win
from swapsolve.shapes.solver.proofs.reasons import Why, explain
from swapsolve.shapes.solver.solve import solve

#: A short code names a place in a bank, so banks are only ever added, at the end.
FROZEN = {10: "03187f25ada6650e", 11: "60e732470849b3df"}


def proved(puzzle):
    deal = puzzle.deal
    best = best_play(deal, Budget(work=3_000_000))
    assert best.par == puzzle.par, puzzle.id
    if puzzle.winnable:
        assert is_win(deal.board, deal.equations_of(best.cards), best.answer.boards)
    else:
        assert is_proof(deal.board, deal.equations, best.answer.proof)
        # A worksheet's key has room for neither of these.
        whys = {
            point.why for point in explain(deal.board, deal.equations, best.answer.proof).points
        }
        assert whys.isdisjoint({Why.MAP, Why.TIDYING}), puzzle.id
    return best


@pytest.mark.parametrize("each", LESSONS, ids=lambda each: each.id)
def test_course_puzzle(each):
    proved(each.puzzle)
    assert lesson(each.id) == each
    assert each in chapter_of(each.id).lessons
    assert len(str(each.idea)) <= 70


def test_the_course_is_long_starts_tiny_and_ends_in_letters():
    assert len(LESSONS) >= 60
    assert LESSONS[0].puzzle.par == 1
    assert [chapter.letters for chapter in CHAPTERS[-3:]] == [False, True, True]


@pytest.mark.parametrize(("first", "later"), [(1, 2), (1, 3), (4, 5), (4, 6)])
def test_lemmas_really_help(first, later):
    lemma = lemma_from(proved(lesson(f"lemmas-{first}").puzzle).answer.boards)
    puzzle = lesson(f"lemmas-{later}").puzzle
    assert lemma.relies_on(puzzle.deal.cards)
    equations = [*puzzle.deal.equations, lemma.equation]
    assert solve(puzzle.deal.board, equations, Budget(work=100_000)).moves <= puzzle.par - 2


@pytest.mark.slow
@pytest.mark.parametrize("topic", [topic.id for topic in TOPICS])
def test_topic_bank(topic):
    for level in LEVELS:
        assert bank_size(topic, level) >= 40
        for index in range(bank_size(topic, level)):
            puzzle = bank_puzzle(topic, level, index)
            proved(puzzle)
            assert puzzle.winnable or topic == "cant-win"


@pytest.mark.slow
def test_a_year_of_daily_puzzles_are_all_different():
    puzzles = [daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(366)]
    assert len({puzzle.deal for puzzle in puzzles}) == 366
    assert all(proved(puzzle).par for puzzle in puzzles)


@pytest.mark.parametrize("level", LEVELS)
def test_fresh_puzzles_measure_like_their_level(level):
    for puzzle in (fresh_puzzle(level, 7, Budget()), bank_puzzle("mixed", level, 0)):
        assert fits(puzzle.deal, proved(puzzle), LEVEL_RECIPES[level])


def test_with_no_time_a_fresh_puzzle_comes_from_the_bank():
    assert fresh_puzzle(4, 107, Budget(work=0)) == bank_puzzle("mixed", 4, 7)


def forward_moves(row, equations):
    swaps = (swap for equation in equations for swap in matches(row, equation))
    return {rearranged(row, swap) for swap in swaps if not swap.grows}


def wins_forward(row, equations):
    rows = {row}
    for _ in row[1:]:
        rows = {after for each in rows for after in forward_moves(each, equations)}
    return bool(rows)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_half_the_first_moves_of_a_plan_ahead_puzzle_fail(level):
    for index in range(bank_size("plan", level)):
        deal = bank_puzzle("plan", level, index).deal
        wins = [
            wins_forward(row, deal.equations) for row in forward_moves(deal.board, deal.equations)
        ]
        assert 0 < wins.count(True) <= wins.count(False)


def test_each_plan_ahead_lesson_has_a_dead_end():
    for each in chapter_of("plan-1").lessons:
        assert luck(each.puzzle.deal.board, each.puzzle.deal.equations) <= 0.3


@pytest.mark.parametrize("place", [("no", 1, 0), ("few", 5, 0), ("few", 1, 40), ("few", 1, -1)])
def test_places_outside_the_banks_are_refused(place):
    with pytest.raises(Refusal):
        bank_puzzle(*place)


@pytest.mark.parametrize("topics", sorted({*FROZEN, len(TOPICS)}))
def test_shipped_banks_are_frozen(topics):
    deals = [bank_sections(name) for name in ("daily", *(topic.id for topic in TOPICS[:topics]))]
    deals.append([(each.id, each.line) for each in LESSONS])
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == FROZEN[topics]
