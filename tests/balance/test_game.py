"""Moves with cards, and written lines."""

from collections import Counter
from random import Random

import pytest

from swapsolve.balance.rules import game
from swapsolve.balance.rules.mistakes import MISTAKE_NAMES, Cause
from swapsolve.balance.rules.solutions import solutions_of
from swapsolve.core.refusal import Refusal
from tests.support.balance_checks import CAUSES, named_cause, random_start, wander, wrong_line


def played(equation, *moves, look="letters", **fields):
    state = game.start({"equation": equation, "look": look, **fields})
    for move in moves:
        state = game.play(state, move)
    return state


def written(equation, *lines):
    return played(equation, *map(game.line_move, lines), look="written")


def refused(state, move):
    with pytest.raises(Refusal) as caught:
        game.play(state, move)
    return caught.value.kind


def last_line(state):
    return state.working[-1].text


def test_after_one_half_the_scale_tips_and_only_the_other_half_is_allowed():
    tipped = played("2x+3=11", "take L1")
    assert (game.lean(tipped.position.scale, tipped.deal), tipped.score) == (-1, 0)
    assert refused(tipped, "share L0 2") == "one-side"
    level = game.play(tipped, "match R0 = 8")
    assert (level.working[-1], level.score) == (("2x = 8", "− 3"), 1)


def test_half_a_move_is_no_win():
    assert not played("x+3=11", "take L1").is_over
    assert played("x+3=11", "take L1", "match R0 = 8").is_over


def test_sums_are_asked_once_digits_have_replaced_dots():
    assert played("x=3+4", "join R0 1", look="counted").is_over
    digits = played("x=3+4", look="digits")
    assert [refused(digits, f"join R0 1{end}") for end in ("", " = 8", " = -7")] == [
        *("unreadable", "arithmetic", "sign")
    ]


@pytest.mark.parametrize(
    ("equation", "moves", "line"),
    [
        ("x+3-3=5", ["join L1 2"], "x = 5"),
        ("x=5+1", ["split R0 2"], "x = 3 + 2 + 1"),
        ("x-2=6", ["take L1", "match R0 = 8"], "x = 8"),
        ("x+2=2x", ["take L1", "match R"], "x = 2x − 2"),
        ("x+x+x=12", ["share L0 3", "match R = 4"], "x = 4"),
        ("3(x+2)=21", ["share L0 3", "match R = 7"], "x + 2 = 7"),
        ("-x=7", ["copy L0 -1", "match R = -7"], "x = −7"),
        ("x/2+x/3=1", ["copy L0 6 = 3 2", "match R"], "3x + 2x = 6"),
        ("3x=2", ["share L0 3", "match R = 2/3"], "x = 2/3"),
        ("1-2(x-4)=x", ["open L1 = 8"], "1 − 2x + 8 = x"),
        ("x+2y=13;y=x+2", ["swap L1"], "x + 2(x + 2) = 13"),
        ("x+2+y=9;y=x+2", ["swap L0 1"], "y + y = 9"),
    ],
)
def test_move(equation, moves, line):
    assert last_line(played(equation, *moves)) == line


def test_moves_that_cannot_be_made_say_why():
    assert refused(played("2x+3=11"), "join L0 1") == "unlike"
    assert refused(played("x+3=11", kit="take"), "take R0") == "no-match"
    assert refused(played("2x+3=11", kit="share"), "share L0 2") == "uneven"
    assert refused(played("2x+3=11"), "copy L0") == "no-move"
    assert refused(played("x=2+1+1+1+1+1+1+1"), "split R0 1") == "full"
    assert refused(played("2x=8"), "write x=4") == "unreadable"
    assert refused(played("x=3+4", "join R0 1 = 7"), "take R0") == "over"


def test_a_claim_must_be_shown_and_right():
    hidden = played("2(x+3)=2x+6")
    assert [refused(hidden, claim) for claim in ("all", "none")] == ["early", "early"]
    shown = game.play(hidden, "open L0 = 6")
    assert refused(shown, "none") == "claim"
    assert game.play(shown, "all").is_over
    assert played("x+1=x+2", "none").is_over


def test_a_pair_needs_both_answers():
    first = played("2x=6;y=x+4", "share L0 2", "match R = 3")
    assert not first.is_over
    both = played("2x=6;y=x+4", "share L0 2", "match R = 3", "keep", "swap R0", "join R0 1 = 7")
    assert (both.is_over, both.position.answers, both.score) == (True, {"x": 3, "y": 7}, 4)


def test_the_answer_is_checked_in_the_first_balance():
    assert game.checks(played("2x+13=x+10").deal) == [("2 × (−3) + 13 = (−3) + 10", "7 = 7")]


@pytest.mark.parametrize(
    "fields",
    [
        {"equation": 3},
        {"equation": "x=1", "look": "neon"},
        {"equation": "x=1", "kit": "magic"},
        {"equation": "x=y", "cards": "y=z;z=y", "look": "dots"},
        {"equation": "x=y", "cards": "2y=4", "look": "dots"},
    ],
)
def test_a_damaged_deal_is_refused(fields):
    with pytest.raises(Refusal):
        game.start(fields)


def test_no_whole_move_changes_the_solutions():
    rng = Random(5)
    for _ in range(60):
        for state in wander(random_start(rng), rng, 10):
            if not state.position.waiting:
                balances = (*state.position.balances, *state.deal.cards)
                assert solutions_of(*balances) == state.deal.solutions, state.working


def test_any_line_with_the_same_solutions_is_right():
    state = written("2x+3=11", "2x+3-3=11-3", "8=2x", "20x=80", "x=8/2")
    assert not state.is_over
    assert game.play(state, "write x=4").is_over


def test_a_chain_counts_as_its_first_side_against_its_last():
    assert written("2x+3=11", "2x = 11 - 3 = 8", "x = 8/2 = 4").is_over
    assert written("2x+3=11", "x=8/2", "x=8/2=4").is_over
    assert last_line(written("3x+2x=4+6", "3x+2x = 5x = 4+6 = 10")) == "3x + 2x = 10"
    assert written("2x=5", "x = 2,5 = 5/2").is_over
    assert written("y=x+1;2x=6", "x=6/2=3", "y = x+1 = 3+1 = 4").is_over


@pytest.mark.parametrize(
    ("line", "kind", "said"),
    [
        ("x = 8/2 = 5", "arithmetic", "8/2 is not equal to 5"),
        ("x = 4 = 9/2 = 4", "arithmetic", "4 is not equal to 9/2"),
        ("2x = 8 = x = 4", "arithmetic", "8 is not equal to x"),
        ("2x = 11 + 3 = 14", "sign", "changes its sign"),
        ("x = y = 4", "unreadable", "no y"),
        ("x = = 4", "unreadable", "each side"),
        ("2x = 8, x = 4", "unreadable", "one equation at a time"),
        ("2x = 8 x = 4", "unreadable", "semicolon"),
        ("x" + "=4" * 150, "too-large", "too long"),
    ],
)
def test_every_link_of_a_chain_must_be_true(line, kind, said):
    with pytest.raises(Refusal, match=said) as caught:
        game.play(written("2x+3=11"), f"write {line}")
    assert caught.value.kind == kind


@pytest.mark.parametrize(
    ("equation", "line", "kind"),
    [
        ("3x=10", "x=3.33", "rounded"),
        ("3x=10", "3,3=x", "rounded"),
        ("3x=10", "x=10/3=3.333...", "rounded"),
        ("3x=-2", "x=-0.67", "rounded"),
        ("3x=-2", "x=-.66", "rounded"),
        ("6x=20", "2x=6.7", "rounded"),
        ("3x=10", "x=3.34", "arithmetic"),
        ("3x=10", "x=3", "arithmetic"),
        ("5x=12", "x=2.3", "arithmetic"),
        ("100x=3", "x=0.1", "arithmetic"),
    ],
)
def test_a_rounded_decimal_is_told_from_a_slip(equation, line, kind):
    assert refused(written(equation), f"write {line}") == kind


def test_a_written_pair_by_substitution_or_by_elimination():
    assert written("y=x+1;2x+y=7", "2x+(x+1)=7", "3x=6", "x=2", "y=2+1", "y=3").is_over
    assert written("x+y=5;x-y=1", "2x=6", "x=3", "3+y=5", "y=2").is_over
    assert refused(written("y=x+1;x+2y=8"), "write x+2x+1=8") == "bracket"
    assert refused(written("y=x+1;x+2y=8"), "write 0=0") == "lost"


def test_a_line_that_is_no_step_is_no_mistake():
    state = written("2x+3=11")
    kinds = [refused(state, f"write {line}") for line in ("2x+3=11", "2y=8", "2x", "x=4;x=4")]
    assert kinds == ["same", "unreadable", "unreadable", "unreadable"]


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("2x+3=11", "2x=11", "one-side"),
        ("2x+3=11", "11=2x", "one-side"),
        ("2x+3=11", "2x=14", "sign"),
        ("2x+3=11", "x=7", "sign"),
        ("4-(x+1)=2x", "4-x+1=2x", "sign"),
        ("3(x-2)=9", "3x-2=9", "bracket"),
        ("2x+3=11", "5x=11", "unlike"),
        ("2x+6=10", "x+6=5", "one-term"),
        ("3x=12", "x=9", "inverse"),
        ("3x=12", "x=36", "inverse"),
        ("3x=12", "0=0", "lost"),
        ("2x+3=11", "2x=9", "arithmetic"),
        ("7x=21", "x=0", "arithmetic"),
        ("3(x+8)=-3", "3x+27=-3", "arithmetic"),
        ("2(x+3)=2x+6", "2x+3=2x+6", "bracket"),
    ],
)
def test_a_wrong_line_is_named_by_its_cause(before, line, cause):
    assert named_cause(before, line) == cause


@pytest.mark.parametrize(
    ("before", "line", "term"),
    [
        ("2x+3=11", "2x=14", "+3"),
        ("2x+3=11", "14=2x", "+3"),
        ("5x-4=2x+8", "3x=4", "−4"),
        ("5x-4=2x+8", "7x=12", "+2x"),
    ],
)
def test_the_term_that_kept_its_sign_is_the_one_that_is_blamed(before, line, term):
    with pytest.raises(Refusal) as caught:
        game.play(written(before), f"write {line}")
    assert str(caught.value.reason).startswith(f"{term} changes its sign")


@pytest.mark.parametrize("cause", CAUSES)
def test_seeded_wrong_lines(cause):
    rng = Random(2)
    named = Counter(named_cause(*wrong_line(cause, rng)) for _ in range(100))
    assert not named[None]
    assert named[cause] >= 95


def test_every_cause_has_a_name():
    assert set(MISTAKE_NAMES) >= set(Cause)
