"""A puzzle as a deal and moves. Every try is a move, right or wrong.

| move | means |
|---|---|
| `write:2 2+3` | hand in a Solution |
| `none` | "There is no Solution" |
| `call now` | Now, or `never` or `neither` |
| `move 7 required` | move a cube |
| `show` | give up, and see the answer |
| `key:2 2+3`, `key:2` | the solver's Solution, or its proof of none, for a deal with no key |

As in a match, the 2 is the edition of the rules. A move without it is judged by the first, and
so keeps the mark that it was given.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.core.messages import Words, _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.equations.bots.cube_moves import CubeMove, after_move, cube_moves
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.hints.tidying import tidied
from swapsolve.equations.match.moves import EDITION
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION, TOO_LONG
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.puzzles.words import verdict
from swapsolve.equations.referee.ruling import check, sides_of
from swapsolve.equations.rules.position import Challenge

WRITE, KEY = f"write:{EDITION}", f"key:{EDITION}"
LONGEST_MOVE = len(f"{WRITE} ") + LONGEST_EXPRESSION


class Try(NamedTuple):
    right: bool
    reason: Words
    #: Mathematics that follows the reason and bears it out.
    solution: str = ""
    #: Names the slip in a wrong try, so that a report can count them.
    slip: str = ""
    #: A wrong Solution, with the brackets under which it misses the Goal.
    written: str = ""
    move: CubeMove | None = None


@dataclass(frozen=True)
class Solving:
    puzzle: Puzzle
    tries: tuple[Try, ...] = ()
    gave_up: bool = False
    #: The puzzle with a key that was found under the first edition.
    first_keyed: Puzzle | None = None

    @property
    def keyed(self) -> Puzzle:
        return self.puzzle if self.puzzle.has_key else self.first_keyed or self.puzzle

    @property
    def solved(self) -> bool:
        return any(attempt.right for attempt in self.tries)

    @property
    def slips(self) -> list[str]:
        return [attempt.slip for attempt in self.tries if not attempt.right]

    @property
    def is_over(self) -> bool:
        """A choice of three allows one try; the other kinds, any number."""
        return (
            self.solved
            or self.gave_up
            or (self.puzzle.kind is PuzzleKind.CALL and bool(self.tries))
        )


def start(deal: JsonObject) -> Solving:
    return Solving(Puzzle.from_json(deal))


def play(solving: Solving, move: str) -> Solving:
    if len(move) > LONGEST_MOVE:
        raise Refusal(TOO_LONG)
    if solving.is_over:
        raise Refusal(_("This puzzle is over."))
    verb, _space, detail = move.partition(" ")
    puzzle = solving.keyed if verb in ("none", "show") else solving.puzzle
    if verb in ("key", "write"):
        position = puzzle.position
        position = replace(position, rules=replace(position.rules, first_edition=True))
        puzzle = replace(puzzle, position=position)
    if verb in (KEY, "key") and not puzzle.has_key:
        keyed = replace(puzzle, solution=detail, impossible=not detail).checked()
        return (
            replace(solving, puzzle=keyed) if verb == KEY else replace(solving, first_keyed=keyed)
        )
    if verb == "show" and puzzle.has_key:
        return replace(solving, gave_up=True)
    judge = _JUDGES.get((puzzle.kind, verb))
    if judge is None:
        raise Refusal(_("“{move}” is no answer to this puzzle.", move=move[:30]))
    return replace(solving, tries=(*solving.tries, judge(puzzle, detail)))


def right_move(puzzle: Puzzle) -> str:
    """A move that solves a puzzle that has a key."""
    if puzzle.kind is PuzzleKind.CALL:
        return f"call {puzzle.right_call}"
    if puzzle.kind is PuzzleKind.SAFE:
        return f"move {next(iter(puzzle.safe))}"
    return "none" if puzzle.impossible else f"{WRITE} {key_solution(puzzle)}"


def key_solution(puzzle: Puzzle) -> str:
    """As it is shown."""
    return puzzle.solution and tidied(puzzle.solution, puzzle.position, puzzle.challenge)


def answer_to(puzzle: Puzzle) -> Try:
    """The right answer, and why it is right."""
    return play(Solving(puzzle), right_move(puzzle)).tries[0]


def _judge_solution(puzzle: Puzzle, text: str) -> Try:
    if not text.strip():
        raise Refusal(_("Tap the cubes to write a Solution first."), "unreadable")
    ruling = check(text, puzzle.position, puzzle.challenge)
    if ruling.mendable:
        raise Refusal(ruling.reason, ruling.kind)
    side, reading = sides_of(text, puzzle.position)
    if ruling.correct:
        return Try(True, ruling.reason, f"{side}={reading}" if reading else side)
    return Try(False, ruling.reason, slip=ruling.kind, written=ruling.grouping or side)


def _judge_no_solution(puzzle: Puzzle, _detail: str) -> Try:
    if not puzzle.has_key:
        raise Refusal(_("It is not known whether there is a Solution."))
    if puzzle.impossible:
        return Try(True, sentences(*verdict(puzzle)))
    return Try(False, _("There is a Solution. Keep looking."), slip="missed-solution")


def _judge_call(puzzle: Puzzle, call: str) -> Try:
    if call not in list(Call):
        raise Refusal(_("Answer Now, Never or neither."))
    answer = puzzle.right_call
    slip = (
        "" if call == answer else f"false-{call}" if answer is Call.NEITHER else f"missed-{answer}"
    )
    return Try(not slip, sentences(*verdict(puzzle)), key_solution(puzzle), slip)


def _judge_move(puzzle: Puzzle, name: str) -> Try:
    rules = puzzle.position.rules
    move = next((move for move in cube_moves(puzzle.position) if move.name(rules) == name), None)
    if move is None:
        raise Refusal(_("Move a cube from Resources to Forbidden, Permitted or Required."))
    if name in puzzle.unsettled:
        raise Refusal(_("I could not work out whether that move is safe. Try another."))
    (cube, zone), after = move.words(rules), after_move(puzzle.position, move)
    if name in puzzle.safe:
        reason = _(
            "Moving the {cube} to {zone} is safe. There is no Now, and this can still be made:",
            cube=cube,
            zone=zone,
        )
        return Try(True, reason, tidied(puzzle.safe[name], after, Challenge.NEVER), move=move)
    if name in puzzle.nows:
        reason = _("Moving the {cube} to {zone} allows a Now:", cube=cube, zone=zone)
        now = tidied(puzzle.nows[name], after, Challenge.NOW)
        return Try(False, reason, now, "allowed-now", move=move)
    reason = _("Moving the {cube} to {zone} leaves no Solution.", cube=cube, zone=zone)
    why = why_impossible(after, Challenge.NEVER)
    return Try(False, sentences(reason, why), slip="made-impossible", move=move)


_JUDGES: dict[tuple[PuzzleKind, str], Callable[[Puzzle, str], Try]] = {
    (PuzzleKind.WRITE, WRITE): _judge_solution,
    (PuzzleKind.WRITE, "write"): _judge_solution,
    (PuzzleKind.WRITE, "none"): _judge_no_solution,
    (PuzzleKind.CALL, "call"): _judge_call,
    (PuzzleKind.SAFE, "move"): _judge_move,
}
