"""A burst of paper shapes, from where it is put. Only motion shows it."""

from htpy import i, span
from markupsafe import Markup

CONFETTI = Markup(span(".confetti", aria_hidden="true")[[i] * 12])
