"""Seeded random tapping, typing and going back, in the real page."""

from tests.support.browser import run_python
from tests.support.scenes import LINKS, TYPED

STEPS = 5000
STEPS_PER_LINK = 100

TAP_AT_RANDOM = """async ({seed, steps, link, typed}) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const usable = (css) => [...document.querySelectorAll(css)].filter(
    (one) => !one.disabled && !one.closest("[inert]") && one.checkVisibility());
  const leaves = "[data-action=print], [data-action=fullscreen], [download]";
  let taps = 0, depth = 0;
  location.hash = link;
  for (let step = 0; step < steps; step++) {
    await pause(0);
    const chance = random(), input = pick(usable("#app input[name], #app textarea[name]"));
    if (chance < 0.08 && input) {
      input.value = pick(typed);
      input.dispatchEvent(new Event("input", {bubbles: true}));
    } else if (chance < 0.12) {
      const key = pick(["Escape", "?", "u", "h", "r", "1", "ArrowRight", "ArrowDown", "Backspace"]);
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    } else if (chance < 0.16 && depth > 0) {
      depth--;
      history.back();
      await pause(30);
    } else {
      const own = chance < 0.93 ? usable("#main button, #main summary, #dialog button") : [];
      const options = own.length ? own : usable("#app button, #app a[href^='#']");
      const target = pick(options.filter((one) => !one.matches(leaves)));
      const before = history.length;
      target?.click();
      depth += history.length > before;
      taps += Boolean(target);
    }
    if (document.querySelector("#crash")) break;
  }
  return taps;
}"""


def test_five_thousand_random_steps_raise_no_error(visitor):
    page = visitor.open(size="tablet", reduced_motion="reduce")
    run_python(page, "from swapsolve.web.browser.main import shell; shell.app.random.seed(1)")
    taps = 0
    for turn in range(STEPS // STEPS_PER_LINK):
        # A stride that is prime to the number of links spreads the turns over them.
        link = LINKS[turn * 101 % len(LINKS)]
        plan = {"seed": 1000 + turn, "steps": STEPS_PER_LINK, "link": link, "typed": TYPED}
        taps += page.evaluate(TAP_AT_RANDOM, plan)
        assert visitor.problems == []
    assert taps > STEPS / 2
    assert run_python(page, "len(shell.app.documents.troubles)") == 0
