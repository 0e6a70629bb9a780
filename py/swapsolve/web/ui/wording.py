"""Numbers and lists as the screens say them."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def signed(number: float) -> str:
    """With a real minus sign, and two decimal places at most."""
    return f"{round(number, 2):g}".replace("-", "−")


def listed(names: Sequence[str]) -> str:
    """Such as "Ada, Ben and Cy"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
