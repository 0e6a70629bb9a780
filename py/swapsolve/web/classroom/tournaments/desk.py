"""Running a tournament: who is here, each round's scores, and the standings."""

from dataclasses import replace

from htpy import Node, div, form, h2, p, section

from swapsolve.classroom.rosters.pupils import LONGEST_NAME, teams_of
from swapsolve.classroom.tournaments import standings
from swapsolve.classroom.tournaments.attendance import unseated, with_absent, with_present
from swapsolve.classroom.tournaments.event import Tournament, read_score
from swapsolve.classroom.tournaments.pairing import with_next_round
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.classroom.downloads import download_csv
from swapsolve.web.classroom.tournaments import views
from swapsolve.web.classroom.tournaments.kept import TournamentScreen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices, field, fold, link_button, submit_button

_TABS = {"tables": "Tables", "standings": "Standings", "register": "Who is here"}


class Desk(TournamentScreen):
    parent = "#/class/tournaments"

    def open(self) -> None:
        super().open()
        self.tab = "tables"
        #: An earlier round that is being looked at, counted from 0.
        self.earlier: int | None = None
        self.mistyped: dict[str, str] = {}
        self.newcomer_team = ""
        #: The tournament before and after the last pupil was marked here or away.
        self._last_mark: tuple[Tournament, Tournament] | None = None

    def toolbar(self) -> Node:
        link = link_to("class/projector", name=self.id)
        return link_button("Projector", link, picture="board") if self.tournament.rounds else None

    def view(self) -> Node:
        if not self.tournament.rounds:
            return self._register()
        draw = {"tables": self._tables, "standings": self._standings, "register": self._register}
        return div(".stack")[
            div(".class-tabs")[choices("Show", _TABS, self.tab, "show")], draw[self.tab]()
        ]

    def _register(self) -> Node:
        tournament = self.tournament
        teams = {team: team for team in teams_of(tournament.pupils)}
        return section("#register.panel.stack")[
            div(".cluster.heading-row")[
                h2[f"{len(tournament.present)} of {len(tournament.pupils)} are here"],
                None if tournament.rounds else self._draw_button(),
            ],
            p(".soft")["Tap anyone who is away. Tap again when they come, and they get a seat."],
            views.register(tournament),
            fold(
                "newcomer",
                "Add someone who is not on the list",
                choices("Team", {"": "None", **teams}, self.newcomer_team, "pick_team")
                if teams
                else None,
                form(".cluster.field-and-button", act("add_newcomer"))[
                    field("Name", "newcomer", self.fields, maxlength=LONGEST_NAME),
                    submit_button("Add", kind="plain", picture="plus"),
                ],
            ),
        ]

    def _draw_button(self) -> Node:
        label = f"Draw round {len(self.tournament.rounds) + 1}"
        is_due = all(table.points for table in self.tournament.latest)
        return button(
            label, act("draw_round"), kind="primary" if is_due else "plain", picture="shuffle"
        )

    def _tables(self) -> Node:
        tournament = self.tournament
        latest = len(tournament.rounds) - 1
        number = latest if self.earlier is None else min(self.earlier, latest)
        rounds = {at: str(at + 1) for at in range(latest + 1)}
        waiting = ", ".join(tournament.pupils[pupil].name for pupil in unseated(tournament))
        can_take_back = number == latest and all(table.is_blank for table in tournament.latest)
        return section("#tables.panel.stack")[
            div(".cluster.heading-row")[h2[f"Round {number + 1}"], self._draw_button()],
            p(".soft")["Type each score. The highest at a table gets 6 points, then 4, then 2."],
            views.score_cards(tournament, number, self.mistyped),
            p[f"Waiting for the next round: {waiting}."] if waiting and number == latest else None,
            div(".cluster.heading-row")[
                choices("Round", rounds, number, "show_round") if latest else None,
                button("Take back this round", act("take_back"), kind="quiet", picture="undo")
                if can_take_back
                else None,
            ],
        ]

    def _standings(self) -> Node:
        def panel(title: str, table: Node, action: str) -> Node:
            export = button("CSV", act(action), picture="download", aria_label=f"{title} as CSV")
            return section(".panel.stack")[div(".cluster.heading-row")[h2[title], export], table]

        pupils = standings.pupil_standings(self.tournament)
        teams = standings.team_standings(self.tournament)
        return div("#standings.columns")[
            panel("Pupils", views.pupil_table(pupils), "export_pupils"),
            panel("Teams", views.team_table(teams), "export_teams") if teams else None,
        ]

    def on_show(self, tab: str) -> None:
        self.tab = tab
        self.shown()

    def on_show_round(self, number: str) -> None:
        self.earlier = int(number)

    def on_draw_round(self) -> None:
        self.change(lambda tournament: with_next_round(tournament, self.random))
        self.tab, self.earlier, self.mistyped = "tables", None, {}
        self.say(f"Round {len(self.tournament.rounds)} is drawn.")

    def on_take_back(self) -> None:
        def without_latest(tournament: Tournament) -> Tournament:
            if not all(table.is_blank for table in tournament.latest):
                raise Refusal("This round has scores now. Clear them first.")
            return replace(tournament, rounds=tournament.rounds[:-1])

        self.change(without_latest)

    def on_score(self, number: str, pupil: str, text: str) -> None:
        name = views.score_field(int(number), int(pupil))
        self.mistyped.pop(name, None)
        try:
            score = read_score(text)
        except Refusal:
            score, self.mistyped[name] = None, text
        self.change(lambda tournament: tournament.with_score(int(number), int(pupil), score))

    def on_flip_here(self, pupil: str) -> None:
        self._mark(int(pupil), is_here=int(pupil) in self.tournament.absent)

    def on_pick_team(self, team: str = "") -> None:
        self.newcomer_team = team

    def on_add_newcomer(self) -> None:
        name = self.fields.get("newcomer", "")
        self.change(lambda tournament: tournament.with_newcomer(name, self.newcomer_team))
        self.fields["newcomer"] = ""
        self._mark(len(self.tournament.pupils) - 1, is_here=True)

    def _mark(self, pupil: int, *, is_here: bool) -> None:
        def marked(now: Tournament) -> Tournament:
            # A second tap, with nothing changed since, puts the tables back as they were.
            earlier, later = self._last_mark or (now, now)
            is_untouched = (later.rounds, later.absent) == (now.rounds, now.absent)
            if is_untouched and earlier.absent ^ later.absent == {pupil}:
                return replace(now, rounds=earlier.rounds, absent=earlier.absent)
            return (with_present if is_here else with_absent)(now, pupil)

        before = self.tournament
        self.change(marked)
        self._last_mark = before, self.tournament
        if moves := _who_moves(before, self.tournament):
            self.app.notify(moves)

    def on_export_pupils(self) -> None:
        download_csv(self.app, f"{self.name} pupils", standings.pupils_csv(self.tournament))

    def on_export_teams(self) -> None:
        download_csv(self.app, f"{self.name} teams", standings.teams_csv(self.tournament))


def _who_moves(before: Tournament, after: Tournament) -> str:
    """What to tell the room after someone has come or gone."""

    def places(tournament: Tournament) -> dict[int, str]:
        tables = enumerate(tournament.latest, 1)
        seated = {seat: f"goes to table {at}" for at, table in tables for seat in table.seats}
        return seated | dict.fromkeys(unseated(tournament), "waits for the next round")

    old = places(before)
    moved = ((pupil, place) for pupil, place in places(after).items() if old.get(pupil) != place)
    return " ".join(f"{after.pupils[pupil].name} {place}." for pupil, place in moved)
