"""Choosing a run of puzzles by game, topic, level and count, for an assignment or a worksheet."""

from collections.abc import Callable, Collection
from functools import partial

from htpy import Node, p

from swapsolve.classroom.assignments.assignment import Assignment, shuffled_runs, topics_of
from swapsolve.classroom.assignments.short_code import MOST_PUZZLES, GameId, Pick, write_code
from swapsolve.core.messages import _, pgettext
from swapsolve.play.titles import GAME_NAMES
from swapsolve.web.classroom.assignments.games import load_game
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, stepper


class Picker:
    """Begin with `begin` or `resume`. The puzzles are then in `dealt`."""

    def __init__(
        self,
        screen: Screen,
        changed: Callable[[], None] = lambda: None,
        used_codes: Collection[str] = (),
    ) -> None:
        self._screen = screen
        self._changed = changed
        #: Codes that a deal avoids while it can.
        self._used_codes = used_codes
        self._count = 5
        self.dealt: tuple[Pick, ...] = ()

    @property
    def on_offer(self) -> tuple[Pick, ...]:
        return self._topic.sets[self._set_number].picks

    def begin(self, game: GameId = GameId.SHAPES) -> None:
        self.game, self._topic, self._set_number = game, topics_of(game)[0], 0
        self.deal()

    def resume(self, assignment: Assignment) -> bool:
        """Set the controls as they stood for these puzzles. False if they were picked by hand."""
        first, count = assignment.picks[0], len(assignment.picks)
        for topic in topics_of(first.game):
            for number, puzzles in enumerate(topic.sets):
                offered = puzzles.picks
                run = offered[offered.index(first) :][:count] if first in offered else ()
                if run == assignment.picks:
                    self.game, self._topic, self._set_number = first.game, topic, number
                    self.dealt, self._count = run, count
                    return True
        return False

    def topic_controls(self) -> Node:
        topics = topics_of(self.game)
        titles = {number: topic.title for number, topic in enumerate(topics)}
        sets = {number: puzzles.label for number, puzzles in enumerate(self._topic.sets)}
        return [
            choices(
                _("Game"), {game: GAME_NAMES[game] for game in GameId}, self.game, self.pick_game
            ),
            choices(_("Topic"), titles, topics.index(self._topic), self.pick_topic),
            p(".soft")[self._topic.idea],
            choices(self._topic.divided_by, sets, self._set_number, self.pick_set),
        ]

    def count_control(self) -> Node:
        counts = range(1, min(MOST_PUZZLES, len(self.on_offer)) + 1)
        return stepper(_("Puzzles"), len(self.dealt), counts, self.pick_count)

    def others_button(self) -> Node:
        label, has_others = pgettext("puzzles", "Others"), len(self.on_offer) > len(self.dealt)
        return button(
            label, act(self.deal, repeat=True), picture="shuffle", disabled=not has_others
        )

    def pick_game(self, game: GameId) -> None:
        load_game(self._screen, game, partial(self.begin, game))

    def pick_topic(self, number: int) -> None:
        was, self._topic = self._topic, topics_of(self.game)[number]
        self.pick_set(self._set_number if was.divided_by == self._topic.divided_by else 0)

    def pick_set(self, number: int) -> None:
        self._set_number = number
        self.deal()

    def pick_count(self, count: int) -> None:
        self._count, offered = count, self.on_offer
        # The puzzles that the teacher has already looked at stay.
        first = min(offered.index(self.dealt[0]), len(offered) - count)
        self.dealt = offered[first : first + count]
        self._changed()

    def deal(self) -> None:
        runs = shuffled_runs(self.on_offer, self._count, self._screen.random)
        others = [run for run in runs if run != self.dealt] or runs
        unused = (run for run in others if write_code(run) not in self._used_codes)
        self.dealt = next(unused, others[0])
        self._changed()
