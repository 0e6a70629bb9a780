"""A won game played again, step by step, beside the best win that is known."""

from htpy import Node, div, h2, output, p, section

from swapsolve.shapes.rules.board import places
from swapsolve.shapes.rules.deal import Goal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.web.shapes.pieces import card_board, equation_card
from swapsolve.web.shapes.table.steps import steps_list
from swapsolve.web.shapes.table.words import board_words, score_words
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button

MOST_STEPS_LISTED = 60


class Replay:
    def __init__(self, won: State, knowledge: Knowledge, at: int = 0) -> None:
        self._games = {"Your game": won}
        best = knowledge.best_game(won.deal)
        if best is not None:
            proved = "Shortest" if won.deal.goal is Goal.STEPS else "Fewest equations"
            self._games[proved if knowledge.proved else "Best I found"] = best
        self._last = max(game.step_count for game in self._games.values())
        self.at = min(at, self._last)

    def step(self, by: int) -> None:
        self.at = max(0, min(self.at + by, self._last))

    def in_words(self, letters: bool) -> str:
        return " ".join(
            f"{name}, {board_words(game.boards[min(self.at, game.step_count)], letters)}"
            for name, game in self._games.items()
        )

    def view(self, letters: bool) -> Node:
        back, on = (act("replay_step", by, repeat=True) for by in (-1, 1))
        return div("#replay.shapes-replay")[
            div(".replay-games")[(self._game(*named, letters) for named in self._games.items())],
            div(".cluster.centred")[
                icon_button("back", "Step back", back, id="replay-back", disabled=self.at == 0),
                output[f"{self.at} of {self._last}"],
                button("Next", on, id="replay-on", kind="primary"),
                button("Done", act("put_down"), id="replay-done"),
            ],
        ]

    def _game(self, name: str, game: State, letters: bool) -> Node:
        at = min(self.at, game.step_count)
        coming = game.steps[at] if at < game.step_count else None
        lit = places(coming.before, coming.move.swap) if coming else ()
        cards = [game.hand[card] for card in coming.move.cards] if coming else []
        return section(".panel.replay-game", aria_label=name, tabindex="0")[
            h2[f"{name}: {score_words(game.deal, game.score)}"],
            card_board(game.boards[at], letters, lit),
            div(".cluster.replay-reason")[
                [equation_card(card, letters) for card in cards] or p(".good")["One card left!"]
            ],
            steps_list(name.split()[0], game, letters, MOST_STEPS_LISTED, at),
        ]
