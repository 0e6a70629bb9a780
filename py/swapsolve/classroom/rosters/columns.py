"""Which columns hold the names and the teams: by their headings, or else by what is in them."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from swapsolve.classroom.rosters.pupils import words_of
from swapsolve.classroom.spreadsheets.grid import MOST_COLUMNS, Row


class Role(StrEnum):
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    TEAM = "team"
    SKIP = "skip"


#: The role of each column that is used. Where two have one role, the first that is filled counts.
Layout = dict[int, Role]
#: The names stand side by side.
EVERY_CELL: Layout = dict.fromkeys(range(MOST_COLUMNS), Role.NAME)
_Columns = dict[int, list[str]]

#: Headings without their spaces or a last "s". The earlier word is the better.
_HEADINGS = {
    Role.FIRST: "preferredfirstname preferredforename first firstname forename given givenname "
    "christianname fname vorname prenom nombre voornaam firstinitial الاسمالاول",
    Role.LAST: "preferredlastname preferredsurname last lastname surname family familyname "
    "secondname lname nachname familienname nomdefamille apellido cognome sobrenome achternaam "
    "lastinitial lastnameinitial surnameinitial initialoflastname initialofsurname "
    "اسمالعايلة اللقب",
    Role.NAME: "fullname name lastfirst lastnamefirstname firstlast firstandlastname displayname "
    "preferredname nom nome naam surnameforename nombrecompleto nombreyapellido apellidosynombre "
    "estudiante alumno nomcomplet nometprenom prenometnom nomprenom prenomnom "
    "الاسمالكامل الاسم اسمالطالب اسمالطالبة اسمالتلميذ اسمالتلميذة الطالب التلميذ "
    "姓名 学生姓名 名字 学生",
    Role.TEAM: "team teamname teamnumber teamno equipe equipo mannschaft squadra house group "
    "groupname groupe gruppe grupo squad table club school الفريق المجموعة 队伍 队名 小组 组别",
    Role.SKIP: "id no nr number email emailaddres clas grade year form "  # untranslated: headings
    "gender sex age dob dateofbirth birthday note score username middlename section period "
    "م الرقم الصف الفصل الجنس "
    "序号 学号 班级 年级 性别 年龄 备注",
}
_RANKED = {
    word: (role, rank)
    for role, words in _HEADINGS.items()
    for rank, word in enumerate(words.split())
}
#: Says whose column it is, as in "Student first name" or "Name of pupil".
_OWNER = re.compile(r"(student|pupil|children|child|player|learner|(del)?eleve)")
_TEAM = re.compile(
    r"(team|group|table)\b.*|.+[队组]|red|blue|green|yellow|orange|purple|gold"
    r"|(ال)?(فريق|مجموعة)\b.*|(ال)?[أا](حمر|زرق|خضر|صفر)",
    re.I,
)
#: Such as Owls. The other endings are those of first names.
_PLURAL = re.compile(r".+[^aious]s", re.IGNORECASE)
_PARTICLES = re.compile(r"^((van|von|de[lnr]?|la|le|da|dos|du) )+")
_GENDERS = frozenset({"m", "f", "x", "male", "female", "boy", "girl", "男", "女"})
#: A family name and a given name, which are written with no space between them.
_CHINESE_NAME = re.compile(r"[\u4e00-\u9fff]{2,4}")


class Heading(NamedTuple):
    """Sorts the best first: "Student name" beats the bare "First name" of a parent."""

    is_bare: bool
    rank: int
    role: Role


def heading_of(cell: str) -> Heading | None:
    word, owners = _OWNER.subn("", "".join(words_of(cell.partition("(")[0])))
    # The first "s" may be the end of "Pupil's", or the start of "surname".
    options = (word, word.removeprefix("s")) if owners else (word,)
    stems = (each.removeprefix("legal").removesuffix("of").removesuffix("s") for each in options)
    found = next(filter(None, (_RANKED.get(stem or "name" * owners) for stem in stems)), None)
    return Heading(not owners, found[1], found[0]) if found else None


def mostly(facts: Iterable[object]) -> bool:
    return sum(1 if fact else -1 for fact in facts) > 0


def is_wordy(cell: str) -> bool:
    """Whether it could be a name: not a number, a date, a code or an address."""
    return "@" not in cell[1:] and sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))


def is_whole_name(cell: str) -> bool:
    """Whether it has two names or more. "de la Cruz" counts as one."""
    return " " in _PARTICLES.sub("", cell) or bool(_CHINESE_NAME.fullmatch(cell))


def is_team_like(cell: str) -> bool:
    return bool(_TEAM.fullmatch(cell) or _PLURAL.fullmatch(cell))


def layouts(headings: Row | None, body: Sequence[Row], is_typed: bool) -> list[Layout]:
    """The likeliest layout, followed by any that the teacher should be asked about."""
    columns: _Columns = {}
    for row in body:
        for at, cell in row.cells.items():
            columns.setdefault(at, []).append(cell)
    columns = dict(sorted(columns.items()))
    titles = headings.cells if headings else {}
    known = sorted((found, at) for at in columns if (found := heading_of(titles.get(at, ""))))
    # Under a lone "Name", the comma of "Lovelace, Ada" has made a column with no heading.
    names = [] if len(titles) == 1 < len(columns) else _by_headings(known, columns, len(body))
    unknown = {
        at: columns[at] for at in columns if len(titles) < 2 or at not in dict(known).values()
    }
    teams = [
        at
        for found, at in known
        # One school or one house for everyone is no team.
        if found.role is Role.TEAM and (not found.rank or len(set(columns[at])) > 1)
    ]
    if not names and len(body) == 1 < len(columns) and not headings:
        return [EVERY_CELL, *_by_content(columns, 1, is_typed)]
    options = names or _by_content(unknown, len(body), is_typed)
    if teams:
        return [_with_team(option, teams[0]) for option in options]
    likely = [at for at, cells in unknown.items() if _are_teams(cells) and at not in options[0]]
    if not likely or Role.TEAM in options[0].values() or options[0] == EVERY_CELL:
        return options
    if len(titles) > 1:
        # Under a heading that is not known, words may be teams, and numbers are likely marks.
        asked = [at for at in likely if mostly(map(is_wordy, columns[at]))]
        return [*options, *(_with_team(options[0], at) for at in asked[:2])]
    return [_with_team(option, likely[0]) for option in options]


def _with_team(layout: Layout, column: int) -> Layout:
    kept = {at: role for at, role in layout.items() if role is not Role.TEAM}
    return layout if column in layout else kept | {column: Role.TEAM}


def _by_headings(known: list[tuple[Heading, int]], columns: _Columns, rows: int) -> list[Layout]:
    def best(role: Role) -> list[int]:
        found = [(heading.is_bare, at) for heading, at in known if heading.role is role]
        alike = [at for is_bare, at in found if is_bare == found[0][0]]
        return alike if any(2 * len(columns[at]) >= rows for at in alike) else []

    first, last = best(Role.FIRST), best(Role.LAST)
    halves = dict.fromkeys(first, Role.FIRST) | dict.fromkeys(last, Role.LAST)
    whole = max(best(Role.NAME), key=lambda at: len(columns[at]), default=None)
    if whole is None:
        return [halves] if halves else []
    alone = {whole: Role.NAME}
    if first and last:
        is_bare = {at: heading.is_bare for heading, at in known}
        return [alone, halves] if is_bare[whole] < is_bare[first[0]] else [halves, alone]
    if not halves:
        return [alone]
    # Beside one half, "Name" is the other half, unless it holds that half already.
    both = halves | {whole: Role.LAST if first else Role.FIRST}
    words = {word for cell in columns[whole] for word in words_of(cell)}
    if mostly(words.issuperset(words_of(cell)) for cell in columns[(first or last)[-1]]):
        return [alone]
    return [both, alone] if mostly(map(is_whole_name, columns[whole])) else [both]


def _by_content(columns: _Columns, rows: int, is_typed: bool) -> list[Layout]:
    full = {at: cells for at, cells in columns.items() if 2 * len(cells) >= rows}
    wordy = [at for at, cells in full.items() if mostly(map(is_wordy, cells))]
    names = [at for at in wordy if not _are_groups(columns[at])] or wordy[:1] or [*full][:1]
    if not names:
        return [{}]
    at, beside = names[0], names[0] + 1
    whole = [each for each in names if mostly(map(is_whole_name, columns[each]))]
    alone, with_team = {at: Role.NAME}, {at: Role.NAME, beside: Role.TEAM}
    forwards, backwards = {at: Role.FIRST, beside: Role.LAST}, {at: Role.LAST, beside: Role.FIRST}
    halves = [forwards, backwards]
    if len(whole) > 1 or (is_typed and len(names) > 2):
        others = [*([with_team] * (beside in names)), *({each: Role.NAME} for each in names[:2])]
        # Beside numbers or teams, a second column of names is more likely a parent's.
        return [EVERY_CELL, *others] if len(names) == len(columns) else [alone, *others]
    if at in whole or beside not in wordy:
        # "Ada Lovelace, Owls" is how the editor asks for a team.
        is_team = is_typed and beside in columns and "@" not in columns[beside][0]
        return [with_team] if is_team else [alone, *([with_team, *halves] * (beside in names))]
    if beside in whole:
        return [*halves, {beside: Role.NAME}, with_team]
    if beside not in names:
        return [alone, *halves]
    if is_typed and not mostly(len(cell.rstrip(".")) == 1 for cell in columns[beside]):
        halves.reverse()
    return [*halves, with_team, EVERY_CELL]


def _are_groups(cells: list[str]) -> bool:
    """Whether they repeat, or are named as teams are. Names of pupils seldom do either."""
    repeats = len(cells) > 2 and 2 * len(set(map(str.casefold, cells))) <= len(cells)
    are_named = all(map(is_team_like, cells)) or mostly(map(_TEAM.fullmatch, cells))
    return repeats or (len(cells) > 1 and are_named)


def _are_teams(cells: list[str]) -> bool:
    kinds = set(map(str.casefold, cells))
    return _are_groups(cells) and len(kinds) > 1 and not kinds <= _GENDERS
