"""Setting an assignment: a topic, a level and a count, or puzzles picked one by one."""

import htpy as h
from htpy import Node

from swapsolve.classroom.assignments.assignment import Assignment
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.places import board_link
from swapsolve.classroom.assignments.short_code import MOST_PUZZLES, Pick
from swapsolve.classroom.assignments.task import Subject
from swapsolve.core.refusal import Refusal
from swapsolve.web.classroom.assignments.picker import Picker
from swapsolve.web.classroom.assignments.pictures import puzzle_card
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, switch
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import counted

_PAGE = 8


class Setter(Picker):
    title = "Set an assignment"
    parent = "#/teachers"

    def open(self) -> None:
        self.markbook = Markbook(self.profile, self.app.device.today())
        self.used_codes = set(self.markbook.shelf.ids())
        self.by_hand = False
        #: Picked by hand. They stay picked through changes of topic and game.
        self.picked: list[Pick] = []
        self.on_pick_game(Subject.SHAPES)

    @property
    def chosen(self) -> tuple[Pick, ...]:
        return tuple(self.picked) if self.by_hand else self.dealt

    def view(self) -> Node:
        return h.div(".setter")[
            h.section(".panel.stack")[
                self.topic_controls(),
                None if self.by_hand else self.count_control(),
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
        return self.others_button()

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

    def on_pick_set(self, name: str) -> None:
        self.first = 0
        super().on_pick_set(name)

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
        entry = self.markbook.entry(assignment.code)
        if entry.hand_ins:
            earlier = counted(len(entry.hand_ins), "hand-in")
            self.app.notify(f"This code was set on {entry.day} too, and has {earlier} already.")
        self.app.go(board_link(assignment.code))


def _dealt(picks: tuple[Pick, ...]) -> Node:
    return h.div(".puzzle-cards")[
        [h.div(".puzzle-card")[puzzle_card(number, pick)] for number, pick in enumerate(picks, 1)]
    ]
