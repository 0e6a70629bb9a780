"""Who plays: each seat's name, team and kind of player."""

from dataclasses import replace

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, pgettext
from swapsolve.equations.bots.levels import LEVELS, level_numbered
from swapsolve.equations.match.setup import FEWEST_SEATS, LONGEST_NAME, Seat
from swapsolve.web.equations.faces import seat_picture
from swapsolve.web.equations.new_match.form import Filling
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act, on_typing
from swapsolve.web.ui.controls import button, choices, field, icon_button, switch

_PLAYERS = {
    "person": pgettext("seat", "Person"),
    "team": pgettext("seat", "Team"),
    "computer": pgettext("seat", "Computer"),
}
TEAMS = _("Add up points in teams")


class Players:
    def __init__(self, filling: Filling, app: App) -> None:
        self.filling = filling
        self.app = app

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.filling.form.seats

    def flip_teams(self) -> None:
        self.filling.change(replace(self.filling.form, has_teams=not self.filling.form.has_teams))

    def add_seat(self) -> None:
        self._seat(len(self.seats), Seat())

    def remove_seat(self, index: int) -> None:
        self._seat(index)
        self.app.focus("add-seat")

    def choose_player(self, index: int, player: str) -> None:
        seat = self.seats[index]
        level = seat.level or LEVELS[0].number if player == "computer" else 0
        self._seat(index, seat._replace(level=level, shared=player == "team"))

    def choose_level(self, index: int, level: int) -> None:
        self._seat(index, self.seats[index]._replace(level=level))

    def type_name(self, index: int, name: str) -> None:
        self._seat(index, self.seats[index]._replace(name=name))

    def type_team(self, index: int, team: str) -> None:
        self._seat(index, self.seats[index]._replace(team=team))

    def _seat(self, index: int, *instead: Seat) -> None:
        seats = (*self.seats[:index], *instead, *self.seats[index + 1 :])
        self.filling.change(replace(self.filling.form, seats=seats))

    def view(self) -> Node:
        seats = self.seats
        is_full = len(seats) >= self.filling.setup.rules.most_players
        add, note = act(self.add_seat), _("Players with the same team name score together.")
        return [
            h.ul(".seating")[[self._player(*numbered) for numbered in enumerate(seats)]],
            button(_("Add a player"), add, picture="plus", id="add-seat", disabled=is_full),
            switch(TEAMS, self.filling.form.has_teams, act(self.flip_teams), note=note)
            if self.filling.form.has_teams or len(seats) > FEWEST_SEATS
            else None,
        ]

    def _player(self, index: int, seat: Seat) -> Node:
        number, called = index + 1, self.filling.setup.name(index)
        typed = {f"name-{index}": seat.name, f"team-{index}": seat.team}
        name = field(
            _("Seat {number}: name", number=number),
            f"name-{index}",
            typed,
            on_typing(self.type_name, index),
            maxlength=LONGEST_NAME,
            placeholder=None if seat.name else called,
        )
        team = field(
            _("Seat {number}: team", number=number),
            f"team-{index}",
            typed,
            on_typing(self.type_team, index),
            maxlength=LONGEST_NAME,
            placeholder=_("No team"),
        )
        leave = icon_button("close", _("Remove {name}", name=called), act(self.remove_seat, index))
        player = "computer" if seat.is_computer else "team" if seat.shared else "person"
        who = _("Seat {number}: who plays", number=number)
        return h.li(f"#player-{index}.sitter")[
            h.div(".sitter-name")[
                seat_picture(seat),
                name,
                team if self.filling.form.has_teams else None,
                leave if len(self.seats) > FEWEST_SEATS else None,
            ],
            choices(who, _PLAYERS, player, self.choose_player, index),
            self._levels(index, seat) if seat.is_computer else None,
        ]

    def _levels(self, index: int, seat: Seat) -> Node:
        label = _("Seat {number}: level", number=index + 1)
        levels: dict[int, Node] = {
            one.number: [seat_picture(Seat(level=one.number)), one.name] for one in LEVELS
        }
        return h.div(".sitter-levels")[
            choices(label, levels, seat.level, self.choose_level, index),
            h.p(".soft")[level_numbered(seat.level).blurb],
        ]
