"""What the room sees: a large clock, beside the tables or the standings."""

import math
from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, h3, li, p, section, ul

from swapsolve.classroom.tournaments.clock import MINUTES, Clock
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.classroom.tournaments.standings import pupil_standings, team_standings
from swapsolve.core.messages import _, pgettext
from swapsolve.core.route import link_to
from swapsolve.web.classroom.tournaments import views
from swapsolve.web.classroom.tournaments.stored import StoredTournament
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import button, choices, icon_button, menu_item, stepper
from swapsolve.web.ui.wording import clock_text

_VIEWS = {"tables": views.TABLES, "standings": views.STANDINGS, "clock": _("Clock")}
_LENGTH, _TIME_IS_UP = _("Length of a round"), pgettext("tournament", "Time is up")
_LEADERS_SHOWN = 10
_LAST_MINUTE = 60
#: A timer may fire a little early.
_MOMENT = 0.02
#: The most that a round can gain if the time of day is set back while this screen is closed.
_SECONDS_BETWEEN_SAVES = 10


class Projector(Screen):
    layout = "table"

    def open(self) -> None:
        self.stored = StoredTournament(self.app, self.route.get("name"))
        self.title = self.stored.name
        self.parent = link_to("class/tournament", name=self.stored.id)
        self.keys = (
            Key(" ", _("Start or pause the clock"), self.flip_clock),
            Key("f", _("Full screen"), self.app.fullscreen),
        )
        self.beside = self.route.get("show") if self.route.get("show") in _VIEWS else "tables"
        self._was_running = False
        #: The clock at the last tick, and how far the time of day was then ahead of steady time.
        self._last_tick: tuple[Clock | None, float] = (None, 0.0)
        self._tick()

    @property
    def _clock(self) -> Clock:
        return self.stored.tournament.clock

    def toolbar(self) -> Node:
        return icon_button("fullscreen", _("Full screen"), act(self.app.fullscreen))

    def menu(self) -> Node:
        return [
            menu_item(_("Reset the clock"), act(self.reset_clock), "restart"),
            menu_item(_LENGTH, act(self.show_length), "clock"),
        ]

    def view(self) -> Node:
        now, tournament = self.app.device.now(), self.stored.tournament
        seconds = math.ceil(self._clock.left(now))
        label, picture = pgettext("clock", "Start"), "play"
        if self._clock.is_running(now):
            label, picture = pgettext("clock", "Pause"), "pause"
        elif not seconds:
            label, picture = pgettext("clock", "Reset"), "restart"
        is_low = {"is-low": seconds <= _LAST_MINUTE}
        return div(f"#projector.projector.shows-{self.beside}")[
            div(".projector-clock")[
                p(".projector-round")[
                    views.round_name(max(len(tournament.rounds), 1)) if seconds else _TIME_IS_UP
                ],
                p("#clock", role="timer", class_=["big-clock", is_low])[clock_text(seconds)],
                div(".cluster.centred")[
                    button(label, act(self.flip_clock), kind="primary", picture=picture, id="run"),
                    button(_("1 minute"), act(self.add_minute, repeat=True), picture="plus"),
                ],
                div(".class-tabs")[choices(views.SHOW, _VIEWS, self.beside, self.show)],
            ],
            # Without the clock, so that the piece stays the same while that runs.
            None
            if self.beside == "clock"
            else _side(replace(tournament, clock=Clock()), self.beside),
        ]

    def show(self, beside: str) -> None:
        self.beside = beside
        self.app.set_link(link_to("class/projector", name=self.stored.id, show=beside))

    def flip_clock(self) -> None:
        def flipped(clock: Clock, now: float) -> Clock:
            if clock.is_running(now):
                return clock.paused(now)
            return clock.started(now) if clock.left(now) else clock.reset()

        self._set_clock(flipped)

    def add_minute(self) -> None:
        self._set_clock(Clock.with_extra_minute)

    def reset_clock(self) -> None:
        before = self._clock
        self._set_clock(lambda clock, _now: clock.reset())
        undo = _("Undo"), lambda: self._set_clock(lambda _clock, _now: before)
        self.app.notify(_("The clock is reset."), offer=undo)

    def show_length(self) -> None:
        self.app.open_dialog(
            _LENGTH,
            lambda: stepper(_("Minutes a round"), self._clock.minutes, MINUTES, self.set_length),
        )

    def set_length(self, minutes: int) -> None:
        self._set_clock(lambda clock, _now: replace(clock, minutes=minutes))

    def _set_clock(self, step: Callable[[Clock, float], Clock]) -> None:
        self._keep_time()
        self._save_clock(step(self._clock, self.app.device.now()))
        self._was_running = False
        self._tick()

    def _save_clock(self, clock: Clock) -> None:
        self.stored.change(lambda tournament: replace(tournament, clock=clock))

    def _tick(self) -> None:
        """Wake as each second turns, and pick up scores that were typed in another window."""
        self._keep_time()
        now, clock = self.app.device.now(), self._clock
        if self._was_running and not clock.left(now):
            self.app.sound("win")
            self.app.say(_TIME_IS_UP)
        self._was_running = clock.is_running(now)
        self.after(clock.left(now) % 1 + _MOMENT if self._was_running else 1, self._tick)

    def _keep_time(self) -> None:
        """Carry a running clock over a time of day that has been set back."""
        now, steady = self.app.device.now(), self.app.device.steady_now()
        is_kept, (last_clock, lead) = self.stored.refresh(), self._last_tick
        clock = self._clock
        if is_kept and clock.since is not None and clock.left(clock.since):
            # What the time of day would be, had nobody set it. Ahead of that, the device slept.
            unset = steady + lead if clock == last_clock else clock.since
            if unset > now + 1:
                self._save_clock(clock.carried_on(unset, now))
            elif now - clock.since >= _SECONDS_BETWEEN_SAVES or not clock.left(now):
                self._save_clock(clock.carried_on(now, now))
        self._last_tick = self._clock, now - steady


@piece
def _side(tournament: Tournament, shown: str) -> Node:
    def card(number: int, seats: tuple[int, ...]) -> Node:
        names = [tournament.pupils[seat].name for seat in seats if seat not in tournament.absent]
        return section(".table-card")[
            h3[views.table_name(number)],
            ul(".table-names", translate="no")[[li[name] for name in names]],
        ]

    tables = enumerate(tournament.latest, 1)
    crowd = {"is-busy": len(tournament.latest) > 12, "is-packed": len(tournament.latest) > 20}
    region: Attributes = {"tabindex": "0", "role": "region", "aria-label": _VIEWS[shown]}
    return div("#projector-side", region, class_=["projector-side", crowd])[
        div(".table-plan")[[card(number, table.seats) for number, table in tables]]
        if shown == "tables"
        else [
            views.progress(tournament),
            div(".projector-leaders")[
                views.pupil_table(pupil_standings(tournament)[:_LEADERS_SHOWN]),
                views.team_table(team_standings(tournament)[:_LEADERS_SHOWN]),
            ],
        ]
    ]
