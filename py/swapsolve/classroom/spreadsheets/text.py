"""The text of a file."""

import json
import re

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")


def decoded(content: bytes, errors: str = "replace") -> str:
    """Read as Unicode: UTF-8, UTF-16 or UTF-32."""
    text = content.decode(json.detect_encoding(content), errors)
    if _CONTROL.search(text):
        raise Refusal(_("That file is not text. It may be a picture or a document."))
    return text
