"""The part of My progress that draws missed Nows, wrong calls and weak variations, by week."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, ngettext, sentences
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.equations.training.plan import Plan
from swapsolve.equations.training.slips import CALLS, NOWS
from swapsolve.play.equations.training.drills import drills_link
from swapsolve.play.equations.training.examiner import Examiner
from swapsolve.play.equations.training.room import ROOM_LINK, ROOM_TITLE
from swapsolve.play.equations.training.tallies import FEWEST_TRIES, Share, Trend, Weeks
from swapsolve.play.host import Host
from swapsolve.web.ui.controls import link_button

WEAK_POINTS = _("Weak points in Equations")
EXAMINING = _("Looking through your matches…")
_TOO_LITTLE = _("Too little to go on yet.")
_CHANGES: dict[int, Words] = {-1: _("Fewer lately."), 0: "", 1: _("More lately.")}
_MOST_VARIATIONS = 3
#: In the units of a column's picture, which is stretched to fit.
_HEIGHT = 100


class Trends:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._read()
        self._examiner = Examiner(host, self._read)

    def _read(self) -> None:
        self._weeks = Weeks(self._host.profile, self._host.app.today())

    def view(self) -> Node:
        weeks, names = self._weeks, [variation.name for variation in VARIATIONS]
        weak = weeks.weakest(names)[:_MOST_VARIATIONS]
        is_judged = any(weeks.trend(name).whole.tries >= FEWEST_TRIES for name in names)
        none_weak = _("None stands out.") if is_judged else _TOO_LITTLE
        key = h.p(".trend-key.soft", aria_hidden="true")[
            h.span[h.span(".trend-swatch.is-missed"), _("Missed")],
            h.span[h.span(".trend-swatch"), _("Solved")],
        ]
        return h.section("#trends.panel.stack")[
            h.h2[WEAK_POINTS],
            h.p(".soft", role="status")[EXAMINING] if self._examiner.is_busy else None,
            key
            if weak or weeks.trend(NOWS).whole.tries or weeks.trend(CALLS).whole.tries
            else None,
            h.div(".trends")[
                _chart(NOWS, _("Missed Nows"), weeks.trend(NOWS)),
                _chart(CALLS, _("Wrong calls"), weeks.trend(CALLS)),
            ],
            h.h3[_("Weak variations")],
            h.div(".trends")[map(self._variation, weak)] if weak else h.p(".soft")[none_weak],
            h.div(".cluster")[link_button(ROOM_TITLE, ROOM_LINK, picture="target")],
        ]

    def _variation(self, name: str) -> Node:
        variation = variation_named(name)
        title = h.a(href=drills_link(Plan.of_variation(variation)))[variation.title]
        return _chart(name, title, self._weeks.trend(name))


def _share_words(share: Share) -> Words:
    return ngettext(
        "{missed} of {count}.", "{missed} of {count}.", share.tries, missed=share.missed
    )


def _week_words(ago: int) -> Words:
    return ngettext("{count} week ago", "{count} weeks ago", ago) if ago else _("This week")


def _chart(name: str, title: Node, trend: Trend) -> Node:
    """Columns show counts and not shares, so that one miss in one try looks as small as it is."""
    whole, last = trend.whole, len(trend.weeks) - 1
    judgement = _CHANGES[trend.change] if whole.tries >= FEWEST_TRIES else _TOO_LITTLE
    caption = sentences(_share_words(whole) if whole.tries else "", judgement)
    most = max(share.tries for share in trend.weeks)
    columns = (_column(share, last - at, most) for at, share in enumerate(trend.weeks))
    axis = h.p(".trend-axis", aria_hidden="true")[h.span[_week_words(last)], h.span[_week_words(0)]]
    return h.figure(id=f"trend-{name}", class_="trend")[
        h.figcaption[h.strong[title], " ", h.span(".soft")[caption]],
        [h.ol(".trend-weeks")[columns], axis] if whole.tries else None,
    ]


def _column(share: Share, ago: int, most: int) -> Node:
    if not share.tries:
        return h.li(aria_hidden="true")

    def bar(kind: str, count: int) -> Node:
        height = round(_HEIGHT * count / max(most, FEWEST_TRIES))
        return h.rect(class_=kind, x=1, width=8, y=_HEIGHT - height, height=height)

    return h.li[
        h.span(".unseen")[_week_words(ago), " ", _share_words(share)],
        h.svg(viewBox=f"0 0 10 {_HEIGHT}", preserveAspectRatio="none", aria_hidden="true")[
            bar("trend-tries", share.tries), bar("trend-missed", share.missed)
        ],
        h.small(aria_hidden="true")[f"{share.missed}/{share.tries}"],
    ]
