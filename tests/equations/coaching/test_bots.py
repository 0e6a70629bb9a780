from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from benchmarks.opponents import result
from benchmarks.sparring import play_shake
from swapsolve.core.budget import Budget
from swapsolve.equations.bots.bot import choose
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.bots.endgame import best_trap, slip_chance
from swapsolve.equations.bots.finder import Finder, length
from swapsolve.equations.bots.levels import LEVELS
from swapsolve.equations.bots.safety import Safety, assess, safe_moves
from swapsolve.equations.match import game, moves
from swapsolve.equations.match.moves import Verb, read_move
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import CLASSIC, DIVIDE, MIDDLE, READY_MADE
from tests.equations.coaching.shakes import in_play, rolled

TOP = LEVELS[-1].number
FOREVER = float("inf")


def decide(match, seat, level=TOP, seed=0):
    return choose(match, seat, level, seed, FOREVER)


def full_finder():
    return Finder(Budget(work=2_000_000))


@pytest.mark.parametrize("rules", [*READY_MADE.values(), replace(CLASSIC, open_now=True)])
def test_a_shake_is_played_out_and_every_challenge_and_solution_is_right(rules):
    *_, last = play_shake(rules, (1, 3, 2), seed=3)
    shake = last.match.shake
    assert shake.phase is Phase.OVER
    assert not shake.penalties
    assert all(answer.correct for answer in shake.answers if answer.solution)
    if shake.ending is Ending.NOW:
        assert shake.answer_of(shake.challenger).correct
    if shake.ending is Ending.NEVER:
        assert not any(answer.correct for answer in shake.answers)


def test_a_seed_always_gives_the_same_shake():
    first, second = ([step.move for step in play_shake(CLASSIC, (2, 3), 5)] for _ in range(2))
    assert first == second


@pytest.mark.parametrize(("level", "weaker"), [(2, 1), (3, 2), (6, 3), (4, 6)])
@pytest.mark.slow
def test_a_level_beats_the_one_below(level, weaker):
    results = [result("classic", level, weaker, seed) for seed in range(8)]
    assert results.count("won") > 2 * results.count("lost")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_the_strongest_makes_only_safe_moves_and_punishes_every_slip(seed):
    decisions = [step for step in play_shake(DIVIDE, (TOP, 2), seed) if step.move]
    for step, following in pairwise(decisions):
        if step.match.shake.phase is Phase.MOVING:
            safety = assess(step.match.shake.position, full_finder()).safety
            if step.level == TOP:
                assert safety is Safety.SAFE
            else:
                was_challenged = following.match.shake.challenger is not None
                assert was_challenged == (safety is not Safety.SAFE)


def test_challenges_come_out_of_turn_and_only_with_a_reason():
    faces = "52316+-"
    assert decide(in_play(faces, "5", "2r +p", players=3), seat=1) == "now1"
    assert decide(in_play(faces, "5", "+f -f", players=3), seat=1) == "never1"
    assert decide(in_play(faces, "5", "2r 6f", players=3), seat=1) is None
    assert decide(in_play(faces, "5", "2r +p", players=3), seat=2) is None, "it moved last"


def test_a_weak_player_misses_a_now_that_needs_a_power():
    match = in_play("82377*", "8", "2r *p")
    assert read_move(decide(match, 1, level=4)).verb is Verb.NOW
    assert all(read_move(decide(match, 1, 2, seed)).verb is not Verb.NOW for seed in range(10))


def test_sides_are_taken_by_what_can_be_written():
    match = in_play("52316+-", "5", "2r +p", players=3)
    assert decide(game.play(match, moves.challenge(0, Challenge.NOW)), 1) == moves.side(1, True)
    assert decide(game.play(match, moves.challenge(0, Challenge.NEVER)), 1) == moves.side(1, False)


def test_the_strongest_sets_harder_goals_than_a_beginner():
    def hardness(level):
        match = rolled("0123345677889++--xx/")
        position = game.play(match, decide(match, 0, level)).shake.position
        return length(full_finder().solution(position, Challenge.NEVER), position)

    assert hardness(1) == 3
    assert hardness(TOP) >= 5


def test_no_goal_is_declared_on_a_hopeless_roll_and_objected_to_on_a_good_one():
    hopeless = rolled("12345678", MIDDLE)
    assert decide(hopeless, 0) == moves.no_goal(0)
    assert decide(game.play(hopeless, moves.no_goal(0)), 1) == moves.side(1, agree=True)

    match = game.play(rolled("12345+", MIDDLE), moves.no_goal(0))
    match = game.play(match, decide(match, 1))
    assert game.play(match, decide(match, 1)).shake.answer_of(1).correct


def test_a_hopeless_roll_still_gets_a_goal_where_there_is_no_no_goal():
    assert read_move(decide(rolled("12345678"), 0)).verb is Verb.GOAL


def test_an_illegal_goal_is_answered_by_impossible():
    assert decide(in_play("10/2345+", "1/0", rules=MIDDLE), 1) == "never1"


def test_the_bonus_is_used_to_take_away_the_easy_solution():
    match = in_play("9451123++x", "9", rules=MIDDLE)
    move = decide(match, 1)
    assert read_move(move).verb is Verb.BONUS
    match = game.play(match, move)
    assert (
        assess(game.play(match, decide(match, 1)).shake.position, full_finder()).safety
        is Safety.SAFE
    )


def test_impossible_is_called_in_a_tournament_forceout():
    match = in_play("923+", "9", "2r 3r +r", rules=MIDDLE)
    assert match.shake.ending is Ending.FORCEOUT
    assert decide(match, 0) == "never0"


@pytest.mark.slow
def test_the_endgame_search_picks_the_move_that_most_often_draws_a_slip():
    position, finder = in_play("72345+-x", "7", "2r 3p").shake.position, full_finder()
    options = cube_moves(position)
    Random(1).shuffle(options)
    safe = [move for move, _ in safe_moves(position, options, finder, 0.5)]
    chances = {move: slip_chance(after_move(position, move), 2, finder) for move in safe}
    assert min(chances.values()) < max(chances.values())
    assert chances[best_trap(position, sorted(safe, key=chances.get), finder)] == max(
        chances.values()
    )


def test_with_no_time_at_all_it_still_moves_and_never_bluffs():
    match = in_play("52316+-", "5", "2r +p")
    assert read_move(choose(match, 1, TOP, 0, seconds=0)).verb is Verb.PERMIT
    assert read_move(choose(rolled("52316+-"), 0, TOP, 0, seconds=0)).verb is Verb.GOAL
