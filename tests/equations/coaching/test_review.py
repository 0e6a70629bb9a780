from random import Random

import pytest

from benchmarks.sparring import final_match
from swapsolve.core.budget import Budget
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import Safety, assess
from swapsolve.equations.hints.review import Mark, Review, turns_of
from swapsolve.equations.match import game, moves
from swapsolve.equations.puzzles import game as puzzles
from swapsolve.equations.puzzles.misses import misses_in
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import DIVISIONS, MIDDLE, TIMES
from swapsolve.equations.solver.answer import OUT_OF_TIME
from swapsolve.equations.solver.solve import solve
from tests.equations.coaching.shakes import in_play, moved, rolled


def reviewed(match, too_hard=lambda step, challenge: False):
    review = Review(match.shake)
    while not review.has_asked_all:
        step, challenge = review.next_question()
        answer = solve(review.position(step), challenge, Budget(work=1_000_000))
        review.learn(step, challenge, OUT_OF_TIME if too_hard(step, challenge) else answer)
    return review


def comments(match, **how):
    """One for each turn, and then the ending's."""
    review = reviewed(match, **how)
    return [review.comment(step) for step in range(len(review.turns) + 1)]


def called(match, kind, solution=""):
    match = game.play(match, moves.challenge(match.shake.turn, kind))
    return game.play(match, moves.write(match.shake.waiting_for[0], solution))


def test_each_turn_is_marked_and_each_missed_challenge_is_named():
    match = called(in_play("52389+7", "5", "2r +p 3f 8p"), Challenge.NEVER)
    said = comments(match)
    assert [(comment.mark, comment.missed) for comment in said] == [
        (Mark.SAFE, None),
        (Mark.SAFE, None),
        (Mark.ALLOWED_NOW, Challenge.NOW),
        (Mark.MADE_IMPOSSIBLE, Challenge.NEVER),
        (Mark.STILL_IMPOSSIBLE, None),
        (Mark.RIGHT_CALL, None),
    ]
    assert check(said[2].solution, turns_of(match.shake)[2].position, Challenge.NOW).correct
    assert said[3].solution == said[2].solution


def test_the_wrong_challenge_misses_the_right_one():
    match = in_play("52389+7", "5", "2r +p")
    assert comments(called(match, Challenge.NOW))[-2].missed is None
    assert comments(called(match, Challenge.NEVER))[-2].missed is Challenge.NOW


@pytest.mark.parametrize(
    ("placements", "kind", "solution", "mark"),
    [
        ("2r", Challenge.NOW, "", Mark.WRONG_CALL),
        ("2r", Challenge.NEVER, "2+3", Mark.WRONG_CALL),
        ("2r", Challenge.NEVER, "", Mark.WRONG_CALL),
        ("2r +p", Challenge.NOW, "2+3", Mark.RIGHT_CALL),
        ("2r +p", Challenge.NOW, "2+7", Mark.NOT_FOUND),
    ],
)
def test_the_challenge_has_a_mark_of_its_own(placements, kind, solution, mark):
    ending = comments(called(in_play("52389+7", "5", placements), kind, solution))[-1]
    assert (ending.mark, ending.is_slip) == (mark, mark is not Mark.RIGHT_CALL)


def test_nobody_can_challenge_the_last_cube_under_classic_rules():
    *_, last, ending = comments(in_play("523+9", "5", "2r 3r +r 9r"))
    assert (last.mark, last.missed, ending.mark) == (Mark.MADE_IMPOSSIBLE, None, Mark.NONE_TO_FIND)
    assert comments(in_play("523+9", "5", "2r 3r +r 9r", MIDDLE))[-2].missed is Challenge.NEVER


def test_a_bonus_belongs_to_its_turn():
    match = rolled("523+9781", MIDDLE)
    for move in (moves.bonus(0, 4), moves.goal(0, "5"), moves.bonus(1, 5)):
        match = game.play(match, move)
    turns = turns_of(moved(match, "2r 8f").shake)
    assert [(turn.seat, len(turn.placements)) for turn in turns] == [(0, 1), (1, 2), (0, 1)]


def test_nobody_is_blamed_on_an_unknown():
    match = called(in_play("9234+", "9", "2r"), Challenge.NEVER)
    first, second, _ = comments(match, too_hard=lambda step, _: step == 0)
    assert (first.mark, second.mark) == (Mark.UNKNOWN, Mark.IMPOSSIBLE)
    assert (first.is_slip, second.is_slip) == (False, False)
    assert [one.mark for one in comments(match)[:2]] == [
        Mark.IMPOSSIBLE_GOAL,
        Mark.STILL_IMPOSSIBLE,
    ]


def test_a_later_solution_and_an_earlier_proof_settle_a_turn():
    match = called(in_play("52389+7", "5", "2r +p 3f 8p"), Challenge.NEVER)
    hard = [(0, Challenge.NEVER), (1, Challenge.NEVER), (4, Challenge.NEVER), (4, Challenge.NOW)]
    review = reviewed(match, lambda *question: question in hard)
    assert review.is_settled
    assert [review.comment(step).mark for step in (0, 4)] == [Mark.SAFE, Mark.STILL_IMPOSSIBLE]


def test_a_run_of_hard_turns_is_glanced_at_and_then_worked_from_two_places():
    review, shares, asked = Review(in_play("52389+7", "5", "2r +p 3f 8p").shake), [], set()
    while not review.has_asked_all:
        shares.append(review.share_of_slice(*review.next_question()))
        review.learn(*review.next_question(), OUT_OF_TIME)
    assert shares[0] == 1 > max(shares[1:])
    for shown in (0, 0, 0, 0, 2, 2, 2, 2):
        asked.add((shown, *review.next_question(shown)))
        review.learn(*review.next_question(shown), OUT_OF_TIME)
    assert {step for shown, step, _ in asked if shown == 0} == {0, 3}
    assert {step for shown, step, _ in asked if shown == 2} == {1, 2}


def test_a_written_solution_settles_a_turn():
    match = called(in_play("52389+7", "5", "2r"), Challenge.NEVER, "3+2")
    first, _, ending = comments(match, too_hard=lambda *_: True)
    assert (first.mark, ending.mark) == (Mark.SAFE, Mark.WRONG_CALL)


def misses_of(match, seat):
    return {miss.slip: miss for miss in misses_in(match.shake, 1, seat, Budget(work=600_000))}


def test_each_player_has_their_own_misses_as_puzzles():
    match = called(in_play("52389+7", "5", "2r +p 3f 8p"), Challenge.NOW)
    ada, bo = misses_of(match, 0), misses_of(match, 1)
    assert {slip: miss.turn for slip, miss in ada.items()} == {"allowed-now": 3, "missed-never": 4}
    assert set(bo) == {"missed-now", "missed-never", "false-now"}
    assert bo["missed-now"].puzzle.right_call is Call.NOW
    assert bo["false-now"].puzzle.right_call is Call.NEVER
    assert "+ permitted" in ada["allowed-now"].puzzle.nows
    assert "made-impossible" in misses_of(called(in_play("52389+7", "5", "+f"), Challenge.NEVER), 1)
    assert not list(misses_in(match.shake, 1, 0, Budget(work=0)))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [TIMES, *DIVISIONS], ids=lambda rules: rules.name)
def test_every_miss_is_a_puzzle_with_a_true_key(rules):
    seeds = Random(rules.name).sample(range(1000), 2)
    matches = [final_match(rules, (1, 1), seed) for seed in seeds]
    found = [
        miss for match in matches for seat in (0, 1) for miss in misses_of(match, seat).values()
    ]
    assert found
    for miss in found:
        solving = puzzles.start(miss.puzzle.to_json())
        puzzle, finder = solving.puzzle, Finder(Budget(work=200_000))
        assert puzzles.play(solving, puzzles.right_move(puzzle)).solved
        for move in cube_moves(puzzle.position) if puzzle.kind is PuzzleKind.SAFE else ():
            if move.name(puzzle.position.rules) in puzzle.safe:
                safety = assess(after_move(puzzle.position, move), finder, 0.1).safety
                assert safety in (Safety.SAFE, Safety.UNKNOWN)
