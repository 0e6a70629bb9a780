"""Numbers and dates as the browser writes them in a language."""

from datetime import date

from pyscript import document, window

from swapsolve.core.messages import Habits
from swapsolve.web.browser.bridge import plain


def habits_of(language: str) -> Habits:
    # The browser's own region counts if it speaks this language. Digits stay those of the cubes.
    own = str(window.navigator.language)
    locale = own if own.partition("-")[0] == language else language
    digits = {"numberingSystem": "latn"}

    def number(value: float) -> str:
        return str(window.Intl.NumberFormat.new(locale, plain(digits)).format(value))

    def day(value: date) -> str:
        style = plain({**digits, "calendar": "gregory", "dateStyle": "long", "timeZone": "UTC"})
        return str(window.Date.new(value.isoformat()).toLocaleDateString(locale, style))

    return Habits(number, day, is_right_to_left=document.documentElement.dir == "rtl")
