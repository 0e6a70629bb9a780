"""Actions that work on every screen, unless the screen has its own of that name."""

from typing import TYPE_CHECKING

from swapsolve.web.shell.frame import Dialog, key_list, menu

if TYPE_CHECKING:
    from swapsolve.web.shell.app import App


class FrameActions:
    def __init__(self, app: "App") -> None:
        self._app = app

    def on_show_menu(self) -> None:
        self._app.dialog = Dialog("Menu", lambda: menu(self._app.screen), is_menu=True)

    def on_show_keys(self) -> None:
        self._app.open_dialog("Keys", lambda: key_list(self._app.screen.keys))

    def on_show_settings(self) -> None:
        from swapsolve.web.shell.settings import settings_view

        app = self._app
        app.open_dialog("Settings", lambda: settings_view(app.preferences, app.device.can_speak()))

    def on_close_dialog(self) -> None:
        self._app.close_dialog()

    def on_flip_preference(self, name: str) -> None:
        self._app.set_preference(name, not getattr(self._app.preferences, name))
        if name == "sounds":
            self._app.screen.sound("move")
        elif name == "read_aloud" and self._app.preferences.read_aloud:
            self._app.device.speak("I will read to you.")

    def on_choose_theme(self, theme: str) -> None:
        self._app.set_preference("theme", theme)

    def on_choose_clocks(self, scale: str) -> None:
        self._app.set_preference("clock_scale", int(scale))

    def on_dismiss_notice(self, name: str) -> None:
        self._app.notices.dismissed.add(name)

    def on_dismiss_message(self) -> None:
        self._app.notices.clear()

    def on_take_offer(self) -> None:
        message = self._app.notices.message
        self._app.notices.clear()
        if message and message.offer:
            message.offer[1]()

    def on_apply_update(self) -> None:
        self._app.screen.hidden()
        self._app.device.offline.apply_update()

    def on_install(self) -> None:
        self._app.device.offline.install()

    def on_print(self) -> None:
        # After the redraw, so that a menu that has just closed is not on the page.
        self._app.device.after(0, self._app.device.print)

    def on_fullscreen(self) -> None:
        self._app.device.toggle_fullscreen()

    def on_reopen(self) -> None:
        self._app.go(self._app.link, replace=True)

    def on_copy(self, text: str) -> None:
        def tell(copied: bool) -> None:
            said = "Copied." if copied else "This browser will not copy. Select the text instead."
            self._app.run(lambda: self._app.notify(said, tone="good" if copied else "problem"))

        self._app.device.copy(text, tell)
