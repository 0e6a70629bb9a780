"""The table at `#/shapes`: games dealt from the player's set-up, and deals that come by link."""

from random import Random

from htpy import Node

from swapsolve.shapes.puzzles.first_deals import GROWING_LESSON, forward_deal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.deal import Deal, read_deal, write_deal
from swapsolve.shapes.rules.setup import Setup
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.storage.profile import Profile
from swapsolve.web.shapes.belongings import knows_growing, note_knows_growing, saved_setup
from swapsolve.web.shapes.places import COURSE, DEAL_NOW, NEW_GAME, TABLE
from swapsolve.web.shapes.redealing import RedealingTable, Shuffling
from swapsolve.web.shapes.table import jobs
from swapsolve.web.shapes.table.sitting import SHAPES_GAME, Opening, Seat, Sitting
from swapsolve.web.shapes.table.view import tool
from swapsolve.web.shapes.table.words import Message
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_link, menu_item

SEAT = Seat("shapes", TABLE, "Shape Exchange")
WINS_BEFORE_GROWING = 2


class FreePlay(RedealingTable):
    keys = (*RedealingTable.keys, Key("n", "New game", "new_game"))

    def seat(self) -> Seat:
        return SEAT

    def deal(self) -> None:
        if opening := quick_opening(self.profile, saved_setup(self.profile), self.random):
            self.lay_out(opening)
            self.app.set_link(TABLE)
        else:
            self.app.go(DEAL_NOW, replace=True)

    def finished(self) -> None:
        if self._is_growing_lesson:
            note_knows_growing(self.profile)

    def next_actions(self) -> Node:
        if self._growing_lesson_is_due:
            return button("Learn a new trick", act("learn_growing"), id="next", kind="primary")
        return button("Next game", act("new_game"), id="next", kind="primary", picture="shuffle")

    def more_tools(self) -> list[Node]:
        return [tool("New game", "shuffle", "new_game")]

    def toolbar(self) -> Node:
        return [super().toolbar(), icon_link("settings", "Choose a game", NEW_GAME)]

    def menu(self) -> Node:
        return [
            menu_item("Choose a game", {"href": NEW_GAME}, "cards"),
            menu_item("Course", {"href": COURSE}, "map"),
            super().menu(),
        ]

    def prompt(self) -> Message:
        if self.is_untouched and self._is_growing_lesson:
            return Message("Stuck? Swap backward, and one card grows into two.")
        return super().prompt()

    def on_learn_growing(self) -> None:
        deal, knowledge = GROWING_LESSON
        self.lay_out(Opening(deal, knowledge, guided_steps=knowledge.score))
        self.app.set_link(TABLE)

    @property
    def _is_growing_lesson(self) -> bool:
        return self.history.state.deal == GROWING_LESSON[0]

    @property
    def _growing_lesson_is_due(self) -> bool:
        has_practised = self.profile.total("shapes.wins") >= WINS_BEFORE_GROWING
        return has_practised and not knows_growing(self.profile)


class LinkedDeal(FreePlay):
    """Opening a link again, or reloading, carries on with the game that it began."""

    def open(self) -> None:
        deal = read_deal(dict(reversed(self.route.query)))
        games, fields = self.profile.games, write_deal(deal)
        saved = next((game for game in games.latest(SEAT.slot) if game.deal == fields), None)
        if saved:
            self.bring_out(saved)
        history = self.resume(SHAPES_GAME, SEAT.slot, looking=True) if saved else None
        if history and history.record.deal == fields:
            self.sit_down(Sitting(history))
            self.introduce()
        else:
            self.lay_out(Opening(deal, honest=True))


class Dealing(Shuffling):
    """Deals from the saved set-up, in the worker if that takes a search, and opens the table."""

    title = SEAT.title
    parent = NEW_GAME

    def open(self) -> None:
        setup = saved_setup(self.profile)
        if opening := quick_opening(self.profile, setup, self.random):
            self.sit_at(SEAT, opening)
        else:
            self.ask(jobs.deal_winnable, setup, self.random.getrandbits(32), then=self._dealt)

    def _dealt(self, dealt: tuple[Deal, Knowledge]) -> None:
        self.sit_at(SEAT, Opening(*dealt))


def quick_opening(profile: Profile, setup: Setup, rng: Random) -> Opening | None:
    """A new game, if it can be dealt on the page without a wait."""
    if setup.honest:
        return Opening(shuffle(setup, rng), honest=True)
    if setup.variations:
        return None
    if knows_growing(profile):
        return Opening(*jobs.deal_winnable(setup, rng.getrandbits(32)))
    is_first_game = not profile.total("shapes.wins")
    return Opening(*forward_deal(setup, rng), guided_steps=int(is_first_game))
