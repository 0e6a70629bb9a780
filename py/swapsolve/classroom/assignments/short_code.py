"""The code for the whiteboard, which names an assignment's puzzles by their places in the banks.

It is a version, then the puzzles, then two check characters. A puzzle takes three characters. A
run of neighbours takes four: its first puzzle and its length.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.storage.versions import Newer

MOST_PUZZLES = 20
#: A code can name this many puzzles of each bank.
BANK_ROOM = 100

#: No vowels, so no words, and no two characters that look alike in handwriting.
ALPHABET = "0123456789CFHJKMNPRTVWX"
_LOOK_ALIKES = str.maketrans("OQDILZSGBU", "000112568V")
_VERSION = "C"
#: A prime, so that any one wrong character, and any two neighbours swapped, change the check.
_CHECK_PRIME = 523
_PUZZLE_WIDTH, _CHECK_WIDTH = 3, 2
_SHORTEST = len(_VERSION) + _PUZZLE_WIDTH + _CHECK_WIDTH
_LONGEST = len(_VERSION) + MOST_PUZZLES * _PUZZLE_WIDTH + _CHECK_WIDTH
_LONGEST_TYPED = 500
_GROUP = 4

NEWER = "That code is from a newer Swap & Solve. Update the game to use it."


class Pick(NamedTuple):
    """One puzzle: the number of its bank, and its place there."""

    bank: int
    place: int


def write_code(picks: Sequence[Pick]) -> str:
    """The code in groups, as it is shown."""
    numbers = [pick.bank * BANK_ROOM + pick.place for pick in picks]
    if len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        body = _spelled(numbers[0], _PUZZLE_WIDTH) + _spelled(len(numbers), 1)
    else:
        body = "".join(_spelled(number, _PUZZLE_WIDTH) for number in numbers)
    code = _VERSION + body + _check(_VERSION + body)
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


def read_code(text: str) -> tuple[Pick, ...]:
    """Takes a code in any case and spacing, or a link that holds one."""
    code = _plain(text)
    start, check = code[:-_CHECK_WIDTH], code[-_CHECK_WIDTH:]
    if check != _check(start):
        raise Refusal("That code has a slip in it, or is cut off. Check each character.")
    if not start.startswith(_VERSION):
        raise Newer(NEWER)
    numbers = _numbers(start.removeprefix(_VERSION))
    if not 0 < len(numbers) <= MOST_PUZZLES or len(set(numbers)) < len(numbers):
        raise Refusal("That code has a slip in it. Check each character.")
    return tuple(Pick(*divmod(number, BANK_ROOM)) for number in numbers)


def _plain(text: str) -> str:
    if len(text) > _LONGEST_TYPED:
        raise Refusal(f"That is too long for a class code. The most is {_LONGEST} characters.")
    typed = unicodedata.normalize("NFKC", text).upper()
    if re.search(r"SWAP\d+-", typed):
        raise Refusal("That is a hand-in code. Paste it on the teacher’s Results page.")
    typed = typed.rpartition("CODE=")[2].partition("&")[0]
    code = "".join(filter(str.isalnum, typed)).translate(_LOOK_ALIKES)
    if not code:
        raise Refusal("Type the code from your teacher.")
    if len(code) > _LONGEST:
        raise Refusal(f"That is too long for a class code. The most is {_LONGEST} characters.")
    for character in code:
        if character not in ALPHABET:
            raise Refusal(f"A class code never has “{character}” in it. Look at that one again.")
    if len(code) < _SHORTEST:
        raise Refusal(f"That code is too short. It has at least {_SHORTEST} characters.")
    return code


def _numbers(body: str) -> list[int]:
    if len(body) == _PUZZLE_WIDTH + 1:
        first = _value(body[:_PUZZLE_WIDTH])
        return list(range(first, first + _value(body[-1])))
    if len(body) % _PUZZLE_WIDTH:
        return []
    return [_value(body[at : at + _PUZZLE_WIDTH]) for at in range(0, len(body), _PUZZLE_WIDTH)]


def _check(start: str) -> str:
    """The characters that make the whole code, read as a number, a multiple of the prime."""
    return _spelled(-_value(start + "0" * _CHECK_WIDTH) % _CHECK_PRIME, _CHECK_WIDTH)


def _value(characters: str) -> int:
    value = 0
    for character in characters:
        value = value * len(ALPHABET) + ALPHABET.index(character)
    return value


def _spelled(value: int, width: int) -> str:
    base = len(ALPHABET)
    return "".join(ALPHABET[value // base**power % base] for power in reversed(range(width)))
