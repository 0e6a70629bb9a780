"""The screen that any game is played on. A game's own table adds its pieces."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from htpy import Node, aside, button, div, h2, p, section, span

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.course import InCourse
from swapsolve.play.dealer import Dealer
from swapsolve.play.host import Host
from swapsolve.play.mode import DEALING, Mode, Purpose, WayOn
from swapsolve.play.stars import ALL_STARS
from swapsolve.storage.history import Game, History
from swapsolve.web.play.help_me import HelpMe
from swapsolve.web.play.stars import star_row
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui import controls
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import Kind, link_button, menu_item
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.speaker import speaker

Playing = TypeVar("Playing", bound=Controller[Any])

_BRING_BACK = _("Back to the last game")


class Table(Screen, Generic[Playing]):
    """A route names a table and its mode: `partial(ShapesTable, mode=daily)`."""

    layout = "table"
    rules: Game[Any]

    def __init__(self, app: App, route: Route, mode: Callable[[Host], Mode]) -> None:
        super().__init__(app, route)
        self.mode = mode(self)
        self.title, self.parent = self.mode.title, self.mode.parent
        self.dealer = Dealer(self.rules, self.mode, self._lay_out)
        #: None until the first deal has come from the worker.
        self.game: Playing | None = None
        self._problem: Words = ""
        self._help_me = HelpMe(app) if self.mode.purpose is Purpose.CLASS_WORK else None

    # What a game supplies.

    def controller(self, history: History[Any]) -> Playing:
        raise NotImplementedError

    def table(self, game: Playing) -> Node:
        """Made of the game's own pieces, and of `prompt`, `tools` and `ending`."""
        raise NotImplementedError

    def game_keys(self, game: Playing) -> list[Key]:
        return []

    def game_menu(self, game: Playing) -> Node:
        return None

    def game_toolbar(self, game: Playing) -> Node:
        return None

    def drawn(self, words: Words) -> Words:
        """What is said, as it is shown: a game may draw the notation in it."""
        return words

    # The screen.

    def open(self) -> None:
        if isinstance(self.mode, InCourse):
            self.app.load_quietly("world")
        self.dealer.open()

    def hidden(self) -> None:
        self.mode.left()

    def shown(self) -> None:
        self.mode.returned()

    def refused(self, refusal: Refusal) -> None:
        if self.game:
            self.game.refused(refusal)
        else:
            self._problem = refusal.reason
            self.app.say(refusal.reason)

    def toolbar(self) -> Node:
        return [
            self.game_toolbar(self.game) if self.game else None,
            self._help_me.view() if self._help_me else None,
        ]

    def menu(self) -> Node:
        bring_back = menu_item(_BRING_BACK, act(self.dealer.bring_back), "undo")
        return [
            bring_back if self.dealer.last_game else None,
            self.game_menu(self.game) if self.game else None,
        ]

    def view(self) -> Node:
        if self._problem:
            way_back = link_button(_("Choose a game"), self.parent, kind="primary")
            return div(".waiting")[p(".problem")[self._problem], way_back]
        if self.game is None or self.waiting(DEALING):
            cards = div(".waiting-cards", aria_hidden="true")[span, span, span]
            return div(".waiting", role="status")[cards, p(".lead")[_("Shuffling…")]]
        return [self._backdrop(), self.table(self.game)]

    def _backdrop(self) -> Node:
        """A lesson is played in its chapter's land."""
        if not isinstance(self.mode, InCourse):
            return None
        if not self.app.device.has_pack("world"):
            # It holds the place, so that the table is left alone when the scenery comes.
            return Piece(div("#backdrop", hidden=True))
        from swapsolve.web.world.trail import backdrop

        return backdrop(self.mode.course.game, self.mode.chapter_place)

    def _lay_out(self, history: History[Any]) -> None:
        self.forget()
        self.game = game = self.controller(history)
        last = self.dealer.last_game
        if last and last.moves and not last.over and not history.record.moves:
            game.tell(Remark(_("A new game."), offer=(_BRING_BACK, self.dealer.bring_back)))
        self.keys = (
            *self.game_keys(game),
            Key("h", _("Hint"), game.hint),
            Key("u", _("Undo"), game.undo),
            Key("r", _("Redo"), game.redo),
            *([] if self.mode.repeats else [Key("n", _("New game"), self.dealer.deal)]),
        )
        game.start()

    # The parts of a table.

    def prompt(self, game: Playing, *choices: Piece) -> Piece:
        text, tone, offer = game.remark or game.prompt()
        read = speaker(game.read_prompt) if text else None
        return _prompt(self.drawn(text), tone, read, offer and offer[0], game.take_offer, choices)

    def tools(self, game: Playing, *more: Piece | None, guide: str = "") -> Piece:
        """`guide` is the id of the control that the hand points at."""
        history = game.history
        new_game = None if self.mode.repeats else tool(_("New game"), "shuffle", self.dealer.deal)
        cue = "guide" if guide == "tool-undo" else "urged" if game.is_dead_end and not guide else ""
        return _tools(
            tool(_("Undo"), "undo", game.undo, history.can_undo, cue=cue),
            tool(_("Redo"), "redo", game.redo, history.can_redo),
            tool(_("Restart"), "restart", game.restart, history.can_undo),
            tool(_("Hint"), "hint", game.hint, not game.is_over, min(game.hint_step, 3)),
            *more,
            new_game,
        )

    def trail(self) -> Node:
        """For a lesson's ending: the chapter's stops, with the player hopping on to the next."""
        mode = self.mode
        if not (isinstance(mode, InCourse) and self.app.device.has_pack("world")):
            return None
        from swapsolve.web.world.trail import trail

        here = mode.chapter.lessons.index(mode.lesson) + 1
        return trail(mode.course.game, mode.progress, here, self.profile.picture)

    def ending(self, game: Playing, *more: Node, ways_on: bool = True) -> Piece:
        """Without the mode's ways on, one of the other buttons must have the id "next"."""
        (headline, score), stars = game.ending_words(), game.result.stars
        praise = self.mode.praise()
        may_improve = self.mode.repeats and stars != ALL_STARS
        again = controls.button(_("Try again"), act(self.dealer.deal), picture="restart")
        buttons = [self._way_on(*each) for each in enumerate(self.mode.ways_on()) if ways_on]
        return Piece(
            section("#ending.panel.ending", aria_labelledby="ending-title")[
                star_row(int(stars), named=True, par_name=game.par_name),
                h2("#ending-title")[self.drawn(headline)],
                div(".ending-details")[score and p[score], praise and p(".good")[praise]],
                self.trail(),
                div(".cluster.centred", data_arrows=True)[buttons, may_improve and again, more],
            ]
        )

    def _way_on(self, number: int, way: WayOn) -> Node:
        kind: Kind = "plain" if number else "primary"
        name = None if number else "next"
        is_shown = not number and self.mode.shows_way_on
        marks = {"id": name, "data_autofocus": not number, "data_guide": is_shown}
        if way.link:
            return link_button(way.label, way.link, kind=kind, picture=name, **marks)
        return controls.button(way.label, act(self.go_on, number), kind=kind, picture=name, **marks)

    def go_on(self, number: int) -> None:
        if opening := self.mode.ways_on()[number].opening:
            self.dealer.begin(opening)
        else:
            self.dealer.deal()


def steps_panel(*lines: Node) -> Piece:
    panel = aside("#steps.steps-panel", aria_label=_("Steps"), tabindex="0")
    return Piece(panel[div[h2[_("Steps")], lines]])


@piece
def _prompt(
    text: Words,
    tone: str,
    read: Piece | None,
    offer: Words | None,
    take_offer: Callable[[], None],
    choices: tuple[Piece, ...],
) -> Node:
    return div(f"#prompt.remark-line.is-{tone}", data_arrows=True)[
        read, p[text], offer and controls.button(offer, act(take_offer), id="offer"), choices
    ]


@piece
def tool(
    label: Words,
    picture: str,
    action: Callable[[], None],
    enabled: bool = True,
    step: int = 0,
    cue: str = "",
) -> Node:
    """A button of the row under the table. A hint's `step` fills that many of its dots.

    The cue "guide" puts the hand on it, and "urged" makes it pulse.
    """
    name = action.__name__
    return button(
        act(action, repeat=name in ("undo", "redo", "hint")),
        id=f"tool-{name}",
        type="button",
        class_=["tool", {f"is-hint stage-{step}": name == "hint", "is-urged": cue == "urged"}],
        data_guide=cue == "guide",
        disabled=not enabled,
    )[icon(picture), span[label]]


@piece
def _tools(*tools: Piece | None) -> Node:
    return div("#tools.tools", role="group", aria_label=_("Tools"), data_arrows=True)[tools]
