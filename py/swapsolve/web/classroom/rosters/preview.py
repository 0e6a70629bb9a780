"""Drawing what was read of a class list: the pupils, what was left out, and what is in doubt."""

from collections.abc import Callable, Mapping, Sequence

from htpy import Node, div, li, p, small, span, td, th, tr, ul

from swapsolve.classroom.rosters.columns import EVERY_CELL, Role
from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.rosters.reading import Candidate, Draft, Verdict
from swapsolve.core.messages import Words, _, ngettext, pgettext, series
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import button, choices, fold, icon_button, switch
from swapsolve.web.ui.data_tables import data_table

Answer = Callable[[int, Verdict], None]

_ROLES = {
    Role.NAME: pgettext("column", "Name"),
    Role.FIRST: pgettext("column", "First name"),
    Role.LAST: pgettext("column", "Last name"),
    Role.TEAM: pgettext("column", "Team"),
    Role.SKIP: pgettext("column", "Skip"),
}
_IS_PUPIL = {Verdict.PUPIL: _("A pupil"), Verdict.LEFT_OUT: _("Leave it out")}
_IS_ONE_NAME = {Verdict.ONE_NAME: _("One name"), Verdict.PUPIL: _("A name and a team")}
_QUESTIONS_SHOWN = _NAMES_SHOWN = 3
_COLUMNS_SHOWN = 20


def as_written(text: str) -> Node:
    return span(translate="no")[text]


def code_pages(
    readings: Mapping[str, Sequence[Pupil]], chosen: str | None, pick: Callable[[str], None]
) -> Node:
    """Once one is picked the others fold away, so that the whole list can be checked."""

    def sample(pupils: Sequence[Pupil]) -> Node:
        names = [*dict.fromkeys(name for pupil in pupils for name in pupil if not name.isascii())]
        # Names that bring a new letter come first, as only those can tell two readings apart.
        telling = {letter: name for name in reversed(names) for letter in name if letter > "~"}
        names.sort(key=lambda name: name not in telling.values())
        return span(translate="no")[series(names[:_NAMES_SHOWN] or [pupils[0].name])]

    def symbols(code_page: str) -> int:
        names = "".join(pupil.name for pupil in readings[code_page])
        return sum(letter > "~" and not letter.isalpha() for letter in names)

    samples = {name: sample(readings[name]) for name in sorted(readings, key=symbols)}
    options = div(".readings")[choices(_("Which names look right?"), samples, chosen, pick)]
    if chosen is not None:
        return fold("code-pages", _("Letters look wrong? Pick again"), options)
    return div(".to-check.stack")[
        p[_("That file is not saved as Unicode, so its letters can be read in several ways.")],
        options,
        p(".soft")[_("If none does, save the list as .xlsx or “CSV UTF-8”, and load that.")],
    ]


def questions(draft: Draft, pick_layout: Callable[[int], None], answer: Answer) -> Node:
    def reading(pupils: tuple[Pupil, ...]) -> Node:
        if len(pupils) > 1:
            return _("Each cell is a pupil")
        name, team = map(as_written, pupils[0])
        return _("{name}, in team {team}", name=name, team=team) if pupils[0].team else name

    def about(at: int, candidate: Candidate) -> Node:
        if Verdict.ONE_NAME in candidate.options:
            label = _(
                "Row {row} is “{text}”. What is that?",
                row=candidate.row,
                text=_text(candidate.key[0]),
            )
            return choices(label, _IS_ONE_NAME, candidate.options[0], answer, at)
        name = candidate.pupil.name if candidate.pupil else ""
        label = _("Row {row} gives “{name}”. Is that a pupil?", row=candidate.row, name=name)
        return choices(label, _IS_PUPIL, candidate.options[0], answer, at)

    doubts = [(at, candidate) for at, candidate in enumerate(draft.candidates) if candidate.options]
    asked = [about(*doubt) for doubt in doubts[:_QUESTIONS_SHOWN]]
    if draft.doubt:
        row, readings = draft.doubt
        label = _("How should a row like row {row} be read?", row=row.number)
        chosen = next((at for at, one in enumerate(readings.values()) if one == draft.layout), None)
        asked.insert(
            0, choices(label, dict(enumerate(map(reading, readings))), chosen, pick_layout)
        )
    return div("#questions.to-check.stack")[asked] if asked else None


def left_out(draft: Draft, answer: Answer) -> Node:
    def line(at: int, candidate: Candidate) -> Node:
        text = _text(candidate.key[0])
        label = _("Put back {name}", name=text)
        put_back = button(_("Put back"), act(answer, at, Verdict.PUPIL), aria_label=label)
        return li[
            span[
                _("Row {row} (“{text}”) is left out.", row=candidate.row, text=text),
                small[" ", candidate.reason] if candidate.reason else None,
            ],
            put_back if candidate.pupil else None,
        ]

    lines: list[Node] = [
        line(at, each) for at, each in enumerate(draft.candidates) if not each.is_in
    ]
    if hidden := draft.sheet.hidden_rows:
        said = ngettext(
            "{count} row is hidden in the sheet, and is left out.",
            "{count} rows are hidden in the sheet, and are left out.",
            hidden,
        )
        lines.insert(0, li[said])
    return ul("#left-out.left-out", tabindex="0")[lines] if lines else None


def columns(draft: Draft, set_role: Callable[[int, Role], None], flip: Callable[[], None]) -> Node:
    def roles(column: int) -> Node:
        label = _("Column {number}: {text}", number=column + 1, text=_text([tops[column]]))
        return choices(label, _ROLES, draft.layout.get(column, Role.SKIP), set_role, column)

    rows = [*([draft.headings] if draft.headings else []), *draft.body]
    tops = {at: cell for row in reversed(rows) for at, cell in row.cells.items()}
    is_every_cell = draft.layout == EVERY_CELL
    shown = [at for n, at in enumerate(sorted(tops)) if n < _COLUMNS_SHOWN or at in draft.layout]
    unused = len(tops.keys() - draft.layout.keys())
    summary: Words = ngettext(
        "{count} column is not used. Choose the columns",
        "{count} columns are not used. Choose the columns",
        unused,
    )
    return fold(
        "columns",
        summary if unused else _("Read wrongly? Choose the columns"),
        switch(_("Every cell is a pupil"), is_every_cell, act(flip)),
        None if is_every_cell else map(roles, shown),
    )


def pupils(draft: Draft, answer: Answer) -> Node:
    candidates = enumerate(draft.candidates)
    rows = [_row(at, each.pupil, answer) for at, each in candidates if each.pupil and each.is_in]
    headings = (_ROLES[Role.NAME], _ROLES[Role.TEAM], span(".unseen")[_IS_PUPIL[Verdict.LEFT_OUT]])
    return data_table(_("Pupils read"), headings, rows, "pupil-table") if rows else None


@piece
def _row(at: int, pupil: Pupil, answer: Answer) -> Node:
    label = _("Leave out {name}", name=pupil.name)
    return tr(data_pupil=pupil.name)[
        th(scope="row", translate="no")[pupil.name],
        td(translate="no")[pupil.team],
        td[icon_button("close", label, act(answer, at, Verdict.LEFT_OUT))],
    ]


def _text(cells: Sequence[str]) -> str:
    text = ", ".join(cells)
    return text if len(text) <= 30 else text[:29] + "…"
