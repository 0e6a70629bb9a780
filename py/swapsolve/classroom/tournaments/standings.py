"""Who leads: pupils by match points, and teams by match points for each match played."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from swapsolve.classroom.rosters.pupils import teams_of
from swapsolve.classroom.sheets.export import Cell, write_csv
from swapsolve.classroom.tournaments.event import Tournament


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


#: Each place, counted from 1, with who holds it. Those who are level share a place.
Standings = list[tuple[int, Tally]]


def tallies(tournament: Tournament) -> list[Tally]:
    """One for each pupil, in the order of the list."""
    found = [Tally(*pupil) for pupil in tournament.pupils]
    for table in tournament.tables:
        for (pupil, points), score in zip(table.points.items(), table.scores, strict=False):
            found[pupil].points += points
            found[pupil].score += score or 0
            found[pupil].played += 1
    return found


def merit(tally: Tally) -> tuple[float, float]:
    return tally.points, tally.score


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
    ordered = sorted(found, key=key, reverse=True)
    places: dict[tuple[float, float], int] = {}
    return [(places.setdefault(key(tally), at), tally) for at, tally in enumerate(ordered, 1)]


def pupils_csv(tournament: Tournament) -> str:
    heading: list[Cell] = ["Place", "Name", "Team", "Match points", "Score", "Played"]
    for number in range(1, len(tournament.rounds) + 1):
        heading += [f"Round {number} {part}" for part in ("table", "score", "points")]
    pupils = {pupil.name: at for at, pupil in enumerate(tournament.pupils)}
    rows = [
        [
            *(place, tally.name, tally.team, tally.points, tally.score, tally.played),
            *_round_cells(tournament, pupils[tally.name]),
        ]
        for place, tally in pupil_standings(tournament)
    ]
    return write_csv([heading, *rows])


def teams_csv(tournament: Tournament) -> str:
    heading = ("Place", "Team", "Average", "Match points", "Score", "Played")
    rows = [
        (place, team.name, team.average, team.points, team.score, team.played)
        for place, team in team_standings(tournament)
    ]
    return write_csv([heading, *rows])


def _round_cells(tournament: Tournament, pupil: int) -> Iterator[Cell]:
    for tables in tournament.rounds:
        cells: tuple[Cell, ...] = (None, None, None)
        for number, table in enumerate(tables, 1):
            if pupil in table.seats:
                cells = (number, table.scores[table.seats.index(pupil)], table.points.get(pupil))
        yield from cells
