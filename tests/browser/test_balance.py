"""Balance in the real page, on a small phone and on a small laptop."""

import pytest
from playwright.sync_api import expect

from swapsolve.balance.puzzles.course import CHAPTERS
from swapsolve.balance.rules import game
from swapsolve.balance.rules.moves import Verb
from swapsolve.balance.solver.hints import hint, own_deal
from tests.support.page import control
from tests.support.staging import settle

SIZES = {"phone": (360, 560), "laptop": (1366, 625)}
_OVERFLOW = """() => {
  const main = document.querySelector("#main");
  return Math.max(main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight);
}"""


class Player:
    """Taps on a phone. On a laptop it clicks, and types on the keyboard."""

    def __init__(self, visitor, size):
        self.is_phone = size == "phone"
        self.page = visitor.open("#/", size=SIZES[size], has_touch=self.is_phone)

    def tap(self, selector):
        settle(self.page)
        (self.page.tap if self.is_phone else self.page.click)(selector)

    def open(self, link):
        self.page.evaluate("link => { location.hash = link }", link)
        settle(self.page)

    def write(self, text):
        if not self.is_phone:
            self.page.keyboard.type(text + "\n")
            return
        for key in text.replace(" ", "").replace("-", "−"):
            self.tap(f"#key-{ord(key)}")
        self.tap("#enter")

    def play_out(self, state):
        """Makes a teacher's moves with the table's own controls."""
        while not state.is_over:
            settle(self.page)
            assert self.page.evaluate(_OVERFLOW) <= 1
            found = hint(state)
            if found.line:
                self.write(found.line)
            else:
                self._make(found.turn.move)
                for question in game.questions(state, found.turn.move):
                    self.write(str(question.result.amount))
            state = game.play(state, found.text)
        expect(self.page.locator("#ending .is-earned").first).to_be_visible()

    def _make(self, move):
        if move.at is not None:
            self.tap(f"#card-{move.side}-{move.at}")
        if move.verb is Verb.SWAP:
            self.tap(f"#equation-{move.number // 2}")
        elif move.verb is Verb.JOIN:
            self.tap(f"#card-{move.side}-{move.number}")
        elif move.verb is not Verb.MATCH:
            self.tap(control("choose", game.write_move(move)))
        elif move.at is None:
            self.tap("#match")


@pytest.mark.parametrize("size", SIZES)
def test_first_puzzle_each_chapter_and_a_typed_equation(visitor, size):
    player = Player(visitor, size)
    page = player.page
    player.tap("#play-balance")
    for _ in range(2):
        expect(page.locator("[data-guide]")).to_have_count(1)
        player.tap("[data-guide]")
    expect(page.locator("#ending .is-earned")).to_have_count(3)

    for chapter in CHAPTERS:
        lesson = chapter.lessons[1]
        player.open(f"#/balance/course/{lesson.id}")
        player.play_out(game.start(chapter.deal(lesson.text, lesson.look)))

    player.open("#/balance/own")
    page.fill("#field-equation", "3(x - 2) = x/2 + 4")
    page.keyboard.press("Enter")
    page.wait_for_selector("#scale")
    player.play_out(game.begin(own_deal("3(x - 2) = x/2 + 4")))
    expect(page.locator("#ending-title")).to_have_text("x = 4")
    expect(page.locator("#score")).to_contain_text("Par 5")


def test_by_dragging_and_by_the_keyboard_alone(visitor):
    player = Player(visitor, "laptop")
    page = player.page
    player.open("#/balance/course/take-5")
    tray = ".balance-moves"
    for piece, place in (("#equation-0", "#card-0-1"), ("#card-0-1", tray), ("#card-1-0", tray)):
        settle(page)
        page.drag_and_drop(piece, place)
    expect(page.locator("#ending .is-earned")).to_have_count(3)

    player.open("#/balance?equation=2x+3=11")
    for key in ("c", "ArrowRight", "Enter", "t", "Enter", "8", "Enter"):
        page.keyboard.press(key)
    for key in ("Enter", "Tab", "s", "Enter", "4", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#ending-title")).to_have_text("x = 4")
