"""A puzzle as a deal and moves. Every try is a move, right or wrong.

| move | means |
|---|---|
| `write 2+3` | hand in a Solution |
| `none` | "There is no Solution" |
| `call now` | Now, or `never` or `neither` |
| `move 7 required` | move a cube |
| `show` | give up and see the answer |
| `key 2+3`, `key` | the solver's Solution, or its proof of none, for a deal that came with no key |
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.equations.bots.shifts import Shift, shift_words, shifted, shifts
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION, TOO_LONG
from swapsolve.equations.puzzles.puzzle import Call, Kind, Puzzle, shift_name
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.referee import check, solution_side

LONGEST_MOVE = LONGEST_EXPRESSION + len("write ")


class Try(NamedTuple):
    right: bool
    reason: str
    #: Mathematics that follows the reason and bears it out.
    solution: str = ""
    #: Names the slip in a wrong try, so that a report can count them.
    slip: str = ""
    #: A wrong Solution, with the brackets under which it misses the Goal.
    written: str = ""
    shift: Shift | None = None


@dataclass(frozen=True)
class Solving:
    puzzle: Puzzle
    tries: tuple[Try, ...] = ()
    gave_up: bool = False

    @property
    def solved(self) -> bool:
        return any(attempt.right for attempt in self.tries)

    @property
    def slips(self) -> list[str]:
        return [attempt.slip for attempt in self.tries if not attempt.right]

    @property
    def is_over(self) -> bool:
        """A choice of three allows one try; the other kinds, any number."""
        return self.solved or self.gave_up or (self.puzzle.kind is Kind.CALL and bool(self.tries))


def start(deal: JsonObject) -> Solving:
    return Solving(Puzzle.from_json(deal))


def play(solving: Solving, move: str) -> Solving:
    if len(move) > LONGEST_MOVE:
        raise Refusal(TOO_LONG)
    if solving.is_over:
        raise Refusal("This puzzle is over.")
    puzzle = solving.puzzle
    verb, _, detail = move.partition(" ")
    if verb == "key" and not puzzle.has_key:
        keyed = replace(puzzle, solution=detail, impossible=not detail)
        return replace(solving, puzzle=Puzzle.from_json(keyed.to_json()))
    if verb == "show" and puzzle.has_key:
        return replace(solving, gave_up=True)
    judge = _JUDGES.get((puzzle.kind, verb))
    if judge is None:
        raise Refusal(f"“{move[:30]}” is no answer to this puzzle.")
    return replace(solving, tries=(*solving.tries, judge(puzzle, detail)))


def right_move(puzzle: Puzzle) -> str:
    """A move that solves a puzzle that has a key."""
    if puzzle.kind is Kind.CALL:
        return f"call {puzzle.right_call}"
    if puzzle.kind is Kind.SAFE:
        return f"move {next(iter(puzzle.safe))}"
    return "none" if puzzle.impossible else f"write {puzzle.solution}"


def answer_to(puzzle: Puzzle) -> Try:
    """The right answer, and why it is right."""
    return play(Solving(puzzle), right_move(puzzle)).tries[0]


def _judge_solution(puzzle: Puzzle, text: str) -> Try:
    if not text.strip():
        raise Refusal("Tap the cubes to write a Solution first.", "unreadable")
    ruling = check(text, puzzle.position, puzzle.challenge)
    if ruling.mendable:
        raise Refusal(ruling.reason, ruling.kind)
    written = solution_side(text, puzzle.position)
    if ruling.correct:
        return Try(True, str(ruling.reason), written)
    return Try(False, str(ruling.reason), slip=ruling.kind, written=ruling.grouping or written)


def _judge_no_solution(puzzle: Puzzle, _detail: str) -> Try:
    if not puzzle.has_key:
        raise Refusal("It is not known whether there is a Solution.")
    if puzzle.impossible:
        reason = why_impossible(puzzle.position, puzzle.challenge)
        return Try(True, f"There is no Solution. {reason}")
    return Try(False, "There is a Solution. Keep looking.", slip="missed-solution")


def _judge_call(puzzle: Puzzle, call: str) -> Try:
    if call not in list(Call):
        raise Refusal("Answer Now, Never or neither.")
    reasons = {
        Call.NOW: "Now wins. One more cube is enough:",
        Call.NEVER: f"Never wins. {why_impossible(puzzle.position, Challenge.NEVER)}",
        Call.NEITHER: "Neither wins. One more cube is not enough, but more cubes are:",
    }
    slips = {Call.NOW: "missed-now", Call.NEVER: "missed-never", Call.NEITHER: f"false-{call}"}
    answer = puzzle.right_call
    slip = "" if call == answer else slips[answer]
    return Try(not slip, reasons[answer], puzzle.solution, slip)


def _judge_shift(puzzle: Puzzle, name: str) -> Try:
    position = puzzle.position
    shift = next((shift for shift in shifts(position) if shift_name(shift) == name), None)
    if shift is None:
        raise Refusal("Move a cube from Resources to Forbidden, Permitted or Required.")
    moving = f"Moving {shift_words(shift, position)}"
    if name in puzzle.safe:
        reason = f"{moving} is safe. There is no Now, and you can still make"
        return Try(True, reason, puzzle.safe[name], shift=shift)
    if name in puzzle.nows:
        return Try(False, f"{moving} allows a Now:", puzzle.nows[name], "allowed-now", shift=shift)
    reason = why_impossible(shifted(position, shift), Challenge.NEVER)
    return Try(False, f"{moving} leaves no Solution. {reason}", "", "made-impossible", shift=shift)


_JUDGES: dict[tuple[Kind, str], Callable[[Puzzle, str], Try]] = {
    (Kind.WRITE, "write"): _judge_solution,
    (Kind.WRITE, "none"): _judge_no_solution,
    (Kind.CALL, "call"): _judge_call,
    (Kind.SAFE, "move"): _judge_shift,
}
