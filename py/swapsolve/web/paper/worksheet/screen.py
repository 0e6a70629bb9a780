"""A worksheet is an assignment on paper, so its code is all that the link needs."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, p, section

from swapsolve.classroom.assignments.assignment import Assignment, read_assignment
from swapsolve.classroom.assignments.games.equations import EquationTask
from swapsolve.classroom.assignments.games.shapes import ShapeTask, any_is_doubtful
from swapsolve.classroom.assignments.task import Task
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.web.classroom.assignments.games import puzzle_picture
from swapsolve.web.classroom.assignments.picker import Picker
from swapsolve.web.paper.printout import Option, Printout, sheet, sheet_heading
from swapsolve.web.paper.worksheet import equations, shapes
from swapsolve.web.paper.worksheet.blocks import Block, paged
from swapsolve.web.paper.worksheet.jobs import Solved, solve_for_key
from swapsolve.web.ui.controls import fold, link_button

KEY = Option("key", "Answer key", {"yes": "With", "no": "Without"})


class Worksheet(Printout):
    title = "Worksheet"

    def options(self) -> Sequence[Option]:
        return (KEY,)

    def open(self) -> None:
        super().open()
        self.solved: dict[Puzzle, Solved] = {}
        self.picker = Picker(self, self._take_picks)
        if "code" in self.route:
            assignment = read_assignment(self.route.get("code"))
            self.is_by_hand = not self.picker.resume(assignment)
            self._set(assignment)
            self._solve_next()
        else:
            self.is_by_hand = False
            self.picker.begin()

    def _take_picks(self) -> None:
        self._set(Assignment.of(self.picker.dealt))
        self.on_choose("code", self.assignment.code)

    def on_choose(self, name: str, value: str) -> None:
        super().on_choose(name, value)
        self._solve_next()

    def content_panel(self) -> Node:
        if self.is_by_hand:
            controls: Node = [
                p["These puzzles were picked one by one."],
                div(".cluster")[link_button("Choose others", "#/print/worksheet")],
            ]
        else:
            how_many = div(".cluster.heading-row")[
                self.picker.count_control(), self.picker.others_button()
            ]
            controls = [self.picker.topic_controls(), how_many]
            if "code" in self.route:
                controls = fold("puzzles", "Change the puzzles", controls)
        return section(".print-content.panel.stack.no-print")[controls]

    def still_to_do(self) -> str:
        left = len(self._unsolved())
        return f"Solving: {left} to go" if left else ""

    def sheets(self) -> list[Node]:
        has_key = self.choice(KEY) == "yes" and not self._unsolved()
        return self.question_sheets + (self._key_sheets() if has_key else [])

    def _set(self, assignment: Assignment) -> None:
        self.assignment = assignment
        tasks = assignment.tasks
        is_doubtful = any_is_doubtful(tasks)
        blocks = [
            _question(number, task, puzzle_picture(pick), is_doubtful)
            for number, (pick, task) in enumerate(zip(assignment.picks, tasks, strict=True), 1)
        ]
        heading = sheet_heading(str(assignment.games), "Name", "Date")
        self.question_sheets = self._sheets_of(blocks, "worksheet", heading)

    def _key_sheets(self) -> list[Node]:
        blocks: list[Block] = []
        for number, task in enumerate(self.assignment.tasks, 1):
            if isinstance(task, ShapeTask):
                blocks += shapes.answer(number, task.puzzle, self.solved[task.puzzle], task.letters)
            elif isinstance(task, EquationTask):
                blocks.append(equations.answer(number, task.puzzle))
        return self._sheets_of(blocks, "answer-key", sheet_heading("Answer key"))

    def _sheets_of(self, blocks: list[Block], kind: str, heading: Node) -> list[Node]:
        pages = paged(blocks)
        caption = f"{self.assignment.title} · Class code {self.assignment.label}"
        return [
            sheet(kind, f"{caption} · Page {number} of {len(pages)}", heading, page)
            for number, page in enumerate(pages, 1)
        ]

    def _unsolved(self) -> list[Puzzle]:
        """The puzzles that the key is waiting for."""
        tasks = self.assignment.tasks if self.choice(KEY) == "yes" else ()
        puzzles = (task.puzzle for task in tasks if isinstance(task, ShapeTask))
        return [puzzle for puzzle in puzzles if puzzle not in self.solved]

    def _solve_next(self) -> None:
        """One at a time, so that a change of mind wastes one search at most."""
        unsolved = self._unsolved()
        if unsolved and not self.waiting():
            self.ask(solve_for_key, unsolved[0], then=partial(self._keep, unsolved[0]))

    def _keep(self, puzzle: Puzzle, solved: Solved) -> None:
        self.solved[puzzle] = solved
        self._solve_next()
        if not self.waiting():
            self.app.announce("Ready to print.")


def _question(number: int, task: Task, picture: Node, is_doubtful: bool) -> Block:
    if isinstance(task, ShapeTask):
        return shapes.question(number, task.puzzle, picture, is_doubtful)
    if isinstance(task, EquationTask):
        return equations.question(number, task.puzzle, picture)
    raise Refusal(_("Balance has no worksheets yet."))
