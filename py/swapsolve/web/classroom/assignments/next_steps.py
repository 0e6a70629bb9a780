"""What to teach next: each common mistake, what it means, and its follow-up in one tap."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, h3, li, p, span, ul

from swapsolve.classroom.assignments.follow_up import CommonMistake, follow_up
from swapsolve.classroom.assignments.links import board_link
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.mistakes import MISTAKES
from swapsolve.classroom.assignments.short_code import Pick, read_code
from swapsolve.core.messages import Words, _, ngettext, series
from swapsolve.web.classroom.assignments.games import load_game
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

_MOST_MISTAKES, _MOST_NAMES = 5, 8


class NextSteps:
    def __init__(self, screen: Screen, markbook: Markbook, list_id: str) -> None:
        self._screen, self._markbook, self._list_id = screen, markbook, list_id

    def mistakes(self, found: Sequence[CommonMistake]) -> Node:
        def row(one: CommonMistake) -> Node:
            name, meaning, _practice = MISTAKES[one.kind]
            return self.row(name, meaning, one.pupils, one.practice)

        return ul(".rows.next-steps")[list(map(row, found[:_MOST_MISTAKES]))]

    def row(self, title: Words, meaning: Words, pupils: Sequence[str], practice: Pick) -> Node:
        more = ["…"] if len(pupils) > _MOST_NAMES else []
        names = span(translate="no")[series([*pupils[:_MOST_NAMES], *more])]
        who = ngettext(
            "{count} pupil: {names}", "{count} pupils: {names}", len(pupils), names=names
        )
        tap = act(self.set_follow_up, *practice)
        return li[
            div[h3[title], meaning and p[meaning], p(".soft")[who]],
            div(".no-print")[button(_("Set follow-up"), tap, picture="board")],
        ]

    def set_follow_up(self, bank: int, place: int) -> None:
        practice = Pick(bank, place)
        load_game(self._screen, practice.game, partial(self._set, practice))

    def _set(self, practice: Pick) -> None:
        already_set = {pick for entry in self._markbook.entries() for pick in read_code(entry.code)}
        code = follow_up(practice, already_set, self._screen.random).code
        self._markbook.set_assignment(code, self._list_id or None)
        self._screen.app.go(board_link(code))
