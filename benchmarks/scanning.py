"""How long a pupil's screen must be in the camera's view before their name is ticked off.

    python -m benchmarks.scanning [--pupils 28] [--slowdown 1]

Chromium's fake camera plays a film of real 1366 by 625 screens at half size, turned, slanted and
blurred. A number in each picture's corner tells the page when that pupil came into view.
"""

import argparse
from statistics import median

from PIL import Image

from tests.support import collecting
from tests.support.browser import wait_until

TARGET_SECONDS = 2
SECONDS_IN_VIEW = 2.4
_BITS, _BLOCK = 6, 32

_TIME_IT = """([bits, block]) => {
  window.appeared = {};
  window.ticked = {};
  const context = new OffscreenCanvas(bits, 1).getContext("2d", { willReadFrequently: true });
  let video = null;
  const look = (_now, { presentationTime }) => {
    context.drawImage(video, 0, block / 2, bits * block, 1, 0, 0, bits, 1);
    const { data } = context.getImageData(0, 0, bits, 1);
    let number = 0;
    for (let bit = 0; bit < bits; bit++) number |= (data[4 * bit] > 128) << bit;
    appeared[number] ??= presentationTime;
    video.requestVideoFrameCallback(look);
  };
  new MutationObserver(() => {
    if (!video && (video = document.querySelector("video"))) video.requestVideoFrameCallback(look);
    for (const name of document.querySelectorAll("#handed-in span:not(.soft)"))
      ticked[name.textContent] ??= performance.now();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def _numbered(picture: Image.Image, number: int) -> Image.Image:
    for bit in range(_BITS):
        picture.paste(255 * (number >> bit & 1), (bit * _BLOCK, 0, (bit + 1) * _BLOCK, _BLOCK))
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=len(collecting.NAMES))
    parser.add_argument("--slowdown", type=float, default=1, help="of the page's main thread")
    options = parser.parse_args()
    names = collecting.NAMES[: options.pupils]
    works = collecting.class_works(names=names)
    with collecting.filmed_class(works, SECONDS_IN_VIEW, _numbered) as (teacher, _screens):
        storage = collecting.teachers_storage(works[0].code, names)
        page = teacher.open(f"#/class/results?code={works[0].code}", storage=storage)
        # As long as it takes to walk to the first desk.
        page.wait_for_timeout(5000)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
        page.evaluate(_TIME_IT, [_BITS, _BLOCK])
        page.click('a[href^="#/class/scan"]')
        wait_until(page, f"Object.keys(ticked).length === {len(names)}", timeout=300_000)
        appeared, ticked = page.evaluate("[appeared, ticked]")
    seconds = [(ticked[name] - appeared[str(at)]) / 1000 for at, name in enumerate(names)]
    lengths = [len(collecting.links_of(work, "")[0]) for work in works]
    in_time = sum(each <= TARGET_SECONDS for each in seconds)
    print(f"Links of {min(lengths)} to {max(lengths)} characters after the address.")
    print(f"{in_time} of {len(names)} ticked off within {TARGET_SECONDS} s of coming into view.")
    print(
        f"First {seconds[0]:.2f} s, median {median(seconds):.2f} s, slowest {max(seconds):.2f} s."
    )


if __name__ == "__main__":
    main()
