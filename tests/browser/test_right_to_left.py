from playwright.sync_api import expect

from tests.support.browser import wait_ready

#: Where each character is drawn, in the order in which it is written.
CHARACTERS = """element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), places = [];
  while (walker.nextNode())
    for (let at = 0; at < walker.currentNode.length; at++) {
      const range = new Range();
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      if (range.toString().trim()) places.push(range.getBoundingClientRect().x);
    }
  return places;
}"""


def runs_rightwards(places):
    return len(places) > 2 and places == sorted(set(places))


def places_of(parts):
    return parts.evaluate_all("parts => parts.map((part) => part.getBoundingClientRect().x)")


def test_arabic_runs_right_to_left_but_cards_and_expressions_keep_their_order(visitor):
    page, waiting = visitor.new_page(locale="ar-EG"), []
    page.route("**/pyodide.asm.wasm", lambda route: waiting.append(route))
    with page.expect_request("**/pyodide.asm.wasm"):
        page.goto(visitor.url)
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#loader")).to_contain_text("نجهّز الطاولة")
    expect(page.locator("#app")).to_contain_text("تبديل الأشكال")
    assert runs_rightwards(places_of(page.locator(".home-game"))[::-1])
    assert page.locator("html[data-ready]").count() == 0
    waiting[0].continue_()
    page.unroute("**/pyodide.asm.wasm")
    wait_ready(page)

    page.goto(visitor.url + "#/shapes?row=SCTTC&equations=SC=S,TT=T")
    cards = page.locator("#row button")
    expect(cards).to_have_count(5)
    assert runs_rightwards(places_of(cards))
    assert runs_rightwards(places_of(page.locator("#hand .equation-card").first.locator(".mark")))
    cards.first.press("ArrowRight")
    expect(cards.nth(1)).to_be_focused()

    page.goto(visitor.url + "#/equations/desk?goal=3&permitted=52-&step=check&solution=5-2")
    assert runs_rightwards(page.locator("#main .maths", has_text="5").first.evaluate(CHARACTERS))
