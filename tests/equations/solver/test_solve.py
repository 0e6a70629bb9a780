"""What `solve` promises its callers."""

import gc
import sys
from dataclasses import replace
from itertools import count, pairwise

import pytest

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, JUNIOR, MIDDLE
from swapsolve.equations.solver import tables
from swapsolve.equations.solver.answer import IMPOSSIBLE, OUT_OF_TIME, Limits, Verdict, Why
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.solve import solve
from tests.equations.solver.asking import HARD, answer, mat, out_of_reach


@pytest.mark.parametrize(
    ("goal", "cubes"),
    [
        ("4", "28x√√"),  # irrational on the way
        ("√8", "22+√√"),  # an irrational Goal
        ("2*√2", "22*√"),  # one with no exact form
        ("24", "3388-//"),  # fractions on the way
        ("2", "3569+-*"),  # a power of −1
        ("5", "05999+x**"),  # a dump of a part that is too large
        ("1+1/9*(9x9)", "11999+/*x"),  # nearer to 1 than a float can tell
        ("9*(9*3)", "399**"),  # larger than any float
    ],
)
def test_it_finds_solutions_that_floats_would_lose(goal, cubes):
    assert answer(mat(goal, cubes)).verdict is Verdict.SOLVED


@pytest.mark.parametrize(
    ("goal", "cubes"),
    [
        ("0", "19999/**x"),  # tiny is not zero
        ("1", "00*"),
        ("0", "000x/"),  # an undefined part spoils a dump
        ("9*(9*3)+1", "399**"),
    ],
)
def test_near_misses_are_no_solutions(goal, cubes):
    assert answer(mat(goal, cubes)) == IMPOSSIBLE


@pytest.mark.parametrize(
    "position",
    [
        mat("5", "123456", "+-", "789"),  # too few signs
        mat("67", "", "", "0112233456789xxx//*√"),  # a foreign prime
        mat("86", "08", "xxxx", "-00123334779xx"),  # the 0 wastes the only −
        mat("0-3", "", "", "0112233456789+++xx/*"),  # a negative
        mat("1/2", "", "", "0112233456789++--xx"),  # a fraction
        mat("9999", "", "", "0112233456789+++---x"),  # too great
    ],
)
def test_large_positions_fall_to_arguments_without_a_search(position):
    assert answer(position, work=60_000) == IMPOSSIBLE


@pytest.mark.parametrize(
    ("variation", "goal", "cubes"),
    [
        ("multiple-operations", "0-4", "1225567+x/*√"),  # a negative
        ("multiple-operations", "11", "1225567x/"),  # a foreign prime
        ("base=12", "6-9", "122233469+xx/*√"),  # a negative, among very many kits
        ("base=8", "3", "0334469--//"),  # a digit that the base lacks
        ("factors", "0", "1123469+x/*"),  # no number has no factors
        ("factors", "61", "2468x"),  # the least number with 61 factors is 2^60
        ("multiple-of=8", "3", "12224448xxx//√√"),  # no power of 2 leaves 3
        ("multiple-of=10", "7", "01235899xxx//√√"),  # the 0 makes every product 0
        ("powers-of-base", "1/7", "111234689++--xxxx"),  # they bring no 7 to the bottom
        ("powers-of-base", "38", "011345+xx/√"),  # the 0 wastes the only +
    ],
)
def test_variations_that_widen_the_search_have_arguments_too(variation, goal, cubes):
    rules = with_variations(MIDDLE, [variation])
    assert answer(mat(goal, cubes, rules=rules), work=40_000) == IMPOSSIBLE


def test_reused_signs_are_counted_against_digits_before_kits_are_listed():
    rules = with_variations(MIDDLE, ["multiple-operations"])
    assert answer(mat("0", "34xx+---", "0288x/*√", rules=rules), work=10_000) == IMPOSSIBLE


@pytest.mark.slow
def test_reused_signs_share_their_kits():
    rules = with_variations(ELEMENTARY, ["multiple-operations"])
    assert answer(mat("32÷5", "x", "111209+-/*√", rules=rules)) == IMPOSSIBLE
    assert answer(mat("32÷5", "x", "111229+-/*√", rules=rules)).verdict is Verdict.SOLVED


@pytest.mark.parametrize(
    ("goal", "required", "spare", "challenge", "verdict"),
    [
        ("9", "234+", "", Challenge.NEVER, Verdict.SOLVED),
        ("24", "234+", "x", Challenge.NOW, Verdict.IMPOSSIBLE),  # the + must be used
        ("14", "234++", "x", Challenge.NOW, Verdict.IMPOSSIBLE),  # twice
        ("29", "2345+", "x", Challenge.NOW, Verdict.SOLVED),
        ("29", "2345+", "x", Challenge.FORCEOUT, Verdict.IMPOSSIBLE),
        ("29", "234+", "5x", Challenge.NOW, Verdict.IMPOSSIBLE),
        ("29", "234+", "5x", Challenge.NEVER, Verdict.SOLVED),
    ],
)
def test_reused_signs_keep_to_the_mat(goal, required, spare, challenge, verdict):
    rules = with_variations(MIDDLE, ["multiple-operations"])
    assert answer(mat(goal, required, "", spare, rules), challenge).verdict is verdict


def test_a_required_zero_spoils_every_product_however_long():
    rules = with_variations(ELEMENTARY, ["multiple-operations"])
    assert answer(mat("8", "17x086", "2133/014x√", rules=rules), work=40_000) == IMPOSSIBLE
    assert answer(mat("8", "17x086", "2133/014x√+", rules=rules)).verdict is Verdict.SOLVED


@pytest.mark.parametrize(
    ("goal", "cubes"),
    [
        ("42", "18103265-+√"),  # more than their sum
        ("85^16", "723100667+-x/√"),  # higher than any product
        ("1÷(85^16)", "723100667+-x/√"),
    ],
)
def test_a_goal_beyond_all_the_digits_together_needs_no_search(goal, cubes):
    rules = with_variations(ELEMENTARY, ["multiple-operations"])
    assert answer(mat(goal, "", cubes, rules=rules), work=40_000) == IMPOSSIBLE


@pytest.mark.parametrize(
    ("goal", "cubes", "variation"),
    [
        ("26", "18103265-+√", "multiple-operations"),
        ("9x9x9", "999x", "multiple-operations"),
        ("9+9", "09+", "0-wild"),
        ("99", "99+", "two-digit"),
        ("99", "9+", "factorial"),
    ],
)
def test_a_goal_that_the_digits_may_just_make_is_within_reach(goal, cubes, variation):
    position = mat(goal, "", cubes, rules=with_variations(ELEMENTARY, [variation]))
    assert not out_of_reach(position)


def test_a_large_number_of_factors_is_reached_through_a_power():
    rules = with_variations(CLASSIC, ["factors"])
    assert "factors" in answer(mat("61", "2625*xxx", rules=rules)).solution


def test_a_missing_times_cube_is_made_up_for_among_simple_values():
    found = answer(mat("68", "14773++//"), limits=Limits(find_only=True))
    assert found.verdict is Verdict.SOLVED


def test_an_irrational_goal_is_a_simple_value_on_the_way_to_a_multiple():
    rules = with_variations(MIDDLE, ["multiple-of=7"])
    found = answer(mat("3√2", "327√+", rules=rules), limits=Limits(find_only=True))
    assert found.verdict is Verdict.SOLVED


def test_a_vast_goal_is_found_among_simple_values():
    found = answer(mat("67*3", "85931x-*x"), limits=Limits(find_only=True))
    assert found.verdict is Verdict.SOLVED


def test_a_goal_of_two_long_halves_is_made_one_half_at_a_time():
    rules = with_variations(MIDDLE, ["multiple-operations"])
    assert answer(mat("17√34", "11", "5x√", "**++-223679x", rules), work=25_000).solution


def test_it_prefers_few_cubes_and_small_values():
    assert answer(mat("12", resources="123456789+-x/*√")).solution in ("3×4", "4×3", "2×6", "6×2")


def test_brackets_suit_the_rules():
    assert "(" not in answer(mat("23", "354x+")).solution
    assert "(" in answer(mat("23", "354x+", rules=MIDDLE)).solution


def test_now_takes_one_cube_from_resources_unless_it_is_open():
    position = mat("7", "3", "", "4+")
    assert answer(position, Challenge.NOW) == IMPOSSIBLE
    open_now = replace(position, rules=replace(CLASSIC, open_now=True))
    assert answer(open_now, Challenge.NOW).verdict is Verdict.SOLVED


def test_an_illegal_goal_is_impossible_and_an_unreadable_one_is_refused():
    assert answer(mat("1/0", "", "", "123+-", MIDDLE)) == IMPOSSIBLE
    with pytest.raises(Refusal):
        answer(mat("2+", "", "", "123+-"))


@pytest.mark.parametrize("division", [ELEMENTARY, MIDDLE])
def test_a_reusable_root_is_searched_without_end(division):
    rules = with_variations(division, ["multiple-operations"])
    assert answer(mat("7", "23√", rules=rules)) == IMPOSSIBLE


def test_a_solution_deeper_than_the_roots_tried_is_not_called_impossible():
    rules = with_variations(MIDDLE, ["multiple-operations"])
    assert answer(mat("√√√2", "2√", rules=rules)).solution == "√√√2"
    assert answer(mat("√" * 20 + "2", "2√", rules=rules)).why is Why.NO_PROOF


@pytest.mark.parametrize("limits", [Limits(most_cubes=4), Limits(signs="+-"), Limits(signs="")])
def test_a_limit_hides_solutions_but_never_says_impossible(limits):
    position = mat("14", permitted="234+x")
    assert answer(position, limits=Limits(most_cubes=5, signs="+x")).verdict is Verdict.SOLVED
    assert answer(position, limits=limits).why is Why.NARROWED


def test_find_only_keeps_to_simple_values():
    quick = Limits(find_only=True)
    assert answer(mat("24", "38x"), limits=quick).verdict is Verdict.SOLVED
    assert answer(mat("24", "3388-//"), limits=quick).why is Why.NARROWED


@pytest.mark.parametrize("work", [0, 500, 5000, 20_000])
def test_a_spent_budget_gives_unknown_at_once_and_repeatably(work):
    budgets = Budget(work=work), Budget(work=work)
    assert [solve(HARD, Challenge.NEVER, budget) for budget in budgets] == [OUT_OF_TIME] * 2
    assert budgets[0].spent == budgets[1].spent <= work + 1000


def test_memory_saves_work_on_the_next_move():
    memory, cold, warm = Memory(), Budget(), Budget()
    answer(mat("53", "2", "+3677", "15xx/"), memory=memory)
    moved = mat("53", "2", "+36775", "1xx/")
    assert solve(moved, Challenge.NEVER, cold).verdict is Verdict.SOLVED
    assert solve(moved, Challenge.NEVER, warm, memory=memory).verdict is Verdict.SOLVED
    assert warm.spent < cold.spent / 2


def test_memory_is_bounded_and_survives_a_cut_search_and_a_change_of_rules():
    memory = Memory(most_entries=3000)
    assert answer(HARD, work=30_000, memory=memory) == OUT_OF_TIME
    assert memory.entries <= 3000
    assert answer(mat("10", "46+"), memory=memory).verdict is Verdict.SOLVED
    averaging = with_variations(MIDDLE, ["average"])
    assert answer(mat("10", "46+", rules=averaging), memory=memory) == IMPOSSIBLE


@pytest.mark.parametrize("is_on", [True, False])
def test_garbage_collection_is_left_as_it_was_found(is_on):
    (gc.enable if is_on else gc.disable)()
    try:
        assert answer(HARD, Challenge.FORCEOUT, work=1000) == OUT_OF_TIME
        assert gc.isenabled() == is_on
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("division", "picks", "goal", "required", "permitted"),
    [
        (MIDDLE, "multiple-operations base=12", "83", "*+-37x/5+/*/7", "-/√349+10"),
        (JUNIOR, "x-wild factorial multiple-operations", "8x3", "*+-37x/5+/*/7" * 2, "-/√349+10"),
        (ELEMENTARY, "decimal-point percent 0-wild", "1/97", "**√√0123456789" * 2, "+-x/" * 3),
    ],
)
def test_no_step_on_a_full_mat_goes_uncounted(division, picks, goal, required, permitted):
    """Function calls stand in for time, so that this is repeatable."""
    position = mat(goal, required, permitted, rules=with_variations(division, picks.split()))
    answer(position, work=3000)  # fills the caches that outlive a search
    calls, between_looks = count(), []

    def clock():
        between_looks.append(next(calls))
        return 0

    sys.setprofile(lambda *_: next(calls))
    try:
        solve(position, Challenge.NEVER, Budget(work=8000, clock=clock))
    finally:
        sys.setprofile(None)
    assert (
        max(later - sooner for sooner, later in pairwise([*between_looks, next(calls)])) < 100_000
    )


@pytest.mark.parametrize(
    "position", [HARD, mat("97÷77", "", "+-/x0123446688√")], ids=["whole", "in halves"]
)
def test_a_search_leaves_no_tables_for_the_garbage_collector(position):
    """They would pile up, and finding them would be a long pause in some later call."""
    gc.collect(0)
    gc.disable()
    try:
        assert answer(position, work=20_000) == OUT_OF_TIME
        assert gc.collect(0) < 500
    finally:
        gc.enable()


def test_a_table_too_large_to_hold_is_a_reason_that_more_time_will_not_help(monkeypatch):
    position = mat("1÷49", "2375+x/", rules=with_variations(MIDDLE, ["multiple-of=9"]))
    assert answer(position) == IMPOSSIBLE
    monkeypatch.setattr(tables, "_MOST_NUMBERS", 20)
    assert answer(position).why is Why.TOO_LARGE


@pytest.mark.parametrize("why", Why)
def test_each_reason_has_its_own_words(why):
    assert [other for other in Why if str(other.reason) == str(why.reason)] == [why]
