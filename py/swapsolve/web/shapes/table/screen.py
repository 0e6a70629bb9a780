"""The table of Shape Exchange, in any mode."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, p, span, strong

from swapsolve.core.messages import Message, _, ngettext
from swapsolve.play.course import InCourse
from swapsolve.play.shapes.controller import ShapesController
from swapsolve.play.shapes.free_play import FreePlay
from swapsolve.play.shapes.game import SHAPES_GAME
from swapsolve.play.shapes.guide import CLAIM_TOOL, SHORTCUT
from swapsolve.play.shapes.links import COURSE, NEW_GAME, RULES, link_to_deal, link_to_lab
from swapsolve.shapes.rules.deal import Goal, write_deal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.solver.proofs.forms import Proof
from swapsolve.storage.history import History
from swapsolve.web.play.table import Table, steps_panel, tool
from swapsolve.web.shapes.pieces import small_equation
from swapsolve.web.shapes.table.pieces_in_play import board_view, choice_buttons, hand_view, is_full
from swapsolve.web.shapes.table.replay import Replay
from swapsolve.web.shapes.table.steps import steps_list
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.board import Piece, late, piece
from swapsolve.web.ui.controls import Kind, button, icon_link, link_button, menu_item

#: More would slow every tap; the menu shows them all.
STEPS_BESIDE_TABLE = 16
MOST_STEPS_LISTED = 200


class ShapesTable(Table[ShapesController]):
    rules = SHAPES_GAME
    replay: Replay | None = None

    def controller(self, history: History[State]) -> ShapesController:
        self.replay = None
        return ShapesController(self.mode, history, partial(self._show_proof, history))

    def game_keys(self, game: ShapesController) -> list[Key]:
        first = _("Pick the first equation; 2 to 9 pick the others")
        return [
            Key("c", _("Go to the cards"), partial(self._focus_cards, game)),
            *(
                Key(str(nth), first if nth == 1 else "", partial(game.pick_nth_equation, nth))
                for nth in range(1, 10)
            ),
            Key("Escape", _("Put down what is picked"), partial(self.put_down, game)),
            Key("d", _("Draw an equation"), game.draw),
            Key("ArrowLeft", "", partial(self._step_replay, -1)),
            Key("ArrowRight", "", partial(self._step_replay, 1)),
        ]

    def game_toolbar(self, game: ShapesController) -> Node:
        is_free = isinstance(self.mode, FreePlay)
        return [
            _score(game.state.deal.goal, game.state.score, game.shown_par),
            is_free and _choose_a_game(),
        ]

    def game_menu(self, game: ShapesController) -> Node:
        look = _("Show shapes") if game.letters else _("Show letters")
        warnings = _("Stop warning me") if game.warns else _("Warn me if I spoil it")
        return [
            isinstance(self.mode, FreePlay)
            and [
                menu_item(_("Choose a game"), {"href": NEW_GAME}, "cards"),
                menu_item(_("Course"), {"href": COURSE}, "map"),
            ],
            game.state.deal.is_rectangle
            and [
                menu_item(_("Can I still win?"), act(game.check), "help", disabled=game.is_over),
                menu_item(warnings, act(game.toggle_warnings), "warning"),
            ],
            menu_item(_("Steps so far"), act(self.show_steps), "list"),
            not self.mode.always_letters and menu_item(look, act(self.toggle_letters), "eye"),
            self.mode.offers_extras and menu_item(_("Share this deal"), act(self.share), "share"),
            self.mode.offers_extras and assign_item("shapes", write_deal(game.state.deal)),
            menu_item(_("Rules"), {"href": RULES}, "book"),
        ]

    def table(self, game: ShapesController) -> Node:
        state = game.state
        if self.replay and self.replay.won is state:
            return self.replay.view(self.close_replay)
        guide = game.pointed_at
        cue = "guide" if guide == CLAIM_TOOL else ""
        claim = tool(_("Can’t be won"), "never", game.claim, not state.is_over, cue=cue)
        classes = {
            "shapes-table": True,
            "has-colours": state.deal.match is not None,
            "is-full": is_full(state),
            "is-swapping": bool(guide and game.made),
        }
        return div("#table", class_=classes)[
            self.prompt(game, *choice_buttons(game, guide)),
            board_view(game, self.pick, guide),
            self._ending(game) if state.is_over else hand_view(game, guide),
            self.tools(game, claim if game.may_claim else None, guide=guide),
            _steps(state, game.letters, self.show_steps),
        ]

    def _ending(self, game: ShapesController) -> Node:
        state, lemma = game.state, game.new_lemma
        # The next lesson counts on this card, so keeping it is the way on.
        must_keep = (
            bool(lemma) and isinstance(self.mode, InCourse) and self.mode.chapter.id == "lemmas"
        )
        kind: Kind = "primary" if must_keep else "plain"
        keep = lemma and button(
            _("Keep {card} as a card", card=small_equation(lemma.equation, game.letters)),
            act(game.keep_lemma),
            id="next" if must_keep else "keep-lemma",
            kind=kind,
            data_guide=must_keep and not game.known.knows(SHORTCUT),
            picture="cards",
        )
        why = button(_("Why?"), act(game.tutor.explain), id="why", picture="help")
        replay = button(_("Replay"), act(self.show_replay), id="show-replay", picture="play")
        has_replay = self.mode.offers_extras and state.is_won and state.step_count > 0
        return self.ending(
            game, state.claimed and why, has_replay and replay, keep, ways_on=not must_keep
        )

    # Actions that are not moves.

    def pick(self, card: int) -> None:
        """The page knows a card by its lasting number, so that it need not be drawn again."""
        if self.game and card in (places := self.game.identities.places(self.game.state)):
            self.game.pick(places[card])

    def dropped(self, piece: str, place: str) -> None:
        (kind, first), (other_kind, second) = sorted(one.split("-") for one in (piece, place))
        places = self.game.identities.places(self.game.state) if self.game else {}
        if not self.game or kind != "card" or piece == place or int(first) not in places:
            return
        if other_kind != "card":
            self.game.bring_together(places[int(first)], int(second))
        elif int(second) in places:
            self.game.pick_pair(places[int(first)], places[int(second)])

    def put_down(self, game: ShapesController) -> None:
        game.put_down()
        if self.replay:
            self.close_replay()

    def show_replay(self) -> None:
        if self.game:
            self.replay = Replay(self.game)
            self.replay.replay_step(0)

    def close_replay(self) -> None:
        self.replay = None
        self.app.focus("show-replay")

    def show_steps(self) -> None:
        if game := self.game:
            steps = steps_list("listed", game.state, game.letters, MOST_STEPS_LISTED)
            self.app.open_dialog(_("Steps"), lambda: div(tabindex="0")[steps])

    def toggle_letters(self) -> None:
        self.app.set_preference("letters", not self.app.preferences.letters)

    def share(self) -> None:
        if self.game:
            self.app.share(_("Share this deal"), link_to_deal(self.game.state.deal))

    def _step_replay(self, by: int) -> None:
        if self.replay:
            self.replay.replay_step(by)

    def _focus_cards(self, game: ShapesController) -> None:
        self.app.focus(f"card-{game.identities.first(game.state)}")

    def _show_proof(self, history: History[State], proof: Proof) -> None:
        from swapsolve.shapes.solver.proofs.reasons import explain
        from swapsolve.web.shapes.proof import proof_view

        deal = history.state.deal
        about = (deal.board, deal.equations, proof, bool(self.game and self.game.letters))
        is_plain = isinstance(deal.board, str) and not deal.match
        lab = link_to_lab(deal.equations, str(deal.board))
        to_lab = is_plain and link_button(_("Try it in the lab"), lab, id="to-lab", picture="lab")
        picture = Piece(div(".stack")[proof_view(*about), self.mode.offers_extras and to_lab])
        self.app.open_dialog(_("It can’t be won"), lambda: picture)
        self.app.say(explain(*about).text)


free_play = partial(ShapesTable, mode=FreePlay)


@late
def _score(goal: Goal, score: int, par: int | None) -> Piece:
    number = strong[score]
    scores: dict[Goal, Message] = {
        Goal.STEPS: _("Steps {number}", number=number),
        Goal.DRAW: _("Drawn {number}", number=number),
        Goal.FEW: _("Used {number}", number=number),
    }
    shown_par = span[_("Par {number}", number=strong[par])] if par else None
    return Piece(p("#score.score")[span[scores[goal]], " ", shown_par])


@piece
def _choose_a_game() -> Node:
    return icon_link("settings", _("Choose a game"), NEW_GAME, id="choose-game")


@late
def _steps(state: State, letters: bool, show_all: Callable[[], None]) -> Piece:
    hidden = state.step_count + 1 - STEPS_BESIDE_TABLE
    earlier = ngettext("{count} earlier step", "{count} earlier steps", hidden)
    more = button(earlier, act(show_all), kind="quiet") if hidden > 0 else None
    return steps_panel(more, steps_list("step", state, letters, STEPS_BESIDE_TABLE))
