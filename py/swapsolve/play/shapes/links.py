"""The links between the screens of Shape Exchange."""

from collections.abc import Iterable

from swapsolve.core.route import link_to
from swapsolve.shapes.rules.cards import SHAPES, Equation
from swapsolve.shapes.rules.deal import Deal, write_deal
from swapsolve.shapes.rules.notation import write_equations

TABLE = "#/shapes"
DEAL_NOW = "#/shapes?deal=new"
NEW_GAME = "#/shapes/new"
COURSE = "#/shapes/course"
DAILY = "#/shapes/daily"
ENDLESS = "#/shapes/endless"
DECKS = "#/shapes/decks"
RULES = "#/rules/shapes"
LAB = "#/shapes/lab"


def link_to_deal(deal: Deal) -> str:
    return link_to("shapes", write_deal(deal).items())


def link_to_lab(equations: Iterable[Equation], row: str = "", diamonds: bool = False) -> str:
    cards = [("equations", write_equations(tuple(equations)))]
    return link_to("shapes/lab", cards, shapes=SHAPES if diamonds else None, row=row)
