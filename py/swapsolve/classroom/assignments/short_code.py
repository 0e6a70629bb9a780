"""The code for the whiteboard, which is the whole of an assignment.

It is a version, then the puzzles, then two check characters. A banked puzzle takes three
characters. A run of neighbours takes four: its first puzzle and its length. With a teacher's own
puzzle among them the code spells that out, and is longer.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from swapsolve.classroom.assignments.bits import BitReader, BitWriter
from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.storage.versions import Newer

MOST_PUZZLES = 20
#: A code can name this many puzzles of each bank.
BANK_ROOM = 100
#: Only a code with a teacher's own puzzles is longer, and that is passed on as a link.
LONGEST_TO_TYPE = 63
LONGEST_CODE = 3000

#: No vowels, so no words, and no two characters that look alike in handwriting.
ALPHABET = "0123456789CFHJKMNPRTVWX"
_LOOK_ALIKES = str.maketrans("OQDILZSGBU", "000112568V")
_BANKED, _SPELLED = "C", "X"
#: A prime, so that any one wrong character, and any two neighbours swapped, change the check.
_CHECK_PRIME = 523
_PUZZLE_WIDTH, _CHECK_WIDTH = 3, 2
_PUZZLE_BITS = 14
_SHORTEST = len(_BANKED) + _PUZZLE_WIDTH + _CHECK_WIDTH
_GROUP = 4

NEWER = _("That code is from a newer Swap & Solve. Update the game to use it.")


class GameId(StrEnum):
    """Codes depend on this order."""

    SHAPES = "shapes"
    EQUATIONS = "equations"
    BALANCE = "balance"


#: Each game has the banks from its own number up to the next game's.
FIRST_BANKS = {GameId.SHAPES: 0, GameId.EQUATIONS: 60, GameId.BALANCE: 105}


class Pick(NamedTuple):
    """One puzzle: the number of its bank, and its place there."""

    bank: int
    place: int

    @property
    def game(self) -> GameId:
        return [game for game, first in FIRST_BANKS.items() if first <= self.bank][-1]

    @property
    def number(self) -> int:
        return self.bank * BANK_ROOM + self.place


class Own(NamedTuple):
    """A teacher's own puzzle, as its game spells it."""

    game: GameId
    text: str


Choice = Pick | Own


def write_code(picks: Sequence[Choice]) -> str:
    """The code as it is shown: in groups, if it is short enough to type."""
    numbers = [pick.number for pick in picks if isinstance(pick, Pick)]
    if len(numbers) < len(picks):
        writer = BitWriter()
        write_picks(writer, picks)
        # Spelling takes the square of the length. More bits than these are refused below anyway.
        start = _SPELLED + _spelled(int("1" + writer.bits[: 5 * LONGEST_CODE], 2))
    elif _is_run(numbers):
        start = _BANKED + _spelled(numbers[0], _PUZZLE_WIDTH) + _spelled(len(numbers))
    else:
        start = _BANKED + "".join(_spelled(number, _PUZZLE_WIDTH) for number in numbers)
    code = start + _check(start)
    if len(code) > LONGEST_CODE:
        raise Refusal(_("These puzzles are too much for one link. Set them as two assignments."))
    if len(code) > LONGEST_TO_TYPE:
        return code
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


@lru_cache(maxsize=256)
def read_code(text: str) -> tuple[Choice, ...]:
    """Takes a code in any case and spacing, or a link that holds one."""
    code = _plain(text)
    start, check = code[:-_CHECK_WIDTH], code[-_CHECK_WIDTH:]
    if check != _check(start):
        raise Refusal(_("That code has a slip in it, or is cut off. Check each character."))
    if start.startswith(_SPELLED):
        return read_picks(BitReader(f"{_value(start[1:]):b}"[1:]))
    if not start.startswith(_BANKED):
        raise Newer(NEWER)
    return _checked([_pick(number) for number in _numbers(start[1:])])


def is_typeable(code: str) -> bool:
    return "-" in code


def label_of(code: str) -> str:
    """The code itself or, for one that is too long to show, a short stand-in."""
    return code if is_typeable(code) else f"{_SPELLED}…{crc32(code.encode()):08X}"


def write_picks(writer: BitWriter, picks: Sequence[Choice]) -> None:
    writer.number(len(picks), 3)
    numbers = [pick.number for pick in picks if isinstance(pick, Pick)]
    is_run = writer.flag(len(numbers) == len(picks) and _is_run(numbers))
    for pick in picks[:1] if is_run else picks:
        writer.flag(isinstance(pick, Own))
        if isinstance(pick, Own):
            writer.number(list(GameId).index(pick.game), 1)
            writer.text(pick.text)
        else:
            writer.fixed(pick.number, _PUZZLE_BITS)


def read_picks(reader: BitReader) -> tuple[Choice, ...]:
    def one() -> Choice:
        if not reader.flag():
            return _pick(reader.fixed(_PUZZLE_BITS))
        if (game := reader.number(1)) >= len(GameId):
            raise Newer(NEWER)
        return Own(list(GameId)[game], reader.text())

    places = range(min(reader.number(3), MOST_PUZZLES + 1))
    if not reader.flag():
        return _checked([one() for _place in places])
    first = one()
    return _checked([_pick(first.number + at) for at in places] if isinstance(first, Pick) else [])


def _checked(picks: Sequence[Choice]) -> tuple[Choice, ...]:
    if not 0 < len(picks) <= MOST_PUZZLES or len(set(picks)) < len(picks):
        raise Refusal(_("That code has a slip in it. Check each character."))
    return tuple(picks)


def _pick(number: int) -> Pick:
    return Pick(*divmod(number, BANK_ROOM))


def _is_run(numbers: list[int]) -> bool:
    return len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _plain(text: str) -> str:
    too_long = Refusal(_("That is too long for a class code."))
    typed = ordinary(text[: 2 * LONGEST_CODE]).upper()
    if re.search(r"SWAP\d+-", typed):
        raise Refusal(_("That is a hand-in code. Paste it on the teacher’s Results page."))
    if len(text) > 2 * LONGEST_CODE:
        raise too_long
    typed = typed.rpartition("CODE=")[2].partition("&")[0]
    code = "".join(filter(str.isalnum, typed)).translate(_LOOK_ALIKES)
    if not code:
        raise Refusal(_("Type the code from your teacher."))
    if len(code) > (LONGEST_CODE if code.startswith(_SPELLED) else LONGEST_TO_TYPE):
        raise too_long
    for character in code:
        if character not in ALPHABET:
            raise Refusal(
                _("A class code never has “{sign}” in it. Look at that one again.", sign=character)
            )
    if len(code) < _SHORTEST:
        raise Refusal(
            _("That code is too short. It has at least {least} characters.", least=_SHORTEST)
        )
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


def _spelled(value: int, least_width: int = 1) -> str:
    characters = ""
    while value or len(characters) < least_width:
        value, digit = divmod(value, len(ALPHABET))
        characters = ALPHABET[digit] + characters
    return characters
