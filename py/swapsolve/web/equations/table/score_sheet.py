"""The score sheet: a row for each shake and a column for each player."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from swapsolve.equations.play.match import Match
from swapsolve.equations.play.scoring import earned, lost
from swapsolve.equations.play.shake import Ending, Phase, Shake
from swapsolve.web.equations.table.seats import signed
from swapsolve.web.route import link_to


def score_sheet(match: Match) -> Node:
    seats = match.setup.seats
    return h.div(".stack")[
        h.div(".table-wrap", tabindex="0", role="region", aria_label="Score sheet")[
            h.table(".data.score-sheet")[
                h.thead[
                    h.tr[h.th(scope="col")["Shake"], [h.th(scope="col")[s.name] for s in seats]]
                ],
                h.tbody[[_shake_row(*numbered) for numbered in enumerate(match.shakes, 1)]],
                h.tfoot[
                    _row("Total", [signed(total) for total in match.totals]),
                    _row("Match points", [signed(paid) for paid in match.match_points])
                    if match.is_over and match.match_points
                    else None,
                ],
            ]
        ],
        _teams(match),
    ]


def _row(heading: Node, cells: Sequence[Node]) -> Node:
    return h.tr[h.th(scope="row")[heading], [h.td[cell] for cell in cells]]


def _shake_row(number: int, shake: Shake) -> Node:
    def cell(seat: int) -> Node:
        scored = str(earned(shake, seat)) if shake.phase is Phase.OVER else "…"
        penalty = lost(shake, seat)
        return [scored, h.small(".penalty")[f" −{penalty}"] if penalty else None]

    is_reviewable = shake.phase is Phase.OVER and shake.ending is not Ending.STOPPED
    review = h.a(
        href=link_to("equations/review", shake=number), aria_label=f"Review shake {number}"
    )
    return _row(
        review[number] if is_reviewable else number, [cell(seat) for seat in range(shake.players)]
    )


def _teams(match: Match) -> Node:
    teams = match.team_totals(match.totals)
    paid = match.team_totals(match.match_points) if match.is_over and match.match_points else {}
    lines = [
        h.li[
            h.span[team],
            " ",
            h.strong[signed(total), f" ({signed(paid[team])} match points)" if paid else None],
        ]
        for team, total in sorted(teams.items(), key=lambda team: -team[1])
    ]
    return h.ul("#team-totals.rows", aria_label="Teams")[lines] if lines else None
