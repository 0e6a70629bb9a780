"""The saved match: where it is kept, and how one is begun."""

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import last_game_link
from swapsolve.equations.bots.levels import level_numbered
from swapsolve.equations.match.game import new_deal, play, start
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.setup import LONGEST_NAME, Seat, Setup
from swapsolve.equations.rules.rulesets import CLASSIC
from swapsolve.storage.history import Game, History
from swapsolve.storage.profile import Profile
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen

MATCH = Game(start, play, lambda match: match.is_over)
SLOT = "equations"
TABLE_LINK = "#/equations"
NEW_LINK = "#/equations/new"
RESULT_LINK = last_game_link(TABLE_LINK)


def computer_seat(level: int) -> Seat:
    return Seat(level_numbered(level).name, level)


def first_setup(profile: Profile) -> Setup:
    """Classic, against the gentlest computer."""
    name, computer = profile.name[:LONGEST_NAME], computer_seat(1)
    if name.strip().casefold() == computer.name.casefold():
        computer = computer._replace(name=f"{computer.name} 2")
    return Setup(CLASSIC, (Seat(name), computer))


def begin_match(screen: Screen, setup: Setup) -> History[Match]:
    deal = new_deal(setup, screen.random)
    return screen.begin(MATCH, SLOT, deal, link=TABLE_LINK)


def bring_back_match(app: App) -> None:
    """Undo a New game."""
    history = History.resume(app.profiles.current.games, MATCH, SLOT)
    if history is None or not history.bring_back_replaced():
        raise Refusal("That match is no longer kept.")
    app.go(RESULT_LINK, replace=True)
