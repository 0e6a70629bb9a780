"""Times and scores as the screens show them."""

from swapsolve.core.messages import quantity


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def signed(number: float) -> str:
    """With a real minus sign, and at most two decimal places, written the language's way."""
    size = abs(round(number, 2))
    return ("−" if number < 0 else "") + (quantity(size) if size % 1 else str(int(size)))
