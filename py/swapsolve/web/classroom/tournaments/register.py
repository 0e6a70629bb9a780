"""Who is here: marking pupils away or back, and adding one who is not on the list."""

from collections.abc import Iterator
from dataclasses import replace

from htpy import Node, div, form, h2, p, section, span
from htpy import button as plain_button

from swapsolve.classroom.rosters.pupils import LONGEST_NAME, Pupil, teams_of
from swapsolve.classroom.tournaments.attendance import (
    scores_at_stake,
    unseated,
    with_absent,
    with_present,
)
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.core.messages import Message, _, ngettext, sentences
from swapsolve.web.classroom.tournaments.stored import StoredTournament
from swapsolve.web.classroom.tournaments.views import named
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import button, choices, field, fold, submit_button
from swapsolve.web.ui.icons import icon

WHO_IS_HERE = _("Who is here")


class Register:
    def __init__(self, app: App, stored: StoredTournament, fields: dict[str, str]) -> None:
        self._app, self._stored, self._fields = app, stored, fields
        self._team = ""
        #: The tournament before and after the last pupil was marked here or away.
        self._last_mark: tuple[Tournament, Tournament] | None = None

    def view(self, main_button: Node) -> Node:
        tournament = self._stored.tournament
        teams = {team: span(translate="no")[team] for team in teams_of(tournament.pupils)}
        here = ngettext(
            "{count} of {all} is here",
            "{count} of {all} are here",
            len(tournament.present),
            all=len(tournament.pupils),
        )
        pupils = enumerate(tournament.pupils)
        return section("#register.panel.stack")[
            div(".cluster.heading-row")[h2[here], main_button],
            p(".soft")[_("Tap anyone who is away. Tap again when they come, and they get a seat.")],
            div(".register", role="group", aria_label=WHO_IS_HERE, data_arrows=True)[
                [self._name(at, pupil, at not in tournament.absent) for at, pupil in pupils]
            ],
            fold(
                "newcomer",
                _("Add someone who is not on the list"),
                choices(_("Their team"), {"": _("No team"), **teams}, self._team, self.pick_team)
                if teams
                else None,
                form(".cluster.field-and-button", act(self.add_newcomer))[
                    field(_("Their name"), "newcomer", self._fields, maxlength=LONGEST_NAME),
                    submit_button(_("Add"), kind="plain", picture="plus"),
                ],
            ),
        ]

    @piece
    def _name(self, at: int, pupil: Pupil, is_here: bool) -> Node:
        state = {"type": "button", "role": "switch", "aria-checked": str(is_here).lower()}
        return plain_button(f"#here-{at}.register-name", state, act(self.flip_here, at))[
            icon("check" if is_here else "close"), named(pupil)
        ]

    def pick_team(self, team: str) -> None:
        self._team = team

    def add_newcomer(self) -> None:
        name = self._fields.get("newcomer", "")
        self._stored.change(lambda tournament: tournament.with_newcomer(name, self._team))
        self._fields["newcomer"] = ""
        self.flip_here(len(self._stored.tournament.pupils) - 1)

    def flip_here(self, pupil: int) -> None:
        self._stored.refresh()
        now = self._stored.tournament
        earlier, later = self._last_mark or (now, now)
        is_untouched = (later.rounds, later.absent) == (now.rounds, now.absent)
        if is_untouched and earlier.absent ^ later.absent == {pupil}:
            # A second tap, with nothing changed since, puts the tables back as they were.
            self._mark(pupil, replace(now, rounds=earlier.rounds, absent=earlier.absent))
        elif pupil in now.absent:
            self._mark(pupil, with_present(now, pupil))
        elif scores_at_stake(now, pupil):
            title = _("Did {name} play this round?", name=now.pupils[pupil].name)
            self._app.open_dialog(title, lambda: self._played_or_not(pupil))
        else:
            self._mark(pupil, with_absent(now, pupil))

    def _played_or_not(self, pupil: int) -> Node:
        tournament = self._stored.tournament
        typed = (
            _("{name} has a score of {score}.", name=tournament.pupils[seat].name, score=score)
            for seat, score in scores_at_stake(tournament, pupil).items()
        )
        return div(".stack")[
            p[sentences(*typed)],
            button(_("Yes, the match counts"), act(self.mark_away, pupil, True), kind="primary"),
            button(_("No, drop the score and free the seat"), act(self.mark_away, pupil, False)),
        ]

    def mark_away(self, pupil: int, has_played: bool) -> None:
        self._app.close_dialog()
        self._stored.refresh()
        self._mark(pupil, with_absent(self._stored.tournament, pupil, has_played=has_played))

    def _mark(self, pupil: int, after: Tournament) -> None:
        before = self._stored.tournament
        self._stored.change(lambda _before: after)
        self._last_mark = before, after
        if news := sentences(*_news(before, after, pupil)):
            self._app.notify(news)


def _news(before: Tournament, after: Tournament, marked: int) -> Iterator[Message]:
    """What to tell the room after someone has come or gone."""

    def places(tournament: Tournament) -> dict[int, int | None]:
        seated = {seat: at for at, table in enumerate(tournament.latest, 1) for seat in table.seats}
        return dict.fromkeys(unseated(tournament)) | seated

    old = places(before)
    for pupil, table in places(after).items():
        name = after.pupils[pupil].name
        if pupil == marked and pupil in after.absent:
            yield _("This round’s match counts, and {name} is left out of the next.", name=name)
        elif old.get(pupil, 0) == table:
            continue
        elif table:
            yield _("{name} goes to table {table}.", name=name, table=table)
        else:
            yield _("{name} waits for the next round.", name=name)
