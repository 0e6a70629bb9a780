from swapsolve.core.budget import Budget
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import assess
from swapsolve.equations.hints.review import Mark, comment_on, moments
from swapsolve.equations.match import game, moves
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import MIDDLE
from tests.equations.coaching.shakes import in_play, moved, rolled


def comments(match, work=1_000_000):
    shake = match.shake
    standings = [assess(turn.shake.position, Finder(Budget(work=work))) for turn in moments(shake)]
    return [comment_on(shake, standings, turn) for turn in range(len(standings))]


def called(match, kind):
    return game.play(match, moves.challenge(match.shake.turn, kind))


def test_each_turn_is_marked_and_each_missed_challenge_is_named():
    match = called(in_play("52389+7", "5", "2r +p 3f 8p"), Challenge.NEVER)
    said = comments(match)
    assert [(comment.mark, comment.missed) for comment in said] == [
        (Mark.SAFE, None),
        (Mark.SAFE, None),
        (Mark.ALLOWED_NOW, Challenge.NOW),
        (Mark.MADE_IMPOSSIBLE, Challenge.NEVER),
        (Mark.STILL_IMPOSSIBLE, None),
    ]
    allowed_now = moments(match.shake)[2].shake.position
    assert check(said[2].solution, allowed_now, Challenge.NOW).correct
    assert said[3].solution == said[2].solution


def test_the_wrong_challenge_misses_the_right_one():
    match = in_play("52389+7", "5", "2r +p")
    assert comments(called(match, Challenge.NOW))[-1].missed is None
    assert comments(called(match, Challenge.NEVER))[-1].missed is Challenge.NOW


def test_nobody_can_challenge_the_last_cube_under_classic_rules():
    last = comments(in_play("523+9", "5", "2r 3r +r 9r"))[-1]
    assert (last.mark, last.missed) == (Mark.MADE_IMPOSSIBLE, None)
    assert comments(in_play("523+9", "5", "2r 3r +r 9r", MIDDLE))[-1].missed is Challenge.NEVER


def test_a_bonus_belongs_to_its_turn():
    match = rolled("523+9781", MIDDLE)
    for move in (moves.bonus(0, 4), moves.goal(0, "5"), moves.bonus(1, 5)):
        match = game.play(match, move)
    turns = moments(moved(match, "2r 8f").shake)
    assert [(turn.seat, len(turn.placements)) for turn in turns] == [(0, 1), (1, 2), (0, 1)]


def test_an_unsettled_turn_is_not_known_and_blames_nobody():
    [comment] = comments(in_play("52389+7", "5"), work=0)
    assert (comment.mark, comment.missed, comment.is_slip) == (Mark.UNKNOWN, None, False)
