"""One player's figures, and their latest games."""

from collections.abc import Callable

from htpy import Node, dd, div, dl, dt, h2, li, p, section, small, span, strong, ul

from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.core.route import last_game_link
from swapsolve.play.titles import GAME_NAMES, title_of
from swapsolve.web.players.figures import FIGURES
from swapsolve.web.players.names import name_of
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import button, link_button

GAMES_LISTED = 20


class Progress(Screen):
    title = _("My progress")

    def open(self) -> None:
        self.figures = {
            game: {name: figure(self.profile) for name, figure in figures.items()}
            for game, figures in FIGURES.items()
        }
        self.games = [game for game in self.profile.games.recent() if game.moves][:GAMES_LISTED]
        # Reading a year of games is slow, so the list goes further back only if it is short.
        if len(self.games) < GAMES_LISTED // 2:
            self.games = [game for game in self.profile.games.latest() if game.moves][:GAMES_LISTED]
        self._trends: Callable[[], Node] = lambda: None
        has_played = any(game.slot.startswith("equations") for game in self.games)
        if has_played or any(self.figures["equations"].values()):
            self.load("training", then=self._add_trends)

    def _add_trends(self) -> None:
        from swapsolve.web.equations.training.trends import Trends

        self._trends = Trends(self).view

    def view(self) -> Node:
        profile = self.profile
        return div(".stack")[
            div(".cluster")[
                p(".progress-name")[avatar(profile.picture), span[name_of(profile.name)]],
                div(".cluster")[
                    link_button(_("Players"), "#/profiles", picture="people"),
                    link_button(_("Back up"), "#/backup", picture="download"),
                ],
            ],
            div(".columns")[
                [
                    section(f"#figures-{game}.panel.stack")[
                        h2[GAME_NAMES[game]],
                        dl(".figures")[[div[dt[name], dd[n]] for name, n in numbers.items()]],
                    ]
                    for game, numbers in self.figures.items()
                ]
            ],
            self._trends(),
            section(".panel.stack")[
                h2[_("Latest games")],
                ul(".rows")[map(self._row, range(len(self.games)))]
                if self.games
                else p(".soft")[_("Games that you play will be kept here.")],
            ],
        ]

    def open_game(self, place: int) -> None:
        game = self.games[place]
        # Read afresh, as another tab may have played on since this list was made.
        self.profile.games.load(game, self.profile.games.bring_out)
        self.app.go(last_game_link(game.link) if game.over else game.link)

    def _row(self, place: int) -> Node:
        game = self.games[place]
        title = title_of(game, self.profile)
        if game.over:
            moves = ngettext("finished in {count} move", "finished in {count} moves", game.played)
            verb, label = pgettext("at a past game", "Look"), _("Look: {game}", game=title)
        else:
            moves = ngettext("{count} move so far", "{count} moves so far", game.played)
            verb, label = _("Carry on"), _("Carry on: {game}", game=title)
        return li[
            span[strong[title], " ", small(".soft")[moves]],
            button(verb, act(self.open_game, place), aria_label=label),
        ]
