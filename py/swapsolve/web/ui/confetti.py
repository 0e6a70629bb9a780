"""A burst of paper shapes, from the middle of whatever it is put in. Only motion shows it."""

from htpy import i, span
from markupsafe import Markup

CONFETTI = Markup(span(".confetti", aria_hidden="true")[[i] * 12])
