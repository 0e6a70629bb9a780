"""Puts the app into the player's language, fetching its catalogue if need be."""

from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from swapsolve.core.languages import ENGLISH, catalogue_name
from swapsolve.core.messages import use_catalogue, use_habits
from swapsolve.web.device import Device


class Language:
    def __init__(self, device: Device, load: Callable[[str, Callable[[], None]], None]) -> None:
        self._device = device
        self._load = load
        #: The language that messages are in now.
        self.shown = self._wanted = ENGLISH

    def of(self, choice: str) -> str:
        """A player who has chosen none gets the browser's."""
        return choice or self._device.browser_language

    def take_up(self, choice: str) -> None:
        self._wanted = self.of(choice)
        if self._wanted == ENGLISH or self._device.has_pack(self._wanted):
            self._show()
        else:
            self._device.set_language(self.shown)
            self._load(self._wanted, self._show)

    def _show(self) -> None:
        wanted, device = self._wanted, self._device
        # Another language may have been chosen while this one's catalogue was on its way.
        if wanted != ENGLISH and not device.has_pack(wanted):
            return
        use_habits(device.set_language(wanted))
        if wanted != self.shown:
            use_catalogue(self._catalogue(wanted))
            self.shown = wanted

    def _catalogue(self, language: str) -> NullTranslations:
        if language == ENGLISH:
            return NullTranslations()
        return GNUTranslations(BytesIO(self._device.pack_file(f"{catalogue_name(language)}.mo")))
