"""Several small counts packed into one int, so that they add, subtract and hash at C speed."""

Counts = int

_BITS = 8
FULL = (1 << _BITS) - 1
_MOST_FIELDS = 40
_TOP_BITS = int.from_bytes(b"\x80" * _MOST_FIELDS)  # counts stay below 128


def unit(field: int) -> Counts:
    return 1 << field * _BITS


def unpack(counts: Counts, fields: int = 0) -> bytes:
    """Each count in turn, padded with zeros to at least `fields` of them."""
    return counts.to_bytes(max(fields, -(-counts.bit_length() // _BITS)), "little")


def total(counts: Counts) -> int:
    """The sum of the counts, if it is below 255: 256 is 1 modulo 255, as in casting out nines."""
    return counts % FULL


def contains(whole: Counts, part: Counts) -> bool:
    """Whether no count of `part` is greater. One that is borrows from its field's top bit."""
    return (whole + _TOP_BITS - part) & _TOP_BITS == _TOP_BITS
