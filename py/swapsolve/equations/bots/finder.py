"""Looking for Solutions within one budget, as far as a player's sight reaches."""

from copy import copy

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.levels import FULL_SIGHT, Sight
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.referee.ruling import check, solution_side
from swapsolve.equations.rules.cubes import SIGNS, Cubes, faces
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.answer import Answer, Limits, Verdict
from swapsolve.equations.solver.memory import Memory
from swapsolve.equations.solver.slices import Slices
from swapsolve.equations.solver.solve import solve

_NOT_SEEN = Answer(Verdict.UNKNOWN)


class Finder:
    """Remembers what it has seen, so that asking again costs nothing."""

    def __init__(
        self, budget: Budget, sight: Sight = FULL_SIGHT, begun: Slices | None = None
    ) -> None:
        self.budget = budget
        self.sight = sight
        #: Thinking that was done earlier, to go on from. It is for full sight only.
        self._begun = begun
        self._memory = Memory()
        self._seen: dict[tuple[Position, Challenge], Answer] = {}

    def within(self, share: float) -> "Finder":
        """The same finder, with the same memory, on a share of what is left of the budget."""
        part = copy(self)
        part.budget = self.budget.share(share)
        return part

    def look(self, position: Position, challenge: Challenge, share: float = 0.5) -> Answer:
        """Spends at most a share of what is left. "Impossible" is a proof, whatever the sight."""
        question = (_sorted(position), challenge)
        if question not in self._seen:
            if self.budget.exhausted:
                return _NOT_SEEN
            budget = self.budget.share(share)
            if self._begun:
                self._seen[question] = self._begun.solve(position, challenge, budget)
            else:
                self._seen[question] = self._search(*question, budget)
        return self._seen[question]

    def solution(self, position: Position, challenge: Challenge, share: float = 0.5) -> str:
        """A Solution, or "" if none is seen."""
        return self.look(position, challenge, share).solution or ""

    def rules_out(self, position: Position, challenge: Challenge, share: float = 0.5) -> bool:
        return self.look(position, challenge, share).verdict is Verdict.IMPOSSIBLE

    def learn_from(self, earlier: Slices, position: Position) -> None:
        """Take whatever Solutions and proofs earlier thinking holds for this position."""
        for challenge in Challenge:
            answer = earlier.known(position, challenge)
            if answer and answer.verdict is not Verdict.UNKNOWN:
                self._seen[_sorted(position), challenge] = answer

    def try_out(self, solution: str, position: Position, challenge: Challenge) -> None:
        """Take a Solution from another position as this one's, if it holds and none is seen."""
        question = (_sorted(position), challenge)
        if not self._seen.get(question, _NOT_SEEN).solution and (
            check(solution, position, challenge).correct
        ):
            self._seen[question] = Answer(Verdict.SOLVED, solution)

    def _search(self, position: Position, challenge: Challenge, budget: Budget) -> Answer:
        if self.sight == FULL_SIGHT:
            return solve(position, challenge, budget, memory=self._memory)
        limits = _limits(self.sight, position)
        answer = solve(position, challenge, budget, limits=limits, memory=self._memory)
        if answer.solution or challenge is Challenge.NOW:
            return answer
        glance = budget.share(1, work=self.sight.proof_work)
        answer = solve(position, challenge, glance, memory=self._memory)
        return _NOT_SEEN if answer.solution else answer


def _limits(sight: Sight, position: Position) -> Limits:
    # Where the rules ask for more signs, even the simplest Solutions are that much longer.
    forced_signs = max(vocabulary_of(position.rules).effect.fewest_signs - 1, 0)
    required = faces(position.required)
    signs = "".join(sign for sign in SIGNS if sign in sight.signs or sign in required)
    return Limits(sight.most_cubes + 2 * forced_signs, signs, find_only=True)


def length(solution: str, position: Position) -> int:
    """How many digits and signs a Solution has, apart from any reading of the Goal."""
    return len(cubes_spent(solution_side(solution, position), position.rules))


def _sorted(position: Position) -> Position:
    """The same for every order in which the cubes were moved."""

    def in_order(cubes: Cubes) -> Cubes:
        return tuple(sorted(cubes, key=lambda cube: (cube.face, cube.colour or "")))

    required, permitted = in_order(position.required), in_order(position.permitted)
    return Position(
        position.goal, required, permitted, in_order(position.resources), (), position.rules
    )
