"""Who leads: pupils by match points, and teams by match points for each match played.

A round counts once all its scores are in. Until then, those at a slow table would seem to trail.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from swapsolve.classroom.rosters.pupils import teams_of
from swapsolve.classroom.spreadsheets.export import Cell, write_csv
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.core.messages import Words, _, listed, ngettext, pgettext, sentences

PLACE = pgettext("standings", "Place")
TEAM = pgettext("standings", "Team")
AVERAGE = pgettext("standings", "Average")
SCORE = pgettext("standings", "Score")
PLAYED = pgettext("standings", "Played")


@dataclass
class Tally:
    """The results of one pupil or one team."""

    name: str
    team: str = ""
    points: float = 0.0
    #: The match scores added up. It parts those who are level on points.
    score: int = 0
    played: int = 0

    @property
    def average(self) -> float:
        return self.points / self.played if self.played else 0.0


#: Each place, counted from 1, with who holds it. Those who are level share a place, and those who
#: have not played have none.
Standings = list[tuple[int | None, Tally]]


def tallies(tournament: Tournament) -> list[Tally]:
    """One for each pupil, in the order of the list."""
    found, unfinished = [Tally(*pupil) for pupil in tournament.pupils], tournament.unfinished
    for number, tables in enumerate(tournament.rounds, 1):
        for table in () if number in unfinished else tables:
            for (pupil, points), score in zip(table.points.items(), table.scores, strict=True):
                found[pupil].points += points
                found[pupil].score += score or 0
                found[pupil].played += 1
    return found


def merit(tally: Tally) -> tuple[float, float]:
    return tally.points, tally.score


def missing_scores(tournament: Tournament) -> Words:
    return sentences(
        *(
            ngettext(
                "Round {round} is waiting for table {tables}.",
                "Round {round} is waiting for tables {tables}.",
                len(tables),
                round=number,
                tables=listed(map(str, tables)),
            )
            if len(tables) < len(tournament.rounds[number - 1])
            else _("Round {round} is waiting for every table.", round=number)
            for number, tables in tournament.unfinished.items()
        )
    )


def caveat(tournament: Tournament) -> Words:
    """What the standings leave out. Empty when they are whole."""
    missing = missing_scores(tournament)
    return missing and sentences(_("Not final: only finished rounds count."), missing)


def pupil_standings(tournament: Tournament) -> Standings:
    return _ranked(tallies(tournament), merit)


def team_standings(tournament: Tournament) -> Standings:
    """By the average, so that a small team or an absence is no handicap."""
    teams = {team: Tally(team) for team in teams_of(tournament.pupils)}
    for tally in tallies(tournament):
        if team := teams.get(tally.team):
            team.points += tally.points
            team.score += tally.score
            team.played += tally.played
    return _ranked(teams.values(), lambda team: (team.average, team.score / max(team.played, 1)))


def _ranked(found: Iterable[Tally], key: Callable[[Tally], tuple[float, float]]) -> Standings:
    places: dict[tuple[float, float], int] = {}
    return [
        (places.setdefault(key(tally), at) if tally.played else None, tally)
        for at, tally in enumerate(sorted(found, key=key, reverse=True), 1)
    ]


def pupils_csv(tournament: Tournament) -> str:
    heading: list[Cell] = [PLACE, pgettext("standings", "Name"), TEAM]
    heading += [_("Match points"), SCORE, PLAYED]
    rounds: dict[str, list[Cell]] = {pupil.name: [] for pupil in tournament.pupils}
    for number, tables in enumerate(tournament.rounds, 1):
        heading += [
            _("Round {round} table", round=number),
            _("Round {round} score", round=number),
            _("Round {round} points", round=number),
        ]
        played = {
            seat: (at, score, table.points.get(seat))
            for at, table in enumerate(tables, 1)
            for seat, score in zip(table.seats, table.scores, strict=True)
        }
        for seat, pupil in enumerate(tournament.pupils):
            rounds[pupil.name] += played.get(seat, (None, None, None))
    rows: list[list[Cell]] = [
        [place, each.name, each.team, each.points, each.score, each.played, *rounds[each.name]]
        for place, each in pupil_standings(tournament)
    ]
    return _csv(tournament, heading, rows)


def teams_csv(tournament: Tournament) -> str:
    rows: list[list[Cell]] = [
        [place, team.name, team.average, team.points, team.score, team.played]
        for place, team in team_standings(tournament)
    ]
    return _csv(tournament, [PLACE, TEAM, AVERAGE, _("Match points"), SCORE, PLAYED], rows)


def _csv(tournament: Tournament, heading: list[Cell], rows: list[list[Cell]]) -> str:
    # On every row, so that it outlasts sorting and filtering.
    if remark := caveat(tournament):
        return write_csv([[*heading, _("Remark")], *([*row, remark] for row in rows)])
    return write_csv([heading, *rows])
