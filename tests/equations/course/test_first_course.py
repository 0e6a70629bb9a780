"""Every puzzle of the first course has a true key, and teaches what it claims."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.course.chapters import CHAPTERS, PLACES, lesson_of
from swapsolve.equations.course.counters import counters_for
from swapsolve.equations.course.lesson import CALLS, Point
from swapsolve.equations.puzzles.game import answer_to, key_solution
from swapsolve.equations.puzzles.puzzle import Puzzle
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import plain
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.equations.solver.answer import Verdict
from swapsolve.equations.solver.slices import solve_further

LESSONS = {one.lesson_id(place): (one, one.lessons[place]) for one, place in PLACES}
each_lesson = pytest.mark.parametrize(("chapter", "lesson"), LESSONS.values(), ids=LESSONS)


def can_be_made(position, challenge=Challenge.NEVER, **changes):
    answer = solve_further(replace(position, **changes), challenge, 60)
    assert answer.verdict is not Verdict.UNKNOWN
    return bool(answer.solution)


def is_needed(position, face):
    """Whether there is no Solution with one cube fewer of this face."""
    zone = next(z for z in Zone if face in [cube.face for cube in position.cubes_in(z)])
    cubes = list(position.cubes_in(zone))
    cubes.remove(next(cube for cube in cubes if cube.face == face))
    return not can_be_made(position.with_cubes(zone, tuple(cubes)))


def with_all_required(position, zone):
    required = position.required + position.cubes_in(zone)
    return replace(position.with_cubes(zone, ()), required=required)


@each_lesson
def test_the_key_is_true_and_is_what_a_hint_gives(chapter, lesson):
    puzzle = lesson.puzzle(chapter.rules)
    assert lesson_of(Puzzle.from_json(puzzle.to_json())) == (chapter, lesson)
    assert answer_to(puzzle).right
    assert can_be_made(puzzle.position, puzzle.challenge) == bool(lesson.answer)
    assert plain(key_solution(puzzle)).replace(" ", "") == lesson.answer


@each_lesson
def test_it_teaches_what_it_claims(chapter, lesson):
    puzzle = lesson.puzzle(chapter.rules)
    mat, answer = puzzle.position, lesson.answer
    match lesson.point:
        case Point.EVERY_CUBE:
            assert all(is_needed(mat, cube.face) for cube in mat.resources)
        case Point.SPARE_CUBE:
            assert not can_be_made(with_all_required(mat, Zone.RESOURCES))
        case Point.SIGN:
            assert is_needed(mat, re.search(r"\D", answer)[0])
        case Point.REQUIRED:
            assert mat.required
            assert can_be_made(mat, required=())
        case Point.PERMITTED:
            assert not can_be_made(mat, permitted=())
            assert not can_be_made(with_all_required(mat, Zone.PERMITTED))
        case Point.FORBIDDEN:
            faces = lesson.required + lesson.permitted + lesson.forbidden
            tempting = ["".join(way) for way in permutations(faces, 3) if lesson.forbidden in way]
            allowed = with_all_required(mat, Zone.FORBIDDEN)
            assert any(check(way, allowed, Challenge.NEVER).correct for way in tempting)
        case Point.ONE_MORE:
            assert not can_be_made(mat, Challenge.FORCEOUT)
            assert not all(can_be_made(mat, resources=(cube,)) for cube in mat.resources)
        case Point.BRACKETS:
            faces = lesson.resources
            ways = {"".join(way) for n in range(2, 6) for way in permutations(faces, n)}
            assert not any(check(way, mat, Challenge.NEVER).correct for way in ways)
        case Point.SAFE_MOVE:
            assert not can_be_made(mat, Challenge.NOW)
            assert 0 < len(puzzle.safe) < len(list(cube_moves(mat)))
            for move in cube_moves(mat):
                name, after = move.name(mat.rules), after_move(mat, move)
                is_now = not after.why_not_now() and can_be_made(after, Challenge.NOW)
                assert (name in puzzle.nows) == is_now
                assert (name in puzzle.safe) == (can_be_made(after) and not is_now)
                if key := {**puzzle.safe, **puzzle.nows}.get(name):
                    assert check(key, after, Challenge.NOW if is_now else Challenge.NEVER).correct
        case point:
            assert not mat.why_not_now()
            assert puzzle.right_call is CALLS[point]
            assert CALLS[point] in chapter.calls
            assert can_be_made(mat, Challenge.NOW) == (point is Point.CALL_NOW)


def test_the_areas_come_one_at_a_time():
    def areas(chapter):
        zones = ("required", "permitted", "forbidden")
        return sum(any(getattr(one, zone) for one in chapter.lessons) for zone in zones)

    assert len(LESSONS) >= 40
    assert [areas(chapter) for chapter in CHAPTERS[:4]] == [0, 1, 2, 3]


@each_lesson
def test_the_counters_of_an_answer_come_to_the_goal(chapter, lesson):
    if chapter.has_counters and lesson.answer:
        left = [one for one in counters_for(lesson.answer) if not one.is_taken_away]
        assert len(left) == int(lesson.goal)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("", ""),
        ("2+", "22"),
        ("2+3", "22333"),
        ("5−2", "555xx"),
        ("3+2−3", "33xxx"),
        ("2×3", "111222"),
        ("6÷3", "66xxxx"),
        ("(1+2", "222"),
        *((text, None) for text in ("2−5", "9×9", "5÷2", "1÷0", "+2)", "9*9*9")),
    ],
)
def test_counters_show_what_is_written_so_far(text, row):
    found = counters_for(text)
    drawn = None if found is None else "".join("x" if c.is_taken_away else c.digit for c in found)
    assert drawn == row
