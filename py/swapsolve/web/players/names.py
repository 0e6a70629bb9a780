"""What players and their pictures are called."""

from swapsolve.core.messages import Words, pgettext
from swapsolve.storage.profile import DEFAULT_NAME

PICTURE_NAMES = {
    "cat": pgettext("picture", "cat"),
    "bear": pgettext("picture", "bear"),
    "rabbit": pgettext("picture", "rabbit"),
    "frog": pgettext("picture", "frog"),
    "owl": pgettext("picture", "owl"),
    "fox": pgettext("picture", "fox"),
    "mouse": pgettext("picture", "mouse"),
    "pig": pgettext("picture", "pig"),
    "chick": pgettext("picture", "chick"),
    "robot": pgettext("picture", "robot"),
}


def name_of(name: str) -> Words:
    """A player whom nobody has named is called so in their own language."""
    return pgettext("a player with no name", "Player") if name == DEFAULT_NAME else name
