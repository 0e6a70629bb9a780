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
#: The numbers of the shakes that were won with no hint when they first ended.
_WON_UNAIDED = Note("unaided", list[object]())


def _own_wins(rules: RuleSet) -> str:
    return f"equations.step.{rules.name}"


def keep_score(history: History[Match]) -> None:
    """The totals follow the match as it stands. The profile's seat is the first person's."""
    match = history.state
    if not match.setup.people:
        return
    seat, number = match.setup.people[0], len(match.shakes)
    scored = [
        shake
        for shake in match.shakes
        if shake.phase is Phase.OVER and shake.ending is not Ending.STOPPED
    ]
    is_new = len(scored) > 0 and scored[-1] is match.shake and history.once(f"s{number}")
    if is_new and is_right(match.shake, seat) and history.note(HINTED) != number:
        history.set_note(_WON_UNAIDED, [*history.note(_WON_UNAIDED), number])
    unaided = history.note(_WON_UNAIDED)
    winners, *tied = match.leading_sides if match.is_over else [()]
    history.count_as(
        {
            "equations.shakes": len(scored),
            "equations.points": sum(score(shake, seat) for shake in scored),
            "equations.matches": int(match.is_over),
            "equations.wins": int(seat in winners and not tied),
            _own_wins(match.setup.rules): sum(
                at in unaided and is_right(shake, seat) for at, shake in enumerate(scored, 1)
            ),
        }
    )


def next_step(profile: Profile, match: Match) -> RuleSet | None:
    """The step to suggest after a match that was not lost, if the player is ready for it."""
    rules, people = match.setup.rules, match.setup.people
    names = [step.name for step in STEPS[:-1]]
    if not (match.is_over and people and people[0] in match.leaders and rules.name in names):
        return None
    is_ready = profile.total(_own_wins(rules)) >= SHAKES_TO_MOVE_UP
    return STEPS[names.index(rules.name) + 1] if is_ready else None
