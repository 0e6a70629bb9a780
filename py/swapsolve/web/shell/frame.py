"""What surrounds every screen: the bar, the menu, notices and the dialog."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from htpy import Node, dd, div, dl, dt, h1, h2, header, kbd, main
from markupsafe import Markup

from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.controls import act, icon_button, icon_link, menu_item
from swapsolve.web.ui.stencils import HOLE, Stencil

_KEY_NAMES = {
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "Escape": "Esc",
    " ": "Space",
}
_KEYS_EVERYWHERE = (
    ("Tab", "Go to the next thing"),
    ("← → ↑ ↓", "Move among cards or cubes"),
    ("Enter", "Pick or press"),
    ("?", "Show these keys"),
)

_MAIN = Stencil(main("#main", tabindex="-1")[HOLE])


class Dialog(NamedTuple):
    title: str
    draw: Callable[[], Node]
    #: A menu closes when anything in it is chosen.
    is_menu: bool = False


def frame(
    screen: Screen, dialog: Dialog | None, notices: Callable[[], tuple[Node, Node]]
) -> Markup:
    # The screen is drawn first: reading saves for it may turn up something to give notice of.
    content = _MAIN.filled(screen.view())
    top = bar(screen.title, screen.parent, screen.toolbar())
    standing, passing = notices()
    return layout(
        screen.layout,
        [standing, top, content, None if dialog else passing],
        dialog and _dialog(dialog, passing),
    )


def layout(kind: str, parts: Node, dialog: Node = None) -> Markup:
    return _layout(kind, dialog is not None).filled(parts, dialog)


def bar(title: str, parent: str, tools: Node, *, has_menu: bool = True) -> Markup:
    return _bar(title, parent, has_menu).filled(tools)


@cache
def _layout(kind: str, has_dialog: bool) -> Stencil:
    return Stencil(div("#frame")[div(f"#screen.layout-{kind}", inert=has_dialog)[HOLE], HOLE])


@lru_cache(maxsize=4)
def _bar(title: str, parent: str, has_menu: bool) -> Stencil:
    back = icon_link("back", "Back", parent, id="back") if parent else None
    more = icon_button("menu", "Menu", act("show_menu"), id="menu") if has_menu else None
    return Stencil(header("#bar.bar")[back, h1[title], div(".bar-tools")[HOLE, more]])


def menu(screen: Screen) -> Node:
    return div(".menu", data_arrows=True)[
        screen.menu(),
        menu_item("Settings", act("show_settings"), "settings"),
        menu_item("Keys", act("show_keys"), "keyboard"),
        menu_item("Home", {"href": "#/"}, "home") if screen.parent else None,
    ]


def key_list(keys: tuple[Key, ...]) -> Node:
    own = [(_KEY_NAMES.get(key.key, key.key.capitalize()), key.does) for key in keys if key.does]
    return dl(".key-list")[[(dt[kbd[name]], dd[does]) for name, does in (*own, *_KEYS_EVERYWHERE)]]


def _dialog(dialog: Dialog, message: Node) -> Node:
    return div("#scrim.scrim", act("close_dialog"))[
        div(
            "#dialog.dialog",
            role="dialog",
            aria_modal="true",
            aria_labelledby="dialog-title",
            tabindex="-1",
        )[
            div(".dialog-head")[
                h2("#dialog-title")[dialog.title],
                icon_button("close", "Close", act("close_dialog")),
            ],
            dialog.draw(),
            message,
        ]
    ]
