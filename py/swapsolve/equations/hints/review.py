"""A finished shake, turn by turn: what the solver must be asked, and what then is to be said."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from swapsolve.equations.hints.tidying import tidied
from swapsolve.equations.match.shake import Ending, Placement, Shake
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.answer import IMPOSSIBLE, Answer, Verdict
from swapsolve.equations.solver.settle import Question, settle

_JUDGED_ENDINGS = (Ending.NOW, Ending.NEVER, Ending.FORCEOUT)
_GLANCE = 0.2


class Turn(NamedTuple):
    """The Goal or a move, with any Bonus that came before it."""

    seat: int
    placements: tuple[Placement, ...]
    #: The shake with only the cubes that were moved by the end of this turn.
    shake: Shake
    position: Position


class Mark(Enum):
    SAFE = auto()
    ALLOWED_NOW = auto()
    IMPOSSIBLE_GOAL = auto()
    MADE_IMPOSSIBLE = auto()
    STILL_IMPOSSIBLE = auto()
    #: It is impossible now, but may have been so before, and so the mover is not blamed.
    IMPOSSIBLE = auto()
    UNKNOWN = auto()
    # The rest are for an ending.
    RIGHT_CALL = auto()
    WRONG_CALL = auto()
    FOUND = auto()
    #: There was a Solution, and someone who needed one did not find it.
    NOT_FOUND = auto()
    NONE_TO_FIND = auto()


_GOOD = (Mark.SAFE, Mark.RIGHT_CALL, Mark.FOUND)
_BLAMELESS = (*_GOOD, Mark.UNKNOWN, Mark.IMPOSSIBLE, Mark.NONE_TO_FIND)


class Comment(NamedTuple):
    mark: Mark
    #: What shows it. For a move that made it impossible, a Solution that the move spoiled.
    solution: str = ""
    #: A challenge that would have won here, and that nobody called.
    missed: Challenge | None = None

    @property
    def is_good(self) -> bool:
        return self.mark in _GOOD

    @property
    def is_slip(self) -> bool:
        return self.mark not in _BLAMELESS


def turns_of(shake: Shake) -> list[Turn]:
    """The Goal comes first. A shake that ended on No Goal has none."""
    if not shake.goal:
        return []
    placements = shake.placements
    # The turn after the Goal is never the setter's, so the setter's Bonus came before the Goal.
    before_goal = int(
        bool(placements) and placements[0].is_bonus and placements[0].seat == shake.setter
    )
    turns = [(shake.setter, 0, before_goal)]
    for end, placed in enumerate(placements[before_goal:], before_goal + 1):
        # A player who runs out of time after a Bonus leaves a turn with no move.
        if not placed.is_bonus or end == len(placements) or placements[end].seat != placed.seat:
            turns.append((placed.seat, turns[-1][2], end))
    return [
        Turn(seat, placements[start:end], after, after.position)
        for seat, start, end in turns
        for after in [replace(shake, placements=placements[:end])]
    ]


class Review:
    """Give the solver each `next_question`, and its answer to `learn`. The comments then improve.

    A step is a turn's place or, one past the last, the ending.
    """

    def __init__(self, shake: Shake) -> None:
        self.shake = shake
        self.turns = turns_of(shake)
        self.judges_ending = bool(self.turns) and shake.ending in _JUDGED_ENDINGS
        last_first = range(len(self.turns))[::-1]
        # A late turn's Solution is one for all the earlier turns, so those are asked first.
        questions = [(step, Challenge.NEVER) for step in last_first]
        questions += [(step, Challenge.NOW) for step in last_first if self._allows_now(step)]
        questions += [(len(self.turns) - 1, shake.challenge)] * self.judges_ending
        #: Those that more time may settle.
        self._open = list(dict.fromkeys(questions))
        self._asked: Counter[tuple[int, Challenge]] = Counter()
        self._answers: dict[tuple[int, Challenge], Answer] = {}
        self._tidied: dict[tuple[int, Challenge], str] = {}
        self._written = [answer.solution for answer in shake.answers if answer.correct]

    def _allows_now(self, step: int) -> bool:
        return not self.turns[step].position.why_not_now()

    # Asking.

    @property
    def is_settled(self) -> bool:
        return not self._open

    @property
    def has_asked_all(self) -> bool:
        return all(question in self._answers for question in self._open)

    def next_question(self, shown: int = 0) -> tuple[int, Challenge]:
        """The open ones take turns, and in each round those of the step shown go first.

        A proof of the first open Never would settle all that follow it. So after one look those
        wait, but for a Never near their end, in case that proof is too long.
        """
        near = min(shown, len(self.turns) - 1)
        nevers = sorted(one for one in self._open if one[1] is Challenge.NEVER)
        first = nevers[0][0] if nevers else len(self.turns)
        leaders = nevers[:1] + nevers[3 * len(nevers) // 4 :][:1]

        def order(one: tuple[int, Challenge]) -> tuple[bool, int, bool]:
            is_shown, asked = 0 <= near - one[0] <= 1, self._asked[one]
            waits = asked > 0 and one[0] >= first and not (is_shown or one in leaders)
            return waits, asked, not is_shown

        return min(self._open, key=order)

    def share_of_slice(self, step: int, challenge: Challenge) -> float:
        """Hard questions come in runs, so once one is met, the rest get only a glance at first."""
        has_met_one = any(self._asked[one] for one in self._open)
        return _GLANCE if has_met_one and not self._asked[step, challenge] else 1

    def position(self, step: int) -> Position:
        return self.turns[min(step, len(self.turns) - 1)].position

    def learn(self, step: int, challenge: Challenge, answer: Answer) -> None:
        """The answer is passed on to the questions that were asked in vain, if it settles them."""
        position, question = self.position(step), (step, challenge)
        if not self._asked[question] and answer.verdict is Verdict.UNKNOWN:
            answer = self._follows(position, challenge) or answer
        self._asked[question] += 1
        self._keep(question, answer)
        for (other, asked), unknown in list(self._answers.items()):
            is_news = answer.verdict is not Verdict.UNKNOWN and unknown.verdict is Verdict.UNKNOWN
            known = {(position, challenge): answer}
            if is_news and (settled := settle(self.position(other), asked, known)):
                self._keep((other, asked), settled)

    def _follows(self, position: Position, challenge: Challenge) -> Answer | None:
        """From what the players wrote, or from what is known of other turns."""
        for solution in self._written:
            if check(solution, position, challenge).correct:
                return Answer(Verdict.SOLVED, solution)
        known: dict[Question, Answer] = {
            (self.position(step), asked): answer for (step, asked), answer in self._answers.items()
        }
        return settle(position, challenge, known)

    def _keep(self, question: tuple[int, Challenge], answer: Answer) -> None:
        self._answers[question] = answer
        if answer.is_final and question in self._open:
            self._open.remove(question)

    # What is known.

    def comment(self, step: int) -> Comment | None:
        """None until the solver has had one look at all that it rests on."""
        if step == len(self.turns):
            return self._on_ending() if self.judges_ending else None
        never = self._answers.get((step, Challenge.NEVER))
        now = self._answers.get((step, Challenge.NOW)) if self._allows_now(step) else IMPOSSIBLE
        if now and now.solution:
            missed = self._missed(step, Challenge.NOW)
            return Comment(Mark.ALLOWED_NOW, self._solution(step, Challenge.NOW), missed)
        if never and never.verdict is Verdict.IMPOSSIBLE:
            return self._on_impossible(step)
        if never is None or now is None:
            return None
        is_safe = never.solution and now.verdict is Verdict.IMPOSSIBLE
        return Comment(Mark.SAFE if is_safe else Mark.UNKNOWN, self._solution(step))

    def _on_impossible(self, step: int) -> Comment | None:
        missed = self._missed(step, Challenge.NEVER)
        if not step:
            return Comment(Mark.IMPOSSIBLE_GOAL, missed=missed)
        before = self._answers.get((step - 1, Challenge.NEVER))
        if before is None:
            return None
        if before.solution:
            return Comment(Mark.MADE_IMPOSSIBLE, self._solution(step - 1), missed)
        was_proved = before.verdict is Verdict.IMPOSSIBLE
        return Comment(Mark.STILL_IMPOSSIBLE if was_proved else Mark.IMPOSSIBLE, missed=missed)

    def _missed(self, step: int, challenge: Challenge) -> Challenge | None:
        shake = self.shake
        if step < len(self.turns) - 1:
            return challenge
        if shake.ending is Ending.FORCEOUT:
            return challenge if shake.rules.clocks.forceout_challenge else None
        return challenge if self.judges_ending and shake.challenge is not challenge else None

    def _on_ending(self) -> Comment | None:
        shake, last = self.shake, len(self.turns) - 1
        answer = self._answers.get((last, shake.challenge))
        if answer is None or answer.verdict is Verdict.UNKNOWN:
            return answer and Comment(Mark.UNKNOWN)
        solution, wrote = self._solution(last, shake.challenge), shake.answers
        if shake.ending is Ending.FORCEOUT:
            if not solution:
                return Comment(Mark.NONE_TO_FIND)
            all_found = all(answer.correct for answer in wrote)
            return Comment(Mark.FOUND if all_found else Mark.NOT_FOUND, solution)
        if bool(solution) != (shake.ending is Ending.NOW):
            return Comment(Mark.WRONG_CALL, solution)
        was_shown = any(answer.correct for answer in wrote if answer.seat == shake.challenger)
        return Comment(Mark.RIGHT_CALL if was_shown or not solution else Mark.NOT_FOUND, solution)

    def _solution(self, step: int, challenge: Challenge = Challenge.NEVER) -> str:
        question = step, challenge
        if question not in self._tidied and (found := self._answers[question].solution):
            self._tidied[question] = tidied(found, self.position(step), challenge)
        return self._tidied.get(question, "")
