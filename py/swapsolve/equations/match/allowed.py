"""Who may do what now. Each `why_not_…` gives the reason, or "" if the thing is allowed."""

from swapsolve.core.messages import Words, _, ngettext
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import NotAllowed
from swapsolve.equations.match.picks import open_choices, useful_picks
from swapsolve.equations.match.rolls import goal_digits
from swapsolve.equations.match.shake import Ending, Phase, Shake
from swapsolve.equations.rules.choices import allowed_choices
from swapsolve.equations.rules.cubes import faces
from swapsolve.equations.rules.position import Challenge, Zone

_BUSY_WITH = {
    Phase.PICKING: _("Variations are being picked."),
    Phase.GOAL: _("The Goal must be set first."),
    Phase.NO_GOAL: _("No Goal must be answered first."),
    Phase.REROLL: _("The cubes must be rolled again first."),
    Phase.MOVING: _("It is time to move a cube, or to challenge."),
    Phase.SIDING: _("Everyone must take a side first."),
    Phase.WRITING: _("It is time to write Solutions."),
    Phase.OVER: _("This shake is over."),
}


def refuse(reason: Words) -> None:
    if reason:
        raise NotAllowed(reason)


def why_not_in(shake: Shake, *phases: Phase) -> Words:
    return "" if shake.phase in phases else _BUSY_WITH[shake.phase]


def why_not_act(match: Match, seat: int, *phases: Phase) -> Words:
    """For anything that needs the shake to be in one of these phases, waiting for this seat."""
    shake = match.shake
    if shake.phase not in phases or seat in shake.waiting_for:
        return why_not_in(shake, *phases)
    return _("It is {name}’s turn.", name=match.name(shake.waiting_for[0]))


def pickable(shake: Shake) -> list[str]:
    """The choices to offer, such as "base=8". Any other that the division allows is taken too."""
    rules = shake.rules
    if rules.first_edition:
        return open_choices(rules, allowed_choices(rules))
    return useful_picks(rules, shake.cubes)


def open_zones(shake: Shake) -> tuple[Zone, ...]:
    """Where the player in turn may move a cube."""
    if len(shake.resources) == 1:
        return (Zone.PERMITTED, Zone.REQUIRED)
    return (Zone.FORBIDDEN, Zone.PERMITTED, Zone.REQUIRED)


def why_not_no_goal(match: Match, seat: int) -> Words:
    """Under any rules, No Goal is the way out of a roll with no digit fit for a Goal."""
    shake = match.shake
    if not shake.rules.no_goal and goal_digits(faces(shake.position.resources), shake.rules):
        return _("These rules have no No Goal. Set a Goal.")
    return why_not_act(match, seat, Phase.GOAL)


def why_not_bonus(match: Match, seat: int) -> Words:
    shake = match.shake
    if not shake.rules.bonus:
        return _("These rules have no Bonus.")
    if reason := why_not_act(match, seat, Phase.GOAL, Phase.MOVING):
        return reason
    if shake.bonus_taken:
        return _("You have had your Bonus for this turn.")
    if len(shake.resources) < 2:
        return _("The last cube cannot go to Forbidden.")
    if match.leaders == (seat,):
        return _("You lead the match, so you get no Bonus.")
    return ""


def challenges_are_open(shake: Shake) -> bool:
    """Whether a challenge can be called at all, be it allowed or not."""
    if _in_forceout(shake):
        return shake.rules.clocks.forceout_challenge > 0
    return shake.phase is Phase.MOVING


def _in_forceout(shake: Shake) -> bool:
    return shake.phase is Phase.WRITING and shake.ending is Ending.FORCEOUT


def why_not_challenge(match: Match, seat: int, kind: Challenge) -> Words:
    shake = match.shake
    if not challenges_are_open(shake):
        if _in_forceout(shake):
            return _("There are no challenges in a forceout.")
        return _BUSY_WITH[shake.phase]
    if shake.bonus_taken:
        return _("{name} must finish the turn first.", name=match.name(shake.turn))
    if seat == shake.mover:
        return _("You moved last, and you cannot challenge yourself.")
    if kind is Challenge.NOW:
        return shake.position.why_not_now()
    return _why_not_late_never(match, seat) if shake.phase is Phase.WRITING else ""


def may_challenge(match: Match, seat: int) -> bool:
    """Never is allowed whenever Now is."""
    return not why_not_challenge(match, seat, Challenge.NEVER)


def _why_not_late_never(match: Match, seat: int) -> Words:
    """Writers who take turns each have their own first minute, as if all wrote at once."""
    shake, clock = match.shake, match.shake.clock
    seconds, never = shake.rules.clocks.forceout_challenge, shake.rules.never_label
    if seat not in shake.waiting_for:
        return _("You have handed in your answer, so you cannot call {call}.", call=never)
    is_timed = clock is not None and clock.is_limited and clock.seat in (seat, None)
    pencils_are_down = shake.on_paper and (clock is None or clock.seat is not None)
    if pencils_are_down or (clock and is_timed and match.now - clock.started >= seconds):
        return ngettext(
            "{call} can only be called in the first second of a forceout.",
            "{call} can only be called in the first {count} seconds of a forceout.",
            seconds,
            call=never,
        )
    return ""
