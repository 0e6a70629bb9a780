"""A worksheet is an assignment on paper, so its code is all that the link needs.

A pupil has that code too. So the key is only for whoever set the assignment or made the worksheet.
"""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from htpy import Node, div, p, section, span
from markupsafe import Markup

from swapsolve.classroom.assignments.assignment import Assignment, read_assignment, task_at
from swapsolve.classroom.assignments.markbook import was_set_here
from swapsolve.classroom.assignments.short_code import Choice
from swapsolve.core.messages import Words, _, pgettext
from swapsolve.storage.profile import Setting
from swapsolve.web.classroom.assignments.games import puzzle_picture
from swapsolve.web.classroom.assignments.picker import Picker
from swapsolve.web.packs import pack_holding
from swapsolve.web.paper.printout import Option, Printout, sheet, sheet_heading
from swapsolve.web.paper.worksheet.blocks import Block, Paper, paged
from swapsolve.web.ui.controls import fold, link_button

KEY = Option(
    "key",
    _("Answer key"),
    {"yes": pgettext("answer key", "With"), "no": pgettext("answer key", "Without")},
)
#: The codes of the worksheets that this player has made and printed.
PRINTED = Setting("paper.worksheets", list[object]())


def paper_of(pick: Choice) -> Paper:
    """A game is imported only when it is needed, as Balance is in a pack."""
    found: Paper = import_module(f"{__package__}.{pick.game}").PAPER
    return found


class Worksheet(Printout):
    title = _("Worksheet")
    options: Sequence[Option] = (KEY,)
    #: The sheets of the key, once they have been drawn.
    _key: list[Node]
    #: The language that the sheets are drawn in.
    _language: str

    def open(self) -> None:
        super().open()
        self.form.keep("worksheet")
        self.picker = Picker(self, self._picked)
        self._solved: dict[Choice, object] = {}
        if "code" not in self.route:
            self.picker.begin()
            return
        assignment = read_assignment(self.route.get("code"))
        made = (self.fields.get("made"), *self.profile.setting(PRINTED))
        if assignment.code in made or was_set_here(self.profile, assignment.code):
            self.picker.resume(assignment)
        else:
            self.options = ()
        self._set(assignment)

    def _picked(self) -> None:
        self.load(pack_holding(f"{__package__}.{self.picker.game}") or "", self._take_picks)

    def _take_picks(self) -> None:
        self._set(Assignment.of(self.picker.dealt))
        self.fields["made"] = self.assignment.code
        self.choose("code", self.assignment.code)

    def choose(self, name: str, value: str) -> None:
        super().choose(name, value)
        self._solve_next()

    def print(self) -> None:
        printed = self.profile.setting(PRINTED)
        if KEY in self.options and self.assignment.code not in printed:
            self.profile.set_setting(PRINTED, [*printed, self.assignment.code])
        super().print()

    def content_panel(self) -> Node:
        picker = self.picker
        if picker.dealt:
            how_many = div(".cluster.heading-row")[picker.count_control(), picker.others_button()]
            controls: Node = [picker.topic_controls(), how_many]
            if "code" in self.route:
                controls = fold("puzzles", _("Change the puzzles"), controls)
        else:
            elsewhere = _("Only the player who set these puzzles gets their answer key.")
            controls = [
                p[_("These puzzles were picked one by one.") if self.options else elsewhere],
                div(".cluster")[link_button(_("Make another worksheet"), "#/print/worksheet")],
            ]
        return section(".print-content.panel.stack.no-print")[controls]

    def still_to_do(self) -> Words:
        left = len(self._unsolved())
        return _("Solving: {number} to go", number=left) if left else ""

    def sheets(self) -> list[Node]:
        if self._language != self.app.language.shown:
            self._draw_questions()
        if not self._has_key or self._unsolved():
            return self._questions
        self._key = self._key or self._key_sheets()
        return self._questions + self._key

    @property
    def _has_key(self) -> bool:
        return KEY in self.options and self.choice(KEY) == "yes"

    def _set(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._draw_questions()
        self._solve_next()

    def _draw_questions(self) -> None:
        assignment, self._language = self.assignment, self.app.language.shown
        blocks = [
            paper_of(pick).question(number, task_at(pick), puzzle_picture(pick), assignment.tasks)
            for number, pick in enumerate(assignment.picks, 1)
        ]
        heading = sheet_heading(assignment.games, _("Name"), _("Date"))
        self._questions = self._sheets_of(blocks, "worksheet", heading)
        self._key = []

    def _key_sheets(self) -> list[Node]:
        blocks = [
            block
            for number, pick in enumerate(self.assignment.picks, 1)
            for block in paper_of(pick).answer(number, task_at(pick), self._solved.get(pick))
        ]
        return self._sheets_of(blocks, "answer-key", sheet_heading(KEY.label))

    def _sheets_of(self, blocks: list[Block], kind: str, heading: Node) -> list[Node]:
        pages, assignment = paged(blocks), self.assignment

        def caption(number: int) -> Words:
            return _(
                "{title} · Class code {code} · Page {number} of {pages}",
                title=assignment.title,
                code=span(translate="no")[assignment.label],
                number=number,
                pages=len(pages),
            )

        # Drawn once, as they are shown many times.
        return [Markup(sheet(kind, caption(at), heading, page)) for at, page in enumerate(pages, 1)]

    def _unsolved(self) -> list[Choice]:
        """The puzzles that the key is waiting for."""
        picks = self.assignment.picks if self._has_key else ()
        return [pick for pick in picks if paper_of(pick).solve and pick not in self._solved]

    def _solve_next(self) -> None:
        """One at a time, so that a change of mind wastes one search at most."""
        for pick in self._unsolved()[:1]:
            if (solve := paper_of(pick).solve) and not self.waiting():
                self.ask(solve, task_at(pick), then=partial(self._keep, pick))

    def _keep(self, pick: Choice, solved: object) -> None:
        self._solved[pick] = solved
        self._solve_next()
        if not self.waiting():
            self.app.announce(_("Ready to print."))
