"""Taking turns: moving a cube, the Bonus, and running out of time."""

from swapsolve.core.messages import _
from swapsolve.equations.match.allowed import open_zones, refuse, why_not_act, why_not_bonus
from swapsolve.equations.match.clocks import clock_for, deadline, stopping_time
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import ZONE_OF, Move, NotAllowed, read_cube
from swapsolve.equations.match.shake import Answer, Ending, Penalty, Phase, Placement
from swapsolve.equations.match.writing import ask_for_solutions, hand_in
from swapsolve.equations.rules.position import Zone


def place(match: Match, move: Move) -> Match:
    refuse(why_not_act(match, move.seat, Phase.MOVING))
    zone = ZONE_OF[move.verb]
    if zone not in open_zones(match.shake):
        raise NotAllowed(_("The last cube must go to Permitted or Required."))
    match = _moved(match, Placement(move.seat, read_cube(move.detail), zone))
    return end_turn(match, match.shake.rules.clocks.turn)


def bonus(match: Match, move: Move) -> Match:
    refuse(why_not_bonus(match, move.seat))
    placement = Placement(move.seat, read_cube(move.detail), Zone.FORBIDDEN, is_bonus=True)
    return _moved(match, placement).with_shake(bonus_taken=True)


def _moved(match: Match, placement: Placement) -> Match:
    if placement.cube not in match.shake.resources:
        raise NotAllowed(_("Only a cube in Resources can be moved."))
    return match.with_shake(placements=(*match.shake.placements, placement))


def end_turn(match: Match, seconds_for_next: int) -> Match:
    """The player in turn becomes the last mover. With Resources empty, the forceout begins."""
    shake = match.shake
    following = shake.after(shake.turn)
    clock = clock_for(match, following, seconds_for_next)
    match = match.with_shake(mover=shake.turn, turn=following, bonus_taken=False, clock=clock)
    if shake.resources:
        return match
    return ask_for_solutions(match.with_shake(ending=Ending.FORCEOUT), shake.seats_from(following))


def penalise(match: Match, penalty: Penalty) -> Match:
    if not penalty.points:
        return match
    return match.with_shake(penalties=(*match.shake.penalties, penalty))


def run_late(match: Match, move: Move) -> Match:
    """A point buys more time where the rules give any. Elsewhere the turn or the answer is lost."""
    shake, clock, end = match.shake, match.shake.clock, deadline(match)
    if clock is None or clock.seat is None or end is None or match.now < end:
        raise NotAllowed(_("Nobody’s time is up."))
    clocks = shake.rules.clocks
    match = penalise(match, Penalty(clock.seat, shake.rules.points.late, _("Time ran out.")))
    if clocks.extra:
        return match.with_shake(clock=clock._replace(ends=match.now + clocks.extra))
    if shake.phase is Phase.WRITING:
        return hand_in(match, Answer(clock.seat))
    if shake.phase is Phase.MOVING and shake.bonus_taken:
        return end_turn(match, clocks.turn)
    following = shake.after(shake.turn)
    setting_goal = shake.phase is Phase.GOAL
    return match.with_shake(
        turn=following,
        setter=following if setting_goal else shake.setter,
        bonus_taken=False,
        clock=clock_for(match, following, clocks.goal if setting_goal else clocks.turn),
    )


def stop(match: Match, move: Move) -> Match:
    """End a match by time. A shake that nobody has challenged is left unscored."""
    if match.shake.phase is Phase.OVER and match.is_over:
        return match
    limit = stopping_time(match)
    if limit is None or match.now < limit:
        raise NotAllowed(_("There is still time to play."))
    return match.with_shake(phase=Phase.OVER, ending=Ending.STOPPED, clock=None)
