"""Running a tournament: each round's scores, the standings, and who is here."""

from enum import StrEnum

from htpy import Node, div, form, h2, h3, input, label, li, p, section, small, span, ul

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments import standings
from swapsolve.classroom.tournaments.attendance import unseated
from swapsolve.classroom.tournaments.event import NOT_A_SCORE, Table, read_score
from swapsolve.classroom.tournaments.pairing import with_next_round
from swapsolve.classroom.tournaments.record import Record
from swapsolve.core.messages import Words, _, listed, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.classroom.downloads import download_csv
from swapsolve.web.classroom.tournaments import views
from swapsolve.web.classroom.tournaments.register import WHO_IS_HERE, Register
from swapsolve.web.classroom.tournaments.stored import StoredTournament
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Attributes, act, on_typing
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import button, choices, link_button
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import signed


class Tab(StrEnum):
    TABLES = "tables"
    STANDINGS = "standings"
    REGISTER = "register"


_TABS = {Tab.TABLES: views.TABLES, Tab.STANDINGS: views.STANDINGS, Tab.REGISTER: WHO_IS_HERE}
#: A pupil, whether they are away, and any text in their box that is no score.
_Chair = tuple[Pupil, bool, str | None]


class TournamentDesk(Screen):
    parent = "#/class/tournaments"

    def open(self) -> None:
        self.stored = StoredTournament(self.app, self.route.get("name"))
        self.title = self.stored.name
        self.tab = Tab.TABLES
        #: An earlier round that is being looked at, counted from 0.
        self.earlier: int | None = None
        #: By round and pupil.
        self.mistyped: dict[tuple[int, int], str] = {}
        self._register = Register(self.app, self.stored, self.fields)
        self.form.keep(self.stored.id)

    def shown(self) -> None:
        self.stored.refresh()

    def toolbar(self) -> Node:
        link = link_to("class/projector", name=self.stored.id)
        has_begun = self.stored.tournament.rounds
        return link_button(_("Projector"), link, picture="board") if has_begun else None

    def view(self) -> Node:
        if not self.stored.tournament.rounds:
            return self._register.view(self._draw_button())
        tabs = {Tab.TABLES: self._tables, Tab.STANDINGS: self._standings}
        return div(".stack")[
            div(".class-tabs.no-print")[choices(views.SHOW, _TABS, self.tab, self.show)],
            tabs[self.tab]() if self.tab in tabs else self._register.view(None),
        ]

    def show(self, tab: Tab) -> None:
        self.tab = tab
        self.stored.refresh()

    # Rounds.

    def _draw_button(self) -> Node:
        tournament = self.stored.tournament
        return button(
            _("Draw round {round}", round=len(tournament.rounds) + 1),
            act(self.draw_round),
            kind="plain" if tournament.unfinished else "primary",
            picture="shuffle",
            id="draw",
        )

    def _tables(self) -> Node:
        tournament = self.stored.tournament
        latest = len(tournament.rounds) - 1
        number = latest if self.earlier is None else min(self.earlier, latest)
        tables, rounds = tournament.rounds[number], {at: str(at + 1) for at in range(latest + 1)}
        waiting = [tournament.pupils[pupil].name for pupil in unseated(tournament)]
        away = tournament.absent if number == latest else ()

        def chairs(table: Table) -> tuple[_Chair, ...]:
            return tuple(
                (tournament.pupils[seat], seat in away, self.mistyped.get((number, seat)))
                for seat in table.seats
            )

        take_back = act(self.take_back, number)
        return section("#tables.panel.stack")[
            h2(".print-only", translate="no")[self.stored.name],
            div(".cluster.heading-row")[
                h2[views.round_name(number + 1)], div(".no-print")[self._draw_button()]
            ],
            p(".soft.no-print")[
                _("Type each score. The highest at a table gets 6 points, then 4, then 2.")
            ],
            self._other_scores(number),
            div(".table-plan")[
                [self._card(number, at, table, chairs(table)) for at, table in enumerate(tables, 1)]
            ],
            p[_("Waiting for the next round: {names}.", names=listed(waiting))]
            if waiting and number == latest
            else None,
            div(".cluster.heading-row.no-print")[
                choices(pgettext("tournament", "Round"), rounds, number, self.show_round)
                if latest
                else None,
                button(_("Take back this round"), take_back, kind="quiet", picture="undo")
                if all(table.is_blank for table in tables)
                else None,
            ],
        ]

    def show_round(self, number: int) -> None:
        self.earlier = number

    def draw_round(self) -> None:
        self.stored.change(lambda tournament: with_next_round(tournament, self.random))
        self.tab, self.earlier, self.mistyped = Tab.TABLES, None, {}
        self.app.say(_("Round {round} is drawn.", round=len(self.stored.tournament.rounds)))

    def take_back(self, number: int) -> None:
        def without_it(record: Record, now: float) -> Record:
            rounds = record.tournament.rounds
            if number >= len(rounds) or not all(table.is_blank for table in rounds[number]):
                raise Refusal(_("This round has changed in another window. Look at it again."))
            return record.without_round(number, now)

        self.stored.change_record(without_it)
        self.earlier, self.mistyped = None, {}

    # Scores.

    @piece
    def _card(self, number: int, at: int, table: Table, chairs: tuple[_Chair, ...]) -> Node:
        def line(seat: int, score: int | None, chair: _Chair) -> Node:
            pupil, is_away, wrong = chair
            name, points = _box(number, seat), table.points.get(seat)
            box = input(
                on_typing(self.score, number, seat),
                id=name,
                name=name,
                value=wrong or ("" if score is None else str(score)),
                inputmode="numeric",
                dir="ltr",
                enterkeyhint="next",
                autocomplete="off",
                aria_label=_("{name}: score", name=pupil.name),
                aria_invalid="true" if wrong else None,
            )
            paid = points and _("{points} pts", points=signed(points))
            # A form of one box is submitted by Enter.
            return form(act(self.next_box, number, seat))[
                label(".chair")[
                    views.named(pupil),
                    small(".away")[_("Away now")] if is_away else None,
                    box,
                    span(".chair-points")[paid or None],
                ]
            ]

        return section(f"#table-{at}", class_=["table-card", {"is-done": table.is_finished}])[
            h3[views.table_name(at), icon("check") if table.is_finished else None],
            map(line, table.seats, table.scores, chairs),
            p(".problem")[NOT_A_SCORE] if any(wrong for *_who, wrong in chairs) else None,
        ]

    def score(self, number: int, pupil: int, text: str) -> None:
        self.mistyped.pop((number, pupil), None)
        try:
            score = read_score(text)
        except Refusal:
            score, self.mistyped[number, pupil] = None, text
        self.stored.change(lambda tournament: tournament.with_score(number, pupil, score))

    def next_box(self, number: int, pupil: int) -> None:
        """After the last, go to any that is still empty, and then to the next draw."""
        tables = self.stored.tournament.rounds[number]
        scores = {seat: score for table in tables for seat, score in zip(*table, strict=True)}
        later = [*scores][[*scores].index(pupil) + 1 :]
        ahead = later or [seat for seat, score in scores.items() if score is None]
        if (number, pupil) not in self.mistyped:
            self.app.focus(_box(number, ahead[0]) if ahead else "draw")

    def _other_scores(self, number: int) -> Node:
        """Where a backup or another window had a different score, the teacher picks one."""

        def line(pupil: int, score: int) -> Node:
            name = tournament.pupils[pupil].name
            use = button(_("Use {score}", score=score), act(self.settle, number, pupil, score))
            return li[
                span[_("Another copy gave {name} {score}.", name=name, score=score)],
                use if any(pupil in table.seats for table in tournament.rounds[number]) else None,
                button(_("Ignore it"), act(self.settle, number, pupil, None)),
            ]

        tournament, others = self.stored.tournament, self.stored.record.other_scores
        lines = [line(pupil, score) for pupil, each in others(number).items() for score in each]
        elsewhere = [
            str(at + 1) for at in range(len(tournament.rounds)) if at != number and others(at)
        ]
        if elsewhere:
            said = _("Other rounds with scores to check: {rounds}.", rounds=listed(elsewhere))
            lines.append(li[said])
        return ul("#other-scores.left-out.no-print")[lines] if lines else None

    def settle(self, number: int, pupil: int, score: int | None) -> None:
        if score is not None:
            self.score(number, pupil, str(score))
        self.stored.change_record(lambda record, now: record.settled(number, pupil, now))

    # Standings.

    def _standings(self) -> Node:
        def panel(title: Words, table: Node, label: Words, export: Attributes) -> Node:
            save = button("CSV", export, picture="download", aria_label=label, translate="no")
            heading = div(".cluster.heading-row")[h2[title], div(".no-print")[save]]
            return section(".panel.stack")[heading, table]

        tournament = self.stored.tournament
        pupils = views.pupil_table(standings.pupil_standings(tournament))
        teams = views.team_table(standings.team_standings(tournament))
        return div("#standings.stack")[
            h2(".print-only", translate="no")[self.stored.name],
            div(".cluster.heading-row")[
                views.progress(tournament),
                div(".no-print")[button(_("Print"), act(self.app.print), picture="print")],
            ],
            div(".columns")[
                panel(_("Pupils"), pupils, _("Pupils as CSV"), act(self.export_pupils)),
                teams and panel(_("Teams"), teams, _("Teams as CSV"), act(self.export_teams)),
            ],
        ]

    def export_pupils(self) -> None:
        title = _("{name} pupils", name=self.stored.name)
        download_csv(self.app, str(title), standings.pupils_csv(self.stored.tournament))

    def export_teams(self) -> None:
        title = _("{name} teams", name=self.stored.name)
        download_csv(self.app, str(title), standings.teams_csv(self.stored.tournament))


def _box(number: int, pupil: int) -> str:
    return f"score-{number}-{pupil}"
