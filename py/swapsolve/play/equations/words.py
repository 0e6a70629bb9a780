"""What the table says: what has just happened, and what is to be done next.

A person who plays alone is "you", so most things are said in two ways.
"""

from swapsolve.core.messages import Words, _, listed, ngettext, pgettext, sentences
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Move, Verb, read_move
from swapsolve.equations.match.scoring import is_right, score
from swapsolve.equations.match.shake import Answer, Ending, Penalty, Phase
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.cubes import face_name
from swapsolve.equations.rules.position import ZONE_NAMES, Challenge
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.play.equations.tasks import Task, next_to_act, task_of
from swapsolve.storage.history import History

_TIME_IS_UP = _("Time is up.")
_SAME_FOR_ALL: dict[Verb, Words] = {
    Verb.ROLL: _("The cubes are rolled."),
    Verb.PAPER: _("Everyone writes on paper."),
    Verb.PENCILS_DOWN: _("Pencils down."),
    Verb.STOP: _TIME_IS_UP,
    Verb.LATE: _("Time ran out."),
    Verb.BEGIN: "",
}


def is_you(match: Match, seat: int) -> bool:
    return match.setup.people == (seat,)


def who(match: Match, seat: int) -> Words:
    """For a label or a list. A sentence needs one form for you and one for a name."""
    return _("You") if is_you(match, seat) else match.name(seat)


def call_name(kind: Challenge, rules: RuleSet) -> Words:
    return pgettext("challenge", "Now") if kind is Challenge.NOW else rules.never_label


def news(history: History[Match]) -> Words:
    """What led to the present: the challenge once there is one, and else the last move."""
    match, played = history.state, history.record.played
    if not played:
        return match.shake.rules.title
    before = history.timeline[played - 1]
    if match.shake.ending and match.shake.penalties == before.shake.penalties:
        return called(match)
    return happened(before, read_move(history.record.moves[played - 1]), match)


def happened(before: Match, move: Move, after: Match) -> Words:
    shake, name, you = after.shake, after.name(move.seat), is_you(after, move.seat)
    if move.verb is not Verb.ROLL and len(shake.penalties) > len(before.shake.penalties):
        return _penalised(after, shake.penalties[-1])
    match move.verb:
        case verb if verb in _SAME_FOR_ALL:
            return _SAME_FOR_ALL[verb]
        case Verb.NO_GOAL:
            return _("You declared No Goal.") if you else _("{name} declared No Goal.", name=name)
        case Verb.WITH:
            return _("You agreed.") if you else _("{name} agreed.", name=name)
        case Verb.AGAINST:
            return _("You disagreed.") if you else _("{name} disagreed.", name=name)
        case Verb.WRITE if you:
            return _("You handed in an answer.")
        case Verb.WRITE:
            return _("{name} handed in an answer.", name=name)
        case Verb.PICK:
            variation = choice_title(shake.picks[-1][1])
            if you:
                return _("You picked {variation}.", variation=variation)
            return _("{name} picked {variation}.", name=name, variation=variation)
        case Verb.GOAL:
            goal = spoken(shake.goal, shake.rules)
            if you:
                return _("You set the Goal: {goal}.", goal=goal)
            return _("{name} set the Goal: {goal}.", name=name, goal=goal)
        case Verb.NOW | Verb.NEVER:
            return called(after)
    return _moved(after)


def _moved(match: Match) -> Words:
    shake, placed = match.shake, match.shake.placements[-1]
    name, you = match.name(placed.seat), is_you(match, placed.seat)
    cube, zone = face_name(shake.cubes[placed.cube].face), ZONE_NAMES[placed.zone]
    if placed.is_bonus and you:
        return _("You moved {cube} to Forbidden as a Bonus.", cube=cube)
    if placed.is_bonus:
        return _("{name} moved {cube} to Forbidden as a Bonus.", name=name, cube=cube)
    if you:
        return _("You moved {cube} to {zone}.", cube=cube, zone=zone)
    return _("{name} moved {cube} to {zone}.", name=name, cube=cube, zone=zone)


def _penalised(match: Match, penalty: Penalty) -> Words:
    name, count = match.name(penalty.seat), penalty.points
    if is_you(match, penalty.seat):
        lost = ngettext("You lost {count} point.", "You lost {count} points.", count)
    else:
        lost = ngettext(
            "{name} lost {count} point.", "{name} lost {count} points.", count, name=name
        )
    return sentences(penalty.reason, lost)


def called(match: Match) -> Words:
    """How the shake came to its ending."""
    shake = match.shake
    if shake.challenger is None:
        return _TIME_IS_UP if shake.ending is Ending.STOPPED else _("Forceout! No cubes are left.")
    name, you = match.name(shake.challenger), is_you(match, shake.challenger)
    if shake.ending is Ending.OBJECTION:
        return _("You objected to No Goal.") if you else _("{name} objected to No Goal.", name=name)
    call = call_name(shake.challenge, shake.rules)
    if you:
        return _("You called {call}!", call=call)
    return _("{name} called {call}!", name=name, call=call)


def to_do(match: Match) -> Words:
    shake, seat, task = match.shake, next_to_act(match), task_of(match)
    if seat is None:
        return _("No Goal is agreed.") if task is Task.ROLL_AGAIN else result(match)
    name = match.name(seat)
    if task is Task.WATCH and shake.phase is Phase.WRITING:
        return _("{name} is writing…", name=name)
    if task is Task.WATCH:
        return _("{name} is thinking…", name=name)
    if task is Task.WRITE_ON_PAPER:
        name = listed(match.name(seat) for seat in shake.writers if seat in match.setup.people)
    elif task is Task.PASS_DEVICE:
        return _("Pass the game to {name}.", name=name)
    duty = _duty(match, seat, task)
    return duty if is_you(match, seat) else _("{name}: {what_to_do}", name=name, what_to_do=duty)


def _duty(match: Match, seat: int, task: Task) -> Words:
    shake = match.shake
    match task:
        case Task.PICK:
            return _("Pick a variation.")
        case Task.SET_GOAL if shake.rules.largest_goal:
            return _("Tap cubes to set a Goal up to {most}.", most=shake.rules.largest_goal)
        case Task.SET_GOAL:
            return _("Tap cubes to set the Goal.")
        case Task.TAKE_SIDE if shake.phase is Phase.NO_GOAL:
            return _("Do you agree that no Goal has a Solution?")
        case Task.TAKE_SIDE if shake.ending is Ending.NOW:
            return _("Is there a Solution now? Take a side.")
        case Task.TAKE_SIDE:
            return _("Is a Solution impossible? Take a side.")
        case Task.MOVE if len(shake.resources) == 1:
            return _("Move the last cube, or challenge.")
        case Task.MOVE:
            return _("Move a cube, or challenge.")
        case Task.WRITE_ON_PAPER:
            return _("Write on paper.")
    if shake.on_paper:
        return _("Enter what you wrote.")
    is_bound = shake.ending is Ending.FORCEOUT or seat == shake.writers[0]
    if shake.ending is not Ending.OBJECTION:
        return _("Write a Solution.") if is_bound else _("Write a Solution, or say there is none.")
    if is_bound:
        return _("Write a Solution = your own Goal.")
    return _("Write a Solution = your own Goal, or say there is none.")


def winners(match: Match) -> list[int]:
    """Of the match once it is over, and until then of the shake that has just ended."""
    shake = match.shake
    if match.is_over:
        return [seat for side in match.leading_sides for seat in side]
    return [seat for seat in range(shake.players) if is_right(shake, seat)]


def result(match: Match) -> Words:
    won = winners(match)
    if not won:
        return _("Nobody found a Solution.")
    you = len(won) == 1 and is_you(match, won[0])
    if match.is_over:
        sides, seats = match.leading_sides, match.setup.seats
        names = listed(seats[first].team if rest else who(match, first) for first, *rest in sides)
        if len(sides) > 1:
            return _("A tie! {names} share the match.", names=names)
        return _("You won the match!") if you else _("{name} won the match!", name=names)
    names, count = listed(who(match, seat) for seat in won), len(won)
    if match.shake.ending is Ending.FORCEOUT:
        if you:
            return _("You found a Solution!")
        return ngettext("{names} found a Solution!", "{names} found Solutions!", count, names=names)
    if you:
        return _("You won the shake!")
    return ngettext("{names} won the shake!", "{names} won the shake!", count, names=names)


def verdict(match: Match) -> Words:
    """The whole ending of a shake, to be heard."""
    shake = match.shake
    points = (
        ngettext(
            "{name}: {count} point.",
            "{name}: {count} points.",
            score(shake, seat),
            name=who(match, seat),
        )
        for seat in range(shake.players)
    )
    return sentences(*(_answered(match, answer) for answer in shake.answers), *points)


def ruled(answer: Answer) -> Words:
    mark = pgettext("ruling", "Right.") if answer.correct else pgettext("ruling", "Wrong.")
    return sentences(mark, answer.ruling.reason if answer.ruling else None)


def _answered(match: Match, answer: Answer) -> Words:
    name, you = match.name(answer.seat), is_you(match, answer.seat)
    if answer.ruling is None:
        return _("You had no Solution.") if you else _("{name} had no Solution.", name=name)
    solution = spoken(answer.solution, match.shake.rules)
    if you:
        return sentences(_("You wrote {solution}.", solution=solution), ruled(answer))
    return sentences(_("{name} wrote {solution}.", name=name, solution=solution), ruled(answer))


def report(before: Match, move: Move, after: Match) -> Words:
    """All that a move means to someone who cannot see the table."""
    shake = after.shake
    is_forceout = shake.ending is Ending.FORCEOUT and before.shake.ending is None
    return sentences(
        happened(before, move, after),
        called(after) if is_forceout else None,
        verdict(after) if shake.phase is Phase.OVER else None,
        None if task_of(after) is Task.WATCH else to_do(after),
    )
