"""What is known about winning one game, and the questions that find out more."""

from collections.abc import Callable

from swapsolve.core.refusal import Refusal
from swapsolve.play.host import Host
from swapsolve.play.shapes import jobs
from swapsolve.play.shapes.game import KNOWN
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.solver.answer import Line, Verdict
from swapsolve.shapes.solver.knowledge import Advice, Knowledge, read_knowledge, write_knowledge
from swapsolve.storage.history import History

_ADVICE, _BACKGROUND, _PAR = "advice", "background", "par"


class Adviser:
    def __init__(self, host: Host, history: History[State]) -> None:
        self._host = host
        self._history = history
        try:
            self.knowledge = read_knowledge(history.note(KNOWN))
        except Refusal:
            # It can all be found again.
            self.knowledge = Knowledge()

    @property
    def is_thinking(self) -> bool:
        """Whether the player is waiting for advice."""
        return self._host.waiting(_ADVICE)

    @property
    def is_finding_par(self) -> bool:
        return self._host.waiting(_PAR)

    def stop(self) -> None:
        self._host.forget(_ADVICE, _BACKGROUND)

    def find_par(self, then: Callable[[], None]) -> None:
        state = self._history.state
        if state.claimed or (self.knowledge.proved and self.knowledge.best):
            return

        def learn(found: Knowledge) -> None:
            self._learn(self.knowledge.bettered_by(found, self._history.state.board))
            then()

        seconds = jobs.PAR_SECONDS_AFTER if state.is_won else jobs.PAR_SECONDS_IN_PLAY
        self._host.ask(jobs.find_par, state.deal, seconds, then=learn, key=_PAR)

    def find_shortcut(self) -> None:
        """Look for a win that the lemmas on the table make shorter, for hints to follow."""
        state = self._history.state
        favoured = self.knowledge.favoured_cards(state)
        equations = [rule.equation for rule in state.rules if rule.cards[0] in favoured]
        equations += [lemma.equation for lemma in state.lemmas]

        def learn(line: Line) -> None:
            known = self.knowledge.way_on(state.board)
            if line and (not known or len(line) < len(known)):
                self._learn(self.knowledge._replace(detour=line))

        self._host.ask(jobs.find_win, state.board, equations, then=learn, key=_BACKGROUND)

    def consult(self, then: Callable[[Advice], None], *, quietly: bool = False) -> None:
        """Answers at once if a known win goes on from here."""
        state, knowledge = self._history.state, self.knowledge
        if knowledge.can_guide(state):
            then(Advice(Verdict.WINNABLE, knowledge.way_on(state.board)))
            return

        def learn(advice: Advice) -> None:
            if advice.line:
                self._learn(self.knowledge._replace(detour=advice.line))
            then(advice)

        self._host.forget(_BACKGROUND)
        played, favoured = state.boards, knowledge.favoured_cards(state)
        spent = state.used if knowledge.has_strayed(state) else frozenset()
        question = (state.deal, played, favoured, spent, knowledge.nearest_line(played))
        key = _BACKGROUND if quietly else _ADVICE
        self._host.ask(jobs.find_advice, *question, then=learn, key=key)

    def _learn(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._history.set_note(KNOWN, write_knowledge(knowledge))
