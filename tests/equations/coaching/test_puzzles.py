import hashlib
import pkgutil
from datetime import date, timedelta
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import Safety, assess
from swapsolve.equations.hints.simplest import simplest
from swapsolve.equations.puzzles import bank
from swapsolve.equations.puzzles.bank import has_practice
from swapsolve.equations.puzzles.game import play, start
from swapsolve.equations.puzzles.hints import puzzle_hints
from swapsolve.equations.puzzles.learner import Grade, Learner
from swapsolve.equations.puzzles.making import make_puzzle
from swapsolve.equations.puzzles.practice import variation_matters
from swapsolve.equations.puzzles.puzzle import LEVELS, Call, Puzzle, PuzzleKind
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.play.equations.mat import Mat

SHELVES = list(product(PuzzleKind, LEVELS))
LINKED = {
    "kind": "write",
    "mat": {"goal": "5", "required": "2", "resources": "34+", "challenge": "never"},
}


def shelf(kind, level):
    return [bank.banked_deal(kind, level, index) for index in range(bank.SHELF_SIZE)]


def prove(puzzle):
    """Work out the whole key again."""
    position, finder = puzzle.position, Finder(Budget())
    if not puzzle.impossible:
        assert simplest(position, puzzle.challenge, Budget()).level == puzzle.level
    if puzzle.kind is PuzzleKind.CALL:
        wanted = {Call.NOW: Safety.NOW, Call.NEVER: Safety.IMPOSSIBLE, Call.NEITHER: Safety.SAFE}
        assert assess(position, finder).safety is wanted[puzzle.right_call]
    if puzzle.kind is PuzzleKind.SAFE:
        for move in cube_moves(position):
            name, after = move.name(position.rules), after_move(position, move)
            safety = assess(after, finder).safety
            assert (name in puzzle.safe) == (safety is Safety.SAFE)
            assert (name in puzzle.nows) == (safety is Safety.NOW)
            if name in puzzle.nows:
                assert check(puzzle.nows[name], after, Challenge.NOW).correct
            if name in puzzle.safe:
                assert check(puzzle.safe[name], after, Challenge.NEVER).correct


def test_the_bank_is_frozen():
    data = pkgutil.get_data(bank.__package__, bank.BANK_FILE).replace(b"\r\n", b"\n")
    assert hashlib.sha256(data).hexdigest()[:16] == "af23e0f0b7f61288"


@pytest.mark.parametrize(("kind", "level"), SHELVES)
def test_hints_lead_to_each_banked_answer(kind, level):
    for deal in shelf(kind, level):
        solving = start(deal)
        puzzle = solving.puzzle
        assert (puzzle.kind, puzzle.level) == (kind, level)
        hints = puzzle_hints(puzzle, Mat.of_position(puzzle.position).zones)
        assert len(hints) >= 2
        assert play(solving, hints[-1].move).solved


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "level"), SHELVES)
def test_every_banked_key_is_proved_again_under_todays_rules(kind, level):
    for deal in shelf(kind, level):
        prove(start(deal).puzzle)


@pytest.mark.parametrize("level", LEVELS)
def test_every_call_is_the_answer_to_some_puzzles(level):
    assert {start(deal).puzzle.right_call for deal in shelf(PuzzleKind.CALL, level)} == set(Call)


@pytest.mark.parametrize(
    "variation",
    [one for one in VARIATIONS if has_practice(one.name)],
    ids=lambda variation: variation.name,
)
def test_the_variation_matters_in_each_practice_puzzle(variation):
    for index in range(bank.PRACTICE_SIZE):
        solving = start(bank.practice_deal(variation.name, index))
        puzzle = solving.puzzle
        assert list(map(variation_named, puzzle.position.rules.variations)) == [variation]
        [choice] = puzzle.position.rules.variations
        assert variation_matters(puzzle.position, puzzle.solution, Finder(Budget()), choice)
        hints = puzzle_hints(puzzle, Mat.of_position(puzzle.position).zones)
        assert play(solving, hints[-1].move).solved


@pytest.mark.parametrize("kind", PuzzleKind)
def test_fresh_puzzles_are_proved_too(kind):
    puzzle = make_puzzle(kind, 3, Random(99), Budget(work=5_000_000))
    prove(puzzle)
    assert Puzzle.from_json(puzzle.to_json()).to_json() == puzzle.to_json()
    assert make_puzzle(kind, 3, Random(99), Budget(work=10)) is None


@pytest.mark.parametrize(
    ("goal", "cubes", "level"),
    [("5", "23+x", 1), ("6", "23+x", 2), ("14", "342+x", 3), ("41", "625*+", 4)],
)
def test_the_level_is_that_of_the_simplest_solution(goal, cubes, level):
    position = Position(goal, resources=read_cubes(cubes))
    assert simplest(position, Challenge.NEVER, Budget()).level == level


def test_daily_puzzles_do_not_repeat_for_eight_months():
    days = [date(2026, 1, 1) + timedelta(count) for count in range(240)]
    assert len({str(bank.daily_deal(day)) for day in days}) == len(days)


def test_wrong_tries_are_recorded_and_unreadable_ones_refused():
    solving = play(start(LINKED), "write:2 2+4")
    assert (solving.slips, solving.is_over) == (["wrong-value"], False)
    with pytest.raises(Refusal):
        play(solving, "write:2 2+")
    assert play(solving, "write:2 3+2=5").solved


def test_no_solution_is_judged_only_once_there_is_a_key():
    with pytest.raises(Refusal, match="not known"):
        play(start(LINKED), "none")
    assert play(play(start(LINKED), "key:2 2+3"), "none").slips == ["missed-solution"]
    with pytest.raises(Refusal, match="damaged"):
        play(start(LINKED), "key:2 2+4")


def test_a_handed_in_move_cannot_change_a_banked_key():
    with pytest.raises(Refusal, match="no answer"):
        play(start(bank.banked_deal(PuzzleKind.WRITE, 1, 0)), "key:2")


def test_a_call_has_one_try():
    solving = next(
        s for s in map(start, shelf(PuzzleKind.CALL, 1)) if s.puzzle.right_call is Call.NOW
    )
    solving = play(solving, "call neither")
    assert (solving.is_over, solving.solved, solving.slips) == (True, False, ["missed-now"])
    with pytest.raises(Refusal, match="over"):
        play(solving, "call now")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=8), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(PuzzleKind),
    st.dictionaries(
        st.sampled_from(["kind", "mat", "solution", "impossible", "safe", "nows"]), JSON, max_size=1
    ),
    st.sampled_from(["write ", "write:2 ", "call ", "move ", "key ", "key:2 ", "none", "show", ""]),
    st.text(max_size=12),
)
def test_any_deal_and_move_gives_a_state_or_a_refusal(kind, damage, verb, detail):
    try:
        solving = play(start({**bank.banked_deal(kind, 2, 0), **damage}), verb + detail)
    except Refusal:
        return
    assert solving.tries or solving.gave_up or solving.puzzle.has_key


def after(learner, *grades, kind=PuzzleKind.WRITE, level=None):
    for grade in grades:
        learner = learner.after(Puzzle(kind, Position("5"), level=level or learner.level), grade)
    return learner


def test_the_level_rises_after_three_clean_puzzles_and_falls_after_two_missed():
    learner = after(Learner(), Grade.CLEAN, Grade.CLEAN)
    assert after(learner, Grade.HELPED, Grade.CLEAN).level == 1
    learner = after(learner, Grade.CLEAN)
    assert learner.level == after(learner, Grade.MISSED).level == 2
    assert after(learner, Grade.MISSED, Grade.MISSED).level == 1


@pytest.mark.parametrize("grade", Grade)
def test_a_puzzle_counts_only_towards_its_own_level(grade):
    learner = after(Learner(3, run=1), grade, grade, grade, level=1)
    assert (learner.level, learner.run) == (3, 1)


def test_a_missed_kind_comes_back_until_it_is_solved_cleanly():
    learner = after(after(Learner(), Grade.MISSED, kind=PuzzleKind.SAFE), Grade.CLEAN)
    assert {learner.next_kind(Random(seed)) for seed in range(20)} == {PuzzleKind.SAFE}
    learner = after(after(learner, Grade.CLEAN, kind=PuzzleKind.SAFE), Grade.CLEAN)
    assert {learner.next_kind(Random(seed)) for seed in range(20)} == {
        PuzzleKind.SAFE,
        PuzzleKind.CALL,
    }


def under(variation, goal, required):
    mat = {"goal": goal, "required": required, "rules": "elementary", "variation": variation}
    return start({"kind": "write", "mat": {**mat, "challenge": "never"}})


def test_a_try_saved_under_the_first_edition_keeps_its_mark():
    remainder = under("remainder", "0", "03/")
    assert play(remainder, "write 0 rem 3").solved
    assert not play(remainder, "write:2 0 rem 3").solved
    percent = under("percent", "4", "508√")
    assert play(percent, "write 50%8").slips
    assert play(percent, "write:2 50%8").solved


def test_an_old_key_marks_only_old_answers():
    assert play(play(under("remainder", "0", "03/"), "key 0 rem 3"), "show").gave_up
    was_impossible = play(under("percent", "4", "508√"), "key")
    assert play(was_impossible, "none").solved
    assert not was_impossible.puzzle.has_key
    assert play(play(was_impossible, "key:2 50%8"), "none").slips == ["missed-solution"]


def test_a_damaged_learner_starts_afresh():
    assert Learner.from_json({"level": 9, "run": "x", "owed": [[], "no"], "last": {}}) == Learner()
