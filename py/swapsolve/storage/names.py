"""Names that people type, for profiles and for the things they save."""

from collections.abc import Iterable
from itertools import count

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

LONGEST_NAME = 40


def clean_name(text: str, longest: int = LONGEST_NAME) -> str:
    """The name with its spaces tidied and control characters dropped."""
    name = " ".join(text[: longest * 20].replace("\ufeff", "").split())
    shown = (letter for letter in name if letter.isprintable() or letter in "\u200c\u200d")
    # Tidied again, so that a saved name reads back the same: a drop can leave two spaces.
    name = " ".join("".join(shown).split())
    if not name:
        raise Refusal(_("Type a name first."))
    if len(name) > longest:
        raise Refusal(_("That name is too long. Use {most} letters or fewer.", most=longest))
    return name


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else "name (2)" and so on."""
    folded = {other.casefold() for other in taken}
    if name.casefold() not in folded:
        return name
    stem = name[: LONGEST_NAME - len(" (999)")].rstrip()
    numbered = (f"{stem} ({number})" for number in count(2))
    return next(option for option in numbered if option.casefold() not in folded)
