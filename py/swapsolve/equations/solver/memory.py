"""Tables kept from one search to the next. The moves of a shake share most of theirs."""

from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.grammar import Grammar
from swapsolve.equations.solver.leaves import Alphabet, Leaves
from swapsolve.equations.solver.loose_grammar import LooseGrammar
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.outlines import Outlines
from swapsolve.equations.solver.scopes import Scope
from swapsolve.equations.solver.steps import Steps
from swapsolve.equations.solver.supply import Stock
from swapsolve.equations.solver.tables import Tables

#: An entry takes about 100 bytes in the browser, and twice that on a 64-bit machine.
_MOST_ENTRIES = 600_000
_ENTRIES_PER_SHELF = 300
_MOST_GRAMMARS = 32


class Memory:
    """Pass one to `solve` again and again. It is bounded, and can never make a verdict wrong."""

    def __init__(self, most_entries: int = _MOST_ENTRIES) -> None:
        self.meter = Meter()
        self._most_entries = most_entries
        self._grammars: dict[tuple[Vocabulary, tuple[Operator, ...], str], Grammar] = {}
        #: The one used longest ago comes first.
        self._shelves: dict[tuple[Grammar, Stock, Scope], Steps] = {}
        self._outlines: dict[tuple[Grammar, Alphabet], Outlines] = {}

    @property
    def entries(self) -> int:
        return (
            sum(_ENTRIES_PER_SHELF + steps.size for steps in self._shelves.values())
            + sum(map(len, self._outlines.values()))
            + sum(grammar.size for grammar in self._grammars.values())
        )

    def grammar(
        self, vocabulary: Vocabulary, endless: tuple[Operator, ...], pooled: str
    ) -> Grammar:
        key = vocabulary, endless, pooled
        if key not in self._grammars:
            if len(self._grammars) >= _MOST_GRAMMARS:
                self._grammars.pop(next(iter(self._grammars))).forget()
            self._grammars[key] = (
                LooseGrammar(vocabulary, self.meter, pooled, endless)
                if endless
                else Grammar(vocabulary, self.meter, pooled)
            )
        return self._grammars[key]

    def steps(self, grammar: Grammar, stock: Stock, scope: Scope) -> Steps:
        steps = self._shelves.pop((grammar, stock, scope), None)
        if steps is None:
            alphabet = Alphabet.of(stock, grammar.longest_numeral)
            if (grammar, alphabet) not in self._outlines:
                self._outlines[grammar, alphabet] = Outlines(Leaves(grammar, alphabet))
            steps = Steps(Tables(self._outlines[grammar, alphabet], stock, scope))
            self.meter.spent += 20
        self._shelves[grammar, stock, scope] = steps
        return steps

    def trim(self) -> None:
        excess = self.entries - self._most_entries
        if excess <= 0:
            return
        while excess > 0 and self._shelves:
            excess -= _ENTRIES_PER_SHELF + self._shelves.pop(next(iter(self._shelves))).size
        in_use = {id(steps.tables.outlines) for steps in self._shelves.values()}
        self._outlines = {key: each for key, each in self._outlines.items() if id(each) in in_use}
        for grammar in self._grammars.values():
            if grammar.size > self._most_entries // 8 or not self._shelves:
                grammar.forget()
