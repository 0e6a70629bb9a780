"""From a sheet to the pupils in it. What is left out gets a reason, and a doubt a question."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from swapsolve.classroom.rosters.columns import (
    EVERY_CELL,
    Layout,
    Role,
    heading_of,
    is_team_like,
    is_whole_name,
    is_wordy,
    layouts,
)
from swapsolve.classroom.rosters.pupils import MOST_PUPILS, Pupil, pupil_name
from swapsolve.classroom.spreadsheets.grid import Row, Sheet
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.storage.names import unused_name

_ROWS_ABOVE_HEADINGS = _ROWS_SAMPLED = 15
#: Headings that are names too, and so prove nothing alone.
_ALSO_NAMES = re.compile(r"(child|given|last|player|house|no|form|club|table)s?", re.IGNORECASE)
_TITLE = re.compile(
    r"^\d+[a-z]$|\b20\d\d\b|:|\b(class|list|roster|register|grade|year|period)\b|名单|名册|年级",
    re.IGNORECASE,
)
_NO_PERSON = re.compile(
    r"# .*|```.*|(.* )?((sub)?totals?|averages?|points)\b.*|count\b.*|[合总共]计.*"
    r"|((test|demo|sample|example|student|pupil|user)\W*){2,}",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"(?:[-–:] )?[<(\[]?[^\s<(\[@]+@\S+")
_BULLET = re.compile(r"^(\d{1,3}[.)]\s*|\d{1,3}\s+|[-*•–]\s+)(?=[^\W\d])")
_JUNIOR = re.compile(r"([js]r|ii|iii|iv)\.?", re.IGNORECASE)
_NO_TEAM = ("", "-", "–", "—", "n/a", "na", "none", "null", "#n/a")

#: A candidate's cells, and how many like it stand above. It outlasts edits to other rows.
Key = tuple[tuple[str, ...], int]


class Verdict(StrEnum):
    PUPIL = "pupil"
    #: "Turing, Alan", among lines such as "Ada Lovelace, Owls".
    ONE_NAME = "one name"
    LEFT_OUT = "left out"


_PERHAPS = (Verdict.PUPIL, Verdict.LEFT_OUT)
_NO_NAME = _("It has no name, or one that is too long.")
_TOO_MANY = _("That is too many pupils. The most in a list is {most}.", most=MOST_PUPILS)


class Candidate(NamedTuple):
    """A row or, where names stand side by side, a cell."""

    key: Key
    row: int
    #: None if the cells can make no pupil.
    pupil: Pupil | None
    is_in: bool
    #: Why it is left out.
    reason: Words = ""
    #: What it could be, if the teacher is to be asked. The first is the guess.
    options: tuple[Verdict, ...] = ()


@dataclass(frozen=True)
class Draft:
    """A sheet on its way to being a class list, with what the teacher has said of it."""

    sheet: Sheet
    chosen: Layout | None = None
    answers: Mapping[Key, Verdict] = field(default_factory=dict)
    is_settled: bool = False

    @classmethod
    def settled(cls, sheet: Sheet) -> "Draft":
        """Names and teams that have been checked before, so that nothing is in doubt."""
        answers = {(tuple(row.cells.values()), 0): Verdict.PUPIL for row in sheet.rows}
        return cls(sheet, {0: Role.NAME, 1: Role.TEAM}, answers, is_settled=True)

    def with_sheet(self, sheet: Sheet) -> "Draft":
        """After an edit. A list that shares no row with the old one starts afresh."""
        old = {tuple(row.cells.values()) for row in self.sheet.rows}
        is_same = any(tuple(row.cells.values()) in old for row in sheet.rows)
        return replace(self, sheet=sheet) if is_same else Draft(sheet)

    def with_answer(self, key: Key, verdict: Verdict) -> "Draft":
        return replace(self, answers={**self.answers, key: verdict})

    def with_role(self, column: int, role: Role) -> "Draft":
        """Give a column a role, taking it from any other that has it."""
        old = {} if self.layout == EVERY_CELL else self.layout
        kept = {at: held for at, held in old.items() if held != role and at != column}
        return replace(self, chosen=kept if role is Role.SKIP else kept | {column: role})

    @cached_property
    def rows(self) -> list[Row]:
        return [_without_extras(row) for row in self.sheet.rows]

    @cached_property
    def headings(self) -> Row | None:
        def count(row: Row) -> int:
            known = [cell for cell in row.cells.values() if heading_of(cell)]
            return len(known) if len(known) > 1 or not all(map(_ALSO_NAMES.fullmatch, known)) else 0

        # A title such as "Pupils" looks like a heading too, but the true row has more of them.
        best = max(self.rows[:_ROWS_ABOVE_HEADINGS], key=count, default=None)
        if not best or self.answers.get((tuple(best.cells.values()), 0)) is Verdict.PUPIL:
            return None
        return (
            best if count(best) or (not self.sheet.is_typed and _tops_numbers(self.rows)) else None
        )

    @cached_property
    def body(self) -> list[Row]:
        """The rows below the titles and the headings."""
        if self.headings:
            return self.rows[self.rows.index(self.headings) + 1 :]
        widest = max((len(row.cells) for row in self.rows), default=0)

        def is_title(row: Row) -> object:
            return len(row.cells) <= max(widest // 2, 1) and _TITLE.search(
                " ".join(row.cells.values())
            )

        titles = list(takewhile(is_title, self.rows))
        return self.rows[len(titles) :] or self.rows

    @cached_property
    def _guesses(self) -> list[Layout]:
        return layouts(self.headings, self._likely_rows, self.sheet.is_typed)

    @cached_property
    def _likely_rows(self) -> list[Row]:
        """Totals and headings that come again would mislead a guess."""
        again = self.headings and self.headings.cells
        rows = (row for row in self.body if row.cells != again)
        return [row for row in rows if not _NO_PERSON.fullmatch(next(iter(row.cells.values())))]

    @property
    def layout(self) -> Layout:
        return self._guesses[0] if self.chosen is None else self.chosen

    @cached_property
    def doubt(self) -> tuple[Row, dict[tuple[Pupil, ...], Layout]] | None:
        """A row that tells the likely layouts apart, and the pupils that each makes of it."""

        def readings(row: Row) -> dict[tuple[Pupil, ...], Layout]:
            found: dict[tuple[Pupil, ...], Layout] = {}
            for layout in self._guesses:
                pupils = [_pupil(*part) for part in _parts(row, layout)]
                found.setdefault(tuple(filter(None, pupils)), layout)
            return {pupils: layout for pupils, layout in found.items() if pupils}

        sample = [(row, readings(row)) for row in self._likely_rows[:_ROWS_SAMPLED]]
        best = max(sample, key=lambda each: len(each[1]), default=None)
        return best if best and len(best[1]) > 1 and not self.is_settled else None

    @cached_property
    def candidates(self) -> list[Candidate]:
        candidates: list[Candidate] = []
        seen: Counter[tuple[str, ...]] = Counter()
        names: list[str] = []
        teams: dict[str, str] = {}
        for row, cells, layout, reason, options in self._guessed():
            texts = tuple(cells.values())
            key = texts, seen[texts]
            seen[texts] += 1
            verdict = Verdict.LEFT_OUT if reason else (*options, Verdict.PUPIL)[0]
            verdict = self.answers.get(key, verdict)
            turned = {0: Role.LAST, 1: Role.FIRST, 2: Role.TEAM}
            pupil = _pupil(cells, turned if verdict is Verdict.ONE_NAME else layout)
            if pupil is None:
                candidates.append(Candidate(key, row, None, False, reason or _NO_NAME))
                continue
            if verdict is not Verdict.LEFT_OUT:
                # Two pupils can share a name, and "red" and "Red" are one team.
                name = unused_name(pupil.name, names)
                options = options or _PERHAPS * (name != pupil.name)
                pupil = Pupil(name, teams.setdefault(pupil.team.casefold(), pupil.team))
                names.append(name)
            if len(names) > MOST_PUPILS:
                raise Refusal(_TOO_MANY)
            asked = () if key in self.answers else options
            candidates.append(
                Candidate(key, row, pupil, verdict is not Verdict.LEFT_OUT, reason, asked)
            )
        return candidates

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        return tuple(
            candidate.pupil for candidate in self.candidates if candidate.pupil and candidate.is_in
        )

    def _guessed(self) -> Iterator[tuple[int, dict[int, str], Layout, Words, tuple[Verdict, ...]]]:
        """Each candidate's row, cells and layout, any reason to leave it out, and any doubt."""
        unlike, strays = _unlike_the_rest(self._likely_rows, bool(self.headings)), self._strays()
        first = self.body[0].number if self.body else None
        for row in self.rows:
            is_above = first is None or row.number < first
            reason: Words = _("It looks like a title.") if is_above else ""
            if self.headings and row.cells == self.headings.cells:
                if sum(bool(heading_of(cell)) for cell in row.cells.values()) > (
                    len(row.cells) > 1
                ):
                    continue
                reason = _("It looks like the headings.")
            options = (Verdict.ONE_NAME, Verdict.PUPIL) * (row.number in strays)
            options = options or _PERHAPS * (row.number in unlike)
            for cells, layout in _parts(row, self.layout):
                lead = (cell for at, cell in cells.items() if layout.get(at) is not Role.TEAM)
                named = " ".join(cells.get(at, "") for at in layout if layout[at] is not Role.TEAM)
                if _NO_PERSON.fullmatch(named.strip() if is_wordy(named) else next(lead, "")):
                    reason = reason or _("It does not look like a pupil.")
                yield row.number, cells, layout, reason, () if reason else options

    def _strays(self) -> set[int]:
        """The rows such as "Turing, Alan" in a typed list of whole names."""
        is_usual = self.sheet.is_typed and self.layout == {0: Role.NAME, 1: Role.TEAM}
        whole = [row for row in self.body if is_whole_name(row.cells.get(0, ""))]
        if not is_usual or self.chosen or 2 * len(whole) <= len(self.body):
            return set()
        teams = {"", *(row.cells.get(1) for row in whole)}
        seconds = {row.number: row.cells.get(1, "") for row in self.body}
        named = (at for at, cell in seconds.items() if cell not in teams and is_wordy(cell))
        return {at for at in named if not is_team_like(seconds[at])}


def editable_text(pupils: Iterable[Pupil]) -> str:
    """A list as lines that a teacher can edit. `Draft.settled` reads them as the same pupils."""

    def quoted(cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if re.search(r'[",;|，；、]', cell) else cell

    return "".join(", ".join(map(quoted, filter(None, pupil))) + "\n" for pupil in pupils)


def _without_extras(row: Row) -> Row:
    """Turn "Ada <ada@x.org>" into "Ada", and give "Sam Davis, Jr." back its ending."""
    cells: dict[int, str] = {}
    shift = 0
    for at, cell in row.cells.items():
        if at == 1 and 0 in cells and _JUNIOR.fullmatch(cell) and "r" in cell.lower():
            cells[0], shift = f"{cells[0]}, {cell}", 1
        else:
            cells[at - shift] = ("@" in cell and _ADDRESS.sub("", cell).strip(" '")) or cell
    return Row(row.number, cells)


def _parts(row: Row, layout: Layout) -> list[tuple[dict[int, str], Layout]]:
    if layout == EVERY_CELL:
        return [({0: cell}, {0: Role.NAME}) for cell in row.cells.values()]
    return [(row.cells, layout)]


def _pupil(cells: dict[int, str], layout: Layout) -> Pupil | None:
    parts = {role: cells[at] for at, role in reversed(layout.items()) if at in cells}
    roles = (Role.FIRST, Role.NAME, Role.LAST)
    name = " ".join(_in_order(_BULLET.sub("", parts.get(role, ""))) for role in roles)
    team = re.sub(r"(?<=\d)[.,]0$|(?<=\w)\.$", "", parts.get(Role.TEAM, ""))
    try:
        team = "" if team.casefold() in _NO_TEAM else pupil_name(team)
        return Pupil(pupil_name(name), team) if any(map(str.isalnum, name)) else None
    except Refusal:
        return None


def _in_order(name: str) -> str:
    """Turn "Lovelace, Ada" round, but leave "Sam Davis, Jr." alone."""
    last, comma, first = (part.strip() for part in name.partition(","))
    is_reversed = comma and first[:1].isalpha() and not _JUNIOR.fullmatch(first)
    return f"{first} {last}" if is_reversed and "," not in first else name


def _tops_numbers(rows: list[Row]) -> bool:
    """Whether the first row is all words, with one over a column of numbers."""
    top, below = rows[0].cells, rows[1:]
    are_numbers = (all(not is_wordy(row.cells.get(at, "word")) for row in below) for at in top)
    return len(top) > 1 and len(below) > 1 and all(map(is_wordy, top.values())) and any(are_numbers)


def _unlike_the_rest(body: list[Row], has_headings: bool) -> set[int]:
    """The rows that lack cells which the others fill, and a first row that may be a title."""
    if len(body) < 3:
        return set()
    filled = Counter(at for row in body for at in row.cells)
    usual = {at for at, times in filled.items() if times >= max(0.8 * len(body), len(body) - 3)}
    unlike = {row.number for row in body if len(usual - row.cells.keys()) > 1}
    leads = [_BULLET.sub("", next(iter(row.cells.values()))) for row in body]
    signs = (
        [bool(re.search(r"\d|['’]s\b", lead)) for lead in leads],
        [is_whole_name(lead) for lead in leads],
        [not is_whole_name(lead) for lead in leads],
        [len(row.cells) == 1 for row in body],
        [below.number > row.number + 1 for row, below in pairwise(body)],
    )
    is_title = not has_headings and any(first and not any(rest) for first, *rest in signs)
    return unlike | {body[0].number} if is_title else unlike
