"""Choosing a run of puzzles by game, topic, level and count, for an assignment or a worksheet."""

from collections.abc import Collection

from htpy import Node, p

from swapsolve.classroom.assignments.assignment import Assignment, some_of, topics_of
from swapsolve.classroom.assignments.short_code import MOST_PUZZLES, Pick
from swapsolve.classroom.assignments.task import Subject
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, stepper


class Picker(Screen):
    """Begin with `on_pick_game` or `resume_picking`. The puzzles are then in `dealt`."""

    count = 5
    dealt: tuple[Pick, ...] = ()
    #: Codes that a deal avoids while it can.
    used_codes: Collection[str] = ()

    @property
    def on_offer(self) -> tuple[Pick, ...]:
        return self.topic.sets[self.set_name]

    def take(self, picks: tuple[Pick, ...]) -> None:
        """Every change of the puzzles comes through here."""
        self.dealt = picks

    def resume_picking(self, assignment: Assignment) -> bool:
        """Set the controls as they stood for these puzzles. False if they were picked by hand."""
        picks = assignment.picks
        self.game = assignment.tasks[0].subject
        self.topics = topics_of(self.game)
        for topic in self.topics:
            for name, offered in topic.sets.items():
                if any(offered[at : at + len(picks)] == picks for at in range(len(offered))):
                    self.topic, self.set_name = topic, name
                    self.dealt, self.count = picks, len(picks)
                    return True
        return False

    def topic_controls(self) -> Node:
        topics = {at: topic.title for at, topic in enumerate(self.topics)}
        sets = {name: name for name in self.topic.sets}
        return [
            choices("Game", {game: game for game in Subject}, self.game, "pick_game"),
            choices("Topic", topics, self.topics.index(self.topic), "pick_topic"),
            p(".soft")[self.topic.idea],
            choices(self.topic.divided_by, sets, self.set_name, "pick_set"),
        ]

    def count_control(self) -> Node:
        counts = range(1, min(MOST_PUZZLES, len(self.on_offer)) + 1)
        return stepper("Puzzles", len(self.dealt), counts, "pick_count")

    def others_button(self) -> Node:
        has_others = len(self.on_offer) > len(self.dealt)
        return button(
            "Others", act("deal", repeat=True), picture="shuffle", disabled=not has_others
        )

    def on_pick_game(self, game: str) -> None:
        self.game = Subject(game)
        self.topics = topics_of(self.game)
        self.set_name = ""
        self.on_pick_topic("0")

    def on_pick_topic(self, number: str) -> None:
        self.topic = self.topics[int(number)]
        sets = self.topic.sets
        self.on_pick_set(self.set_name if self.set_name in sets else next(iter(sets)))

    def on_pick_set(self, name: str) -> None:
        self.set_name = name
        self.on_deal()

    def on_pick_count(self, count: str) -> None:
        self.count = int(count)
        # The puzzles that the teacher has already looked at stay.
        first = min(self.on_offer.index(self.dealt[0]), len(self.on_offer) - self.count)
        self.take(self.on_offer[first : first + self.count])

    def on_deal(self) -> None:
        self.take(
            some_of(self.on_offer, self.count, self.random, self.used_codes, other_than=self.dealt)
        )
