"""Positions in links."""

from swapsolve.core.route import Route, link_to
from swapsolve.equations.rules.position import (
    Challenge,
    Position,
    position_from_link,
    position_to_link,
)


def position_in(route: Route) -> Position:
    """Refuses bad cubes or rules. The Goal is taken as it stands."""
    fields = {name: route.get(name) for name, _ in route.query}
    return position_from_link({**fields, "variation": ",".join(route.all("variation"))})


def position_link(path: str, position: Position, challenge: Challenge, **more: object) -> str:
    return link_to(path, position_to_link(position, challenge).items(), **more)
