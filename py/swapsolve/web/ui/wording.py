"""Numbers as the screens say them."""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
