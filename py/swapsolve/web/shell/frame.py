"""What surrounds every screen: the bar, the menu, notices and the dialog."""

from collections.abc import Callable
from functools import cache

from htpy import Element, Node, dd, div, dl, dt, h1, h2, header, kbd, main

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.web.shell.app import Dialog
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import icon_button, icon_link, menu_item

_KEY_NAMES: dict[str, Words] = {
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "Escape": pgettext("key", "Esc"),
    "Enter": pgettext("key", "Enter"),
    "Backspace": pgettext("key", "Backspace"),
    "Home": pgettext("key", "Home"),
    "End": pgettext("key", "End"),
    " ": pgettext("key", "Space"),
}
_KEYS_EVERYWHERE: tuple[tuple[Words, Words], ...] = (
    (pgettext("key", "Tab"), _("Go to the next thing")),
    ("← → ↑ ↓", _("Move among cards or cubes")),
    (_KEY_NAMES["Enter"], _("Pick or press")),
    ("?", _("Show these keys")),
)

_MAIN, _FRAME, _BAR, _TOOLS = (
    main("#main", tabindex="-1"),
    div("#frame"),
    header("#bar.bar"),
    div(".bar-tools"),
)


class Frame:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._app = screen.app

    def view(self) -> Node:
        screen, dialog = self._screen, self._app.dialog
        # The screen is drawn first: reading saves for it may turn up something to give notice of.
        content = screen.view()
        top = bar(screen.title, screen.parent, screen.toolbar(), self.show_menu)
        standing, passing = self._app.notices.view(self.apply_update)
        return layout(
            screen.layout,
            [
                standing,
                top,
                Piece(_MAIN[content]),
                None if dialog else passing,
            ],
            dialog and Piece(self._dialog(dialog, passing)),
        )

    def show_menu(self) -> None:
        self._app.dialog = Dialog(_("Menu"), self._menu, is_menu=True)

    def show_keys(self) -> None:
        self._app.open_dialog(_("Keys"), self._key_list)

    def show_settings(self) -> None:
        from swapsolve.web.shell.settings import SettingsForm

        self._app.open_dialog(_("Settings"), SettingsForm(self._app).view)

    def apply_update(self) -> None:
        self._screen.hidden()
        self._app.device.offline.apply_update()

    def _menu(self) -> Node:
        settings = menu_item(_("Settings"), act(self.show_settings), "settings")
        return div(".menu", data_arrows=True)[
            self._screen.menu(),
            settings if self._screen.route.path != "settings" else None,
            menu_item(_("Keys"), act(self.show_keys), "keyboard"),
            menu_item(_("Home"), {"href": "#/"}, "home") if self._screen.parent else None,
        ]

    def _key_list(self) -> Node:
        keys = [key for key in self._screen.keys if key.does]
        own = [(_KEY_NAMES.get(key.to_press, key.key.capitalize()), key.does) for key in keys]
        rows = [(dt[kbd[name]], dd[does]) for name, does in (*own, *_KEYS_EVERYWHERE)]
        return dl(".key-list")[rows]

    def _dialog(self, dialog: Dialog, message: Node) -> Node:
        close = act(self._app.close_dialog)
        return div("#scrim.scrim", close)[
            div(
                "#dialog.dialog",
                role="dialog",
                aria_modal="true",
                aria_labelledby="dialog-title",
                tabindex="-1",
            )[
                div(".dialog-head")[
                    h2("#dialog-title")[dialog.title], icon_button("close", _("Close"), close)
                ],
                dialog.draw(),
                message,
            ]
        ]


def layout(kind: str, parts: Node, dialog: Node = None) -> Node:
    return _FRAME[_screen(kind, dialog is not None)[parts], dialog]


@cache
def _screen(kind: str, is_behind_dialog: bool) -> Element:
    return div(f"#screen.layout-{kind}", inert=is_behind_dialog)


def bar(title: Words, parent: str, tools: Node, show_menu: Callable[[], None] | None) -> Node:
    more = show_menu and _menu_button(show_menu)
    back = parent and _back_button(parent)
    return Piece(_BAR[back, _heading(title), _TOOLS[tools, more]])


@piece
def _heading(title: Words) -> Node:
    return h1[title]


@piece
def _back_button(parent: str) -> Node:
    return icon_link("back", _("Back"), parent, id="back")


@piece
def _menu_button(show_menu: Callable[[], None]) -> Node:
    return icon_button("menu", _("Menu"), act(show_menu), id="menu")
