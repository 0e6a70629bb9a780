"""What the room sees: a large clock, beside the tables or the standings."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from htpy import Node, div, p
from markupsafe import Markup

from swapsolve.classroom.tournaments.clock import MINUTES, Clock
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.classroom.tournaments.standings import pupil_standings, team_standings
from swapsolve.core.route import link_to
from swapsolve.web.classroom.tournaments import views
from swapsolve.web.classroom.tournaments.kept import TournamentScreen
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, icon_button, menu_item, stepper
from swapsolve.web.ui.wording import clock_text

_VIEWS = {"tables": "Tables", "standings": "Standings", "clock": "Clock"}
_LEADERS_SHOWN = 10
_LAST_MINUTE = 60
#: A timer may fire a little early.
_MOMENT = 0.02


class Projector(TournamentScreen):
    layout = "table"
    keys = (
        Key(" ", "Start or pause the clock", "flip_clock"),
        Key("f", "Full screen", "fullscreen"),
    )

    def open(self) -> None:
        super().open()
        self.parent = link_to("class/tournament", name=self.id)
        self.beside = self.route.get("show") if self.route.get("show") in _VIEWS else "tables"
        self._was_running = False
        self._tick()

    def toolbar(self) -> Node:
        return icon_button("fullscreen", "Full screen", act("fullscreen"))

    def menu(self) -> Node:
        return [
            menu_item("Reset the clock", act("reset_clock"), "restart"),
            menu_item("Length of a round", act("show_length"), "clock"),
        ]

    def view(self) -> Node:
        now, clock = self.app.device.now(), self.tournament.clock
        seconds = math.ceil(clock.left(now))
        label, picture = ("Pause", "pause") if clock.is_running(now) else ("Start", "play")
        if not seconds:
            label, picture = "Reset", "restart"
        return div(f"#projector.projector.shows-{self.beside}")[
            div(".projector-clock")[
                p(".projector-round")[
                    f"Round {max(len(self.tournament.rounds), 1)}" if seconds else "Time is up"
                ],
                p(
                    "#clock",
                    role="timer",
                    class_=["big-clock", {"is-low": seconds <= _LAST_MINUTE}],
                )[clock_text(seconds)],
                div(".cluster.centred")[
                    button(label, act("flip_clock"), kind="primary", picture=picture, id="run"),
                    button("1 minute", act("add_minute", repeat=True), picture="plus"),
                ],
                div(".class-tabs")[choices("Show", _VIEWS, self.beside, "show")],
            ],
            _beside(self.tournament, self.beside),
        ]

    def on_show(self, beside: str) -> None:
        self.beside = beside
        self.app.set_link(link_to("class/projector", name=self.id, show=beside))

    def on_flip_clock(self) -> None:
        def flipped(clock: Clock, now: float) -> Clock:
            if clock.is_running(now):
                return clock.paused(now)
            return clock.started(now) if clock.left(now) else clock.reset()

        self._set_clock(flipped)

    def on_add_minute(self) -> None:
        self._set_clock(Clock.with_extra_minute)

    def on_reset_clock(self) -> None:
        before = self.tournament.clock
        self._set_clock(lambda clock, _: clock.reset())
        self.app.notify("Reset.", offer=("Undo", lambda: self._set_clock(lambda *_: before)))

    def on_show_length(self) -> None:
        self.app.open_dialog(
            "Length of a round",
            lambda: stepper("Minutes", self.tournament.clock.minutes, MINUTES, "set_length"),
        )

    def on_set_length(self, minutes: str) -> None:
        self._set_clock(lambda clock, _: replace(clock, minutes=int(minutes)))

    def _set_clock(self, step: Callable[[Clock, float], Clock]) -> None:
        now = self.app.device.now()
        self.change(lambda tournament: replace(tournament, clock=step(tournament.clock, now)))
        self._was_running = False
        self._tick()

    def _tick(self) -> None:
        """Wake as each second turns, and pick up scores that were typed in another window."""
        self.shown()
        now, clock = self.app.device.now(), self.tournament.clock
        if self._was_running and not clock.left(now):
            self.sound("win")
            self.say("Time is up.")
        self._was_running = clock.is_running(now)
        self.after(clock.left(now) % 1 + _MOMENT if self._was_running else 1, self._tick)


@lru_cache(maxsize=1)
def _beside(tournament: Tournament, shown: str) -> Node:
    if shown == "clock":
        return None
    if shown == "tables":
        content = views.seating_plan(tournament)
    else:
        teams = team_standings(tournament)[:_LEADERS_SHOWN]
        content = div(".projector-leaders")[
            views.pupil_table(pupil_standings(tournament)[:_LEADERS_SHOWN]),
            views.team_table(teams) if teams else None,
        ]
    crowd = {"is-busy": len(tournament.latest) > 12, "is-packed": len(tournament.latest) > 20}
    region = {"tabindex": "0", "role": "region", "aria-label": _VIEWS[shown]}
    return Markup(div(region, class_=["projector-side", crowd])[content])
