"""Setting an assignment: a topic, a level and a count, or puzzles picked one by one."""

import htpy as h
from htpy import Node

from swapsolve.progress.classroom.assignments.assignment import (
    Assignment,
    some_of,
    topics_of,
)
from swapsolve.progress.classroom.assignments.markbook import Markbook
from swapsolve.progress.classroom.assignments.short_code import MOST_PUZZLES, Pick
from swapsolve.progress.classroom.assignments.task import Subject
from swapsolve.refusal import Refusal
from swapsolve.web.classroom.assignments.pictures import puzzle_card
from swapsolve.web.classroom.assignments.places import board_link
from swapsolve.web.screen import Screen
from swapsolve.web.ui.controls import act, button, choices, icon_button, stepper, switch
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import counted

_USUAL_COUNT = 5
_PAGE = 8


class Setter(Screen):
    title = "Set an assignment"
    parent = "#/teachers"

    def open(self) -> None:
        self.markbook = Markbook(self.profile, self.app.device.today())
        self.used_codes = {entry.code for entry in self.markbook.entries().values()}
        self.count = _USUAL_COUNT
        self.by_hand = False
        #: Picked by hand. They stay picked through changes of topic and game.
        self.picked: list[Pick] = []
        self.on_pick_game(Subject.SHAPES)

    @property
    def on_offer(self) -> tuple[Pick, ...]:
        return self.topic.sets[self.set_name]

    @property
    def chosen(self) -> tuple[Pick, ...]:
        return tuple(self.picked) if self.by_hand else self.dealt

    def view(self) -> Node:
        topics = {at: topic.title for at, topic in enumerate(self.topics)}
        sets = {name: name for name in self.topic.sets}
        counts = range(1, min(MOST_PUZZLES, len(self.on_offer)) + 1)
        return h.div(".setter")[
            h.section(".panel.stack")[
                choices("Game", {game: game for game in Subject}, self.game, "pick_game"),
                choices("Topic", topics, self.topics.index(self.topic), "pick_topic"),
                h.p(".soft")[self.topic.idea],
                choices(self.topic.divided_by, sets, self.set_name, "pick_set"),
                None if self.by_hand else stepper("Puzzles", len(self.dealt), counts, "pick_count"),
                switch("Pick them myself", self.by_hand, act("flip_by_hand")),
            ],
            h.section("#puzzles.panel.stack")[
                h.div(".cluster.heading-row")[
                    h.h2[counted(len(self.chosen), "puzzle")],
                    h.div(".cluster")[
                        self._second_button(),
                        button("Get the code", act("set"), kind="primary", picture="board"),
                    ],
                ],
                self._shelf() if self.by_hand else _dealt(self.dealt),
            ],
        ]

    def _second_button(self) -> Node:
        if self.by_hand:
            return button("Clear", act("clear"), kind="quiet", disabled=not self.picked)
        has_others = len(self.on_offer) > len(self.dealt)
        return button(
            "Others", act("deal", repeat=True), picture="shuffle", disabled=not has_others
        )

    def _shelf(self) -> Node:
        def card(pick: Pick) -> Node:
            is_picked = pick in self.picked
            badge = self.picked.index(pick) + 1 if is_picked else icon("plus")
            state = {"type": "button", "aria-pressed": str(is_picked).lower()}
            return h.button(".puzzle-card", state, act("flip_pick", *pick))[
                puzzle_card(badge, pick)
            ]

        def turn(picture: str, label: str, first: int) -> Node:
            is_there = 0 <= first < len(self.on_offer)
            return icon_button(
                picture, label, act("turn", first, repeat=True), disabled=not is_there
            )

        page = self.on_offer[self.first : self.first + _PAGE]
        return [
            h.div(".puzzle-cards", data_arrows=True)[map(card, page)],
            h.div(".cluster.centred")[
                turn("back", "Earlier puzzles", self.first - _PAGE),
                f"{self.first + 1} to {self.first + len(page)} of {len(self.on_offer)}",
                turn("next", "More puzzles", self.first + _PAGE),
            ],
        ]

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
        self.set_name, self.first = name, 0
        self.on_deal()

    def on_pick_count(self, count: str) -> None:
        self.count = int(count)
        # The puzzles that the teacher has already looked at stay.
        first = min(self.on_offer.index(self.dealt[0]), len(self.on_offer) - self.count)
        self.dealt: tuple[Pick, ...] = self.on_offer[first : first + self.count]

    def on_deal(self) -> None:
        self.dealt = some_of(self.on_offer, self.count, self.random, self.used_codes)

    def on_flip_by_hand(self) -> None:
        self.by_hand = not self.by_hand

    def on_turn(self, first: str) -> None:
        self.first = int(first)

    def on_flip_pick(self, bank: str, place: str) -> None:
        pick = Pick(int(bank), int(place))
        if pick in self.picked:
            self.picked.remove(pick)
        elif len(self.picked) == MOST_PUZZLES:
            raise Refusal(f"An assignment has {MOST_PUZZLES} puzzles at most.")
        else:
            self.picked.append(pick)
        self.app.announce(f"{counted(len(self.picked), 'puzzle')} picked.")

    def on_clear(self) -> None:
        self.picked = []

    def on_set(self) -> None:
        if not self.chosen:
            raise Refusal("Tap the puzzles that you want first.")
        assignment = Assignment.of(self.chosen)
        self.markbook.add(assignment)
        self.app.go(board_link(assignment.code))


def _dealt(picks: tuple[Pick, ...]) -> Node:
    return h.div(".puzzle-cards")[
        [h.div(".puzzle-card")[puzzle_card(number, pick)] for number, pick in enumerate(picks, 1)]
    ]
