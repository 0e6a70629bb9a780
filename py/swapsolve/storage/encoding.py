"""A document as the text that is stored."""

import binascii
import json
import zlib

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, compact, read
from swapsolve.storage import versions
from swapsolve.storage.joins import rule_for

#: A longer document is compressed. Without that, a teacher's year would not fit.
LONGEST_PLAIN = 1500
#: Characters in one document or one backup: more than a full storage unpacks to.
MOST_UNPACKED = 60_000_000
#: How a document starts that is in the present format, and not compressed.
PLAIN = f'{{"v":{versions.VERSION},"data":'
_DAMAGED = _("A save is cut off or damaged.")


def encode(data: JsonObject) -> str:
    stored = packed_if_long(data)
    return compact({"v": versions.VERSION, "zlib" if isinstance(stored, str) else "data": stored})


def decode(name: str, text: str) -> tuple[str, JsonObject]:
    """The document's name and checked data in the present format. Raises Damaged or Newer."""
    stored = parsed(text)
    version = read(stored, "v", int)
    versions.check_version(version)
    if packed := read(stored, "zlib", str, ""):
        stored = {"data": parsed(unpacked(packed))}
    name, data = versions.upgraded(name, read(stored, "data", dict), version)
    return name, rule_for(name).check(data)


def packed_if_long(data: JsonObject) -> JsonObject | str:
    text = compact(data)
    if len(text) <= LONGEST_PLAIN:
        return data
    return binascii.b2a_base64(zlib.compress(text.encode()), newline=False).decode()


def unpacked(text: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(binascii.a2b_base64(text), MOST_UNPACKED)
    except (ValueError, zlib.error) as error:
        raise Damaged(_DAMAGED) from error
    if not unpacker.eof:
        raise Damaged(_DAMAGED)
    return data


def parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Damaged(_DAMAGED) from error
