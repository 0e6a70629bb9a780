"""Numbers and text as a tight run of bits, for codes that must fit a small picture."""

from collections.abc import Sequence

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged

#: The signs of written mathematics, the commonest first. Codes depend on this order.
_SIGNS = "=x12−+34" + "567890()/-*y ×.:" + "SCT,;|>÷√nz&"
_LARGEST_LETTER = 0x10FFFF
_WIDEST_NUMBER = 40


class BitWriter:
    def __init__(self) -> None:
        self._parts: list[str] = []

    @property
    def bits(self) -> str:
        return "".join(self._parts)

    def fixed(self, value: int, width: int) -> None:
        self._parts.append(f"{value:0{width}b}" if width else "")

    def flag(self, is_so: object) -> bool:
        self.fixed(bool(is_so), 1)
        return bool(is_so)

    def number(self, value: int, order: int = 0) -> None:
        """Exp-Golomb: a number below 2 ** order takes order + 1 bits, and larger ones more."""
        value += 1 << order
        self.fixed(value, 2 * value.bit_length() - order - 1)

    def text(self, text: str) -> None:
        self.number(len(text), 3)
        for letter in text:
            self.number(_SIGNS.index(letter) if letter in _SIGNS else len(_SIGNS) + ord(letter), 3)

    def name(self, name: str) -> None:
        self.number(len(name.encode()), 4)
        for byte in name.encode():
            self.fixed(byte, 8)

    def among(self, options: Sequence[str], chosen: str) -> bool:
        """Its place among the options. False if it is none of them, and must be spelled out."""
        self.fixed(options.index(chosen) + 1 if chosen in options else 0, len(options).bit_length())
        return chosen in options


class BitReader:
    """Each method reads what the writer's of that name wrote, or raises Damaged."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def fixed(self, width: int) -> int:
        self._at += width
        _require(self._at <= len(self._bits))
        return int(self._bits[self._at - width : self._at] or "0", 2)

    def flag(self) -> bool:
        return bool(self.fixed(1))

    def number(self, order: int = 0) -> int:
        zeros = self._bits.find("1", self._at) - self._at
        _require(0 <= zeros <= _WIDEST_NUMBER)
        return self.fixed(2 * zeros + order + 1) - (1 << order)

    def text(self) -> str:
        return "".join(_letter(self.number(3)) for _place in range(self.number(3)))

    def name(self) -> str:
        return bytes(self.fixed(8) for _place in range(self.number(4))).decode(errors="replace")

    def among(self, options: Sequence[str]) -> str | None:
        place = self.fixed(len(options).bit_length())
        _require(place <= len(options))
        return options[place - 1] if place else None


def _letter(rank: int) -> str:
    point = rank - len(_SIGNS)
    _require(point <= _LARGEST_LETTER and not 0xD800 <= point <= 0xDFFF)
    return _SIGNS[rank] if point < 0 else chr(point)


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise Damaged(_("That code is damaged: some of it was changed or lost. Ask for it again."))
