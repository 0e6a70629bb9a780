"""A won game played again, step by step, beside the best win that is known."""

from collections.abc import Callable

from htpy import Node, div, h2, p, section

from swapsolve.core.messages import Message, _, sentences
from swapsolve.play.shapes.controller import ShapesController
from swapsolve.play.shapes.words import board_words, score_words
from swapsolve.shapes.rules.board import places
from swapsolve.shapes.rules.deal import Goal
from swapsolve.shapes.rules.game import State
from swapsolve.web.play.replay import replay_controls
from swapsolve.web.shapes.pieces import card_board, equation_card
from swapsolve.web.shapes.table.steps import steps_list
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

MOST_STEPS_LISTED = 60


class Replay:
    def __init__(self, game: ShapesController) -> None:
        self._game = game
        self.won = game.state
        self.at = 0

    def replay_step(self, by: int) -> None:
        games, app = self._games(), self._game.app
        self.at = max(0, min(self.at + by, _last_step(games)))
        for title, game in games:
            board = game.boards[min(self.at, game.step_count)]
            app.announce(sentences(title, board_words(board, self._game.letters)))
        if self.at == 0:
            app.focus("replay-on")

    def view(self, close: Callable[[], None]) -> Node:
        games = self._games()
        done = button(_("Done"), act(close), id="replay-done")
        return div("#replay.shapes-replay")[
            div(".replay-games")[(self._panel(n, *game) for n, game in enumerate(games))],
            replay_controls(self.at, _last_step(games), self.replay_step, done),
        ]

    def _games(self) -> list[tuple[Message, State]]:
        """Worked out afresh, as the best win may be found while this is open."""
        deal, knowledge = self.won.deal, self._game.adviser.knowledge
        games = [(_("Your game: {score}", score=score_words(deal, self.won.score)), self.won)]
        if best := knowledge.best_game(deal):
            score = score_words(deal, best.score)
            if not knowledge.proved:
                games.append((_("Best I found: {score}", score=score), best))
            elif deal.goal is Goal.STEPS:
                games.append((_("Shortest: {score}", score=score), best))
            else:
                games.append((_("Fewest equations: {score}", score=score), best))
        return games

    def _panel(self, number: int, title: Message, game: State) -> Node:
        at, letters = min(self.at, game.step_count), self._game.letters
        coming = game.steps[at] if at < game.step_count else None
        lit = places(coming.before, coming.move.swap) if coming else ()
        cards = [game.hand[card] for card in coming.move.cards] if coming else []
        return section(".panel.replay-game", aria_label=title, tabindex="0")[
            h2[title],
            card_board(game.boards[at], letters, lit),
            div(".cluster.replay-reason")[
                [equation_card(card, letters) for card in cards] or p(".good")[_("One card left!")]
            ],
            steps_list(f"replay-{number}", game, letters, MOST_STEPS_LISTED, at),
        ]


def _last_step(games: list[tuple[Message, State]]) -> int:
    return max(game.step_count for _title, game in games)
