"""The review of a match, opened from a link."""

from swapsolve.core.route import link_to
from swapsolve.equations.match.game import deal_with_roll
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.rulesets import MIDDLE, PLUS_MINUS
from swapsolve.play.equations.replay import Replay
from tests.support.page import control

NAMES = ("Ada", "Bo")


def _shared(rules, roll, *moves):
    deal = deal_with_roll(Setup(rules, tuple(map(Seat, NAMES)), shakes=1), roll)
    return link_to("equations/review", match=Replay(deal, list(moves)).code())


_SLIPS = _shared(
    *(PLUS_MINUS, "13+24-53+61-", "goal0 5", "require1 3", "permit0 2", "forbid1 9"),
    *("now0", "write0 2+4-3"),
)
_LEAGUE = _shared(
    *(MIDDLE, "0123+-0123x/456*x-789√+/", "pick0 sideways", "pick1 base=8", "pick1 factorial"),
    *("goal0 6", "bonus1 0", "require1 2", "permit0 10", "never1", "write0 2x3"),
)

SCENES = {
    "review-turn": (_SLIPS, "#slip"),
    "review-end": (_SLIPS, *["#next"] * 4),
    "review-league": (_LEAGUE, "#next", "#next"),
    "review-list": (_LEAGUE, "#track"),
    "review-share": (_SLIPS, "#share"),
    "review-play-on": (_SLIPS, "#next", control("play_from_here")),
    "match-over": (
        *(_SLIPS, "#next", control("play_from_here"), "#call-never", "css:[data-action=begin]"),
        *(("draft", "2+3"), "#hand-in"),
    ),
    "review-cut-off": (_SLIPS[:-20],),
}
