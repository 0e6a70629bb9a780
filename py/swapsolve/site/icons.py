"""Draws the game's icon: its four shapes on a green table."""

import io

from PIL import Image, ImageDraw

TABLE_COLOUR = "#0b6655"

#: It is drawn this wide and then shrunk, which smooths its edges.
_CANVAS = 2000


def png(size: int) -> bytes:
    """All four lie in the middle 80%, which a home screen never crops."""
    image = Image.new("RGB", (_CANVAS, _CANVAS), TABLE_COLOUR)
    draw = ImageDraw.Draw(image)
    draw.polygon([(690, 437), (945, 910), (435, 910)], "#ffd15c")
    draw.rounded_rectangle((1080, 460, 1540, 920), 50, "#fffaf0")
    draw.circle((690, 1310), 240, "#ff8f7a")
    draw.polygon([(1310, 1034), (1586, 1310), (1310, 1586), (1034, 1310)], "#9edcff")
    file = io.BytesIO()
    image.resize((size, size), Image.Resampling.BOX).save(file, "PNG")
    return file.getvalue()
