"""Reads what any keyboard types as the digits, letters and signs that the game writes."""

import re
import unicodedata

_SIGNS = str.maketrans("٫٬،؛؟٪٭。、【】", ".',;?%*.,[]")
#: Arabic stretches a lone letter with this.
_STRETCH = "\N{ARABIC TATWEEL}"
_UNUSUAL = re.compile(r"[^\x00-\x7f]")
_FULL_WIDTH = re.compile("[\uff01-\uff5e]+")


def ordinary(text: str, *, keep_raised: bool = False) -> str:
    """For numbers, expressions, rows and codes, but never for names: ٣, ۳ and ３ are all 3.

    A raised digit is lowered unless `keep_raised`, which is for text where 2² is not 22.
    """
    text = _FULL_WIDTH.sub(lambda wide: _folded(wide[0]), text) if keep_raised else _folded(text)
    return _UNUSUAL.sub(_ordinary_character, text)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _ordinary_character(found: re.Match[str]) -> str:
    character = found[0]
    # Unseen marks of direction come along with a paste.
    if character == _STRETCH or unicodedata.category(character) == "Cf":
        return ""
    return str(unicodedata.decimal(character, character)).translate(_SIGNS)
