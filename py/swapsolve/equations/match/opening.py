"""The start of a shake: the roll, picking variations, and the Goal or No Goal."""

from dataclasses import replace

from swapsolve.core.messages import _
from swapsolve.equations.match.allowed import (
    pickable,
    refuse,
    why_not_act,
    why_not_in,
    why_not_no_goal,
)
from swapsolve.equations.match.clocks import clock_for
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import EDITION, Move, NotAllowed, Verb, read_goal
from swapsolve.equations.match.rolls import rolled_cubes
from swapsolve.equations.match.setup import Setup
from swapsolve.equations.match.shake import Ending, Phase, Shake
from swapsolve.equations.match.turns import end_turn
from swapsolve.equations.match.writing import ask_for_solutions
from swapsolve.equations.referee.goals import check_goal, is_for_writers
from swapsolve.equations.rules.choices import with_variations

#: Two players pick three between them, as three players do.
_FEWEST_PICKS = 3


def first_shake(setup: Setup, faces: str, edition: str) -> Match:
    return _next_pick(Match(setup, _rolled(setup, faces, edition, setter=0)))


def _rolled(setup: Setup, faces: str, edition: str, setter: int) -> Shake:
    if edition not in ("", "1", str(EDITION)):
        raise NotAllowed(_("This match needs a newer version of the game."))
    rules = replace(setup.rules, first_edition=edition != str(EDITION))
    cubes = rolled_cubes(faces, rules)
    return Shake(rules, len(setup.seats), cubes, setter, turn=setter, phase=Phase.PICKING)


def roll(match: Match, move: Move) -> Match:
    shake = match.shake
    refuse(why_not_in(shake, Phase.OVER, Phase.REROLL))
    if shake.phase is Phase.REROLL:
        again = replace(
            _rolled(match.setup, move.detail, move.note, shake.setter), penalties=shake.penalties
        )
        return _next_pick(replace(match, shake=again))
    if match.is_over:
        raise NotAllowed(_("Time is up, so no more shakes can start."))
    new = _rolled(match.setup, move.detail, move.note, shake.after(shake.setter))
    return _next_pick(replace(match, shake=new, earlier=match.shakes))


def _next_pick(match: Match) -> Match:
    shake = match.shake
    pickers = shake.seats_from(shake.setter)
    pickers += pickers[-1:] * (_FEWEST_PICKS - len(pickers))
    if shake.rules.pick_variations and len(shake.picks) < len(pickers) and pickable(shake):
        return match.with_shake(turn=pickers[len(shake.picks)])
    clock = clock_for(match, shake.setter, shake.rules.clocks.goal)
    return match.with_shake(phase=Phase.GOAL, turn=shake.setter, clock=clock)


def pick(match: Match, move: Move) -> Match:
    shake = match.shake
    refuse(why_not_act(match, move.seat, Phase.PICKING))
    rules = with_variations(shake.rules, [move.detail])
    added = set(rules.variations) - set(shake.rules.variations)
    if not added:
        raise NotAllowed(_("That variation is already in this shake. Pick another."))
    return _next_pick(match.with_shake(rules=rules, picks=(*shake.picks, (move.seat, added.pop()))))


def set_goal(match: Match, move: Move) -> Match:
    shake = match.shake
    refuse(why_not_act(match, move.seat, Phase.GOAL))
    text, preferred = read_goal(move.detail)
    if is_for_writers(text, shake.rules):
        reason = _("Set just the cubes. Each writer adds their own wild values and ! signs.")
        raise NotAllowed(reason, "goal")
    resources = shake.resources
    offered = [cube for cube in dict.fromkeys([*preferred, *resources]) if cube in resources]
    goal = check_goal(text, shake.cubes_at(offered), shake.rules)
    laid = tuple(cube._replace(place=offered[cube.place]) for cube in goal.cubes)
    match = match.with_shake(phase=Phase.MOVING, goal=goal.text, goal_cubes=laid)
    return end_turn(match, shake.rules.clocks.first_turn)


def declare_no_goal(match: Match, move: Move) -> Match:
    refuse(why_not_no_goal(match, move.seat))
    return match.with_shake(phase=Phase.NO_GOAL, mover=move.seat, bonus_taken=False, clock=None)


def answer_no_goal(match: Match, move: Move) -> Match:
    """Those who have not yet agreed when somebody objects take their side by writing or not."""
    shake = match.shake
    others = tuple(seat for seat in shake.waiting_for if seat != move.seat)
    if move.verb is Verb.WITH:
        phase = Phase.NO_GOAL if others else Phase.REROLL
        return match.with_shake(phase=phase, agreeing=(*shake.agreeing, move.seat))
    match = match.with_shake(
        ending=Ending.OBJECTION, challenger=move.seat, agreeing=(), disagreeing=shake.agreeing
    )
    return ask_for_solutions(match, (move.seat, *others))
