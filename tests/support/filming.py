"""Makes a video for Chromium's fake camera, of screens as a hand-held camera would see them."""

import io
from math import cos, radians, sin

from PIL import Image, ImageChops, ImageFilter

VIDEO_SIZE = (1280, 720)
FRAMES_A_SECOND = 5
MOST_TURN_DEGREES = 20
#: How much shorter the far edge of a screen may look than the near one.
MOST_SLANT = 0.15
BLUR_PIXELS = (0.6, 1.0)
NOISE = 6
_ROOM = 90


def photographed(screenshot, random):
    """A PNG at half size: turned, slanted, out of focus, washed out and grainy."""
    screen = Image.open(io.BytesIO(screenshot)).convert("L")
    screen = screen.resize((screen.width // 2, screen.height // 2), Image.Resampling.BOX)
    angle = radians(random.uniform(-MOST_TURN_DEGREES, MOST_TURN_DEGREES))
    slant = [random.uniform(-MOST_SLANT, MOST_SLANT) / side for side in screen.size]
    middle = [side / 2 + random.uniform(-60, 60) for side in VIDEO_SIZE]
    # For each point of the picture, measured from `middle`: where on the screen it looks.
    below = [*slant, 1 - slant[0] * middle[0] - slant[1] * middle[1]]
    rows = []
    for (a, b), side in zip(
        [(cos(angle), sin(angle)), (-sin(angle), cos(angle))], screen.size, strict=True
    ):
        turned = [a, b, -a * middle[0] - b * middle[1]]
        rows += [one + side / 2 * other for one, other in zip(turned, below, strict=True)]
    picture = screen.transform(
        VIDEO_SIZE,
        Image.Transform.PERSPECTIVE,
        [value / below[2] for value in [*rows, *below[:2]]],
        Image.Resampling.BILINEAR,
        fillcolor=_ROOM,
    )
    picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(*BLUR_PIXELS)))
    grain = Image.frombytes("L", VIDEO_SIZE, random.randbytes(VIDEO_SIZE[0] * VIDEO_SIZE[1]))
    grain = grain.point(lambda level: level * 2 * NOISE // 255)
    return ImageChops.add(picture.point(lambda level: 35 + level * 0.7), grain)


def write_video(path, pictures):
    """A grey Y4M file, which the fake camera plays over and over."""
    width, height = VIDEO_SIZE
    no_colour = b"\x80" * (width * height // 2)
    with path.open("wb") as file:
        file.write(f"YUV4MPEG2 W{width} H{height} F{FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n".encode())
        for picture in pictures:
            file.write(b"FRAME\n" + picture.tobytes() + no_colour)


def camera_flags(path):
    """The camera is allowed unasked."""
    fakes = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    return [*fakes, f"--use-file-for-fake-video-capture={path}"]
