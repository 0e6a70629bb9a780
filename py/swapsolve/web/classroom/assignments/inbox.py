"""Taking in work. Each hand-in names its assignment, so any mixture can be pasted anywhere."""

from collections.abc import Iterable

from htpy import Node, div, form, li, ul

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.hand_in import (
    LONGEST_TEXT,
    MOST_AT_ONCE,
    read_hand_ins,
)
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.sheets.text import decoded
from swapsolve.core.refusal import Refusal
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Upload, act
from swapsolve.web.ui.controls import field, file_button, submit_button
from swapsolve.web.ui.wording import counted


class Inbox(Screen):
    def open(self) -> None:
        self.markbook = Markbook(self.profile, self.app.device.today())
        #: What could not be read of the last batch. It stays up, for the teacher to chase.
        self.problems: list[str] = []

    def taken_in(self, codes: list[str]) -> str | None:
        """Work has been added to these assignments. Gives anything more to tell the teacher."""

    def inbox_view(self) -> Node:
        note = "As many as you like. Other text among them does no harm."
        return form("#inbox.stack", act("add_codes"))[
            field("Paste pupils’ codes", "codes", self.fields, note=note, rows=2),
            div(".cluster")[
                submit_button("Add codes", picture="plus"),
                file_button("Load files", "add_files", ".txt,text/plain", multiple=True),
            ],
            div(role="alert")[ul(".notes")[[li[problem] for problem in self.problems]]]
            if self.problems
            else None,
        ]

    def on_add_codes(self) -> None:
        found = read_hand_ins(self.fields.get("codes", ""))
        self._take((f"Code {number}", each) for number, each in enumerate(found, 1))
        if not self.problems:
            self.fields["codes"] = ""

    def on_add_files(self, uploads: list[Upload]) -> None:
        if len(uploads) > MOST_AT_ONCE:
            raise Refusal(f"That is too many files. The most at once is {MOST_AT_ONCE}.")
        self._take((upload.name, each) for upload in uploads for each in _in_file(upload))

    def _take(self, found: Iterable[tuple[str, Work | Refusal]]) -> None:
        self.problems = []
        batches: dict[str, list[Work]] = {}
        for source, each in found:
            if isinstance(each, Work):
                batches.setdefault(each.code, []).append(each)
            else:
                self.problems.append(f"{source}: {each}")
        with self.app.documents.together():
            for code, works in list(batches.items()):
                try:
                    self.markbook.add(read_assignment(code), works)
                except Refusal as refusal:
                    self.problems.append(f"Work on {code}: {refusal}")
                    del batches[code]
        if batches:
            taken = counted(sum(map(len, batches.values())), "hand-in")
            more = self.taken_in(list(batches)) or ""
            self.app.confirm_saved(f"Took in {taken}. {more}".strip())


def _in_file(upload: Upload) -> list[Work | Refusal]:
    if len(upload.content) > LONGEST_TEXT:
        return [Refusal("That file is too large to be a hand-in.")]
    try:
        return read_hand_ins(decoded(upload.content))
    except Refusal as refusal:
        return [refusal]
