"""The table of Balance, in any mode."""

from functools import partial

from htpy import Node, div, p, span, strong

from swapsolve.balance.rules.deal import Look, Tool, write_deal
from swapsolve.balance.rules.game import State, Step, checks
from swapsolve.balance.rules.moves import Move, Verb
from swapsolve.balance.solver.hints import own_deal
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.play.balance.controller import ENTRY, BalanceController
from swapsolve.play.balance.game import BALANCE_GAME, COURSE_LINK, OWN_LINK, link_to_equation
from swapsolve.play.balance.guide import next_control
from swapsolve.play.mode import Linked
from swapsolve.storage.history import History
from swapsolve.web.balance.cards import AWAY, dock_view, scale_view
from swapsolve.web.balance.pieces import with_maths, working
from swapsolve.web.balance.replay import Replay
from swapsolve.web.balance.writing import Entry, written_scale
from swapsolve.web.play.table import Table, steps_panel
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.board import Piece, late
from swapsolve.web.ui.controls import button, menu_item

#: More would slow every tap; the menu shows them all.
LINES_BESIDE_TABLE = 24


class BalanceTable(Table[BalanceController]):
    rules = BALANCE_GAME
    replay: Replay | None = None

    def controller(self, history: History[State]) -> BalanceController:
        game = BalanceController(self.mode, history)
        self.replay, self.entry = None, Entry(game, self.app.device)
        return game

    def game_keys(self, game: BalanceController) -> list[Key]:
        first = _("Pick the first equation; 2 and 3 pick the others")
        return [
            Key("c", _("Go to the cards"), partial(self.app.focus, "card-0-0")),
            Key("t", _("Take the picked card away"), partial(self._use, game, Verb.TAKE)),
            Key("s", _("Share by the picked card"), partial(self._use, game, Verb.SHARE)),
            Key("m", _("Multiply by the picked card"), partial(self._use, game, Verb.COPY)),
            Key("o", _("Open the picked bag"), partial(self._use, game, Verb.OPEN)),
            *(
                Key(str(digit), first if digit == 1 else "", partial(self._digit, game, digit))
                for digit in range(10)
            ),
            Key("Escape", _("Put down what is picked"), partial(self.put_down, game)),
            Key("Enter", "", game.enter),
            Key("ArrowLeft", "", partial(self._step_replay, -1)),
            Key("ArrowRight", "", partial(self._step_replay, 1)),
        ]

    def game_toolbar(self, game: BalanceController) -> Node:
        return None if game.state.held else _score(game.state.score, game.par)

    def game_menu(self, game: BalanceController) -> Node:
        deal = game.state.deal
        look = _("Show shapes") if game.letters else _("Show letters")
        may_share = self.mode.offers_extras and not deal.cards
        return [
            menu_item(_("Steps so far"), act(self.show_steps), "list"),
            deal.look.has_shapes and menu_item(look, act(self.toggle_letters), "eye"),
            isinstance(self.mode, Linked) and self._other_form(game),
            may_share and menu_item(_("Share this equation"), act(self.share), "share"),
            self.mode.offers_extras and assign_item("balance", write_deal(deal)),
            menu_item(_("Your own equation"), {"href": OWN_LINK}, "edit"),
            menu_item(_("Course"), {"href": COURSE_LINK}, "map"),
            menu_item(_("Rules"), {"href": "#/rules/balance"}, "book"),
        ]

    def _other_form(self, game: BalanceController) -> Node:
        deal = game.state.deal
        if deal.look is not Look.WRITTEN:
            link = link_to_equation(deal, written=True)
            return menu_item(_("Write it, with no cards"), {"href": link}, "keyboard")
        if own_deal(deal.text).look is Look.WRITTEN:
            return None
        return menu_item(_("Use cards"), {"href": link_to_equation(deal, written=False)}, "cards")

    def drawn(self, words: Words) -> Words:
        return with_maths(words)

    def table(self, game: BalanceController) -> Node:
        state, guide = game.state, next_control(game)
        if self.replay and self.replay.won is state:
            return div("#table.balance-table")[
                self.replay.view(self.close_replay), _working_panel(self.replay.state, game.shapes)
            ]
        classes = {"balance-table": True, "is-written": bool(state.held), "is-over": game.is_over}
        return div("#table", class_=classes)[
            self.prompt(game),
            written_scale(game) if state.held else scale_view(game, guide),
            self._dock(game, guide),
            self.tools(game, guide=guide),
            _working_panel(state, game.shapes),
        ]

    def _dock(self, game: BalanceController, guide: str) -> Node:
        if game.is_over:
            replay = button(_("Replay"), act(self.show_replay), id="show-replay", picture="play")
            return self.ending(game, self.mode.offers_extras and replay)
        if game.asking:
            return self.entry.sum_view(game.asking, guide)
        return self.entry.line_view(guide) if game.state.held else dock_view(game, guide)

    # Actions that are not taps on cards.

    def dropped(self, piece: str, place: str) -> None:
        game = self.game
        if not game or game.is_over or piece == place:
            return
        if place.startswith("card") and piece.startswith("equation"):
            piece, place = place, piece
        if not piece.startswith("card"):
            self._drop_equation(game, int(piece[-1]), place)
            return
        side, at = map(int, piece.split("-")[1:])
        kind, *numbers = place.split("-")
        game.put_down()
        if game.state.position.waiting:
            game.pick(side, at)
            return
        game.picked = (side, at)
        if kind == AWAY and Tool.TAKE in game.state.deal.tools:
            game.attempt(Move(Verb.TAKE, side, at))
        elif kind == "equation":
            game.pick_equation(int(numbers[0]))
        elif kind != AWAY and int(numbers[0]) != side:
            raise Refusal(_("A card can’t cross to the other pan: the scale would tip."))
        elif kind == "card":
            game.attempt(Move(Verb.JOIN, side, at, int(numbers[1])))

    def _drop_equation(self, game: BalanceController, number: int, place: str) -> None:
        """Anywhere in a pan will do."""
        game.put_down()
        game.pick_equation(number)
        if moves := [move for move in game.targets().values() if place == f"pan-{move.side}"]:
            game.attempt(moves[0])

    def _use(self, game: BalanceController, verb: Verb) -> None:
        if moves := [move for move in game.moves_of_picked() if move.verb is verb]:
            game.attempt(moves[-1])

    def _digit(self, game: BalanceController, digit: int) -> None:
        if game.asking or game.state.held:
            self.entry.press(str(digit))
            self.app.focus(ENTRY)
        elif digit:
            game.pick_equation(digit - 1)

    def put_down(self, game: BalanceController) -> None:
        game.put_down()
        if self.replay:
            self.close_replay()

    def show_replay(self) -> None:
        self.replay = Replay(self.game) if self.game else None

    def close_replay(self) -> None:
        self.replay = None
        self.app.focus("show-replay")

    def _step_replay(self, by: int) -> None:
        if self.replay:
            self.replay.replay_step(by)

    def show_steps(self) -> None:
        if game := self.game:
            steps = working(((-n - 1, step) for n, step in _steps(game.state)), game.shapes)
            self.app.open_dialog(_("Steps"), lambda: div(tabindex="0")[steps])

    def toggle_letters(self) -> None:
        self.app.set_preference("letters", not self.app.preferences.letters)

    def share(self) -> None:
        if self.game:
            self.app.share(_("Share this equation"), link_to_equation(self.game.state.deal))


def _steps(state: State) -> list[tuple[int, Step]]:
    """The working, and once it is won, the check."""
    steps = list(state.working)
    if state.is_over and not state.position.claim:
        steps += [Step(swapped_in, "✓") for swapped_in, _worked_out in checks(state.deal)]
    return list(enumerate(steps))


@late
def _score(score: int, par: int | None) -> Piece:
    shown_par = span[_("Par {number}", number=strong[par])] if par else None
    moves = span[_("Moves {number}", number=strong[score])]
    return Piece(p("#score.score")[moves, " ", shown_par])


@late
def _working_panel(state: State, shapes: bool) -> Piece:
    return steps_panel(working(_steps(state)[-LINES_BESIDE_TABLE:], shapes))
