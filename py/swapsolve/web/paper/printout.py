"""What every printout shares: its options, kept in the link, and a preview of its sheets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from htpy import Node, div, footer, h2, p, section, span

from swapsolve.core.messages import Words, _, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices

T = TypeVar("T")


class Option(NamedTuple):
    """Something to choose. The first value is the default."""

    name: str
    label: Words
    values: Mapping[str, Node]


INK = Option("ink", _("Ink"), {"colour": _("In colour"), "black": _("Black and white")})


class Printout(Screen):
    parent = "#/print"
    goes_back = True
    options: Sequence[Option] = ()
    advice = _("Print at actual size, on A4 or Letter.")

    def sheets(self) -> list[Node]:
        raise NotImplementedError

    def content_panel(self) -> Node:
        """Controls that need more room than the options have. They stand above the preview."""
        return None

    def still_to_do(self) -> Words:
        """What printing must wait for, if anything."""
        return ""

    def open(self) -> None:
        self.chosen = dict(self.route.query)
        for option in (*self.options, INK):
            if self.choice(option) not in option.values:
                raise Refusal(
                    _(
                        "This link’s choice of “{option}” is not on this device.",
                        option=option.label,
                    )
                )

    def choice(self, option: Option) -> str:
        return self.chosen.get(option.name, next(iter(option.values)))

    def choose(self, name: str, value: str) -> None:
        self.chosen[name] = value
        self.app.set_link(link_to(self.route.path, self.chosen.items()))

    def print(self) -> None:
        self.app.print()

    def view(self) -> Node:
        sheets, waiting = self.sheets(), self.still_to_do()
        label = waiting or ngettext("Print {count} page", "Print {count} pages", len(sheets))
        return div(".printout")[
            self.content_panel(),
            div(".print-options.panel.stack.no-print")[
                [
                    choices(one.label, one.values, self.choice(one), self.choose, one.name)
                    for one in (*self.options, INK)
                ],
                button(
                    label,
                    act(self.print),
                    kind="primary",
                    picture="print",
                    id="print",
                    disabled=bool(waiting),
                ),
                p(".soft")[self.advice],
            ],
            div(f".sheets.ink-{self.choice(INK)}")[sheets],
        ]


def sheet(kind: str, caption: Node, *content: Node) -> Node:
    """One page. It is centred, and small enough for both papers, so backs line up on either."""
    foot = footer[span(translate="no")["Swap & Solve"], " · ", caption]
    return section(".leaf")[div(".sheet")[div(f".sheet-body.{kind}")[content], foot]]


def sheet_heading(title: Words, *blanks: Words) -> Node:
    """A title, with a line to write on for each blank."""
    return div(".sheet-heading")[h2[title], [span(".blank")[blank] for blank in blanks]]


def in_pages(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
