"""Several small counts packed into one int, so that they add, subtract and hash at C speed."""

from collections.abc import Iterator

Counts = int

_BITS = 8
_MASK = (1 << _BITS) - 1


def unit(field: int) -> Counts:
    return 1 << field * _BITS


def count(counts: Counts, field: int) -> int:
    return counts >> field * _BITS & _MASK


def unpack(counts: Counts, fields: int = 0) -> bytes:
    """Each count in turn, padded with zeros to at least `fields` of them."""
    return counts.to_bytes(max(fields, -(-counts.bit_length() // _BITS)), "little")


def total(counts: Counts) -> int:
    """The sum of the counts, if it is below 255: 256 is 1 modulo 255, as in casting out nines."""
    return counts % _MASK


def contains(whole: Counts, part: Counts) -> bool:
    """Whether no count of `part` is greater. If one is, the borrow skews the total."""
    return whole >= part and sum(unpack(whole - part)) == total(whole) - total(part)


def portions(counts: Counts, size: int) -> Iterator[Counts]:
    """All that `counts` contains whose total is `size`."""
    if size == 0:
        yield 0
        return
    first, rest = counts & _MASK, counts >> _BITS
    for taken in range(max(0, size - total(rest)), min(first, size) + 1):
        for others in portions(rest, size - taken):
            yield others << _BITS | taken
