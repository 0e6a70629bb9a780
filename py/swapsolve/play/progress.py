"""How far a player has come in each course, and the days on which they played."""

from collections.abc import Iterable
from typing import NamedTuple

from swapsolve.play.stars import ALL_STARS
from swapsolve.play.titles import GAME_NAMES
from swapsolve.storage.profile import Profile

#: How many lessons each chapter has, so that home can show the way without loading a course.
#: A lesson's id is its chapter's and its number, as in "swap-1". A test holds this to the courses.
# fmt: off
OUTLINES = {
    "shapes": {
        "swap": 6, "order": 6, "plan": 6, "grow": 7, "cant-win": 7, "few": 5, "draw": 4,
        "new-cards": 7, "colours": 5, "rectangle": 5, "letters": 6, "lemmas": 6,
    },
    "equations": {
        "make": 8, "required": 5, "permitted": 5, "forbidden": 5, "now": 7, "never": 8,
        "times": 6, "divide": 5, "powers": 7,
    },
    "balance": {
        "swap": 8, "take": 8, "digits": 8, "share": 8, "both": 8, "balloons": 8, "bags": 8,
        "fractions": 8, "claims": 8, "pairs": 8, "writing": 10,
    },
}
# fmt: on
_DAYS = "days"


class ChapterStars(NamedTuple):
    id: str
    #: Its place in the course, from 0.
    place: int
    #: The stars of each lesson, as bits.
    stars: tuple[int, ...]

    @property
    def is_done(self) -> bool:
        return all(self.stars)

    @property
    def is_perfect(self) -> bool:
        return all(bits & ALL_STARS == ALL_STARS for bits in self.stars)


def chapter_stars(profile: Profile, game: str) -> list[ChapterStars]:
    """Empty for a game with no course."""
    stars = profile.stars(f"{game}.course")
    return [
        ChapterStars(name, place, tuple(stars.get(f"{name}-{n + 1}", 0) for n in range(lessons)))
        for place, (name, lessons) in enumerate(OUTLINES.get(game, {}).items())
    ]


def next_place(stars: Iterable[int]) -> int | None:
    """Among lessons: the one after the furthest solved; after the last, the first one missed."""
    solved = list(map(bool, stars))
    furthest = max((place for place, is_solved in enumerate(solved) if is_solved), default=-1)
    waiting = [place for place, is_solved in enumerate(solved) if not is_solved]
    return next((place for place in waiting if place > furthest), waiting[0] if waiting else None)


def where_in(chapters: list[ChapterStars]) -> tuple[ChapterStars, int]:
    """The chapter that the player is in, and their place in it: past its end once all is solved."""
    stops = [(chapter, place) for chapter in chapters for place in range(len(chapter.stars))]
    at = next_place(chapter.stars[place] for chapter, place in stops)
    return (chapters[-1], len(chapters[-1].stars)) if at is None else stops[at]


def note_day_played(profile: Profile, today: str) -> None:
    if today not in profile.stars(_DAYS):
        profile.award(_DAYS, today, 1)


def days_played(profile: Profile) -> int:
    """It only ever grows, so a missed day costs nothing. A solved daily puzzle counts too."""
    groups = (_DAYS, *(f"{game}.daily" for game in GAME_NAMES))
    return len({day for group in groups for day in profile.stars(group)})
