"""The small pictures of a journey that stand on other screens: at a puzzle's end, and at home."""

from htpy import Node, div, i, span

from swapsolve.core.messages import _
from swapsolve.play.progress import OUTLINES, ChapterStars, chapter_stars
from swapsolve.storage.profile import Profile
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.board import piece
from swapsolve.web.world import props
from swapsolve.web.world.drawing import picture
from swapsolve.web.world.lands import land_of
from swapsolve.web.world.scenery import view_of

_FLOWERS = (props.FLOWER, props.TULIP, props.SPROUT)
_MOST_SHOWN = 7


@piece
def backdrop(game: str, chapter: int, name: str = "backdrop") -> Node:
    return div(".backdrop", id=name)[view_of(land_of(game, chapter))]


def friend_picture(game: str, chapter: ChapterStars) -> Node:
    """Only a shadow until the chapter is done, and crowned once it has every star."""
    marks = {"is-waiting": not chapter.is_done}
    crown = span(".crown")[picture(props.CROWN)] if chapter.is_perfect else None
    sketch = land_of(game, chapter.place).friend.sketch
    return span(class_=["friend", marks])[picture(sketch), crown]


def trail(game: str, chapter: ChapterStars, here: int, player: str) -> Node:
    """A chapter's stops in a line, with the player's picture on one, and the friend at the end."""
    stops: list[Node] = [i(class_={"is-solved": bool(stars)}) for stars in chapter.stars]
    stops[here : here + 1] = [avatar(player)]
    label = _(
        "Chapter {number}: {solved} of {all} solved",
        number=chapter.place + 1,
        solved=sum(map(bool, chapter.stars)),
        all=len(chapter.stars),
    )
    return span(".trail", role="img", aria_label=label)[stops, friend_picture(game, chapter)]


def garden(days: int) -> Node:
    """A flower for each day played, with no gaps for the days between."""
    return [picture(_FLOWERS[day % 2]) for day in range(min(days, _MOST_SHOWN))] or picture(
        _FLOWERS[2]
    )


def some_friends(profile: Profile) -> Node:
    """The furthest that have been met, or else the shadow of the first."""
    every = [(game, one) for game in OUTLINES for one in chapter_stars(profile, game)]
    met = sorted((each for each in every if each[1].is_done), key=lambda each: each[1].place)
    return [friend_picture(*each) for each in met[-_MOST_SHOWN:] or every[:1]]
