"""Setting an assignment: a topic, a level and a count, or puzzles picked one by one."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.assignment import make_own, read_assignment
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import (
    MOST_PUZZLES,
    Choice,
    GameId,
    Own,
    Pick,
    write_code,
)
from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.web.classroom.assignments.class_choice import class_choice
from swapsolve.web.classroom.assignments.games import puzzle_card
from swapsolve.web.classroom.assignments.picker import Picker
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field, fold, icon_button, submit_button, switch
from swapsolve.web.ui.icons import icon

_PAGE = 8
_TOO_MANY = _("An assignment has {most} puzzles at most.", most=MOST_PUZZLES)


class Setter(Screen):
    title = _("Set an assignment")
    parent = "#/teachers"

    def open(self) -> None:
        self.markbook = Markbook(self.profile, self.app.today())
        self.classes = self.markbook.class_names()
        self.fields |= {"picked": "", "list": "", "equations": ""}
        self.form.keep("assignment")
        self.fields["list"] = self.route.get("list") or self.fields["list"]
        #: Picked by hand. They stay picked through changes of topic, game and screen.
        self.picked: Sequence[Choice] = ()
        if code := self.fields["picked"]:
            self.picked = read_assignment(code).picks
        self.by_hand = bool(self.picked) or "own" in self.route
        self.first = 0
        self.picker = Picker(self, partial(self.turn, 0), set(self.markbook.shelf.ids()))
        game = GameId(self.route.get("own")) if self.route.get("own") in list(GameId) else None
        self.picker.begin(game or GameId.SHAPES)
        if game:
            self.ask(make_own, game, dict(self.route.query), then=self._add_from_link)

    @property
    def chosen(self) -> Sequence[Choice]:
        return self.picked if self.by_hand else self.picker.dealt

    def view(self) -> Node:
        count = ngettext("{count} puzzle", "{count} puzzles", len(self.chosen))
        clear = button(
            pgettext("verb", "Clear"), act(self.clear), kind="quiet", disabled=not self.picked
        )
        get_code = button(
            _("Get the code"),
            act(self.get_code),
            kind="primary",
            picture="board",
            disabled=self.waiting(),
            id="get-code",
        )
        return h.div(".setter")[
            h.section(".panel.stack")[
                self.picker.topic_controls(),
                None if self.by_hand else self.picker.count_control(),
                switch(_("Pick them myself"), self.by_hand, act(self.flip_by_hand)),
                self._own_equations() if self.picker.game is GameId.BALANCE else None,
                class_choice(self.classes, self.fields["list"], self.pick_list),
            ],
            h.section("#puzzles.panel.stack")[
                h.div(".cluster.heading-row")[
                    h.h2[count],
                    h.div(".cluster")[
                        clear if self.by_hand else self.picker.others_button(), get_code
                    ],
                ],
                h.p(role="status")[_("Solving your puzzle…")] if self.waiting() else None,
                self._shelf() if self.by_hand else _dealt(self.picker.dealt),
            ],
        ]

    def _own_equations(self) -> Node:
        box = field(_("One on each line"), "equations", self.fields, rows=4, dir="ltr")
        add = submit_button(_("Add these"), kind="plain", picture="plus")
        return fold(
            "own", _("Your own equations"), h.form(".stack", act(self.add_equations))[box, add]
        )

    def _shelf(self) -> Node:
        def card(pick: Choice, number: int = 0) -> Node:
            is_picked = pick in self.picked
            badge = self.picked.index(pick) + 1 if is_picked else icon("plus")
            state = {"type": "button", "aria-pressed": str(is_picked).lower()}
            tap = act(self.flip_pick, *pick) if isinstance(pick, Pick) else act(self.drop, number)
            return h.button(".puzzle-card", state, tap)[puzzle_card(badge, pick)]

        offered, first = self.picker.on_offer, self.first
        own = [card(pick, at) for at, pick in enumerate(self.picked) if isinstance(pick, Own)]
        page = offered[first : first + _PAGE]
        back, on = (act(self.turn, first + by, repeat=True) for by in (-_PAGE, _PAGE))
        return [
            own
            and [
                h.div("#own-puzzles.puzzle-cards")[own],
                h.p(".soft")[_("Add more from any table’s menu, or from the puzzles below.")],
            ],
            h.div(".puzzle-cards", data_arrows=True)[map(card, page)],
            h.div(".cluster.centred")[
                icon_button("back", _("Earlier puzzles"), back, disabled=not first),
                _(
                    "{first} to {last} of {all}",
                    first=first + 1,
                    last=first + len(page),
                    all=len(offered),
                ),
                icon_button("next", _("More puzzles"), on, disabled=first + _PAGE >= len(offered)),
            ],
        ]

    def flip_by_hand(self) -> None:
        self.by_hand = not self.by_hand

    def turn(self, first: int) -> None:
        self.first = first

    def pick_list(self, list_id: str) -> None:
        self.fields["list"] = list_id

    def flip_pick(self, bank: int, place: int) -> None:
        pick = Pick(bank, place)
        if pick in self.picked:
            self.drop(self.picked.index(pick))
        else:
            self._pick([*self.picked, pick])

    def drop(self, number: int) -> None:
        self._pick([pick for at, pick in enumerate(self.picked) if at != number])

    def clear(self) -> None:
        self._pick([])

    def add_equations(self) -> None:
        lines = [line.strip() for line in self.fields["equations"].splitlines()]
        if not 0 < sum(map(bool, lines)) <= MOST_PUZZLES:
            raise Refusal(_TOO_MANY if any(lines) else _("Type an equation first."))
        made = [_own_equation(number, line) for number, line in enumerate(lines, 1) if line]
        self._pick([*self.picked, *made])
        self.by_hand, self.fields["equations"] = True, ""

    def _add_from_link(self, own: Own) -> None:
        self.app.set_link(links.NEW)
        self.app.focus("get-code")
        self._pick([*self.picked, own])

    def _pick(self, picks: Sequence[Choice]) -> None:
        picks = list(dict.fromkeys(picks))
        if len(picks) > MOST_PUZZLES:
            raise Refusal(_TOO_MANY)
        self.fields["picked"] = write_code(picks) if picks else ""
        self.picked = picks
        self.app.announce(ngettext("{count} puzzle picked.", "{count} puzzles picked.", len(picks)))

    def get_code(self) -> None:
        if not self.chosen:
            raise Refusal(_("Tap the puzzles that you want first."))
        code, list_id = write_code(self.chosen), self.fields["list"]
        self.markbook.set_assignment(code, list_id if self.markbook.matcher(list_id) else None)
        entry = self.markbook.entry(code)
        if entry.size:
            self.app.notify(
                ngettext(
                    "This code was set on {day} too, and has {count} hand-in already.",
                    "This code was set on {day} too, and has {count} hand-ins already.",
                    entry.size,
                    day=entry.day,
                )
            )
        self.form.done()
        self.app.go(links.board_link(code))


def _own_equation(number: int, line: str) -> Own:
    try:
        return make_own(GameId.BALANCE, {"equation": line})
    except Refusal as refusal:
        reason = _("Line {number}: {problem}", number=number, problem=refusal.reason)
        raise Refusal(reason, refusal.kind) from None


def _dealt(picks: Sequence[Pick]) -> Node:
    return h.div(".puzzle-cards")[
        [h.div(".puzzle-card")[puzzle_card(number, pick)] for number, pick in enumerate(picks, 1)]
    ]
