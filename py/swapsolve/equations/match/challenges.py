"""Calling Now or Never, and taking sides."""

from swapsolve.equations.match.allowed import (
    challenges_are_open,
    refuse,
    why_not_act,
    why_not_challenge,
)
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Move, Verb
from swapsolve.equations.match.opening import answer_no_goal
from swapsolve.equations.match.shake import Ending, Penalty, Phase
from swapsolve.equations.match.turns import penalise
from swapsolve.equations.match.writing import ask_for_solutions
from swapsolve.equations.rules.position import Challenge


def challenge(match: Match, move: Move) -> Match:
    shake, kind = match.shake, Challenge(move.verb.value)
    reason, cost = why_not_challenge(match, move.seat, kind), shake.rules.points.bad_challenge
    # Calling while a Bonus is half played is bad luck, not a bad challenge.
    if reason and cost and challenges_are_open(shake) and not shake.bonus_taken:
        return penalise(match, Penalty(move.seat, cost, reason))
    refuse(reason)
    # A Never in a forceout sets aside whatever has been written for the forceout.
    match = match.with_shake(
        phase=Phase.SIDING,
        ending=Ending.NOW if kind is Challenge.NOW else Ending.NEVER,
        challenger=move.seat,
        writers=(),
        answers=(),
        on_paper=False,
        clock=None,
    )
    return _write_once_sided(match)


def take_side(match: Match, move: Move) -> Match:
    shake = match.shake
    refuse(why_not_act(match, move.seat, Phase.SIDING, Phase.NO_GOAL))
    if shake.phase is Phase.NO_GOAL:
        return answer_no_goal(match, move)
    if move.verb is Verb.WITH:
        return _write_once_sided(match.with_shake(agreeing=(*shake.agreeing, move.seat)))
    return _write_once_sided(match.with_shake(disagreeing=(*shake.disagreeing, move.seat)))


def _write_once_sided(match: Match) -> Match:
    shake = match.shake
    undecided = shake.waiting_for
    if undecided and not shake.rules.side_by_writing:
        return match
    writer = shake.challenger if shake.ending is Ending.NOW else shake.mover
    assert writer is not None
    return ask_for_solutions(match, (writer, *undecided))
