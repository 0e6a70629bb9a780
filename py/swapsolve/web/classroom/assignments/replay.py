"""A pupil's moves on one puzzle, step by step. It may be on a projector, so the name is hidden."""

from functools import partial

from htpy import Node, aside, div, p, span, strong

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.hand_in import read_hand_ins
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.marks import replay
from swapsolve.classroom.assignments.mistakes import MISTAKES
from swapsolve.classroom.assignments.report import Line
from swapsolve.classroom.assignments.work import Attempt
from swapsolve.core.messages import _, series
from swapsolve.core.refusal import Refusal
from swapsolve.web.classroom.assignments.games import pictures_of
from swapsolve.web.classroom.assignments.signs import whole_story
from swapsolve.web.play.replay import replay_controls
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button


class PupilReplay(Screen):
    layout = "table"

    def open(self) -> None:
        self.assignment = assignment = read_assignment(self.route.get("code"))
        self.parent = links.results_link(assignment.code)
        numbers = {str(at + 1): at for at in range(len(assignment.picks))}
        if self.route.get("puzzle") not in numbers:
            raise Refusal(_("This assignment has no such puzzle. The link may be cut off."))
        self.number = number = numbers[self.route.get("puzzle")]
        self.title = _("Puzzle {number} of {puzzles}", number=number + 1, puzzles=len(numbers))
        self.task, self.game = assignment.tasks[number], assignment.picks[number].game
        markbook = Markbook(self.profile, self.app.today())
        lines = markbook.report(markbook.entry(assignment.code)).lines
        # Not by name, or the class could tell whose turn it is.
        lines.sort(key=lambda line: line.id)
        self.lines = [line for line in lines if line.marks[number].has_moves]
        wanted = [line for line in self.lines if self.route.get("pupil") in ("", line.id)]
        if not wanted:
            raise Refusal(_("There are no such moves here. The work may have been taken out."))
        self._watch(wanted[0])
        self.keys = (
            Key("ArrowLeft", _("Step back"), partial(self.step, -1)),
            Key("ArrowRight", _("Next"), partial(self.step, 1)),
        )

    def _watch(self, line: Line) -> None:
        self.states = replay(self.task, _best_attempt(line, self.number))
        self.line, self.at, self.shows_name = line, 0, False

    def toolbar(self) -> Node:
        return icon_button("fullscreen", _("Full screen"), act(self.app.fullscreen))

    def view(self) -> Node:
        table, working = pictures_of(self.game).moment(self.task, self.states[: self.at + 1])
        last = len(self.states) - 1
        name = span(translate="no")[self.line.name] if self.shows_name else _("A pupil")
        return div("#watching.watching")[
            div(".watched-table", tabindex="0")[table],
            aside(".panel.watched-working", aria_label=_("Steps"), tabindex="0")[
                p[strong("#watched-name")[name]],
                working,
                self._story() if self.at == last else None,
                div(id=f"watched-{self.at}-end", data_in_view=True),
            ],
            replay_controls(
                self.at,
                last,
                self.step,
                button(
                    _("Hide the name") if self.shows_name else _("Show the name"),
                    act(self.flip_name),
                    kind="quiet",
                    picture="eye",
                ),
                len(self.lines) > 1
                and button(
                    _("Another pupil"), act(self.next_pupil), kind="quiet", picture="people"
                ),
            ),
        ]

    def _story(self) -> Node:
        """Held back until the end, so that a class can guess how it will go."""
        mark = self.line.marks[self.number]
        mistakes = series(MISTAKES[kind].name for kind, _times in mark.struggle.mistakes)
        return div("#watched-story.soft")[p[whole_story(self.game, mark)], mistakes and p[mistakes]]

    def step(self, by: int) -> None:
        self.at = max(0, min(self.at + by, len(self.states) - 1))
        self.app.announce(pictures_of(self.game).moment_words(self.task, self.states[self.at]))

    def flip_name(self) -> None:
        self.shows_name = not self.shows_name

    def next_pupil(self) -> None:
        self._watch(self.lines[(self.lines.index(self.line) + 1) % len(self.lines)])
        self.app.set_link(links.replay_link(self.assignment.code, self.line.id, self.number))


def _best_attempt(line: Line, number: int) -> Attempt:
    hand_in = max(line.hand_ins, key=lambda one: one.marks[number].merit)
    work = read_hand_ins(hand_in.text)[0]
    if isinstance(work, Refusal):
        raise work
    # Marks and moves are kept apart, so a damaged save could make them disagree.
    return work.attempts[number] if number < len(work.attempts) else Attempt()
