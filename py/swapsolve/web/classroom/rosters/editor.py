"""Pasting or loading a class list, and checking what was read before it is saved."""

from htpy import Node, div, form, h2, li, p, section, span, td, th, tr, ul

from swapsolve.classroom.rosters.edits import with_corrections, with_entry_back
from swapsolve.classroom.rosters.headings import Role
from swapsolve.classroom.rosters.pupils import CLASS_LISTS
from swapsolve.classroom.rosters.reading import (
    Draft,
    Reading,
    draft_of_text,
    drafts_of_file,
    editable_text,
)
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.storage.names import LONGEST_NAME, clean_name, unused_name
from swapsolve.web.classroom.rosters.shelf import size_of
from swapsolve.web.device import Upload
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import (
    choices,
    field,
    file_button,
    fold,
    icon_button,
    submit_button,
    switch,
)
from swapsolve.web.ui.tables import data_table

_ROLES = {
    Role.NAME: "Name",
    Role.FIRST: "First name",
    Role.LAST: "Last name",
    Role.TEAM: "Team",
    Role.SKIP: "Skip",
}
_FILE_TYPES = ".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
_EXAMPLE = "Ada Lovelace, Red\nAlan Turing, Blue\nEmmy Noether, Red"
_NOTES_SHOWN = 8
_COLUMNS_SHOWN = 20


class ListEditor(Screen):
    title = "Class list"
    parent = "#/class/lists"

    def open(self) -> None:
        self.shelf = self.profile.shelf(CLASS_LISTS)
        self.saved = self.shelf.find(self.route.get("name"))
        #: The sheets of a loaded file, and which of them is in use.
        self.sheets: dict[str, Draft] = {}
        self.sheet = ""
        self.draft: Draft | None = None
        #: The last draft that could be made. Its corrections outlast text that is half typed.
        self.corrected: Draft | None = None
        self.reading: Reading | None = None
        self.problem = ""
        if not self.route.get("name"):
            self.fields["name"] = unused_name("My class", self.shelf.by_name())
            return
        if self.saved is None:
            raise Refusal("There is no class list of that name on this device.")
        self.fields.update(name=self.saved.name, names=editable_text(self.saved.value))
        self.on_paste(self.fields["names"])

    def view(self) -> Node:
        note = "One on each line, with a team after a comma. Or paste cells from a spreadsheet."
        sheets = {name: name for name in self.sheets}
        return div(".columns")[
            section(".panel.stack")[
                field(
                    "Pupils",
                    "names",
                    self.fields,
                    act("paste"),
                    note=note,
                    rows=8,
                    placeholder=_EXAMPLE,
                ),
                file_button("Load a CSV or Excel file", "load", _FILE_TYPES),
                choices("Sheet", sheets, self.sheet, "pick_sheet") if len(sheets) > 1 else None,
                _columns(self.draft) if self.draft else None,
            ],
            section("#reading.panel.stack")[
                p(".problem", role="alert")[self.problem] if self.problem else None,
                self._preview(self.reading)
                if self.reading
                else p(".soft")["The names show here, for you to check before saving."],
            ],
        ]

    def _preview(self, reading: Reading) -> Node:
        more = len(reading.notes) - _NOTES_SHOWN
        notes = [*reading.notes[:_NOTES_SHOWN], *([f"And {more} more."] if more > 0 else [])]
        return [
            h2[size_of(tuple(reading.pupils.values()))],
            form(".cluster.field-and-button", act("save"))[
                field("Class", "name", self.fields, maxlength=LONGEST_NAME),
                submit_button("Save list", picture="check"),
            ],
            ul(".notes")[[li[note] for note in notes]] if notes else None,
            _pupil_table(reading),
        ]

    def on_paste(self, text: str) -> None:
        self.sheets, self.draft, self.reading, self.problem = {}, None, None, ""
        if not text.strip():
            self.corrected = None
            return
        try:
            draft = draft_of_text(text)
        except Refusal as refusal:
            self.problem = str(refusal)
        else:
            self._show(with_corrections(draft, self.corrected) if self.corrected else draft)

    def on_load(self, uploads: list[Upload]) -> None:
        text, sheets, sheet, draft = (
            self.fields.get("names", ""),
            self.sheets,
            self.sheet,
            self.draft,
        )

        def put_back() -> None:
            self.fields["names"], self.corrected = text, None
            self.on_paste(text)
            self.sheets, self.sheet = sheets, sheet
            if draft:
                self._show(draft)

        self.sheets = drafts_of_file(uploads[0].content)
        self.on_pick_sheet(next(iter(self.sheets)))
        if text.strip():
            self.app.notify("The file replaced the names that were here.", offer=("Undo", put_back))
        if self.reading:
            self.say(f"Read {size_of(tuple(self.reading.pupils.values()))}.")

    def on_pick_sheet(self, name: str) -> None:
        self.sheet = name
        self._show(self.sheets[name])

    def on_set_role(self, column: str, role: str) -> None:
        if self.draft:
            self._show(self.draft.with_role(int(column), Role(role)))

    def on_flip_headings(self) -> None:
        if self.draft:
            self._show(self.draft.with_headings_flipped())

    def on_flip_side_by_side(self) -> None:
        if self.draft:
            self._show(self.draft.with_side_by_side_flipped())

    def on_strike_out(self, row: str, column: str) -> None:
        before, sheets = self.draft, self.sheets
        entry = before.entries.get((int(row), int(column))) if before else None
        if not before or not entry:
            return
        pupil = self.reading.pupils.get((int(row), int(column))) if self.reading else None

        def undo() -> None:
            if sheets and not self.sheets and pupil:
                # The file has become text since, and that text never had this pupil.
                line = editable_text([pupil]).partition("\n")[2]
                self.fields["names"] = f"{self.fields['names'].rstrip()}\n{line}"
                self.on_paste(self.fields["names"])
            elif self.draft:
                self._show(with_entry_back(self.draft, entry))

        self._show(before.without(int(row), int(column)))
        self.app.notify("Left out.", offer=("Undo", undo))

    def on_save(self) -> None:
        name = clean_name(self.fields["name"])
        if not (self.saved and name == self.saved.name) and name in self.shelf.by_name():
            raise Refusal(f"There is a list called {name} already. Give this one another name.")
        if not self.reading:
            return
        pupils = tuple(self.reading.pupils.values())
        with self.app.documents.together():
            if self.saved:
                self.shelf.update(self.saved, pupils, name=name)
            else:
                self.shelf.add(name, pupils)
        self.app.confirm_saved(f"Saved {name}.")
        self.app.go(self._way_back(name))

    def _way_back(self, name: str) -> str:
        """To the tournament or the results that the list was wanted for."""
        if self.route.get("for") == "tournament":
            return link_to("class/tournaments", list=name)
        code = self.route.get("code")
        return link_to("class/results", code=code) if code else self.parent

    def _show(self, draft: Draft) -> None:
        self.draft, self.reading, self.problem = draft, None, ""
        self.corrected = draft
        try:
            self.reading = draft.read()
        except Refusal as refusal:
            self.problem = str(refusal)
        if self.sheets:
            # The box holds the file's pupils, so that typing there adds to them.
            self.sheets[self.sheet] = draft
            self.fields["names"] = editable_text(
                self.reading.pupils.values() if self.reading else ()
            )


def _columns(draft: Draft) -> Node:
    def roles(column: int, sample: str) -> Node:
        role = draft.layout.roles.get(column, Role.SKIP)
        return choices(f"Column {column + 1}: {sample[:30]}", _ROLES, role, "set_role", column)

    samples, side_by_side = draft.samples, draft.layout.side_by_side
    shown = [at for n, at in enumerate(samples) if n < _COLUMNS_SHOWN or at in draft.layout.roles]
    return fold(
        "columns",
        "Read wrongly? Choose the columns",
        switch("The top row is headings", draft.layout.has_headings, act("flip_headings")),
        switch("Every cell is a pupil", side_by_side, act("flip_side_by_side"))
        if side_by_side or len(samples) > 1
        else None,
        None if side_by_side else [roles(column, samples[column]) for column in shown],
    )


def _pupil_table(reading: Reading) -> Node:
    rows = [
        tr[
            th(scope="row")[pupil.name],
            td[pupil.team],
            td[icon_button("close", f"Leave out {pupil.name}", act("strike_out", *place))],
        ]
        for place, pupil in reading.pupils.items()
    ]
    headings = ("Name", "Team", span(".unseen")["Leave out"])
    return data_table("Pupils read", headings, rows, "pupil-table")
