"""A computer player: the move for whatever its seat may do now."""

from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.choosing_moves import choose_bonus, choose_move
from swapsolve.equations.bots.duties import Duties
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.goal_setting import Plan, choose_goal, easiest_goal, goal_ideas
from swapsolve.equations.bots.levels import Level, level_numbered
from swapsolve.equations.bots.safety import winning_challenge
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import pickable, why_not_bonus, why_not_no_goal
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Ending
from swapsolve.equations.rules.choices import by_variation
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.solver.slices import Slices

#: Work ends the thinking first, so that play is repeatable; on a slow device, this does.
THINKING_SECONDS = 1.6


def choose(
    match: Match,
    seat: int,
    level: int,
    seed: int,
    seconds: float = THINKING_SECONDS,
    earlier: Slices | None = None,
) -> str | None:
    """The move, or None if the seat is not waited for and has no reason to challenge.

    A player with full sight also knows what was worked out `earlier`, while people thought.
    """
    bot = _Bot(match, seat, level_numbered(level), seed, seconds)
    if earlier and bot.level.sees_all and match.shake.goal:
        bot.finder.learn_from(earlier, bot.position)
    return bot.move()


class _Bot(Duties[str]):
    def __init__(self, match: Match, seat: int, level: Level, seed: int, seconds: float) -> None:
        super().__init__(match, seat, Finder(Budget(seconds, level.work), level.sight))
        self.level = level
        self.random = Random(seed)

    def move(self) -> str | None:
        is_alert = self.random.random() < self.level.alertness
        if is_alert and (kind := winning_challenge(self.match, self.seat, self.finder)):
            return moves.challenge(self.seat, kind)
        return self.present_duty()

    def _pick(self) -> str:
        known = list(by_variation(pickable(self.shake)).values())[: self.level.variations]
        return moves.pick(self.seat, self.random.choice(self.random.choice(known)))

    def _set_goal(self) -> str:
        # Some of the budget is kept back, for a roll in which its own sight finds nothing.
        plan = choose_goal(self.position, self.level, self.finder.within(0.4), self.random)
        if plan := plan or easiest_goal(self.position, Finder(self.finder.budget), self.random):
            return moves.goal(self.seat, plan.position.goal)
        if not why_not_no_goal(self.match, self.seat):
            return moves.no_goal(self.seat)
        return moves.goal(self.seat, next(goal_ideas(self.position, 1, self.random)).goal)

    def _objection(self) -> Plan | None:
        """The same each time, so that an objector finds its Goal again when it must write."""
        return easiest_goal(self.position, self.finder, Random(0))

    def _answer_no_goal(self) -> str:
        return moves.side(self.seat, agree=self._objection() is None)

    def _move_a_cube(self) -> str:
        self._recall(Challenge.NEVER)
        may_bonus = self.level.knows_bonus and not why_not_bonus(self.match, self.seat)
        if may_bonus and (bonus := choose_bonus(self.position, self.finder)):
            return moves.bonus(self.seat, bonus.cube_in(self.shake))
        move = choose_move(self.position, self.level, self.finder, self.random)
        return moves.place(self.seat, move.cube_in(self.shake), move.zone)

    def _take_side(self) -> str:
        sees_solution = bool(self._recall(self.shake.challenge))
        return moves.side(self.seat, agree=sees_solution == (self.shake.ending is Ending.NOW))

    def _write(self) -> str:
        if self.shake.ending is not Ending.OBJECTION:
            return moves.write(self.seat, self._recall(self.shake.challenge))
        plan = self._objection()
        return moves.write(self.seat, plan.equation if plan else "")

    def _recall(self, challenge: Challenge) -> str:
        """A Solution seen now or, failing that, the strongest player’s from the last round."""
        position, finder, placements = self.position, self.finder, self.shake.placements
        remembered = self.shake.players if self.level.sees_all else 0
        for played in range(len(placements))[::-1][:remembered]:
            if finder.solution(position, challenge) or finder.rules_out(position, challenge):
                break
            earlier = replace(self.shake, placements=placements[:played]).position
            finder.try_out(
                finder.solution(earlier, Challenge.NEVER, share=0.3), position, challenge
            )
        return finder.solution(position, challenge)
