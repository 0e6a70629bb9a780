"""One class's gradebook. It is worked out from the marks that are kept, and replays nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swapsolve.classroom.assignments.entry import Entry
from swapsolve.classroom.assignments.follow_up import CommonMistake, common_mistakes
from swapsolve.classroom.assignments.matching import Matcher
from swapsolve.classroom.assignments.report import Line, report_on
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.gradebook.levels import LEVEL_NAMES, Grasp, Level, credit_for, grasp_of
from swapsolve.classroom.spreadsheets.export import Cell, write_csv
from swapsolve.core.messages import _, pgettext

#: Mistakes from before the latest so many assignments may have been put right since.
LATEST_ASSIGNMENTS = 4


class PupilRow(NamedTuple):
    name: str
    handed_in: int
    #: One for each skill of the gradebook.
    grasps: tuple[Grasp, ...]


class Gradebook(NamedTuple):
    #: How many have any work in.
    assignments: int
    #: Those that the assignments practise.
    skills: list[Skill]
    rows: list[PupilRow]
    mistakes: list[CommonMistake]
    #: The codes with hand-ins that count for nobody until they are matched, and how many.
    unmatched: list[tuple[str, int]]

    def pupils_at(self, skill: Skill, level: Level) -> list[str]:
        column = self.skills.index(skill)
        return [row.name for row in self.rows if row.grasps[column].level is level]

    def to_teach(self) -> list[Skill]:
        """The skills that any pupil needs help with, the most needed first."""
        needing = {skill: len(self.pupils_at(skill, Level.NEEDS_HELP)) for skill in self.skills}
        return sorted(filter(needing.__getitem__, needing), key=lambda skill: -needing[skill])


def gradebook_of(entries: Sequence[Entry], list_id: str, matcher: Matcher) -> Gradebook:
    handed_in = {pupil.name: 0 for pupil in matcher.pupils}
    credits: dict[tuple[str, Skill], list[int]] = {}
    results, unmatched, practised = [], [], set[Skill]()
    for entry, lines in _results(entries, list_id, matcher):
        practised.update(entry.skills)
        results.append((entry, [line for line in lines if line.pupil]))
        if unknown := sum(line.pupil is None for line in lines):
            unmatched.append((entry.code, unknown))
        for line in results[-1][1]:
            handed_in[line.name] += 1
            for skill, credit in zip(entry.skills, map(credit_for, line.marks), strict=True):
                if credit is not None:
                    credits.setdefault((line.name, skill), []).append(credit)
    skills = [skill for skill in Skill if skill in practised]
    rows = [
        PupilRow(name, count, tuple(grasp_of(credits.get((name, skill), ())) for skill in skills))
        for name, count in handed_in.items()
    ]
    mistakes = common_mistakes(results[-LATEST_ASSIGNMENTS:])
    return Gradebook(len(results), skills, rows, mistakes, unmatched)


def gradebook_csv(book: Gradebook) -> str:
    heading: list[Cell] = [pgettext("pupil", "Name"), _("Handed in"), _("Assignments")]
    for title in (skill.label for skill in book.skills):
        heading += [title, _("{skill}: unaided", skill=title), _("{skill}: puzzles", skill=title)]

    def cells(row: PupilRow) -> Iterator[Cell]:
        yield from (row.name, row.handed_in, book.assignments)
        for level, unaided, puzzles in row.grasps:
            yield from (LEVEL_NAMES[level], unaided, puzzles)

    return write_csv([heading, *map(cells, book.rows)])


def _results(
    entries: Sequence[Entry], list_id: str, matcher: Matcher
) -> list[tuple[Entry, list[Line]]]:
    """In the order in which the class did them, as a code may have been set long before."""
    filed = [(e, [one for one in e.hand_ins if one.class_list == list_id]) for e in entries]
    done = [(entry, hand_ins) for entry, hand_ins in filed if hand_ins]
    # The middle time, as one pupil's clock may be wrong.
    done.sort(key=lambda pair: sorted(one.time for one in pair[1])[len(pair[1]) // 2])
    return [(entry, report_on(hand_ins, matcher).lines) for entry, hand_ins in done]
