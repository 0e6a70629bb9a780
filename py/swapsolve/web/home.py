"""The home screen: the games, and a way back into an unfinished one."""

from collections.abc import Sequence

from htpy import Node, a, div, footer, h2, main, nav, p, section, small, span, strong

from swapsolve.core.messages import Words
from swapsolve.play.titles import title_of
from swapsolve.storage.profile import Profile
from swapsolve.web.device import OfflineStatus
from swapsolve.web.players.keeping import KeepingBanner
from swapsolve.web.shell.frame import bar, layout
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import button
from swapsolve.web.ui.icons import icon

GAMES_OFFERED = 2

#: Each link's label, route and icon.
Links = tuple[tuple[str, str, str], ...]
SHAPES_LINKS: Links = (
    ("Course", "#/shapes/course", "map"),
    ("Daily", "#/shapes/daily", "calendar"),
    ("Endless", "#/shapes/endless", "endless"),
    ("Lab", "#/shapes/lab", "lab"),
)
EQUATIONS_LINKS: Links = (
    ("Learn", "#/equations/tutorial", "help"),
    ("Daily", "#/equations/daily", "calendar"),
    ("Puzzles", "#/equations/puzzles", "puzzle"),
    ("Referee", "#/equations/desk", "scales"),
)
BALANCE_LINKS: Links = (
    ("Course", "#/balance/course", "map"),
    ("Daily", "#/balance/daily", "calendar"),
    ("Endless", "#/balance/endless", "endless"),
    ("Homework", "#/balance/own", "edit"),
)
OTHER_LINKS: Links = (
    ("Class code", "#/join", "people"),
    ("My progress", "#/progress", "trophy"),
    ("Rules", "#/rules/shapes", "book"),
    ("Teachers", "#/teachers", "board"),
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
        )


def first_paint() -> str:
    """The home screen as the build writes it into the page, to be used before Python is up."""
    top = bar(Home.title, Home.parent, None, None)
    return str(layout(Home.layout, [top, main("#main", tabindex="-1")[home_view()]]))


def home_view(
    unfinished: Sequence[tuple[Words, str]] = (), offer: Node = None, note: Node = None
) -> Node:
    # What Python adds comes below the games, so nothing moves under a finger when it starts.
    return div("#home.home")[
        div("#games.home-games")[
            _game("shapes", "Shape Exchange", "Swap cards until one is left.", SHAPES_LINKS),
            _game("equations", "Equations", "Use the cubes to reach the Goal.", EQUATIONS_LINKS),
            _game("balance", "Balance", "Find what the shape is worth.", BALANCE_LINKS),
        ],
        div("#carry-on.home-carry-on")[map(_carry_on, unfinished)] if unfinished else None,
        offer,
        nav("#more.home-more", aria_label="More")[_links(OTHER_LINKS)],
        footer("#about.home-about")[
            note,
            p[
                "Shape Exchange is by Elizabeth E. Roettger, and Equations by Layman E. Allen. "
                "This app is not affiliated with them or their publishers."
            ],
        ],
    ]


def _game(route: str, name: str, aim: str, links: Links) -> Node:
    return section(f".home-game.home-{route}", aria_label=name)[
        a(f"#play-{route}.home-play", href=f"#/{route}")[
            div(".home-art", aria_hidden="true")[_ART[route]()],
            div(".home-words")[div[h2[name], p[aim]], span(".home-go")[icon("play"), "Play"]],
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
    return a(href=link)[icon("play"), span[strong["Carry on"], " ", small[title]]]


def _player_link(profile: Profile) -> Node:
    return a("#player.home-player", href="#/profiles", aria_label=f"{profile.name}: change player")[
        avatar(profile.picture), span[profile.name]
    ]


def _offline_note(offline: OfflineStatus) -> Node:
    if offline.origin_kind == "file":
        words = "Progress stays on this computer, not on the stick. "
        return p("#offline")[words, a(href="#/backup")["Take it with you"]]
    if offline.origin_kind == "lan":
        words = "Progress is tied to this address. "
        return p("#offline")[words, a(href="#/backup")["Export it to keep it"]]
    if offline.state == "unavailable":
        return None
    ready = [icon("check"), "Ready to play with no network."]
    return p("#offline", data_offline=offline.state)[
        "Saving the game for when there is no network…" if offline.state == "saving" else ready,
        button("Install", act("install"), picture="download") if offline.can_install else None,
    ]
