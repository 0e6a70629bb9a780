"""The home screen: the games, and a way back into an unfinished one."""

from collections.abc import Sequence

from htpy import Node, a, div, footer, h2, main, nav, p, section, small, span, strong

from swapsolve.core.messages import Words, _
from swapsolve.play.ideas import puzzles_solved
from swapsolve.play.titles import GAME_NAMES, title_of
from swapsolve.storage.profile import Profile
from swapsolve.web.device import OfflineStatus
from swapsolve.web.players.keeping import KeepingBanner
from swapsolve.web.players.names import name_of
from swapsolve.web.shell.frame import bar, layout
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import button
from swapsolve.web.ui.icons import icon

GAMES_OFFERED = 2
DOORS = {"shapes": "#/shapes/play", "equations": "#/equations", "balance": "#/balance"}

#: Each link's label, route and icon.
Links = tuple[tuple[Words, str, str], ...]
SHAPES_LINKS: Links = (
    (_("Course"), "#/shapes/course", "map"),
    (_("Daily"), "#/shapes/daily", "calendar"),
    (_("Endless"), "#/shapes/endless", "endless"),
    (_("Lab"), "#/shapes/lab", "lab"),
    (_("Free play"), "#/shapes", "shuffle"),
)
EQUATIONS_LINKS: Links = (
    (_("Learn"), "#/equations/tutorial", "help"),
    (_("Daily"), "#/equations/daily", "calendar"),
    (_("Puzzles"), "#/equations/puzzles", "puzzle"),
    (_("Referee"), "#/equations/desk", "scales"),
)
BALANCE_LINKS: Links = (
    (_("Course"), "#/balance/course", "map"),
    (_("Daily"), "#/balance/daily", "calendar"),
    (_("Endless"), "#/balance/endless", "endless"),
    (_("Homework"), "#/balance/own", "edit"),
)
OTHER_LINKS: Links = (
    (_("Class code"), "#/join", "people"),
    (_("My progress"), "#/progress", "trophy"),
    (_("Rules"), "#/rules/shapes", "book"),
    (_("Teachers"), "#/teachers", "board"),
)


class Home(Screen):
    title = "Swap & Solve"
    parent = ""

    def open(self) -> None:
        begun = [game for game in self.profile.games.unfinished() if game.moves][:GAMES_OFFERED]
        self.unfinished = [(title_of(game, self.profile), game.link) for game in begun]
        self._keeping = KeepingBanner(self.app)

    def toolbar(self) -> Node:
        return _player_link(self.profile)

    def view(self) -> Node:
        return home_view(
            self.unfinished,
            self._keeping.view(),
            _offline_note(self.app.device.offline),
            not puzzles_solved(self.profile),
        )


def first_paint() -> str:
    """The home screen as the build writes it into the page, to be used before Python is up."""
    top = bar(Home.title, Home.parent, None, None)
    return str(layout(Home.layout, [top, main("#main", tabindex="-1")[home_view()]]))


def home_view(
    unfinished: Sequence[tuple[Words, str]] = (),
    offer: Node = None,
    note: Node = None,
    is_new: bool = False,
) -> Node:
    # What Python adds comes below the games, so nothing moves under a finger when it starts.
    return div("#home.home")[
        div("#games.home-games")[
            _game(
                "shapes",
                GAME_NAMES["shapes"],
                _("Swap cards until one is left."),
                SHAPES_LINKS,
                is_new,
            ),
            _game(
                "equations",
                GAME_NAMES["equations"],
                _("Use the cubes to reach the Goal."),
                EQUATIONS_LINKS,
            ),
            _game(
                "balance", GAME_NAMES["balance"], _("Find what the shape is worth."), BALANCE_LINKS
            ),
        ],
        div("#carry-on.home-carry-on")[map(_carry_on, unfinished)] if unfinished else None,
        offer,
        nav("#more.home-more", aria_label=_("More"))[_links(OTHER_LINKS)],
        footer("#about.home-about")[
            note,
            p[
                _(
                    "Shape Exchange is by Elizabeth E. Roettger, and Equations by Layman E. Allen. "
                    "This app is not affiliated with them or their publishers."
                )
            ],
        ],
    ]


def _game(route: str, name: Words, aim: Words, links: Links, is_guided: bool = False) -> Node:
    return section(f".home-game.home-{route}", aria_label=name)[
        a(f"#play-{route}.home-play", href=DOORS[route], data_guide=is_guided)[
            div(".home-art", aria_hidden="true")[_ART[route]()],
            div(".home-words")[div[h2[name], p[aim]], span(".home-go")[icon("play"), _("Play")]],
        ],
        div(".home-links")[_links(links)],
    ]


def _shapes_art() -> Node:
    square, circle = span(".art-card.art-square"), span(".art-card.art-circle")
    return [square, circle, span(".art-sign")["="], square]


def _cubes_art() -> Node:
    faces = {"red": "2", "blue": "×", "green": "4", "black": "8"}
    cubes = [span(f".art-cube.art-{colour}")[face] for colour, face in faces.items()]
    return [cubes[:-1], span(".art-sign")["="], cubes[-1]]


def _scale_art() -> Node:
    square, number = span(".art-card.art-square"), span(".art-card.art-number")
    return span(".art-scale")[span[square, number["2"]], span[number["5"]]]


_ART = {"shapes": _shapes_art, "equations": _cubes_art, "balance": _scale_art}


def _links(links: Links) -> Node:
    return [a(href=link)[icon(picture), span[label]] for label, link, picture in links]


def _carry_on(game: tuple[Words, str]) -> Node:
    title, link = game
    return a(href=link)[icon("play"), span[strong[_("Carry on")], " ", small[title]]]


def _player_link(profile: Profile) -> Node:
    return a(
        "#player.home-player",
        href="#/profiles",
        aria_label=_("{name}: change player", name=name_of(profile.name)),
    )[avatar(profile.picture), span[name_of(profile.name)]]


def _offline_note(offline: OfflineStatus) -> Node:
    if offline.origin_kind == "file":
        words = _("Progress stays on this computer, not on the stick.")
        return p("#offline")[words, " ", a(href="#/backup")[_("Take it with you")]]
    if offline.origin_kind == "lan":
        words = _("Progress is tied to this address.")
        return p("#offline")[words, " ", a(href="#/backup")[_("Export it to keep it")]]
    if offline.state == "unavailable":
        return None
    ready: Node = [icon("check"), _("Ready to play with no network.")]
    return p("#offline", data_offline=offline.state)[
        _("Saving the game for when there is no network…") if offline.state == "saving" else ready,
        button(_("Install"), act(offline.install), picture="download")
        if offline.can_install
        else None,
    ]
