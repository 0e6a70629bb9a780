"""Times and scores as the screens show them."""


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def signed(number: float) -> str:
    """With a real minus sign, and two decimal places at most."""
    return f"{round(number, 2):g}".replace("-", "−")
