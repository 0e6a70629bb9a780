"""Hints for whatever a seat has to do now. They claim only what is proved."""

from random import Random

from swapsolve.core.budget import Budget
from swapsolve.core.messages import Words, _, sentences
from swapsolve.equations.bots.cube_moves import CubeMove, after_move, cube_moves
from swapsolve.equations.bots.duties import Duties
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.goal_setting import Plan, easiest_goal
from swapsolve.equations.bots.safety import (
    Safety,
    assess,
    quiet_moves,
    safe_moves,
    winning_challenge,
)
from swapsolve.equations.hints.hint import Hint, Hints
from swapsolve.equations.hints.reasons import NOT_KNOWN, why_impossible
from swapsolve.equations.hints.simplest import plainest
from swapsolve.equations.hints.tidying import tidied
from swapsolve.equations.hints.writing import Layout, cubes_used, solution_steps
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import may_challenge, pickable, why_not_no_goal
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Ending
from swapsolve.equations.referee.goals import check_goal
from swapsolve.equations.rules.choices import choice_title, variation_named
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.solver.slices import shared_slices

HINT_SECONDS = 2.5
_NO_SOLUTION = _("There is no Solution.")
_NO_GOAL = _("I found no Goal, though I did not try them all.")
_SEE_LIT = _("See what you can make with the lit cubes.")


def hints(match: Match, seat: int, budget: Budget | None = None) -> Hints:
    """One or more steps, softest first. With no budget, it uses what the worker knows already."""
    finder = Finder(budget) if budget else Finder(Budget(HINT_SECONDS), begun=shared_slices())
    return _Tutor(match, seat, finder).hints()


class _Tutor(Duties[Hints]):
    @property
    def layout(self) -> Layout:
        return {zone: self.shake.in_zone(zone) for zone in Zone}

    def hints(self) -> Hints:
        if kind := winning_challenge(self.match, self.seat, self.finder):
            return self._call_now() if kind is Challenge.NOW else self._call_never()
        return self.present_duty() or self._wait()

    def _solution(self, position: Position, challenge: Challenge, known: str = "") -> str:
        """One that a child might have found, or "" if none is seen."""
        found = known or self.finder.solution(position, challenge, share=0.9)
        budget = self.finder.budget.share(0.5)
        return found and tidied(plainest(found, position, challenge, budget), position, challenge)

    def _used(self, solution: str, challenge: Challenge) -> tuple[int, ...]:
        return tuple(cubes_used(solution, self.position, challenge, self.layout))

    def _call_now(self) -> Hints:
        solution = self._solution(self.position, Challenge.NOW)
        used = self._used(solution, Challenge.NOW)
        takes_more = set(used) & set(self.shake.resources)
        call = moves.challenge(self.seat, Challenge.NOW)
        return (
            Hint(_("Look before you move. Could you write a Solution right now?")),
            Hint(_SEE_LIT if takes_more else _("You need nothing from Resources."), cubes=used),
            Hint(_("Call Now, and write this:"), solution, used, call),
        )

    def _call_never(self) -> Hints:
        advice = _("There is no Solution. Call {never}.", never=self.shake.rules.never_label)
        required = self.shake.in_zone(Zone.REQUIRED)
        return (
            Hint(_("Look before you go on. Can the Goal still be made?")),
            Hint(why_impossible(self.position, Challenge.NEVER), cubes=required),
            Hint(advice, move=moves.challenge(self.seat, Challenge.NEVER)),
        )

    def _wait(self) -> Hints:
        if not may_challenge(self.match, self.seat):
            return (Hint(_("There is nothing for you to do just now.")),)
        if assess(self.position, self.finder).safety is not Safety.SAFE:
            return (
                Hint(_("I found no challenge that is sure to win, but I may have missed one.")),
            )
        solution = self._solution(self.position, Challenge.NEVER)
        return (
            Hint(_("No challenge would win just now. Wait for the next move.")),
            Hint(_("It is too soon for Now, and the Goal can still be made:"), solution),
        )

    def _pick(self) -> Hints:
        choice = pickable(self.shake)[0]
        example = variation_named(choice).example
        advice = _("Try “{variation}”: {example}.", variation=choice_title(choice), example=example)
        return (
            Hint(_("Everyone may use what you pick, so pick one that you know well.")),
            Hint(advice, move=moves.pick(self.seat, choice)),
        )

    def _easy_goal(self) -> Plan | None:
        plan = easiest_goal(self.position, self.finder.within(0.8), Random(0))
        if plan is None:
            return None
        return plan._replace(solution=self._solution(plan.position, Challenge.NEVER, plan.solution))

    def _goal_cubes(self, plan: Plan) -> tuple[int, ...]:
        goal = check_goal(plan.position.goal, self.position.resources, self.shake.rules)
        return tuple(self.shake.resources[laid.place] for laid in goal.cubes)

    def _set_goal(self) -> Hints:
        plan = self._easy_goal()
        if plan is None:
            none = _("I found no Goal that these cubes can make.")
            if why_not_no_goal(self.match, self.seat):
                return (Hint(sentences(none, _("Set any digit."))),)
            advice = sentences(none, _("You could say No Goal."))
            return (Hint(advice, move=moves.no_goal(self.seat)),)
        goal, cubes = plan.position.goal, self._goal_cubes(plan)
        last = _made(_("Set {goal}.", goal=goal), plan)
        return (
            Hint(_("Pick a number that you can make from the other cubes.")),
            Hint(_("Try a Goal from the lit cubes. How could you make it?"), cubes=cubes),
            last._replace(cubes=cubes, move=moves.goal(self.seat, goal)),
        )

    def _answer_no_goal(self) -> Hints:
        plan = self._easy_goal()
        last = Hint(sentences(_NO_GOAL, _("I would agree.")))
        if plan:
            last = _made(_("Object, with a Goal of {goal}.", goal=plan.position.goal), plan)
        return (
            Hint(_("Can you find any Goal that the other cubes can make?")),
            last._replace(move=moves.side(self.seat, agree=plan is None)),
        )

    def _move_a_cube(self) -> Hints:
        position, finder = self.position, self.finder
        safety, plan = assess(position, finder)
        if not plan:
            doubt = _NO_SOLUTION if safety is Safety.IMPOSSIBLE else NOT_KNOWN
            return (Hint(sentences(doubt, _("No move is sure to be safe."))),)
        opening = Hint(_("First think of a Solution. Keep it possible, but not one cube away."))
        promises = {
            Safety.SAFE: _("It is safe."),
            Safety.NOW: _("I found no move that stops a Now."),
            Safety.UNKNOWN: _("I could not rule out a Now."),
        }
        # Building towards a Solution teaches more than forbidding spare cubes, so it comes first.
        options = sorted(cube_moves(position), key=lambda move: move.zone is Zone.FORBIDDEN)
        for move, after in safe_moves(position, options, finder.within(0.3), share=0.2):
            return (opening, *self._move_steps(move, after.solution, promises[Safety.SAFE]))
        for move in quiet_moves(position, plan):
            return (opening, *self._move_steps(move, plan, promises[safety]))
        doubt = _("I found no move that is sure to be safe. Keep this possible:")
        return (opening, Hint(doubt, self._solution(position, Challenge.NEVER, plan)))

    def _move_steps(self, move: CubeMove, solution: str, promise: Words) -> Hints:
        cube, (name, zone) = move.cube_in(self.shake), move.words(self.shake.rules)
        move_it = _("Move the {cube} to {zone}.", cube=name, zone=zone)
        advice = sentences(move_it, promise, _("You can still make this:"))
        solution = self._solution(after_move(self.position, move), Challenge.NEVER, solution)
        return (
            Hint(_("Try the lit cube. Where could it go?"), cubes=(cube,)),
            Hint(advice, solution, (cube,), moves.place(self.seat, cube, move.zone)),
        )

    def _take_side(self) -> Hints:
        position, challenge = self.position, self.shake.challenge
        opening = Hint(_("Could you write a Solution, with any cubes from Resources?"))
        if position.resource_allowance(challenge) < len(position.resources):
            opening = Hint(_("Could you write a Solution, with just one cube from Resources?"))
        solution = self._solution(position, challenge)
        if not solution and not self.finder.rules_out(position, challenge):
            return (opening, Hint(sentences(NOT_KNOWN, _("Trust your own eyes."))))
        agree = bool(solution) == (challenge is Challenge.NOW)
        advice = _("Side with the challenger.") if agree else _("Side against the challenger.")
        move = moves.side(self.seat, agree)
        if not solution:
            reason = why_impossible(position, challenge)
            return (opening, Hint(reason), Hint(sentences(_NO_SOLUTION, advice), move=move))
        used = self._used(solution, challenge)
        last = Hint(sentences(advice, _("Here is a Solution:")), solution, used, move)
        return (opening, Hint(_SEE_LIT, cubes=used), last)

    def _write(self) -> Hints:
        if self.shake.ending is Ending.OBJECTION:
            return self._write_objection()
        position, challenge = self.position, self.shake.challenge
        if solution := self._solution(position, challenge):
            move = moves.write(self.seat, solution)
            return solution_steps(solution, position, challenge, self.layout, move)
        if not self.finder.rules_out(position, challenge):
            return (Hint(sentences(NOT_KNOWN, _("Keep trying."))),)
        advice = _("There is no Solution, so say that you have none.")
        return Hint(why_impossible(position, challenge)), Hint(advice, move=moves.write(self.seat))

    def _write_objection(self) -> Hints:
        plan = self._easy_goal()
        if plan is None:
            return (Hint(_NO_GOAL),)
        return (
            Hint(_("Try a Goal of {goal}.", goal=plan.position.goal), cubes=self._goal_cubes(plan)),
            Hint(_("Write this:"), plan.equation, move=moves.write(self.seat, plan.equation)),
        )


def _made(advice: Words, plan: Plan) -> Hint:
    if plan.only_copies:
        return Hint(sentences(advice, _("The other cubes can spell it too.")))
    return Hint(sentences(advice, _("You can make it like this:")), plan.solution)
