"""Where a player went wrong in a match, as puzzles. Only what the solver has proved is a miss."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.bots.safety import Safety, assess, quiet_moves
from swapsolve.equations.hints.review import Comment, Mark, Review
from swapsolve.equations.match.shake import Phase, Shake
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.solver.slices import Slices

#: The solver's work on one question before the next has its turn.
_SLICE_WORK = 20_000
_BAD_MOVES = {Mark.ALLOWED_NOW: "allowed-now", Mark.MADE_IMPOSSIBLE: "made-impossible"}


class Miss(NamedTuple):
    #: As a puzzle names its slips: "missed-now", "missed-never", "false-now", "false-never",
    #: "allowed-now", "made-impossible" or "missed-solution".
    slip: str
    #: Both count from 1, as a review's link does.
    shake: int
    turn: int
    puzzle: Puzzle


def misses_in(shake: Shake, number: int, seat: int, budget: Budget) -> Iterator[Miss]:
    """The first of each sort: a Now that is missed for five turns is one thing to learn."""
    # A puzzle is judged by today's rules, under which such a shake's Solutions may not hold.
    if shake.phase is not Phase.OVER or (shake.rules.first_edition and shake.rules.variations):
        return
    review, slices, judging = Review(shake), Slices(), budget.share(0.6)
    while not (review.is_settled or judging.exhausted):
        step, challenge = review.next_question()
        part = judging.share(1, work=_SLICE_WORK)
        review.learn(step, challenge, slices.solve(review.position(step), challenge, part))
    seen = set()
    for slip, step, puzzle in _slips(review, seat):
        if slip not in seen:
            seen.add(slip)
            if puzzle.kind is PuzzleKind.SAFE:
                puzzle = _with_moves_judged(puzzle, Finder(budget.share(0.5)))
            if puzzle.kind is not PuzzleKind.SAFE or puzzle.safe:
                yield Miss(slip, number, step + 1, puzzle)


def _slips(review: Review, seat: int) -> Iterator[tuple[str, int, Puzzle]]:
    shake, end = review.shake, len(review.turns)
    comments = [review.comment(step) or Comment(Mark.UNKNOWN) for step in range(end + 1)]
    for step, (turn, comment) in enumerate(zip(review.turns, comments, strict=False)):
        if turn.seat != seat:
            if comment.missed and (puzzle := _to_call(turn.position, comment)):
                yield f"missed-{comment.missed}", step, puzzle
        elif step and comment.mark in _BAD_MOVES and comments[step - 1].mark is Mark.SAFE:
            before = review.position(step - 1)
            puzzle = Puzzle(PuzzleKind.SAFE, before, solution=comments[step - 1].solution)
            yield _BAD_MOVES[comment.mark], step, puzzle
    if not review.judges_ending:
        return
    position, ending, answer = review.position(end), comments[end], shake.answer_of(seat)
    to_write = Puzzle(
        PuzzleKind.WRITE, position, shake.challenge, ending.solution, not ending.solution
    )
    if ending.mark is Mark.WRONG_CALL and shake.challenger == seat:
        yield f"false-{shake.challenge}", end, _to_call(position, comments[end - 1]) or to_write
    elif ending.solution and answer and not answer.correct:
        yield "missed-solution", end, to_write


def _to_call(position: Position, comment: Comment) -> Puzzle | None:
    """None if the answer is not known, or if it would be "neither" only because Now is barred."""
    if comment.mark is Mark.ALLOWED_NOW:
        # Where a Now may take any cubes, all that is left to ask is for the Solution.
        kind = PuzzleKind.WRITE if position.rules.open_now else PuzzleKind.CALL
        return Puzzle(kind, position, Challenge.NOW, comment.solution)
    if comment.mark is Mark.UNKNOWN or (comment.mark is Mark.SAFE and position.why_not_now()):
        return None
    if comment.mark is Mark.SAFE:
        return Puzzle(PuzzleKind.CALL, position, solution=comment.solution)
    return Puzzle(PuzzleKind.CALL, position, impossible=True)


def _with_moves_judged(puzzle: Puzzle, finder: Finder) -> Puzzle:
    """For a position that is known to be safe."""
    position, quiet = puzzle.position, quiet_moves(puzzle.position, puzzle.solution)
    judged: dict[Safety, dict[str, str]] = {safety: {} for safety in Safety}
    for move in cube_moves(position):
        safety, solution = Safety.SAFE, puzzle.solution
        if move not in quiet:
            safety, solution = assess(after_move(position, move), finder, share=0.1)
        judged[safety][move.name(position.rules)] = solution
    safe, nows, unsettled = judged[Safety.SAFE], judged[Safety.NOW], tuple(judged[Safety.UNKNOWN])
    return replace(puzzle, safe=safe, nows=nows, unsettled=unsettled)
