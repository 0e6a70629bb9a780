"""Hints for whatever a seat has to do now. They claim only what is proved."""

from random import Random

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.eye import Eye
from swapsolve.equations.bots.goal_setting import Plan, easiest_goal
from swapsolve.equations.bots.safety import assess, quiet_shifts, safe_shifts
from swapsolve.equations.bots.shifts import Shift, shift_words, shifts
from swapsolve.equations.bots.standing import Safety
from swapsolve.equations.bots.table import cube_of, winning_challenge
from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.hints.writing import cubes_used, solution_steps
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import pickable, why_not_challenge, why_not_no_goal
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.notation.spending import cubes_spent, pick_cubes
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.equations.rules.variations import variation_named

Hints = tuple[Hint, ...]

HINT_SECONDS = 2.5
_NOT_KNOWN = "I found no Solution, but I could not prove that there is none."


def hints(match: Match, seat: int, budget: Budget | None = None) -> Hints:
    """One or more steps, softest first."""
    return _Tutor(match, seat, Eye(budget or Budget(HINT_SECONDS))).hints()


class _Tutor:
    def __init__(self, match: Match, seat: int, eye: Eye) -> None:
        self.match = match
        self.shake = match.shake
        self.position = match.shake.position
        self.seat = seat
        self.eye = eye
        self.layout = {zone: match.shake.in_zone(zone) for zone in Zone}

    def hints(self) -> Hints:
        kind = winning_challenge(self.match, self.seat, self.eye)
        if kind:
            return self._call_now() if kind is Challenge.NOW else self._call_never()
        if self.seat not in self.shake.waiting_for:
            return self._wait()
        duties = {
            Phase.PICKING: self._pick,
            Phase.GOAL: self._set_goal,
            Phase.NO_GOAL: self._answer_no_goal,
            Phase.MOVING: self._move_a_cube,
            Phase.SIDING: self._take_side,
            Phase.WRITING: self._write,
        }
        return duties[self.shake.phase]()

    def _call_now(self) -> Hints:
        solution = self.eye.solution(self.position, Challenge.NOW)
        used = tuple(cubes_used(solution, self.position, Challenge.NOW, self.layout))
        extra = tuple(cube for cube in used if cube in self.layout[Zone.RESOURCES])
        nudge = "See what you can make with" if extra else "You need nothing from Resources."
        call = moves.challenge(self.seat, Challenge.NOW)
        return (
            Hint("Look before you move. Could you write a Solution right now?"),
            Hint(f"{nudge} the lit cubes." if extra else nudge, cubes=used),
            Hint("Call Now, and write", solution, used, call),
        )

    def _call_never(self) -> Hints:
        call = moves.challenge(self.seat, Challenge.NEVER)
        return (
            Hint("Look before you go on. Can the Goal still be made?"),
            Hint(why_impossible(self.position, Challenge.NEVER), cubes=self.layout[Zone.REQUIRED]),
            Hint(f"There is no Solution. Call {self.shake.rules.never_label}.", move=call),
        )

    def _wait(self) -> Hints:
        if why_not_challenge(self.match, self.seat, Challenge.NEVER):
            return (Hint("There is nothing for you to do just now."),)
        standing = assess(self.position, self.eye)
        if standing.safety is not Safety.SAFE:
            return (Hint("I found no challenge that is sure to win, but I may have missed one."),)
        return (
            Hint("No challenge would win just now. Wait for the next move."),
            Hint("It is too soon for Now, and the Goal can still be made:", standing.solution),
        )

    def _pick(self) -> Hints:
        choice = pickable(self.shake)[0]
        variation = variation_named(choice)
        pick = moves.pick(self.seat, choice)
        return (
            Hint("Everyone may use what you pick, so pick one that you know well."),
            Hint(f"Try “{variation.title}”: {variation.example}.", move=pick),
        )

    def _easy_goal(self) -> Plan | None:
        return easiest_goal(self.position, self.eye, Random(0))

    def _goal_cubes(self, plan: Plan) -> tuple[int, ...]:
        uses = cubes_spent(plan.position.goal, self.shake.rules)
        places = pick_cubes(uses, self.position.resources)
        return tuple(self.shake.resources[place] for place in places if place is not None)

    def _set_goal(self) -> Hints:
        plan = self._easy_goal()
        if plan is None:
            if why_not_no_goal(self.match, self.seat):
                return (Hint("I found no Goal that these cubes can make. Set any digit."),)
            text = "I found no Goal that these cubes can make. You could say No Goal."
            return (Hint(text, move=moves.no_goal(self.seat)),)
        goal, cubes = plan.position.goal, self._goal_cubes(plan)
        return (
            Hint("Pick a number that you can make from the other cubes."),
            Hint("Try a Goal from the lit cubes. How could you make it?", cubes=cubes),
            Hint(
                f"Set {goal}. You can make it with",
                plan.solution,
                cubes,
                moves.goal(self.seat, goal),
            ),
        )

    def _answer_no_goal(self) -> Hints:
        opening = Hint("Can you find any Goal that the other cubes can make?")
        if plan := self._easy_goal():
            text = f"Object. A Goal of {plan.position.goal} can be made with"
            return (opening, Hint(text, plan.solution, move=moves.side(self.seat, agree=False)))
        text = "I found no Goal, though I did not try them all. I would agree."
        return (opening, Hint(text, move=moves.side(self.seat, agree=True)))

    def _move_a_cube(self) -> Hints:
        position, eye = self.position, self.eye
        standing = assess(position, eye)
        if not standing.solution:
            doubt = "There is no Solution." if standing.safety is Safety.IMPOSSIBLE else _NOT_KNOWN
            return (Hint(f"{doubt} No move is sure to be safe."),)
        quiet = quiet_shifts(position, standing.solution)
        opening = Hint("First think of a Solution. Keep it possible, but not one cube away.")
        # Building towards a Solution teaches more than forbidding spare cubes, so it comes first.
        options = sorted(shifts(position), key=lambda shift: shift.zone is Zone.FORBIDDEN)
        for shift, after in safe_shifts(position, options, eye.within(0.3), share=0.2):
            return (opening, *self._shift_steps(shift, after.solution, "It is safe."))
        if quiet and standing.safety is Safety.SAFE:
            return (opening, *self._shift_steps(quiet[0], standing.solution, "It is safe."))
        if quiet:
            doubt = "I could not rule out a Now."
            if standing.safety is Safety.NOW:
                doubt = "I found no move that stops a Now."
            return (opening, *self._shift_steps(quiet[0], standing.solution, doubt))
        return (opening, Hint("I found no move that is sure to be safe. Keep", standing.solution))

    def _shift_steps(self, shift: Shift, solution: str, promise: str) -> Hints:
        cube = cube_of(shift, self.shake)
        words = shift_words(shift, self.position)
        move = moves.place(self.seat, cube, shift.zone)
        return (
            Hint("Try the lit cube. Where could it go?", cubes=(cube,)),
            Hint(f"Move {words}. {promise} You can still make", solution, (cube,), move),
        )

    def _take_side(self) -> Hints:
        challenge = self.shake.challenge
        takes_one = self.position.resource_allowance(challenge) < len(self.position.resources)
        reach = "just one cube" if takes_one else "any cubes"
        opening = Hint(f"Could you write a Solution, with {reach} from Resources?")
        solution = self.eye.solution(self.position, challenge, share=1)
        if not solution and not self.eye.rules_out(self.position, challenge):
            return (opening, Hint(f"{_NOT_KNOWN} Trust your own eyes."))
        agree = bool(solution) == (challenge is Challenge.NOW)
        advice = f"Side {'with' if agree else 'against'} the challenger."
        move = moves.side(self.seat, agree)
        if not solution:
            reason = why_impossible(self.position, challenge)
            return (opening, Hint(reason), Hint(f"There is no Solution. {advice}", move=move))
        used = tuple(cubes_used(solution, self.position, challenge, self.layout))
        return (
            opening,
            Hint("See what you can make with the lit cubes.", cubes=used),
            Hint(f"{advice} Here is a Solution:", solution, used, move),
        )

    def _write(self) -> Hints:
        if self.shake.ending is Ending.OBJECTION:
            return self._write_objection()
        position, challenge = self.position, self.shake.challenge
        if solution := self.eye.solution(position, challenge, share=1):
            move = moves.write(self.seat, solution)
            return solution_steps(solution, position, challenge, self.layout, move)
        if not self.eye.rules_out(position, challenge):
            return (Hint(f"{_NOT_KNOWN} Keep trying."),)
        return (
            Hint(why_impossible(position, challenge)),
            Hint("There is no Solution, so say that you have none.", move=moves.write(self.seat)),
        )

    def _write_objection(self) -> Hints:
        plan = self._easy_goal()
        if plan is None:
            return (Hint("I found no Goal, though I did not try them all."),)
        goal = plan.position.goal
        move = moves.write(self.seat, plan.solution, goal)
        return (
            Hint(f"Try a Goal of {goal}.", cubes=self._goal_cubes(plan)),
            Hint(f"You can make {goal} with", plan.solution, move=move),
        )
