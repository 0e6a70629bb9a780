"""Drawing what the desk and the projector both show."""

from htpy import Node, p, small, span, strong, td, th, tr

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.classroom.tournaments.standings import (
    AVERAGE,
    PLACE,
    PLAYED,
    SCORE,
    TEAM,
    Standings,
    caveat,
)
from swapsolve.core.messages import Message, _, pgettext
from swapsolve.web.ui.data_tables import data_table
from swapsolve.web.ui.wording import signed

SHOW = pgettext("tabs", "Show")
TABLES = pgettext("tournament", "Tables")
STANDINGS = _("Standings")
_POINTS = pgettext("standings", "Points")


def round_name(number: int) -> Message:
    return _("Round {round}", round=number)


def table_name(number: int) -> Message:
    return _("Table {table}", table=number)


def named(pupil: Pupil) -> Node:
    team = [" ", small[pupil.team]] if pupil.team else None
    return span(".named", translate="no")[pupil.name, team]


def progress(tournament: Tournament) -> Node:
    """How much of the tournament the standings cover."""
    if missing := caveat(tournament):
        return p("#not-final.to-check")[missing]
    return p[strong[_("After round {round}", round=len(tournament.rounds))]]


def pupil_table(standings: Standings) -> Node:
    rows = [
        _row(place, Pupil(each.name, each.team), signed(each.points), each.score, each.played)
        for place, each in standings
    ]
    headings = (PLACE, pgettext("standings", "Pupil"), _POINTS, SCORE, PLAYED)
    return data_table(_("Pupils’ standings"), headings, rows, "standings")


def team_table(standings: Standings) -> Node:
    rows = [
        _row(
            place,
            Pupil(team.name),
            signed(team.average),
            signed(team.points),
            team.played,
        )
        for place, team in standings
    ]
    headings = (PLACE, TEAM, AVERAGE, _POINTS, PLAYED)
    return data_table(_("Teams’ standings"), headings, rows, "standings") if rows else None


def _row(place: int | None, who: Pupil, merit: str, *more: str | int) -> Node:
    cells = (td[each] for each in (strong[merit], *more))
    return tr[td[place or "–"], th(scope="row")[named(who)], [*cells]]
