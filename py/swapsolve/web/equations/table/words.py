"""What the table says: what has just happened, and what is to be done next."""

from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Move, Verb
from swapsolve.equations.match.scoring import is_right, score
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.cubes import face_name
from swapsolve.equations.rules.variations import choice_title
from swapsolve.web.equations.maths import spoken
from swapsolve.web.ui.wording import counted, listed

_SAME_FOR_ALL = {
    Verb.ROLL: "The cubes are rolled.",
    Verb.PAPER: "Everyone writes on paper.",
    Verb.PENCILS_DOWN: "Pencils down.",
    Verb.STOP: "Time is up.",
    Verb.BEGIN: "",
}
_DID = {
    Verb.NO_GOAL: "declared No Goal",
    Verb.WITH: "agreed",
    Verb.AGAINST: "disagreed",
    Verb.WRITE: "handed in an answer",
}


def is_you(match: Match, seat: int) -> bool:
    return match.setup.people == (seat,)


def who(match: Match, seat: int) -> str:
    return "You" if is_you(match, seat) else str(match.name(seat))


def happened(before: Match, move: Move, after: Match) -> str:
    shake, name = after.shake, who(after, move.seat)
    if move.verb in _SAME_FOR_ALL:
        return _SAME_FOR_ALL[move.verb]
    if len(shake.penalties) > len(before.shake.penalties):
        penalty = shake.penalties[-1]
        return (
            f"{penalty.reason} {who(after, penalty.seat)} lost {counted(penalty.points, 'point')}."
        )
    if move.verb is Verb.LATE:
        return "Time ran out."
    if move.verb in _DID:
        return f"{name} {_DID[move.verb]}."
    if move.verb is Verb.PICK:
        return f"{name} picked {choice_title(shake.picks[-1][1])}."
    if move.verb is Verb.GOAL:
        return f"{name} set the Goal: {spoken(shake.goal, shake.rules)}."
    if move.verb in (Verb.NOW, Verb.NEVER):
        return called(after)
    placed = shake.placements[-1]
    face = shake.cubes[placed.cube].face
    cube = face if face.isdecimal() else f"a {face_name(face)} cube"
    return f"{name} moved {cube} to {placed.zone.title()}{' as a Bonus' * placed.is_bonus}."


def called(match: Match) -> str:
    """How the shake came to its ending."""
    shake = match.shake
    if shake.challenger is None:
        return "Time is up." if shake.ending is Ending.STOPPED else "Forceout! No cubes are left."
    name = who(match, shake.challenger)
    if shake.ending is Ending.OBJECTION:
        return f"{name} objected to No Goal."
    return f"{name} called {'Now' if shake.ending is Ending.NOW else shake.rules.never_label}!"


def next_to_act(match: Match) -> int | None:
    """Whoever has the device, or else the first person waited for, or else a computer."""
    shake = match.shake
    if shake.phase is Phase.WRITING and shake.clock and shake.clock.seat is not None:
        return shake.clock.seat
    people = [seat for seat in shake.waiting_for if seat in match.setup.people]
    return next(iter(people or shake.waiting_for), None)


def to_do(match: Match) -> str:
    shake, seat = match.shake, next_to_act(match)
    if seat is None:
        return "No Goal is agreed." if shake.phase is Phase.REROLL else result(match)
    if match.setup.seats[seat].is_computer:
        doing = "writing" if shake.phase is Phase.WRITING else "thinking"
        return f"{match.name(seat)} is {doing}…"
    if shake.on_paper and shake.clock and shake.clock.seat is None:
        names = [match.name(seat) for seat in shake.writers if seat in match.setup.people]
        return f"{listed(list(map(str, names)))}: write on paper."
    if shake.phase is Phase.WRITING and shake.clock is None:
        return f"Pass the game to {match.name(seat)}."
    task = _task(match, seat)
    return task[0].upper() + task[1:] if is_you(match, seat) else f"{match.name(seat)}, {task}"


def _task(match: Match, seat: int) -> str:
    shake = match.shake
    if shake.phase is Phase.PICKING:
        return "pick a variation."
    if shake.phase is Phase.GOAL:
        largest = shake.rules.largest_goal
        return (
            f"tap cubes to set a Goal up to {largest}." if largest else "tap cubes to set the Goal."
        )
    if shake.phase is Phase.NO_GOAL:
        return "do you agree that no Goal has a Solution?"
    if shake.phase is Phase.SIDING:
        if shake.ending is Ending.NOW:
            return "is there a Solution now? Take a side."
        return "is a Solution impossible? Take a side."
    if shake.phase is Phase.MOVING:
        is_last = len(shake.resources) == 1
        return "move the last cube, or challenge." if is_last else "move a cube, or challenge."
    return _writing_task(match, seat)


def _writing_task(match: Match, seat: int) -> str:
    shake = match.shake
    if shake.on_paper:
        return "enter what you wrote."
    what = "a Solution = your own Goal" if shake.ending is Ending.OBJECTION else "a Solution"
    is_bound = shake.ending is Ending.FORCEOUT or seat == shake.writers[0]
    return f"write {what}." if is_bound else f"take a side: write {what}, or say there is none."


def winners(match: Match) -> list[int]:
    """Of the match once it is over, and until then of the shake that has just ended."""
    shake = match.shake
    if match.is_over:
        return [seat for side in match.leading_sides for seat in side]
    return [seat for seat in range(shake.players) if is_right(shake, seat)]


def _match_result(match: Match) -> str:
    sides = match.leading_sides
    names = listed(
        [match.setup.seats[first].team if rest else who(match, first) for first, *rest in sides]
    )
    return f"{names} won the match!" if len(sides) == 1 else f"A tie! {names} share the match."


def result(match: Match) -> str:
    if match.is_over:
        return _match_result(match)
    won = winners(match)
    if not won:
        return "Nobody found a Solution."
    names = listed([who(match, seat) for seat in won])
    if match.shake.ending is Ending.FORCEOUT:
        return f"{names} found a Solution!"
    return f"{names} won the shake!"


def verdict(match: Match) -> str:
    """The whole ending of a shake, to be heard."""
    shake, parts = match.shake, []
    for answer in shake.answers:
        name = who(match, answer.seat)
        if answer.ruling is None:
            parts.append(f"{name} had no Solution.")
        else:
            written = spoken(answer.solution, shake.rules)
            ruled = "Right" if answer.correct else "Wrong"
            parts.append(f"{name} wrote {written}. {ruled}. {answer.ruling.reason}")
    seats = range(shake.players)
    parts += [f"{who(match, seat)}: {counted(score(shake, seat), 'point')}." for seat in seats]
    return " ".join(parts)


def report(before: Match, move: Move, after: Match) -> str:
    """All that a move means to someone who cannot see the table."""
    shake = after.shake
    parts = [happened(before, move, after)]
    if shake.ending is Ending.FORCEOUT and before.shake.ending is None:
        parts.append(called(after))
    if shake.phase is Phase.OVER:
        parts.append(verdict(after))
    seat = next_to_act(after)
    if seat is None or seat in after.setup.people:
        parts.append(to_do(after))
    return " ".join(filter(None, parts))
