"""The links between the screens of Shape Exchange."""

from typing import NamedTuple

from swapsolve.core.route import link_to
from swapsolve.shapes.rules.deal import Deal, write_deal

TABLE = "#/shapes"
DEAL_NOW = "#/shapes?deal=new"
NEW_GAME = "#/shapes/new"
COURSE = "#/shapes/course"
DAILY = "#/shapes/daily"
ENDLESS = "#/shapes/endless"
DECKS = "#/shapes/decks"
RULES = "#/rules/shapes"


class Place(NamedTuple):
    label: str
    note: str
    link: str
    picture: str


PLACES = (
    Place("Course", "From first swaps to algebra", COURSE, "map"),
    Place("Daily puzzle", "The same for everyone today", DAILY, "calendar"),
    Place("Endless", "Puzzles at four levels", ENDLESS, "endless"),
    Place("Lab", "Which equations can win?", "#/shapes/lab", "lab"),
)


def link_to_deal(deal: Deal) -> str:
    return link_to("shapes", write_deal(deal).items())
