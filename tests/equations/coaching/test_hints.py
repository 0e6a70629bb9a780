from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from benchmarks.sparring import play_shake
from swapsolve.core.budget import Budget
from swapsolve.equations.bots.bot import choose
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import Safety, assess
from swapsolve.equations.hints.match import hints
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.hints.tidying import tidied
from swapsolve.equations.match import game, moves
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.choices import allowed_in, toggled, with_variations
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import CLASSIC, DIVISIONS, MIDDLE, PLUS_MINUS, READY_MADE
from tests.equations.coaching.shakes import in_play, rolled


def steps(match, seat, work=120_000):
    return hints(match, seat, Budget(work=work))


def lit(match, hint):
    return "".join(sorted(match.shake.cubes[cube].face for cube in hint.cubes))


@pytest.mark.parametrize("rules", [PLUS_MINUS, CLASSIC, *DIVISIONS], ids=lambda r: r.name)
@pytest.mark.slow
def test_following_hints_never_loses_a_shake(rules):
    match = game.start(game.new_deal(Setup(rules, (Seat("Ada"), Seat("Dot", 2)), 1), Random(4)))
    while not match.is_over:
        seat = match.shake.waiting_for[0]
        move = choose(match, 1, 2, 0) if seat else steps(match, 0)[-1].move
        match = game.play(match, move)
    assert 0 in match.leaders


@pytest.mark.parametrize("seed", range(8))
def test_every_hinted_move_can_be_played_under_random_rules(seed):
    random = Random(seed)
    rules = replace(random.choice(list(READY_MADE.values())), open_now=random.random() < 0.2)
    picked = random.sample(allowed_in(rules), min(2, len(allowed_in(rules))))
    rules = reduce(toggled, [random.choice(list(item.choices)) for item in picked], rules)
    for decision in play_shake(rules, (1, 2, 1), seed):
        match, seat = decision.match, random.randrange(3)
        hinted = steps(match, seat, work=4_000)
        assert hinted
        if hinted[-1].move:
            after = game.play(match, hinted[-1].move).shake
            assert not after.penalties
            assert all(answer.correct for answer in after.answers if answer.solution)


def test_a_solution_is_given_away_as_sign_cubes_part_and_whole():
    match = game.play(in_play("17345+x", "17", "3r 4r xr"), moves.challenge(0, Challenge.NEVER))
    sign, cubes, part, whole = steps(match, 1)
    assert (lit(match, sign), sign.solution) == ("+", None)
    assert (lit(match, cubes), cubes.solution) == ("+345x", None)
    assert part.solution in ("3×4", "4×3")
    assert "12" in str(part.text)
    assert game.play(match, whole.move).shake.answer_of(1).correct


def test_a_safe_move_is_shown_as_a_cube_and_then_a_place():
    match = in_play("52316+-", "5", "2r")
    opening, cube, move = steps(match, 0)
    assert (opening.cubes, opening.move, cube.move) == ((), None, None)
    after = game.play(match, move.move).shake
    assert cube.cubes == (after.placements[-1].cube,)
    assert assess(after.position, Finder(Budget())).safety is Safety.SAFE


@pytest.mark.parametrize(("placements", "move"), [("2r +p", "now1"), ("+f -f", "never1")])
def test_a_winning_challenge_is_hinted_even_out_of_turn(placements, move):
    *soft, last = steps(in_play("52316+-", "5", placements, players=3), 1)
    assert last.move == move
    assert soft
    assert not any(step.move or step.solution for step in soft)


def test_out_of_turn_with_no_challenge_the_hint_is_to_wait():
    first, second = steps(in_play("52316+-", "5", "2r 6f", players=3), 1)
    assert "No challenge would win" in str(first.text)
    assert second.solution


@pytest.mark.parametrize(
    ("placements", "kind", "agree"),
    [
        ("2r +p", Challenge.NOW, True),
        ("2r 6f", Challenge.NOW, False),
        ("2r 6f", Challenge.NEVER, False),
        ("+f -f", Challenge.NEVER, True),
    ],
)
def test_the_winning_side_is_hinted(placements, kind, agree):
    match = game.play(in_play("52316+-", "5", placements, players=3), moves.challenge(0, kind))
    assert steps(match, 1)[-1].move == moves.side(1, agree)


def test_a_hinted_goal_has_the_solution_shown():
    match = rolled("52316+-")
    last = steps(match, 0)[-1]
    match = game.play(game.play(match, last.move), moves.challenge(1, Challenge.NEVER))
    assert game.play(match, moves.write(0, last.solution)).shake.answer_of(0).correct


def test_no_goal_and_the_objection_to_it_are_hinted():
    assert steps(rolled("12345678", MIDDLE), 0)[-1].move == moves.no_goal(0)
    match = game.play(rolled("12345+", MIDDLE), moves.no_goal(0))
    for _ in ("object", "write"):
        match = game.play(match, steps(match, 1)[-1].move)
    assert match.shake.answer_of(1).correct


def test_what_is_not_proved_is_not_claimed():
    match = in_play("52316+-", "5", "2r")
    writing = game.play(match, moves.challenge(0, Challenge.NEVER))
    for [hint] in (steps(match, 0, work=0), steps(writing, 1, work=0)):
        assert "could not prove" in str(hint.text)
        assert hint.move is None


@pytest.mark.parametrize(
    ("faces", "placements", "reason"),
    [
        ("52316+-", "+f -f", "too few signs"),
        ("523+-x", "+r -r", "need 3 digits"),
        ("523+x", "xr", "every Required cube"),
    ],
)
def test_the_simplest_reason_is_given(faces, placements, reason):
    assert reason in str(
        why_impossible(in_play(faces, "5", placements).shake.position, Challenge.NEVER)
    )


@pytest.mark.parametrize(
    ("goal", "solution", "tidy"),
    [
        ("3", "5−(5−5+2)", "5−5+5−2"),
        ("7", "3−5+9", "3+9−5"),
        ("6", "2÷3×9", "2×9÷3"),
        ("17", "3×4+5", "3×4+5"),
        ("8", "8÷(5−4)", "8÷(5−4)"),
    ],
)
def test_a_hint_is_what_a_child_would_write(goal, solution, tidy):
    cubes = read_cubes(solution.replace("(", "").replace(")", ""))
    assert tidied(solution, Position(goal, cubes), Challenge.NEVER) == tidy


def test_brackets_are_opened_if_the_mat_has_the_sign_for_it():
    position = Position("5", read_cubes("621-"), resources=read_cubes("-+"))
    assert tidied("6−(2−1)", position, Challenge.NEVER) == "6−2+1"


@pytest.mark.parametrize("seed", range(6))
def test_a_goal_hint_has_a_sum_to_do(seed):
    last = steps(game.start(game.new_deal(Setup(CLASSIC, (Seat(), Seat())), Random(seed))), 0)[-1]
    assert not last.solution.isdecimal()


def test_a_goal_that_can_only_be_spelled_again_is_not_offered_as_a_sum():
    assert steps(rolled("4400"), 0)[-1].solution is None


def test_hints_and_opponents_read_the_goal():
    rules = with_variations(MIDDLE, ["factorial"])
    match = game.play(in_play("483x", "4", "8r 3r", rules), moves.challenge(1, Challenge.NEVER))
    first, *_, last = steps(match, 0)
    assert first.solution == "4!"
    for move in (last.move, choose(match, 0, 5, 0)):
        assert game.play(match, move).shake.answer_of(0).correct
