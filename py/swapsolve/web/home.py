"""The home screen: the games, where the player is in each, and today's puzzles.

The build draws it too, for before Python is up. So all that is the player's own goes in a box that
is there already, or at the very end, and nothing moves under a finger when Python starts.
"""

from collections.abc import Mapping
from typing import NamedTuple

from htpy import Node, a, div, footer, h2, main, nav, p, section, small, span, strong

from swapsolve.core.messages import Words, _, ngettext, pgettext
from swapsolve.play.ideas import puzzles_solved
from swapsolve.play.progress import chapter_stars, days_played, where_in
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

#: Each link's label, route and icon.
Links = tuple[tuple[Words, str, str], ...]


class Door(NamedTuple):
    #: Where Play leads.
    link: str
    aim: Words
    art: Node
    #: The icon of its daily puzzle.
    emblem: str
    links: Links


def _cube(colour: str, face: str) -> Node:
    return span(f".art-cube.art-{colour}")[face]


_SQUARE, _NUMBER, _EQUALS = span(".art-card"), span(".art-card.art-number"), span(".art-sign")["="]
DOORS = {
    "shapes": Door(
        "#/shapes/play",
        _("Swap cards until one is left."),
        [_SQUARE, span(".art-card.art-circle"), _EQUALS, _SQUARE],
        "cards",
        (
            (_("Course"), "#/shapes/course", "map"),
            (_("Free play"), "#/shapes", "shuffle"),
            (_("Endless"), "#/shapes/endless", "endless"),
            (_("Lab"), "#/shapes/lab", "lab"),
        ),
    ),
    "equations": Door(
        "#/equations/play",
        _("Use the cubes to reach the Goal."),
        [_cube("red", "2"), _cube("blue", "×"), _cube("green", "4"), _EQUALS, _cube("black", "8")],
        "cube",
        (
            (_("Course"), "#/equations/course", "map"),
            (pgettext("a game of Equations", "Match"), "#/equations", "people"),
            (_("Puzzles"), "#/equations/puzzles", "puzzle"),
            (_("Referee"), "#/equations/desk", "scales"),
        ),
    ),
    "balance": Door(
        "#/balance",
        _("Find what the shape is worth."),
        span(".art-scale")[span[_SQUARE, _NUMBER["2"]], span[_NUMBER["5"]]],
        "scales",
        (
            (_("Course"), "#/balance/course", "map"),
            (_("Endless"), "#/balance/endless", "endless"),
            (_("Homework"), "#/balance/own", "edit"),
        ),
    ),
}
OTHER_LINKS: Links = (
    (_("Class code"), "#/join", "people"),
    (_("My progress"), "#/progress", "trophy"),
    (_("Rules"), "#/rules/shapes", "book"),
    (_("Teachers"), "#/teachers", "board"),
)


class Own(NamedTuple):
    """What is the player's own on the home screen."""

    is_new: bool = False
    dailies_solved: frozenset[str] = frozenset()
    days: int = 0
    #: What goes in each box, by its id.
    pictures: Mapping[str, Node] = {}
    #: What comes after all the links.
    more: Node = None
    note: Node = None


class Home(Screen):
    title = "Swap & Solve"
    parent = ""

    def open(self) -> None:
        # Play itself carries on with a course.
        games = self.profile.games.unfinished()
        begun = [game for game in games if game.moves and not game.family.endswith("-course")]
        self.unfinished = [(title_of(one, self.profile), one.link) for one in begun[:GAMES_OFFERED]]
        self._keeping = KeepingBanner(self.app)
        self.app.load_quietly("world")
        self.app.load_quietly("equations-course")

    def toolbar(self) -> Node:
        return _player_link(self.profile)

    def view(self) -> Node:
        profile, today = self.profile, self.app.today()
        days, waiting = days_played(profile), [*map(_carry_on, self.unfinished)]
        own = Own(
            is_new=not puzzles_solved(profile),
            dailies_solved=frozenset(
                one for one in DOORS if today in profile.stars(f"{one}.daily")
            ),
            days=days,
            pictures=self._pictures(days) if self.app.device.has_pack("world") else {},
            more=[waiting and div("#carry-on.home-carry-on")[waiting], self._keeping.view()],
            note=_offline_note(self.app.device.offline),
        )
        return home_view(own)

    def _pictures(self, days: int) -> dict[str, Node]:
        from swapsolve.web.world.trail import backdrop, garden, some_friends, trail

        pictures = {"garden": garden(days), "friends": some_friends(self.profile)}
        for game in DOORS:
            place = 0
            if chapters := chapter_stars(self.profile, game):
                chapter, here = where_in(chapters)
                place = chapter.place
                pictures[f"trail-{game}"] = trail(game, chapter, here, self.profile.picture)
            pictures[f"scene-{game}"] = backdrop(game, place, f"backdrop-{game}")
        return pictures


def first_paint() -> str:
    """The home screen as the build writes it into the page."""
    top = bar(Home.title, Home.parent, None, None)
    return str(layout(Home.layout, [top, main("#main", tabindex="-1")[home_view(Own())]]))


def home_view(own: Own) -> Node:
    days = ngettext("{count} day played", "{count} days played", own.days)
    return div("#home.home")[
        div("#games.home-games")[(_door(game, own) for game in DOORS)],
        div("#today.home-today")[
            section(".home-dailies", aria_labelledby="dailies")[
                h2("#dailies")[_("Daily puzzles")], (_daily(game, own) for game in DOORS)
            ],
            a("#to-friends.home-kept", href="#/friends")[_box("friends", own), span[_("Friends")]],
            p("#days.home-kept")[_box("garden", own), span[days if own.days else None]],
        ],
        nav("#more.home-more", aria_label=_("More"))[_links(OTHER_LINKS)],
        own.more,
        footer("#about.home-about")[
            own.note,
            p[
                _(
                    "Shape Exchange is by Elizabeth E. Roettger, and Equations by Layman E. Allen. "
                    "This app is not affiliated with them or their publishers."
                )
            ],
        ],
    ]


def _door(game: str, own: Own) -> Node:
    door, name = DOORS[game], GAME_NAMES[game]
    is_guided = own.is_new and game == "shapes"
    return section(f"#door-{game}.home-game.home-{game}", aria_label=name)[
        a(f"#play-{game}.home-play", href=door.link, data_guide=is_guided)[
            div(f"#scene-{game}.home-scene")[own.pictures.get(f"scene-{game}")],
            div(".home-words")[h2[name], p[door.aim]],
            div(".home-art", aria_hidden="true")[door.art],
            _box(f"trail-{game}", own),
            span(".home-go")[icon("play"), span[_("Play")]],
        ],
        div(".home-links")[_links(door.links)],
    ]


def _daily(game: str, own: Own) -> Node:
    solved = span(".home-solved", role="img", aria_label=_("Solved"))[icon("star")]
    return a(f"#daily-{game}.home-{game}", href=f"#/{game}/daily")[
        span(".home-day")[icon(DOORS[game].emblem)],
        span[GAME_NAMES[game]],
        game in own.dailies_solved and solved,
    ]


def _box(name: str, own: Own) -> Node:
    return span(".home-box", id=name)[own.pictures.get(name)]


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
        return p("#offline")[words, " ", a(href="#/backup")[_("Save a backup")]]
    if offline.state == "unavailable":
        return None
    ready: Node = [icon("check"), _("Ready to play with no network.")]
    return p("#offline", data_offline=offline.state)[
        _("Saving the game for when there is no network…") if offline.state == "saving" else ready,
        button(_("Install"), act(offline.install), picture="download")
        if offline.can_install
        else None,
    ]
