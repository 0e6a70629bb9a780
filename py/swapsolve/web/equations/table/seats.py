"""The players round the table: their points, whose turn it is, and their challenge buttons."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.equations.match.allowed import challenges_are_open, why_not_challenge
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import Seat
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.position import Challenge
from swapsolve.web.equations.table.words import next_to_act
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.stencils import HOLE, Stencil
from swapsolve.web.ui.wording import signed

_SEATS = Stencil(h.ul("#seats.seats", aria_label="Players", data_later=True)[HOLE])


def seat_icon(seat: Seat) -> Node:
    return icon("computer" if seat.is_computer else "people" if seat.shared else "person")


def seats_view(match: Match, *, with_challenges: bool, spare: Node = None) -> Node:
    """`spare` is a button for the end of the row."""
    totals, acting = match.totals, next_to_act(match)

    def buttons(seat: int) -> tuple[Markup, ...]:
        has_buttons = with_challenges and seat in match.setup.people
        kinds = (Challenge.NOW, Challenge.NEVER) if has_buttons else ()
        return tuple(challenge_button(match, seat, kind) for kind in kinds)

    seats = [
        _seat(index, seat, str(match.name(index)), totals[index], index == acting, buttons(index))
        for index, seat in enumerate(match.setup.seats)
    ]
    return _SEATS.filled([seats, h.li(".seats-spare")[spare] if spare else None])


@lru_cache(maxsize=32)
def _seat(
    index: int, seat: Seat, name: str, total: int, is_acting: bool, buttons: tuple[Markup, ...]
) -> Markup:
    return Markup(
        h.li(f"#seat-{index}.match-seat", aria_current="true" if is_acting else None)[
            h.span(".seat-name")[
                seat_icon(seat), h.span[name], " ", h.strong(".seat-total")[signed(total)]
            ],
            h.span(".seat-buttons")[buttons] if buttons else None,
        ]
    )


def is_callable(match: Match, seat: int, kind: Challenge) -> bool:
    """Where a challenge that is not allowed costs a point, knowing that is the player's job."""
    shake = match.shake
    if shake.rules.points.bad_challenge and shake.phase is Phase.MOVING:
        return seat != shake.mover and not shake.bonus_taken
    return challenges_are_open(shake) and not why_not_challenge(match, seat, kind)


def challenge_button(match: Match, seat: int, kind: Challenge) -> Markup:
    """One that cannot be used is dimmed, not disabled, so that a tap can say why."""
    word = "Now" if kind is Challenge.NOW else match.shake.rules.never_label
    return _challenge_button(seat, kind, word, match.name(seat), is_callable(match, seat, kind))


@lru_cache(maxsize=32)
def _challenge_button(seat: int, kind: Challenge, word: str, name: str, is_on: bool) -> Markup:
    return Markup(
        button(
            word,
            act("challenge", seat, kind),
            id=f"{kind}-{seat}",
            aria_label=f"{word}: {name}",
            aria_disabled=None if is_on else "true",
        )
    )
