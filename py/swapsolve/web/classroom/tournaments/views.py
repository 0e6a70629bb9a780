"""Drawing a tournament's tables, register and standings."""

from collections.abc import Mapping
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments.event import Table, Tournament
from swapsolve.classroom.tournaments.standings import Standings
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.tables import data_table


def points_text(points: float) -> str:
    return f"{round(points, 2):g}"


def score_field(round_number: int, pupil: int) -> str:
    return f"score-{round_number}-{pupil}"


def score_cards(tournament: Tournament, round_number: int, mistyped: Mapping[str, str]) -> Node:
    """The tables of a round, with an input for each score. `mistyped` holds text that is none."""

    def card(number: int, table: Table) -> Node:
        pupils = tuple(tournament.pupils[seat] for seat in table.seats)
        texts = tuple(mistyped.get(score_field(round_number, seat)) for seat in table.seats)
        return _score_card(round_number, number, table, pupils, texts)

    tables = tournament.rounds[round_number]
    return h.div(".table-plan")[[card(number, table) for number, table in enumerate(tables, 1)]]


# Cached, so that typing a score draws one table again and not the whole room.
@lru_cache(maxsize=128)
def _score_card(
    round_number: int,
    number: int,
    table: Table,
    pupils: tuple[Pupil, ...],
    mistyped: tuple[str | None, ...],
) -> Markup:
    def line(seat: int, score: int | None, pupil: Pupil, wrong: str | None) -> Node:
        name, points = score_field(round_number, seat), table.points.get(seat)
        return h.label(".chair")[
            _named(pupil),
            h.input(
                act("score", round_number, seat),
                id=name,
                name=name,
                value=wrong or ("" if score is None else str(score)),
                inputmode="numeric",
                autocomplete="off",
                aria_label=f"{pupil.name}: score",
                aria_invalid="true" if wrong else None,
            ),
            h.span(".chair-points")[
                None if points is None else [points_text(points), h.small[" pts"]]
            ],
        ]

    return Markup(
        h.section(f"#table-{number}", class_=["table-card", {"is-done": bool(table.points)}])[
            h.h3[f"Table {number}", icon("check") if table.points else None],
            map(line, table.seats, table.scores, pupils, mistyped),
            h.p(".problem")["A score is a whole number, up to 999."] if any(mistyped) else None,
        ]
    )


def seating_plan(tournament: Tournament) -> Node:
    return h.div(".table-plan")[
        [
            h.section(".table-card")[
                h.h3[f"Table {number}"],
                [h.p(".chair")[tournament.pupils[seat].name] for seat in table.seats],
            ]
            for number, table in enumerate(tournament.latest, 1)
        ]
    ]


def register(tournament: Tournament) -> Node:
    def chip(at: int, pupil: Pupil) -> Node:
        is_here = at not in tournament.absent
        state = {"type": "button", "role": "switch", "aria-checked": str(is_here).lower()}
        return h.button(f"#here-{at}.register-name", state, act("flip_here", at))[
            icon("check" if is_here else "close"), _named(pupil)
        ]

    return h.div(".register", role="group", aria_label="Who is here", data_arrows=True)[
        [chip(at, pupil) for at, pupil in enumerate(tournament.pupils)]
    ]


def pupil_table(standings: Standings) -> Node:
    rows = [
        h.tr[
            h.td[place],
            h.th(scope="row")[_named(Pupil(tally.name, tally.team))],
            h.td[h.strong[points_text(tally.points)]],
            h.td[tally.score],
            h.td[tally.played],
        ]
        for place, tally in standings
    ]
    headings = ("Place", "Pupil", "Points", "Score", "Played")
    return data_table("Pupils’ standings", headings, rows, "standings")


def team_table(standings: Standings) -> Node:
    rows = [
        h.tr[
            h.td[place],
            h.th(scope="row")[team.name],
            h.td[h.strong[f"{team.average:.2f}"]],
            h.td[points_text(team.points)],
            h.td[team.played],
        ]
        for place, team in standings
    ]
    headings = ("Place", "Team", "Average", "Points", "Played")
    return data_table("Teams’ standings", headings, rows, "standings")


def _named(pupil: Pupil) -> Node:
    return h.span(".named")[pupil.name, [" ", h.small[pupil.team]] if pupil.team else None]
