"""How long the match lasts: a number of shakes, or a time."""

from dataclasses import replace
from math import ceil

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, ngettext, sentences
from swapsolve.equations.match.setup import MOST_MINUTES, MOST_SHAKES
from swapsolve.web.equations.new_match.form import Filling
from swapsolve.web.ui.controls import choices, fold, stepper

_MINUTES_STEP = 5
_LENGTHS = {"shakes": _("A number of shakes"), "time": _("A time")}


class Length:
    def __init__(self, filling: Filling) -> None:
        self.filling = filling

    def choose_length(self, length: str) -> None:
        self.filling.change(replace(self.filling.form, length=length))

    def set_shakes(self, shakes: int) -> None:
        self.filling.change(replace(self.filling.form, length="shakes", shakes=shakes))

    def set_minutes(self, minutes: int) -> None:
        """From a limit such as 12, the steps go to 10 and 15."""
        is_less = minutes * 60 < self.filling.setup.last_start
        minutes += -minutes % _MINUTES_STEP if is_less else -(minutes % _MINUTES_STEP)
        self.filling.change(replace(self.filling.form, length="time", minutes=minutes))

    def view(self) -> Node:
        shakes, minutes = self.filling.setup.shakes, ceil(self.filling.setup.last_start / 60)
        kind = choices(_("Play for"), _LENGTHS, "shakes" if shakes else "time", self.choose_length)
        if shakes:
            summary = ngettext("Length: {count} shake", "Length: {count} shakes", shakes)
            amount = stepper(_("Shakes"), shakes, range(1, MOST_SHAKES + 1), self.set_shakes)
            return fold("length", summary, kind, amount)
        allowed = range(minutes % _MINUTES_STEP or _MINUTES_STEP, MOST_MINUTES + 1, _MINUTES_STEP)
        last = ceil(self.filling.setup.last_play / 60)
        stop = ngettext("Play stops at {count} minute.", "Play stops at {count} minutes.", last)
        return fold(
            "length",
            ngettext("Length: {count} minute", "Length: {count} minutes", minutes),
            kind,
            stepper(_("Minutes"), minutes, allowed, self.set_minutes),
            h.p(".soft")[sentences(_("No shake starts after that."), stop if last else None)],
        )
