"""Meeting the friend at a chapter's end, and all the friends together. The stars say who is met."""

from htpy import Node, a, div, h2, li, p, section, span, ul

from swapsolve.core.messages import _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.play.progress import OUTLINES, ChapterStars, chapter_stars
from swapsolve.play.titles import GAME_NAMES
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.confetti import CONFETTI
from swapsolve.web.ui.controls import link_button
from swapsolve.web.world.lands import land_of
from swapsolve.web.world.scenery import view_of
from swapsolve.web.world.trail import backdrop, friend_picture, trail

_FRIENDS, _TO_MEET = _("Friends"), _("A friend to meet")


class Meeting(Screen):
    """`#/friends/shapes?chapter=swap`. Before the chapter is done, it shows what is left."""

    layout = "table"

    def open(self) -> None:
        self.game, wanted = self.route.last, self.route.get("chapter")
        chapters = chapter_stars(self.profile, self.game)
        chapter = next((each for each in chapters if each.id == wanted), None)
        if chapter is None:
            raise Refusal(
                _("There is no page at this link. It may be cut off, or from a newer version.")
            )
        self.chapter = chapter
        self.is_first = sum(each.is_done for each in chapters) == 1
        self.name = land_of(self.game, chapter.place).friend.name
        self.title, self.parent = _FRIENDS, f"#/{self.game}/course"
        if chapter.is_done:
            self.app.sound("win")
            self.app.say(sentences(_("You made a friend!"), self.name))

    def view(self) -> Node:
        game, chapter = self.game, self.chapter
        return [
            backdrop(game, chapter.place),
            div("#meeting", class_=["meeting", {"is-met": chapter.is_done}])[
                div(".meeting-stage")[
                    chapter.is_done and [span(".rays"), CONFETTI, avatar(self.profile.picture)],
                    friend_picture(game, chapter),
                ],
                div(".panel.meeting-words")[self._met() if chapter.is_done else self._waiting()],
            ],
        ]

    def _met(self) -> Node:
        return [
            div[p[_("You made a friend!")], h2[self.name]],
            not self.chapter.is_perfect
            and p(".soft")[_("Every star in the chapter wins a crown.")],
            div(".cluster.centred")[
                link_button(
                    _("Next"),
                    self.parent,
                    kind="primary",
                    picture="next",
                    id="next",
                    data_guide=self.is_first,
                ),
                link_button(_FRIENDS, "#/friends", picture="people"),
            ],
        ]

    def _waiting(self) -> Node:
        game, chapter = self.game, self.chapter
        place = chapter.stars.index(0)
        link = f"#/{game}/course/{chapter.id}-{place + 1}"
        return [
            h2[_("Solve the whole chapter to meet this friend.")],
            trail(game, chapter, place, self.profile.picture),
            link_button(_("Play"), link, id="next", kind="primary", picture="play"),
        ]


class Collection(Screen):
    title = _FRIENDS

    def view(self) -> Node:
        return div(".stack")[map(self._shelf, OUTLINES)]

    def _shelf(self, game: str) -> Node:
        chapters = chapter_stars(self.profile, game)
        met = _("{earned} of {all}", earned=sum(one.is_done for one in chapters), all=len(chapters))
        return section(f"#friends-{game}.stack")[
            div(".cluster")[h2[GAME_NAMES[game]], p(".soft")[met]],
            ul(".friends", data_arrows=True)[(li[_card(game, one)] for one in chapters)],
        ]


def _card(game: str, chapter: ChapterStars) -> Node:
    land = land_of(game, chapter.place)
    name = land.friend.name if chapter.is_done else _TO_MEET
    return a(
        class_=["friend-card", {"is-met": chapter.is_done, "is-perfect": chapter.is_perfect}],
        href=link_to(f"friends/{game}", chapter=chapter.id),
        aria_label=_("{name}, with a crown", name=name) if chapter.is_perfect else name,
    )[
        span(".friend-scene")[chapter.is_done and view_of(land), friend_picture(game, chapter)],
        span[name if chapter.is_done else "?"],
    ]
