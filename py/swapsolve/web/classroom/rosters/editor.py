"""Pasting or loading a class list, and checking what was read before it is saved."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from htpy import Node, div, form, h2, p, section

from swapsolve.classroom.rosters.columns import EVERY_CELL, Role
from swapsolve.classroom.rosters.pupils import CLASS_LISTS, Pupil
from swapsolve.classroom.rosters.reading import Draft, Verdict, editable_text
from swapsolve.classroom.spreadsheets.delimited import read_delimited
from swapsolve.classroom.spreadsheets.files import File, is_workbook, open_file
from swapsolve.classroom.spreadsheets.grid import Sheet
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.storage.names import LONGEST_NAME, clean_name, unused_name
from swapsolve.web.classroom.rosters import preview
from swapsolve.web.classroom.rosters.listing import size_of
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Upload, act, on_typing
from swapsolve.web.ui.controls import button, choices, field, file_button, submit_button

_FILE_TYPES = ".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
_LINES_OF_A_COVER = 4
_EXAMPLE = _("Ada Lovelace, Red\nAlan Turing, Blue\nEmmy Noether, Red")
_NO_NAMES = _("No names were found. Put one pupil on each line.")


class Source(NamedTuple):
    """Where the names on the screen come from."""

    #: With a file, these are its pupils, so that typing adds to them.
    text: str = ""
    #: The last that could be made, so that the teacher's answers outlast text that is half typed.
    draft: Draft = Draft(Sheet(()))
    problem: Words = ""
    file: File | None = None
    #: The tab or code page in use. None until the teacher has picked a code page.
    sheet: str | None = ""
    #: For a file that is not Unicode, the pupils that each code page gives.
    readings: tuple[tuple[str, tuple[Pupil, ...]], ...] = ()

    @property
    def is_read(self) -> bool:
        return not self.problem and self.sheet is not None

    @property
    def as_typed(self) -> Draft:
        return Draft.settled(read_delimited(self.text)) if self.file else self.draft


class ListEditor(Screen):
    title = _("Class list")
    parent = "#/class/lists"
    source: Source

    def open(self) -> None:
        self.shelf = self.profile.shelf(CLASS_LISTS)
        self.saved = self.shelf.find(self.route.get("name"))
        if self.route.get("name") and not self.saved:
            raise Refusal(_("That class list is not on this device."))
        if self.saved:
            self.fields["name"], text = self.saved.name, editable_text(self.saved.value)
            self._show(Source(text, Draft.settled(read_delimited(text))))
        else:
            self.fields["name"] = unused_name(str(_("My class")), self.shelf.by_name())
            self._show(Source())
        self.is_restored = self.form.keep(f"class-list:{self.saved.id if self.saved else ''}")
        if self.is_restored:
            self._restore()

    def view(self) -> Node:
        note = _("One on each line, with a team after a comma. Or paste cells from a spreadsheet.")
        box = partial(field, note=note, rows=6, placeholder=_EXAMPLE)
        return div(".columns")[
            section(".panel.stack")[
                div(".cluster.heading-row")[
                    p(".soft")[_("You have not saved this yet.")],
                    button(_("Throw it away"), act(self.discard), kind="quiet", picture="erase"),
                ]
                if self.is_restored
                else None,
                box(_("Pupils"), "names", self.fields, on_typing(self.paste)),
                file_button(_("Load a CSV or Excel file"), self.load_file, _FILE_TYPES),
            ],
            section("#reading.panel.stack", tabindex="-1")[self._sheets(), self._reading()],
        ]

    def _sheets(self) -> Node:
        file, sheet = self.source.file, self.source.sheet
        if self.source.readings:
            return preview.code_pages(dict(self.source.readings), sheet, self.pick_sheet)
        if file and file.is_unicode and len(file.sheets) > 1:
            tabs = {name: preview.as_written(name) for name in file.sheets}
            return choices(_("Which sheet has the class?"), tabs, sheet, self.pick_sheet)
        return None

    def _reading(self) -> Node:
        source, draft = self.source, self.source.draft
        if self.waiting("xlsx"):
            return p(".soft", role="status")[_("Opening the workbook…")]
        if not source.is_read:
            return p(".problem", role="alert")[source.problem] if source.problem else None
        if not (draft.sheet.rows or source.file):
            return p(".soft")[_("The names show here, for you to check before saving.")]
        name = field(_("Class name"), "name", self.fields, maxlength=LONGEST_NAME)
        return [
            h2[size_of(draft.pupils)] if draft.pupils else p(".problem", role="alert")[_NO_NAMES],
            preview.questions(draft, self.pick_layout, self.answer),
            preview.left_out(draft, self.answer),
            form(".cluster.field-and-button", act(self.save))[
                name, submit_button(_("Save list"), picture="check")
            ]
            if draft.pupils
            else None,
            preview.columns(draft, self.set_role, self.flip_every_cell),
            preview.pupils(draft, self.answer),
        ]

    # The names.

    def paste(self, text: str) -> None:
        draft = self.source.as_typed
        try:
            self._show(Source(text, draft.with_sheet(read_delimited(text))))
        except Refusal as refusal:
            self._show(Source(text, draft, refusal.reason))

    def load_file(self, uploads: list[Upload]) -> None:
        content = uploads[0].content
        if is_workbook(content):
            self.load("xlsx", then=partial(self._open_file, content))
        else:
            self._open_file(content)

    def _open_file(self, content: bytes) -> None:
        before, file = self.source, open_file(content)
        readings: dict[tuple[Pupil, ...], str] = {}
        refusals = []
        for name, read in file.sheets.items():
            try:
                draft = Draft(read())
                readings.setdefault(draft.pupils, name)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            # A few lines with no heading may be a cover sheet, so the search goes on past them.
            if file.is_unicode and len(draft.pupils) > (1 if draft.headings else _LINES_OF_A_COVER):
                readings = {draft.pupils: name}
                break
        named = {name: pupils for pupils, name in readings.items() if pupils}
        if not named:
            raise refusals[0] if refusals else Refusal(_("No names were found in that file."))
        if len(named) > 1 and not file.is_unicode:
            self._show(Source(before.text, file=file, sheet=None, readings=(*named.items(),)))
        else:
            self.source = Source(file=file)
            self.pick_sheet(max(named, key=lambda name: len(named[name])))
        self.app.focus("reading")
        if before.text.strip():
            undo = _("Undo"), partial(self._show, before)
            self.app.notify(_("The file takes the place of the names that were here."), offer=undo)

    def pick_sheet(self, name: str) -> None:
        if self.source.file:
            draft = Draft(self.source.file.sheets[name]())
            self._show(self.source._replace(draft=draft, sheet=name, problem=""))

    # What the teacher says of them.

    def pick_layout(self, option: int) -> None:
        if doubt := self.source.draft.doubt:
            self._correct(replace(self.source.draft, chosen=[*doubt[1].values()][option]))

    def set_role(self, column: int, role: Role) -> None:
        self._correct(self.source.draft.with_role(column, role))

    def flip_every_cell(self) -> None:
        draft = self.source.draft
        is_on = draft.layout == EVERY_CELL
        self._correct(replace(draft, chosen={0: Role.NAME} if is_on else EVERY_CELL))

    def answer(self, candidate: int, verdict: Verdict) -> None:
        draft = self.source.draft
        self._correct(draft.with_answer(draft.candidates[candidate].key, verdict))

    def _correct(self, draft: Draft) -> None:
        # A correction that gives too many pupils is refused here, while it can still be changed.
        self.app.announce(size_of(draft.pupils))
        self._show(self.source._replace(draft=draft))

    def _show(self, source: Source) -> None:
        try:
            pupils = source.draft.pupils
        except Refusal as refusal:
            pupils, source = (), source._replace(problem=source.problem or refusal.reason)
        if source.file and source.sheet is not None:
            source = source._replace(text=editable_text(pupils))
        self.source, draft = source, source.as_typed
        # The form keeps its fields, and so these too, over Back and a reload.
        layout = None if draft.chosen is None else [*draft.chosen.items()]
        base = self.saved and (self.saved.seen, editable_text(self.saved.value))
        said = layout, [*draft.answers.items()], draft.is_settled, base
        self.fields.update(names=source.text, said=json.dumps(said))

    def _restore(self) -> None:
        layout, answers, is_settled, base = json.loads(self.fields["said"])
        text = self.fields["names"]
        # The list may have been changed elsewhere since the editing began.
        if self.saved and is_settled:
            text = _with_changes(text, base[1], editable_text(self.saved.value))
        elif self.saved:
            self.saved = self.saved._replace(seen=base[0])
        draft = Draft(
            Sheet(()),
            None if layout is None else {at: Role(role) for at, role in layout},
            {(tuple(cells), nth): Verdict(verdict) for (cells, nth), verdict in answers},
            is_settled,
        )
        with suppress(Refusal):
            draft = replace(draft, sheet=read_delimited(text))
        self.source = Source(draft=draft)
        self.paste(text)

    # Saving.

    def discard(self) -> None:
        source, name, saved = self.source, self.fields["name"], self.saved

        def undo() -> None:
            self.fields["name"], self.saved = name, saved
            self._show(source)

        self.form.done()
        self.open()
        self.app.notify(_("Thrown away."), offer=(_("Undo"), undo))

    def save(self) -> None:
        name = clean_name(self.fields["name"])
        is_renamed = not self.saved or name.casefold() != self.saved.name.casefold()
        namesakes = [kept for kept in self.shelf.all() if kept.name.casefold() == name.casefold()]
        if is_renamed and namesakes:
            taken = _("There is a list called {name} already.", name=namesakes[0].name)
            offer = _("Replace its pupils"), partial(self._store, name, namesakes[0].id)
            self.app.notify(taken, tone="problem", offer=None if self.saved else offer)
        else:
            self._store(name)

    def _store(self, name: str, in_place_of: str = "") -> None:
        pupils = self.source.draft.pupils if self.source.is_read else ()
        if not pupils:
            raise Refusal(_NO_NAMES)
        old = self.shelf.get(in_place_of) if in_place_of else self.saved
        with self.app.documents.together():
            kept = (
                self.shelf.update(old, pupils, name=name) if old else self.shelf.add(name, pupils)
            )
        self.form.done()
        self.app.confirm_saved(_("Saved {name}.", name=name))
        self.app.go(self._way_back(kept.id))

    def _way_back(self, list_id: str) -> str:
        """To the tournament or the results that the list was wanted for."""
        if self.route.get("for") == "tournament":
            return link_to("class/tournaments", list=list_id)
        code = self.route.get("code")
        return link_to("class/results", code=code) if code else self.parent


def _with_changes(text: str, before: str, after: str) -> str:
    """Take out the lines that went between two versions of a list, and add those that came."""
    if before == after:
        return text
    lines, old, new = (each.splitlines() for each in (text, before, after))
    kept = [line for line in lines if line in new or line not in old]
    return "\n".join([*kept, *(line for line in new if line not in old + lines), ""])
