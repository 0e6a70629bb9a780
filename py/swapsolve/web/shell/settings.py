"""Settings, as a page and as a dialog over any game."""

from htpy import Node, div, p, span

from swapsolve.core.languages import LANGUAGES
from swapsolve.core.messages import Message, _
from swapsolve.play.preferences import CLOCK_SCALES, THEMES
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import choices, switch


class Settings(Screen):
    title = _("Settings")

    def open(self) -> None:
        self._form = SettingsForm(self.app)

    def view(self) -> Node:
        return div(".panel.narrow")[self._form.view()]


class SettingsForm:
    def __init__(self, app: App) -> None:
        self._app = app

    def view(self) -> Node:
        preferences = self._app.preferences

        def flag(label: Message, name: str, note: Message) -> Node:
            flip = act(self.flip_preference, name)
            return switch(label, getattr(preferences, name), flip, note=note)

        languages: dict[str, Node] = {"": THEMES["auto"]} | {
            code: span(lang=code, translate="no")[name] for code, name in LANGUAGES.items()
        }
        voice = (
            _("Uses a voice on this device.")
            if self._app.device.can_speak()
            else _("This device has no voice of its own.")
        )
        return div(".stack")[
            div[
                flag(_("Sounds"), "sounds", _("Quiet ones.")),
                flag(_("Read aloud"), "read_aloud", voice),
                flag(_("Letters for shapes"), "letters", _("Cards read like algebra.")),
                flag(_("Letter keys"), "shortcuts", _("Such as U for undo.")),
            ],
            choices(_("Language"), languages, preferences.language, self.choose_language),
            p(".soft")[
                _("Translated by a language model, and not yet checked by native speakers.")
            ],
            choices(_("Colours"), THEMES, preferences.theme, self.choose_theme),
            choices(_("Clocks"), CLOCK_SCALES, preferences.clock_scale, self.choose_clocks),
        ]

    def flip_preference(self, name: str) -> None:
        self._app.set_preference(name, not getattr(self._app.preferences, name))
        if name == "sounds":
            self._app.sound("move")
        elif name == "read_aloud" and self._app.preferences.read_aloud:
            self._app.device.speak(str(_("I will read to you.")))

    def choose_language(self, language: str) -> None:
        self._app.set_preference("language", language)

    def choose_theme(self, theme: str) -> None:
        self._app.set_preference("theme", theme)

    def choose_clocks(self, scale: int) -> None:
        self._app.set_preference("clock_scale", scale)
