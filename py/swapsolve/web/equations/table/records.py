"""What a match adds to the player's totals, and when they are ready for the next step up."""

from swapsolve.equations.match.match import Match
from swapsolve.equations.match.scoring import is_right, score
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.rulesets import STEPS, RuleSet
from swapsolve.storage.history import History
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import Note

#: Shakes won at a step with no hint, after which the next step is suggested.
SHAKES_TO_MOVE_UP = 5
#: The note that holds the number of the last shake in which a hint was taken.
HINTED = Note("hinted", 0)


def _own_wins(rules: RuleSet) -> str:
    return f"equations.step.{rules.name}"


def keep_score(profile: Profile, history: History[Match]) -> None:
    """Count a shake and a match once each. The profile's seat is the first person's."""
    match = history.state
    shake, number = match.shake, len(match.shakes)
    if shake.phase is not Phase.OVER or not match.setup.people:
        return
    seat = match.setup.people[0]
    if shake.ending is not Ending.STOPPED and history.once(f"s{number}"):
        profile.add("equations.shakes")
        profile.add("equations.points", score(shake, seat))
        if is_right(shake, seat) and history.note(HINTED) != number:
            profile.add(_own_wins(match.setup.rules))
    if match.is_over and history.once("match"):
        profile.add("equations.matches")
    winners, *tied = match.leading_sides
    if match.is_over and seat in winners and not tied and history.once("win"):
        profile.add("equations.wins")


def next_step(profile: Profile, match: Match) -> RuleSet | None:
    """The step to suggest after a match that was not lost, if the player is ready for it."""
    rules, people = match.setup.rules, match.setup.people
    names = [step.name for step in STEPS[:-1]]
    if not (match.is_over and people and people[0] in match.leaders and rules.name in names):
        return None
    is_ready = profile.total(_own_wins(rules)) >= SHAKES_TO_MOVE_UP
    return STEPS[names.index(rules.name) + 1] if is_ready else None
