"""Reading and writing the links that live in the address's fragment."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote, unquote

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

LONGEST_LINK = 8000


@dataclass(frozen=True)
class Route:
    #: Such as "shapes/course/12"; empty for home.
    path: str = ""
    query: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        """Read "#/path?name=value". A "+" is the sign, never a space."""
        if len(fragment) > LONGEST_LINK:
            raise Refusal(
                _("This link is too long. The most is {most:,} characters.", most=LONGEST_LINK)
            )
        path, _mark, query = fragment.removeprefix("#").partition("?")
        pairs = (part.partition("=") for part in query.split("&") if part)
        return cls(
            unquote(path).strip().strip("/").lower(),
            tuple((unquote(name).strip().lower(), unquote(value)) for name, _sign, value in pairs),
        )

    @property
    def last(self) -> str:
        """The last part of the path: "12" of "shapes/course/12"."""
        return self.path.rpartition("/")[2]

    @property
    def link(self) -> str:
        return link_to(self.path, self.query)

    @property
    def asks_for_last_game(self) -> bool:
        """See `last_game_link`."""
        return self.get("game") == "last"

    def __contains__(self, name: str) -> bool:
        return bool(self.all(name))

    def get(self, name: str, default: str = "") -> str:
        return next(iter(self.all(name)), default)

    def all(self, name: str) -> list[str]:
        return [value for key, value in self.query if key == name]


def link_to(path: str, query: Iterable[tuple[str, object]] = (), /, **fields: object) -> str:
    """A link that Route.parse reads back. Fields that are None or empty are left out."""
    pairs = [*query, *((name, value) for name, value in fields.items() if value not in (None, ""))]
    parts = [f"{_escaped(name, '')}={_escaped(value, '=,+/*:')}" for name, value in pairs]
    return f"#/{_escaped(path, '/')}" + ("?" + "&".join(parts) if parts else "")


def last_game_link(link: str) -> str:
    """Opens a table on its latest game even if that is over, where `link` would start another."""
    route = Route.parse(link)
    return link if route.asks_for_last_game else link_to(route.path, route.query, game="last")


def _escaped(value: object, safe: str) -> str:
    return quote(str(value), safe=safe, errors="replace")
