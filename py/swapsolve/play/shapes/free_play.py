"""Games dealt from the player's own set-up, and deals that come by link."""

from swapsolve.core.messages import _
from swapsolve.play.host import Host
from swapsolve.play.mode import DEALING, Dealt, Mode, Opens, WayOn
from swapsolve.play.shapes import jobs
from swapsolve.play.shapes.game import opening_of
from swapsolve.play.shapes.links import TABLE
from swapsolve.play.shapes.saved import knows_growing, saved_choice
from swapsolve.play.titles import GAME_NAMES
from swapsolve.shapes.puzzles.first_deals import GROWING_LESSON, forward_deal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.deal import read_deal

WINS_BEFORE_GROWING = 2


class FreePlay(Mode):
    repeats = False

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME_NAMES["shapes"], "shapes", TABLE)
        self.opens = Opens.NEW if "deal" in host.route else Opens.UNFINISHED
        if "row" in host.route or "equations" in host.route:
            self.linked = opening_of(read_deal(dict(reversed(host.route.query))), honest=True)

    def deal(self, then: Dealt) -> None:
        profile, random = self.host.profile, self.host.random
        setup = saved_choice(profile).setup
        if setup.honest:
            then(opening_of(shuffle(setup, random), honest=True))
        elif setup.variations:
            self.host.ask(
                jobs.deal_winnable,
                setup,
                random.getrandbits(32),
                then=lambda dealt: then(opening_of(*dealt)),
                key=DEALING,
            )
        elif knows_growing(profile):
            then(opening_of(*jobs.deal_winnable(setup, random.getrandbits(32))))
        else:
            then(opening_of(*forward_deal(setup, random)))

    def ways_on(self) -> list[WayOn]:
        profile, ways = self.host.profile, [WayOn(_("Next game"))]
        if profile.total("shapes.wins") >= WINS_BEFORE_GROWING and not knows_growing(profile):
            ways.append(WayOn(_("Learn a new trick"), opening=opening_of(*GROWING_LESSON)))
        return ways
