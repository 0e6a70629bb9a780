"""Who may do what now. Each `why_not_…` gives the reason, or "" if the thing is allowed."""

from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import NotAllowed
from swapsolve.equations.match.rolls import goal_digits
from swapsolve.equations.match.shake import Ending, Phase, Shake
from swapsolve.equations.rules.cubes import faces
from swapsolve.equations.rules.position import Challenge, Zone, why_not_now
from swapsolve.equations.rules.variations import Variation, on_offer, variation_named

_BUSY_WITH = {
    Phase.PICKING: "Variations are being picked.",
    Phase.GOAL: "The Goal must be set first.",
    Phase.NO_GOAL: "No Goal must be answered first.",
    Phase.REROLL: "The cubes must be rolled again first.",
    Phase.MOVING: "It is time to move a cube, or to challenge.",
    Phase.SIDING: "Everyone must take a side first.",
    Phase.WRITING: "It is time to write Solutions.",
    Phase.OVER: "This shake is over.",
}


def refuse(reason: str) -> None:
    if reason:
        raise NotAllowed(reason)


def why_not_in(shake: Shake, *phases: Phase) -> str:
    return "" if shake.phase in phases else _BUSY_WITH[shake.phase]


def why_not_act(match: Match, seat: int, *phases: Phase) -> str:
    """For anything that needs the shake to be in one of these phases, waiting for this seat."""
    shake = match.shake
    if shake.phase not in phases or seat in shake.waiting_for:
        return why_not_in(shake, *phases)
    return f"It is {match.name(shake.waiting_for[0])}’s turn."


def pickable(shake: Shake) -> list[Variation]:
    """The variations on offer that are not yet in force."""
    in_force = {variation_named(choice).name for choice in shake.rules.variations}
    return [variation for variation in on_offer(shake.rules) if variation.name not in in_force]


def open_zones(shake: Shake) -> tuple[Zone, ...]:
    """Where the player in turn may move a cube."""
    if len(shake.resources) == 1:
        return (Zone.PERMITTED, Zone.REQUIRED)
    return (Zone.FORBIDDEN, Zone.PERMITTED, Zone.REQUIRED)


def why_not_no_goal(match: Match, seat: int) -> str:
    """Under any rules, No Goal is the way out of a roll with no digit fit for a Goal."""
    shake = match.shake
    if not shake.rules.no_goal and goal_digits(faces(shake.position.resources), shake.rules):
        return "These rules have no No Goal. Set a Goal."
    return why_not_act(match, seat, Phase.GOAL)


def why_not_bonus(match: Match, seat: int) -> str:
    shake = match.shake
    if not shake.rules.bonus:
        return "These rules have no Bonus."
    if reason := why_not_act(match, seat, Phase.GOAL, Phase.MOVING):
        return reason
    if shake.bonus_taken:
        return "You have had your Bonus for this turn."
    if len(shake.resources) < 2:
        return "The last cube cannot go to Forbidden."
    if match.leaders == (seat,):
        return "You lead the match, so you get no Bonus."
    return ""


def challenges_are_open(shake: Shake) -> bool:
    """Whether a challenge can be called at all, be it allowed or not."""
    if shake.phase is Phase.MOVING:
        return True
    in_forceout = shake.phase is Phase.WRITING and shake.ending is Ending.FORCEOUT
    return in_forceout and shake.rules.clocks.forceout_challenge > 0


def why_not_challenge(match: Match, seat: int, kind: Challenge) -> str:
    shake = match.shake
    if not challenges_are_open(shake):
        in_forceout = shake.phase is Phase.WRITING and shake.ending is Ending.FORCEOUT
        return "There are no challenges in a forceout." if in_forceout else _BUSY_WITH[shake.phase]
    if shake.bonus_taken:
        return f"{match.name(shake.turn)} must finish the turn first."
    if seat == shake.mover:
        return "You moved last, and you cannot challenge yourself."
    if kind is Challenge.NOW:
        usable = shake.in_zone(Zone.REQUIRED) + shake.in_zone(Zone.PERMITTED)
        return why_not_now(shake.rules, len(shake.resources), len(usable))
    return _why_not_late_never(match, seat) if shake.phase is Phase.WRITING else ""


def may_challenge(match: Match, seat: int) -> bool:
    """Never is allowed whenever Now is."""
    return not why_not_challenge(match, seat, Challenge.NEVER)


def _why_not_late_never(match: Match, seat: int) -> str:
    """Writers who take turns each have their own first minute, as if all wrote at once."""
    shake, clock = match.shake, match.shake.clock
    seconds, never = shake.rules.clocks.forceout_challenge, shake.rules.never_label
    if seat not in shake.waiting_for:
        return f"You have handed in your answer, so you cannot call {never}."
    is_timed = clock is not None and clock.is_limited and clock.seat in (seat, None)
    pencils_are_down = shake.on_paper and (clock is None or clock.seat is not None)
    if pencils_are_down or (clock and is_timed and match.now - clock.started >= seconds):
        return f"{never} can only be called in the first {seconds} seconds of a forceout."
    return ""
