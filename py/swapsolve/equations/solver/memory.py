"""Tables kept from one search to the next. The moves of a shake share most of theirs."""

from swapsolve.equations.notation.meanings import Operator
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.grammar import Grammar
from swapsolve.equations.solver.leaves import Alphabet, Leaves
from swapsolve.equations.solver.loose_grammar import LooseGrammar
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.outlines import Outlines
from swapsolve.equations.solver.scopes import Scope
from swapsolve.equations.solver.steps import Steps
from swapsolve.equations.solver.tables import Tables

#: An entry takes about 100 bytes in the browser, and twice that on a 64-bit machine.
_MOST_ENTRIES = 1_000_000
_ENTRIES_PER_SHELF = 300
_ENTRIES_PER_OUTLINE = 8


class Memory:
    """Pass one to `solve` again and again. It is bounded, and can never make a verdict wrong."""

    def __init__(self, most_entries: int = _MOST_ENTRIES) -> None:
        self.meter = Meter()
        self._most_entries = most_entries
        self._rules: RuleSet | None = None
        self._grammars: dict[tuple[tuple[Operator, ...], str], Grammar] = {}
        #: The one used longest ago comes first.
        self._shelves: dict[tuple[Grammar, Alphabet, Scope], Steps] = {}

    @property
    def entries(self) -> int:
        return sum(
            _ENTRIES_PER_SHELF
            + steps.size
            + steps.tables.size
            + _ENTRIES_PER_OUTLINE * len(steps.tables.outlines)
            for steps in self._shelves.values()
        )

    def grammar(
        self, vocabulary: Vocabulary, endless: tuple[Operator, ...], pooled: str
    ) -> Grammar:
        if self._rules != vocabulary.rules:
            self._rules, self._grammars, self._shelves = vocabulary.rules, {}, {}
        if (endless, pooled) not in self._grammars:
            self._grammars[endless, pooled] = (
                LooseGrammar(vocabulary, endless, pooled)
                if endless
                else Grammar(vocabulary, pooled)
            )
        return self._grammars[endless, pooled]

    def steps(self, grammar: Grammar, alphabet: Alphabet, scope: Scope) -> Steps:
        key = grammar, alphabet, scope
        steps = self._shelves.pop(key, None)
        if steps is None:
            alike = [held.tables.outlines for k, held in self._shelves.items() if k[:2] == key[:2]]
            outlines = alike[0] if alike else Outlines(Leaves(grammar, alphabet, self.meter))
            steps = Steps(Tables(outlines, scope))
        self._shelves[key] = steps
        return steps

    def trim(self) -> None:
        while self.entries > self._most_entries:
            del self._shelves[next(iter(self._shelves))]
