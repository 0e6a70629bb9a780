"""One player's totals, and their latest games."""

from htpy import Node, dd, div, dl, dt, h2, li, p, section, small, span, strong, ul

from swapsolve.core.messages import Words
from swapsolve.core.route import last_game_link
from swapsolve.play.titles import title_of
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import GameRecord
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import button, link_button
from swapsolve.web.ui.wording import counted

GAMES_LISTED = 20

Figures = dict[str, dict[str, int]]


class Progress(Screen):
    title = "My progress"

    def open(self) -> None:
        self.figures = figures_of(self.profile)
        self.games = [game for game in self.profile.games.latest() if game.moves][:GAMES_LISTED]

    def view(self) -> Node:
        return progress_view(self.profile, self.figures, self.games)

    def on_open_game(self, place: str) -> None:
        game = self.games[int(place)]
        # Read afresh, as another tab may have played on since this list was made.
        self.profile.games.load(game, self.profile.games.bring_out)
        self.app.go(last_game_link(game.link) if game.over else game.link)


def figures_of(profile: Profile) -> Figures:
    course = profile.stars("shapes.course").values()
    return {
        "Shape Exchange": {
            "Wins": profile.total("shapes.wins"),
            "Course stars": sum(bits.bit_count() for bits in course),
            "Daily puzzles": len(profile.stars("shapes.daily")),
        },
        "Equations": {
            "Matches won": profile.total("equations.wins"),
            "Matches": profile.total("equations.matches"),
            "Shakes": profile.total("equations.shakes"),
            "Points": profile.total("equations.points"),
            "Puzzles": profile.total("equations.puzzles"),
            "Daily puzzles": len(profile.stars("equations.daily")),
        },
    }


def progress_view(profile: Profile, figures: Figures, games: list[GameRecord]) -> Node:
    badge = profile.badge
    return div(".stack")[
        div(".cluster")[
            p(".progress-name")[avatar(badge.picture), span[badge.name]],
            link_button("Players", "#/profiles", picture="people"),
            link_button("Back up", "#/backup", picture="download"),
        ],
        div(".columns")[
            [
                section(".panel.stack")[
                    h2[game],
                    dl(".figures")[[div[dt[name], dd[f"{n:,}"]] for name, n in numbers.items()]],
                ]
                for game, numbers in figures.items()
            ]
        ],
        section(".panel.stack")[
            h2["Latest games"],
            ul(".rows")[
                [
                    _game_row(place, game, title_of(game, profile))
                    for place, game in enumerate(games)
                ]
            ]
            if games
            else p(".soft")["Games that you play will be kept here."],
        ],
    ]


def _game_row(place: int, game: GameRecord, title: Words) -> Node:
    verb = "Look" if game.over else "Carry on"
    moves = counted(game.played, "move")
    return li[
        span[
            strong[title],
            " ",
            small(".soft")[f"finished in {moves}" if game.over else f"{moves} so far"],
        ],
        button(verb, act("open_game", place), aria_label=f"{verb}: {title}"),
    ]
