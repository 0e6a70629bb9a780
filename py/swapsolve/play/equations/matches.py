"""The saved match: where it is kept, how one is begun, and the mode in which it is played."""

from swapsolve.core.messages import Words, _
from swapsolve.core.route import last_game_link
from swapsolve.equations.match.game import new_deal, play, start, with_ruling
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import LONGEST_NAME, Seat, Setup, setup_from_json
from swapsolve.equations.match.tutorial import TutorialStep
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet
from swapsolve.play.equations.records import keep_score
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Mode, Opening, Opens
from swapsolve.storage.history import Game, History
from swapsolve.storage.profile import DEFAULT_NAME, Profile

MATCH = Game(start, play, lambda match: match.is_over)
SLOT = "equations"
TABLE_LINK = "#/equations"
NEW_LINK = "#/equations/new"
RESULT_LINK = last_game_link(TABLE_LINK)


def first_setup(profile: Profile, rules: RuleSet = CLASSIC) -> Setup:
    """Against the gentlest computer."""
    name = "" if profile.name == DEFAULT_NAME else profile.name[:LONGEST_NAME]
    return Setup(rules, (Seat(name), Seat(level=1)))


def begin_match(host: Host, setup: Setup) -> History[Match]:
    """It is then in play at TABLE_LINK. The match that was there can be brought back."""
    return host.begin(MATCH, SLOT, new_deal(setup, host.random), link=TABLE_LINK)


class MatchMode(Mode):
    """Free play. Another mode changes how moves are saved, and what is taught and counted."""

    rules = MATCH
    repeats = False
    opens = Opens.UNFINISHED
    review_link = "#/equations/review"

    def __init__(
        self, host: Host, title: Words = "", slot: str = SLOT, link: str = TABLE_LINK
    ) -> None:
        super().__init__(host, title or _("Equations"), slot, link)

    def deal(self, then: Dealt) -> None:
        """A match like the last."""
        last = next(self.host.profile.games.newest_first(self.slot), None)
        setup = setup_from_json(last.deal) if last else first_setup(self.host.profile)
        then(Opening(new_deal(setup, self.host.random)))

    def lesson(self, match: Match) -> TutorialStep | None:
        """What is being taught. While there is a lesson, the computers leave their moves to it."""
        return None

    def saved_form(self, match: Match, move: str) -> str:
        return with_ruling(match, move)

    def changed(self, history: History[Match]) -> None:
        """The match has been opened, or has moved on or back."""
        keep_score(history)
