"""The score sheet: a row for each shake and a column for each player."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, listed, pgettext
from swapsolve.core.route import Route, link_to
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.scoring import earned, lost
from swapsolve.equations.match.shake import Ending, Phase, Shake
from swapsolve.web.ui.data_tables import data_table
from swapsolve.web.ui.wording import signed


def score_sheet(match: Match, review_link: str) -> Node:
    headings = [
        pgettext("score sheet", "Shake"),
        *(_heading(match, seat) for seat in range(match.shake.players)),
    ]
    rows = [
        _shake_row(*numbered, Route.parse(review_link)) for numbered in enumerate(match.shakes, 1)
    ]
    foot = [_row(pgettext("score sheet", "Total"), [signed(total) for total in match.totals])]
    if match.is_over and match.match_points:
        foot.append(_row(_("Match points"), [signed(paid) for paid in match.match_points]))
    sheet = data_table(_("Score sheet"), headings, rows, "score-sheet", foot=foot)
    return h.div(".stack")[sheet, _teams(match)]


def _heading(match: Match, seat: int) -> Node:
    team = match.setup.seats[seat].team
    return [match.name(seat), team and [" ", h.small(".score-team")[team]]]


def _row(heading: Node, cells: Sequence[Node]) -> Node:
    return h.tr[h.th(scope="row")[heading], [h.td[cell] for cell in cells]]


def _shake_row(number: int, shake: Shake, reviews: Route) -> Node:
    def cell(seat: int) -> Node:
        scored = str(earned(shake, seat)) if shake.phase is Phase.OVER else "…"
        penalty = lost(shake, seat)
        return [scored, h.small(".penalty")[f" −{penalty}"] if penalty else None]

    is_reviewable = shake.phase is Phase.OVER and shake.ending is not Ending.STOPPED
    review = h.a(
        href=link_to(reviews.path, reviews.query, shake=number),
        aria_label=_("Review shake {number}", number=number),
    )
    return _row(
        review[number] if is_reviewable else number, [cell(seat) for seat in range(shake.players)]
    )


def _teams(match: Match) -> Node:
    teams = match.team_totals(match.totals)
    paid = match.team_totals(match.match_points) if match.is_over and match.match_points else {}
    lines = [
        h.li[
            h.span[h.strong[team], " ", h.small[_members(match, team)]],
            " ",
            h.strong[signed(total)],
            [" ", _("Match points: {points}", points=signed(paid[team]))] if paid else None,
        ]
        for team, total in sorted(teams.items(), key=lambda team: -team[1])
    ]
    return h.ul("#team-totals.rows", aria_label=_("Teams"))[lines] if lines else None


def _members(match: Match, team: str) -> Words:
    seats = enumerate(match.setup.seats)
    return listed(match.name(index) for index, seat in seats if seat.team == team)
