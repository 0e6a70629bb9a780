"""What every printout shares: its options, kept in the link, and a preview of its sheets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from htpy import Node, div, footer, h2, p, section, span

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, choices
from swapsolve.web.ui.wording import counted

T = TypeVar("T")


class Option(NamedTuple):
    """Something to choose. The first value is the default."""

    name: str
    label: str
    values: Mapping[str, str]


INK = Option("ink", "Ink", {"colour": "Colour", "black": "Black and white"})


class Printout(Screen):
    parent = "#/print"

    def options(self) -> Sequence[Option]:
        return ()

    def sheets(self) -> list[Node]:
        raise NotImplementedError

    def advice(self) -> str:
        return "Print at actual size, on A4 or Letter."

    def content_panel(self) -> Node:
        """Controls that need more room than the options have. They stand above the preview."""
        return None

    def still_to_do(self) -> str:
        """What printing must wait for, if anything."""
        return ""

    def open(self) -> None:
        self.chosen = dict(self.route.query)
        for option in (*self.options(), INK):
            if self.chosen.get(option.name, self.choice(option)) not in option.values:
                raise Refusal(f"This link’s choice of “{option.label}” is not on this device.")

    def choice(self, option: Option) -> str:
        value = self.chosen.get(option.name, "")
        return value if value in option.values else next(iter(option.values))

    def on_choose(self, name: str, value: str) -> None:
        self.chosen[name] = value
        self.app.set_link(link_to(self.route.path, self.chosen.items()))

    def view(self) -> Node:
        sheets = self.sheets()
        count = counted(len(sheets), "page")
        waiting = self.still_to_do()
        return div(".printout")[
            self.content_panel(),
            div(".print-options.panel.stack.no-print")[
                [
                    choices(option.label, option.values, self.choice(option), "choose", option.name)
                    for option in (*self.options(), INK)
                ],
                button(
                    waiting or f"Print {count}",
                    act("print"),
                    kind="primary",
                    picture="print",
                    id="print",
                    disabled=bool(waiting),
                ),
                p(".soft")[self.advice()],
            ],
            div(f".sheets.ink-{self.choice(INK)}")[sheets],
        ]


def sheet(kind: str, caption: str, *content: Node) -> Node:
    """One page. It is centred, and small enough for both papers, so backs line up on either."""
    return section(".leaf")[
        div(".sheet")[div(f".sheet-body.{kind}")[content], footer[f"Swap & Solve · {caption}"]]
    ]


def sheet_heading(title: str, *blanks: str) -> Node:
    """A title, with a line to write on for each blank."""
    return div(".sheet-heading")[h2[title], [span(".blank")[blank] for blank in blanks]]


def in_pages(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
