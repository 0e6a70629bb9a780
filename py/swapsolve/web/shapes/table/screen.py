"""The table screen. A subclass says where its game is saved, how it opens and what comes next."""

from htpy import Node, div

from swapsolve.core.route import last_game_link
from swapsolve.shapes.rules.game import can_keep
from swapsolve.shapes.rules.lemmas import Lemma, lemma_from
from swapsolve.web.shapes.belongings import keep_lemma, kept_lemmas
from swapsolve.web.shapes.places import RULES, link_to_deal
from swapsolve.web.shapes.table import ending, view, words
from swapsolve.web.shapes.table.picks import Picks
from swapsolve.web.shapes.table.pieces_in_play import Cues, board_view, hand_view
from swapsolve.web.shapes.table.playing import Playing
from swapsolve.web.shapes.table.replay import Replay
from swapsolve.web.shapes.table.sitting import SHAPES_GAME, Opening, Seat, Sitting
from swapsolve.web.shapes.table.steps import steps_list
from swapsolve.web.shapes.table.tutor import WHICH_CARDS, WHICH_EQUATION
from swapsolve.web.shapes.table.view import tool
from swapsolve.web.shapes.table.words import Message
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, menu_item

LEMMAS_OFFERED = 2
MOST_STEPS_LISTED = 200


class Table(Playing):
    title = "Shape Exchange"
    layout = "table"
    keys = (
        Key("c", "Go to the cards", "focus_cards"),
        Key("1", "Pick the first equation; 2 to 9 pick the others", "nth_equation", ("1",)),
        *(Key(digit, "", "nth_equation", (digit,)) for digit in "23456789"),
        Key("Escape", "Put down what is picked", "put_down"),
        Key("h", "Hint", "hint"),
        Key("u", "Undo", "undo"),
        Key("r", "Redo", "redo"),
        Key("d", "Draw an equation", "draw"),
        Key("ArrowLeft", "", "replay_step", ("-1",)),
        Key("ArrowRight", "", "replay_step", ("1",)),
    )
    #: Words above the cards until the first step, such as a lesson's idea.
    opening_words = ""
    #: Whether coming back to a finished game shows it. If not, only a reload does.
    keeps_finished_game = True
    #: Whether the player's kept lemmas, the best win and the deal's link are on offer.
    offers_extras = True
    #: Whether a short win may be kept as a lemma.
    offers_keeping = True

    # What a subclass overrides.

    def seat(self) -> Seat:
        raise NotImplementedError

    def deal(self) -> None:
        """Start a game, by calling `lay_out`."""
        raise NotImplementedError

    def finished(self) -> None:
        """Record a game that is over. It may be called more than once for one game."""

    def next_actions(self) -> Node:
        """The buttons of the end panel. The one with the id "next" takes the focus."""
        return None

    def more_tools(self) -> list[Node]:
        return []

    # Opening and ending.

    def open(self) -> None:
        history = self.resume(SHAPES_GAME, self.seat().slot)
        shows_finished = self.keeps_finished_game or self.route.asks_for_last_game
        if history and (shows_finished or not history.state.is_over):
            self.sit_down(Sitting(history))
            self.introduce()
        else:
            self.deal()

    def lay_out(self, opening: Opening) -> None:
        self.sit_down(Sitting.begin(self, self.seat(), opening))
        self.introduce()

    def introduce(self) -> None:
        """Say what to do, and what lies on the table."""
        state = self.history.state
        if not state.is_over:
            if not self.message:
                self.say(self.prompt().text)
            self.app.announce(words.board_words(state.board, self.letters))

    def sit_down(self, sitting: Sitting) -> None:
        super().sit_down(sitting)
        self.replay: Replay | None = None
        self._lemmas = kept_lemmas(self.profile) if self.offers_extras else []
        self.tutor.find_par(then=self._par_found)
        if sitting.state.is_over:
            self.finished()

    def game_ended(self) -> None:
        state = self.history.state
        if self.history.once("over"):
            self.profile.add("shapes.claims" if state.claimed else "shapes.wins")
        if not self.keeps_finished_game and "?" not in self.app.link:
            self.app.set_link(last_game_link(self.app.link))
        self.finished()
        self.tutor.find_par(then=self._par_found)
        self.say(f"{ending.headline(state)} {self._score_words()}")
        if not state.claimed:
            self.app.focus("next")

    def went_to_another_position(self, what_happened: str) -> None:
        self.replay = None
        super().went_to_another_position(what_happened)
        if not self.history.state.is_over:
            # Kept, so that the redraw need not work it out again.
            self.message = self.prompt()
            if words.says_stuck(self.message):
                self.say(self.message.text)

    def _par_found(self) -> None:
        if self.history.state.is_over:
            self.finished()
            self.app.announce(self._score_words())
        if self.replay:
            self.replay = Replay(self.history.state, self.sitting.knowledge, self.replay.at)

    # Actions that are not moves.

    def on_focus_cards(self) -> None:
        self.app.focus(f"card-{self.sitting.identities.first(self.history.state)}")

    def on_put_down(self) -> None:
        super().on_put_down()
        if self.replay:
            self.replay = None
            self.app.focus("show-replay")

    def on_replay(self) -> None:
        self.replay = Replay(self.history.state, self.sitting.knowledge)
        self.on_replay_step("0")

    def on_replay_step(self, by: str) -> None:
        if self.replay:
            self.replay.step(int(by))
            self.app.announce(self.replay.in_words(self.letters))
            if self.replay.at == 0:
                self.app.focus("replay-on")

    def on_explain(self) -> None:
        self.tutor.explain()

    def on_keep_lemma(self) -> None:
        if lemma := self.new_lemma():
            keep_lemma(self.profile, lemma)
            self._lemmas.append(lemma)
            self.tell(Message("Kept! It is a shortcut wherever these equations are dealt."))
            self.app.focus("next")

    def on_show_steps(self) -> None:
        steps = steps_list("listed", self.history.state, self.letters, MOST_STEPS_LISTED)
        self.app.open_dialog("Steps", lambda: div(tabindex="0")[steps])

    def on_toggle_letters(self) -> None:
        self.app.set_preference("letters", not self.app.preferences.letters)

    def on_share(self) -> None:
        self.app.share("Share this deal", link_to_deal(self.history.state.deal))

    # Drawing.

    def toolbar(self) -> Node:
        return view.score_view(self.history.state, self.sitting.shown_par)

    def menu(self) -> Node:
        state = self.history.state
        look = "Show shapes" if self.app.preferences.letters else "Show letters"
        warnings = "Stop warning me" if self.warns else "Warn me if I spoil it"
        rectangle_items = [
            menu_item("Can I still win?", act("check"), "help", disabled=state.is_over),
            menu_item(warnings, act("toggle_warnings"), "warning"),
        ]
        return [
            rectangle_items if state.deal.is_rectangle else None,
            menu_item("Steps so far", act("show_steps"), "list"),
            None if self.always_letters else menu_item(look, act("toggle_letters"), "eye"),
            menu_item("Share this deal", act("share"), "share") if self.offers_extras else None,
            menu_item("Rules", {"href": RULES}, "book"),
        ]

    def view(self) -> Node:
        state, letters = self.history.state, self.letters
        if self.replay:
            return self.replay.view(letters)
        cues, hint = self._cues(), self.tutor.hint
        hinted = hint.move if hint and hint.stage == WHICH_EQUATION else None
        return view.table_view(
            state,
            view.message_view(self.message or self.prompt(), self.choices, hinted, state, letters),
            board_view(state, self.sitting.identities.of(state), cues, letters),
            self._ending() if state.is_over else hand_view(state, self._offered(), cues, letters),
            view.tools_view(self._tools()),
            view.steps_view(state, letters),
        )

    def prompt(self) -> Message:
        """The line above the cards when nothing has just been said."""
        state = self.history.state
        if state.is_over:
            return Message(ending.as_algebra(state) if self.letters else "")
        if self.sitting.is_guided and self.picks == Picks() and not self.opening_words:
            return Message("Tap where the arrow points.")
        return Message(words.prompt(state, self.picks, self.opening_words))

    def _cues(self) -> Cues:
        state, hint = self.history.state, self.tutor.hint
        hinted = pointed = Picks()
        if hint:
            hinted = Picks.of(state, hint.move)
            hinted = hinted._replace(cards=()) if hint.stage == WHICH_CARDS else hinted
        if self.sitting.is_guided and (move := self.sitting.knowledge.next_move(state)):
            pointed = self.picks.next_of(Picks.of(state, move))
        return Cues(self.picks, hinted, pointed, self.refused_picks, self.made)

    def _tools(self) -> list[Node]:
        history, hint = self.history, self.tutor.hint
        is_on = not history.state.is_over
        return [
            tool("Undo", "undo", "undo", history.can_undo),
            tool("Redo", "redo", "redo", history.can_redo),
            tool("Restart", "restart", "restart", history.can_undo),
            tool("Hint", "hint", "hint", is_on, hint.stage if hint else 0),
            tool("Can’t be won", "never", "claim", is_on) if self.sitting.may_claim else None,
            *self.more_tools(),
        ]

    def _ending(self) -> Node:
        state, lemma = self.history.state, self.new_lemma()
        has_replay = self.offers_extras and state.is_won and state.step_count
        ways_on = self.next_actions()
        keep = ending.keep_button(lemma, self.letters, is_next=not ways_on) if lemma else None
        why = (
            button("Why?", act("explain"), picture="help", data_autofocus=True)
            if state.claimed
            else None
        )
        actions = [
            ways_on or keep,
            why,
            button("Replay", act("replay"), id="show-replay", picture="play")
            if has_replay
            else None,
            keep if ways_on else None,
        ]
        return ending.ending_view(state, self.sitting.stars, self._score_words(), actions)

    def _score_words(self) -> str:
        knowledge, is_searching = self.sitting.knowledge, self.tutor.is_finding_par
        return ending.score_against_par(self.history.state, knowledge, is_searching)

    def _offered(self) -> list[Lemma]:
        """Kept lemmas that hold here and could be used now, the greatest shortcuts first."""
        state = self.history.state
        fitting = (lemma for lemma in self._lemmas if lemma.equation.left in state.board)
        usable = {lemma.equation: lemma for lemma in fitting if can_keep(state, lemma)}
        return sorted(usable.values(), key=lambda lemma: -len(lemma.rows))[:LEMMAS_OFFERED]

    def new_lemma(self) -> Lemma | None:
        state = self.history.state
        lemma = lemma_from(state.boards) if self.offers_extras and self.offers_keeping else None
        return lemma if lemma and lemma not in self._lemmas and can_keep(state, lemma) else None
