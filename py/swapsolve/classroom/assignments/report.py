"""One assignment's results, by pupil, set beside a class list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swapsolve.classroom.assignments.entry import HandIn, joined_marks
from swapsolve.classroom.assignments.marks import STATUS_NAMES, Mark, solved_count, total_struggle
from swapsolve.classroom.assignments.matching import Matcher
from swapsolve.classroom.assignments.mistakes import MISTAKES
from swapsolve.classroom.assignments.work import Struggle
from swapsolve.classroom.spreadsheets.export import Cell, write_csv
from swapsolve.core.messages import Words, _, pgettext, series
from swapsolve.storage.versions import id_from


class Line(NamedTuple):
    """One pupil's work, which may have come in several hand-ins."""

    hand_ins: tuple[HandIn, ...]
    marks: tuple[Mark, ...]
    #: The name on the class list; NOBODY if the teacher says it is none; None if it is not known.
    pupil: str | None
    remark: Words = ""

    @property
    def typed_name(self) -> str:
        return self.hand_ins[-1].name

    @property
    def name(self) -> str:
        return self.pupil or self.typed_name

    @property
    def authors(self) -> set[str]:
        return {hand_in.author for hand_in in self.hand_ins}

    @property
    def id(self) -> str:
        """For links, which may be on a projector, so it shows no name."""
        return id_from(min(self.authors))


class Report(NamedTuple):
    lines: list[Line]
    has_list: bool
    #: The names on the class list that no hand-in is matched to.
    missing: list[str]
    #: The lines whose pupil the teacher has yet to name, each with the likely ones.
    to_match: list[tuple[Line, list[str]]]

    def single_suggestions(self) -> list[tuple[Line, str]]:
        """Where one pupil fits one hand-in, and no other."""
        pairs = [(line, likely[0]) for line, likely in self.to_match if len(likely) == 1]
        names = [name for _line, name in pairs]
        return [pair for pair in pairs if names.count(pair[1]) == 1 and pair[1] in self.missing]

    def line(self, line_id: str) -> Line | None:
        return next((line for line in self.lines if line.id == line_id), None)


def report_on(hand_ins: Sequence[HandIn], matcher: Matcher | None) -> Report:
    matched = matcher.match(hand_ins) if matcher else {}
    groups: dict[tuple[str | None, str], list[HandIn]] = {}
    for hand_in in sorted(hand_ins, key=lambda hand_in: hand_in.time):
        pupil = matched.get(hand_in.author)
        groups.setdefault((pupil, "" if pupil else hand_in.author), []).append(hand_in)
    lines = [Line(tuple(own), joined_marks(own), pupil) for (pupil, _who), own in groups.items()]
    namesakes = Counter(line.name.casefold() for line in lines)
    names_by_id: dict[str, dict[str, str]] = {}
    for hand_in in hand_ins:
        names_by_id.setdefault(hand_in.work_id, {})[hand_in.author] = hand_in.name

    def remark(line: Line) -> Words:
        others = names_by_id[line.hand_ins[0].work_id]
        if aliases := [name for author, name in others.items() if author not in line.authors]:
            return _("also handed in as {names}", names=series(aliases))
        if namesakes[line.name.casefold()] > 1:
            return _("same name twice")
        if matcher and not line.pupil:
            return _("not matched yet") if line.pupil is None else _("not on the list")
        is_same = line.name.casefold() == line.typed_name.casefold()
        return "" if is_same else _("handed in as {name}", name=line.typed_name)

    lines = [line._replace(remark=remark(line)) for line in lines]
    lines.sort(key=lambda line: line.name.casefold())
    if not matcher:
        return Report(lines, False, [], [])
    here = set(matched.values())
    missing = [pupil.name for pupil in matcher.pupils if pupil.name not in here]
    to_match = [(line, matcher.likely(line.typed_name)) for line in lines if line.pupil is None]
    return Report(lines, True, missing, to_match)


def mistake_name(struggle: Struggle) -> Words:
    """Of the commonest, if there was any."""
    kind, _times = max(struggle.mistakes, key=lambda pair: pair[1], default=("", 0))
    return MISTAKES[kind].name if kind else ""


def report_csv(report: Report, puzzles: int) -> str:
    solved = pgettext("how many puzzles", "Solved")
    heading: list[Cell] = [pgettext("pupil", "Name"), _("Remark"), solved, _("Out of")]
    heading += [_("Hints"), _("Commonest mistake")]
    numbers = range(1, puzzles + 1)
    for number in numbers:
        heading += [
            _("Puzzle {number}", number=number),
            _("Puzzle {number} steps", number=number),
            _("Puzzle {number} hints", number=number),
            _("Puzzle {number} commonest mistake", number=number),
        ]
    heading += [_("Restarts"), _("Undos"), _("Dead ends"), _("Mistakes"), _("Hard going")]
    blanks: list[Cell] = [None] * (len(heading) - 2)
    missing = [[name, _("not handed in"), *blanks] for name in report.missing]
    return write_csv([heading, *map(_cells, report.lines), *missing])


def _cells(line: Line) -> Iterator[Cell]:
    total = total_struggle(line.marks)
    yield from (line.name, line.remark, solved_count(line.marks), len(line.marks))
    yield from (total.hints, mistake_name(total))
    for mark in line.marks:
        yield from (STATUS_NAMES[mark.status], mark.steps, mark.struggle.hints)
        yield mistake_name(mark.struggle)
    yield from (total.restarts, total.undos, total.dead_ends, total.wrong)
    yield sum(mark.was_hard_going for mark in line.marks)
