"""What surrounds every screen: the bar, the menu, notices and the dialog."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, Renderable, dd, div, dl, dt, h1, h2, header, kbd, main

from swapsolve.web.screen import Key, Screen
from swapsolve.web.ui.controls import act, icon_button, icon_link, menu_item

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


class Dialog(NamedTuple):
    title: str
    draw: Callable[[], Node]
    #: A menu closes when anything in it is chosen.
    is_menu: bool = False


def frame(
    screen: Screen, dialog: Dialog | None, notices: Callable[[], tuple[Node, Node]]
) -> Renderable:
    # The screen is drawn first: reading saves for it may turn up something to give notice of.
    content = main("#main", tabindex="-1")[screen.view()]
    top = bar(screen.title, screen.parent, screen.toolbar())
    standing, passing = notices()
    return layout(
        screen.layout,
        [standing, top, content, None if dialog else passing],
        dialog and _dialog(dialog, passing),
    )


def layout(kind: str, parts: Node, dialog: Node = None) -> Renderable:
    return div("#frame")[
        div(f"#screen.layout-{kind}", inert=dialog is not None)[parts],
        dialog,
    ]


def bar(title: str, parent: str, tools: Node, *, has_menu: bool = True) -> Node:
    back = icon_link("back", "Back", parent, id="back") if parent else None
    return header("#bar.bar")[
        back,
        h1[title],
        div(".bar-tools")[
            tools,
            icon_button("menu", "Menu", act("show_menu"), id="menu") if has_menu else None,
        ],
    ]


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
