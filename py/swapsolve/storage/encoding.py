"""A document as the text that is stored."""

import binascii
import json
import zlib

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, compact, read
from swapsolve.storage import versions
from swapsolve.storage.joins import rule_for

#: A longer document is compressed. A class's work on one assignment shrinks tenfold.
LONGEST_PLAIN = 1500


def encode(data: JsonObject) -> str:
    text = compact(data)
    if len(text) <= LONGEST_PLAIN:
        return f'{{"v":{versions.VERSION},"data":{text}}}'
    packed = binascii.b2a_base64(zlib.compress(text.encode()), newline=False)
    return compact({"v": versions.VERSION, "zlib": packed.decode()})


def decode(name: str, text: str) -> tuple[str, JsonObject]:
    """The document's name and checked data in the present format. Raises Damaged or Newer."""
    stored = _parsed(text)
    version = read(stored, "v", int)
    versions.check_version(version)
    if packed := read(stored, "zlib", str, ""):
        stored = {"data": _parsed(packed, is_packed=True)}
    name, data = versions.upgraded(name, read(stored, "data", dict), version)
    return name, rule_for(name).check(data)


def _parsed(text: str, *, is_packed: bool = False) -> object:
    try:
        return json.loads(zlib.decompress(binascii.a2b_base64(text)) if is_packed else text)
    except (ValueError, RecursionError, zlib.error) as error:
        raise Damaged(_("A save is cut off or damaged.")) from error
