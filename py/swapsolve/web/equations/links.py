"""Positions in links."""

from swapsolve.equations.position import Challenge, Position, position_from_link, position_to_link
from swapsolve.web.route import Route, link_to


def position_in(route: Route) -> Position:
    """Refuses bad cubes or rules. The Goal is taken as it stands."""
    fields = {name: route.get(name) for name, _ in route.query}
    return position_from_link({**fields, "variation": ",".join(route.all("variation"))})


def position_link(path: str, position: Position, challenge: Challenge, **more: object) -> str:
    return link_to(path, position_to_link(position, challenge).items(), **more)
