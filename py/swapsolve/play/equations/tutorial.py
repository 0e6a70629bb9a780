"""The tutorial: a mode of the match table that takes only the move that each lesson asks for."""

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import tutorial
from swapsolve.equations.match.game import start
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Verb, read_goal, read_move
from swapsolve.equations.match.tutorial import LESSONS, NEXT, TutorialStep
from swapsolve.play.equations.matches import MatchMode
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Opening, Opens
from swapsolve.storage.history import Game, History

TUTORIAL_LINK = "#/equations/tutorial"


class TutorialMode(MatchMode):
    rules = Game(start, tutorial.play, lambda match: match.is_over)
    repeats = True
    opens = Opens.LAST

    def __init__(self, host: Host) -> None:
        super().__init__(host, _("Learn Equations"), "equations-tutorial", TUTORIAL_LINK)

    def deal(self, then: Dealt) -> None:
        then(Opening(tutorial.new_deal()))

    def lesson(self, match: Match) -> TutorialStep:
        return LESSONS[match.lessons_done]

    def saved_form(self, match: Match, move: str) -> str:
        lesson, made = self.lesson(match), read_move(move)._replace(at=None)
        if made.verb is Verb.WRITE and made.detail:
            return made.detail
        if made.verb is Verb.GOAL:
            made = made._replace(detail=read_goal(made.detail)[0].strip())
        if str(made) == lesson.move and not lesson.waits:
            return NEXT
        why_not = lesson.why_not_never if made.verb is Verb.NEVER else None
        raise Refusal(why_not or lesson.to_do)

    def changed(self, history: History[Match]) -> None:
        """It adds to no total."""
