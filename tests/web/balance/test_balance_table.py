"""Balance at the table, with no browser."""

import pytest

from swapsolve.balance.puzzles.course import CHAPTERS
from swapsolve.play.balance.game import BALANCE_GAME
from swapsolve.play.balance.modes import COURSE
from swapsolve.play.shapes.modes import COURSE as SHAPES_COURSE
from swapsolve.play.stars import ALL_STARS, Star
from swapsolve.storage import documents
from swapsolve.storage.history import History
from swapsolve.storage.joins import RECENT_GAMES
from tests.support.driver import Driver, words

GUIDED = [lesson.id for chapter in CHAPTERS for lesson in chapter.lessons if lesson.guided]


def lesson(name):
    return Driver(f"#/balance/course/{name}")


def own(equation, form=""):
    return Driver(f"#/balance?equation={equation}&form={form}")


def line(driver):
    return driver.screen.game.state.working[-1].text


def enter(driver, text):
    driver.type("entry", text)
    driver.tap("#enter")


def stars(driver, name):
    return driver.profile.stars("balance.course").get(name, 0)


def leaning(driver):
    return driver.one("#scale").get("class")


def by_hints(driver):
    for _ in range(120):
        if driver.select("#ending"):
            return
        driver.do("hint")
        driver.wait(2)
    raise AssertionError("hints did not end")


@pytest.mark.parametrize("name", GUIDED)
def test_the_hand_alone_wins_a_guided_lesson_with_every_star(name):
    driver = lesson(name)
    for _ in range(30):
        if not driver.select("#ending"):
            driver.tap(driver.one("[data-guide]"))
    assert stars(driver, name) == ALL_STARS


def test_play_opens_the_next_lesson():
    driver = Driver()
    driver.tap("#play-balance")
    assert driver.app.link == "#/balance/course/swap-1"
    by_hints(driver)
    driver.open("#/balance")
    assert driver.app.link == "#/balance/course/swap-2"


def test_shape_exchanges_course_leads_here():
    assert SHAPES_COURSE.sequel.link == "#/balance"
    assert len(COURSE.lessons) >= 80


def test_a_typed_equation_by_taps():
    driver = Driver("#/balance/own")
    driver.type("equation", "2X + 3 = 11")
    driver.do("solve", False)
    assert driver.app.link == "#/balance?equation=2x+3=11"
    driver.tap("#card-0-1")
    driver.do("choose", "take L1")
    assert "leans-right" in leaning(driver)
    driver.tap("#card-0-0")
    assert driver.select("#prompt.is-problem")
    driver.tap("#card-1-0")
    enter(driver, "9")
    assert line(driver) == "2x + 3 = 11"
    driver.do("press", "8")
    driver.tap("#enter")
    assert (line(driver), "is-level" in leaning(driver)) == ("2x = 8", True)
    driver.tap("#card-0-0")
    driver.press("s")
    driver.tap("#match")
    driver.press("4")
    driver.press("Enter")
    assert "".join(driver.one("#ending-title").text.split()) == "x=4"
    assert driver.screen.game.par == 2
    assert driver.screen.game.history.record.mistakes == {"arithmetic": 1}


def test_the_answer_is_then_swapped_into_the_first_balance():
    driver = lesson("swap-1")
    driver.tap("#equation-0")
    driver.tap("#card-1-0")
    assert not driver.select(".balance-was")
    driver.wait(2)
    assert len(driver.select(".balance-was")) == 2


def test_dragging_swaps_joins_and_takes():
    driver = lesson("take-5")
    driver.drag(driver.one("#equation-0"), driver.one("[data-drop=pan-0]"))
    assert line(driver) == "x + 3 = 9"
    driver.drag(driver.one("#card-0-1"), driver.one("#card-1-0"))
    assert driver.select("#prompt.is-problem")
    driver.drag(driver.one("#card-0-1"), driver.one("#dock"))
    driver.drag(driver.one("#card-1-0"), driver.one("#dock"))
    assert stars(driver, "take-5") == ALL_STARS
    driver = lesson("swap-2")
    driver.drag(driver.one("#card-1-0"), driver.one("#equation-0"))
    driver.drag(driver.one("#card-1-0"), driver.one("#card-1-1"))
    assert stars(driver, "swap-2") == ALL_STARS


def test_split_offers_each_way():
    driver = lesson("take-3")
    driver.tap("#card-0-0")
    driver.do("split")
    assert len(driver.select(".is-split")) == 3
    driver.do("choose", "split L0 3")
    assert line(driver) == "4 + 3 = x + 3"


@pytest.mark.parametrize("answer", ["-1", "-", "-x", "−1X"])
def test_a_sums_letter_may_be_typed_or_left_out(answer):
    driver = own("2x-3x=5")
    driver.tap("#card-0-0")
    driver.tap("#card-0-1")
    enter(driver, answer)
    assert line(driver) == "−x = 5"


def test_half_a_move_outlasts_a_reload_and_can_be_undone():
    driver = own("2x+3=11")
    driver.tap("#card-0-1")
    driver.press("t")
    driver.reload()
    driver.tap("#match")
    driver.do("undo")
    assert ("is-level" in leaning(driver), driver.select("#entry")) == (True, [])


def test_a_hint_has_three_steps_and_counts_once():
    driver = Driver()
    driver.profile.totals.add({"idea.balance.take": 1, "idea.balance.share": 1})
    driver.open("#/balance/course/both-4")
    driver.do("hint")
    idea = words(driver.one("#prompt"))
    assert driver.select(".balance-pan.is-hinted")
    assert not driver.select("[data-guide]")
    driver.reload()
    assert words(driver.one("#prompt")) == idea
    driver.do("hint")
    assert driver.one("[data-guide]")["id"] == "card-0-1"
    driver.do("hint")
    driver.wait(2)
    assert (line(driver), driver.screen.game.history.record.hints) == ("2x = 8", 1)
    by_hints(driver)
    assert stars(driver, "both-4") == Star.WIN | Star.PAR


def test_a_hint_during_a_sum_is_about_that_sum():
    driver = own("x=7+8")
    driver.tap("#card-1-0")
    driver.tap("#card-1-1")
    driver.do("hint")
    driver.do("hint")
    assert [part.text for part in driver.select("#prompt .balance-maths")] == ["10", "20"]
    driver.do("hint")
    assert line(driver) == "x = 15"


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_hints_finish_a_chapters_last_lesson_and_an_endless_puzzle(chapter):
    driver = lesson(chapter.lessons[-1].id)
    by_hints(driver)
    assert stars(driver, chapter.lessons[-1].id) & Star.WIN
    driver.open(f"#/balance/endless/{chapter.id}")
    first = driver.screen.game.history.record.id
    by_hints(driver)
    driver.tap("#next")
    assert driver.screen.game.history.record.id != first


def test_the_daily_puzzle_is_recorded():
    driver = Driver("#/balance/daily")
    by_hints(driver)
    assert list(driver.profile.stars("balance.daily")) == [driver.app.today()]


def test_a_wrong_line_tips_the_scale_under_its_cause_and_is_kept_to_mend():
    driver = lesson("writing-9")
    enter(driver, "3x - 2 = x/2 + 4")
    assert "leans-left" in leaning(driver)
    assert "".join(driver.one("#scale mark").text.split()) == "3(x−2)"
    driver.reload()
    assert driver.one("#entry")["value"] == "3x - 2 = x/2 + 4"
    for text in ("3x-6=x/2+4", "6x-12=x+8", "5x=20", "x=4"):
        enter(driver, text)
    assert driver.screen.game.history.record.mistakes == {"bracket": 1}
    assert stars(driver, "writing-9") == Star.WIN | Star.NO_HINTS


def test_the_keypad_writes_a_line():
    driver = own("2x+3=-11", "written")
    for key in "2x=−15⌫4":
        driver.do("press", key)
    assert driver.one("#entry")["value"] == "2x = −14"
    driver.tap("#enter")
    assert (line(driver), driver.one("#entry").get("value") or "") == ("2x = −14", "")


@pytest.mark.parametrize("form", ["", "written"])
def test_claims_are_offered_once_only_the_numbers_can_differ(form):
    driver = own("2(x+3)=2x+5", form)
    assert not driver.can("choose", "none")
    for _ in range(3):
        driver.do("hint")
    driver.do("choose", "all")
    assert not driver.select("#ending")
    driver.do("choose", "none")
    assert "leans-left" in leaning(driver)


@pytest.mark.parametrize("equation", ["1/2x=3", "x^2=4", "<b>x</b>=1"])
def test_an_equation_that_cannot_be_taken_stays_in_the_box(equation):
    driver = own(equation)
    assert driver.one("#field-equation")["value"] == equation
    assert words(driver.one("#problem"))


def test_a_half_typed_equation_outlasts_leaving_its_box():
    driver = Driver("#/balance/own")
    driver.type("equation", "2x + 3 =")
    driver.open("#/")
    driver.open("#/balance/own")
    assert driver.one("#field-equation")["value"] == "2x + 3 ="


def test_each_own_equation_is_kept_and_leads_back_from_home():
    driver = own("1000x+1=2001")
    enter(driver, "1000x=2000")
    driver.open("#/balance?equation=2x=8")
    driver.open("#/balance/own")
    driver.tap('[href*="1000x"]')
    assert line(driver) == "1000x = 2000"
    driver.open("#/")
    driver.tap('#carry-on [href*="1000x"]')
    assert line(driver) == "1000x = 2000"


def test_the_third_star_is_called_par_only_where_there_is_one():
    for form, name in (("", "Par"), ("written", "First try")):
        driver = own("x+3=11", form)
        by_hints(driver)
        assert words(driver.select("#ending .star")[2]) == name
    driver.profile.award("balance.course", "writing-1", int(ALL_STARS))
    driver.open("#/balance/course")
    assert driver.one('.course-stop[href$="writing-1"]')["aria-label"].endswith("First try")


def test_replay_steps_through_ones_own_way_or_a_teachers():
    driver = own("2x+3=11", "written")
    enter(driver, "x=4")
    driver.tap("#show-replay")
    driver.do("replay_way", "taught")
    driver.press("ArrowRight")
    assert driver.screen.replay.state.working[-1].text == "2x = 8"
    driver.press("Escape")
    assert driver.select("#ending")


def test_a_rounded_answer_is_left_to_mend_and_costs_no_star():
    driver = own("3x=10", "written")
    enter(driver, "x = 10/3 = 3.33")
    assert "3.33 is close" in words(driver.one("#prompt"))
    assert driver.one("#entry")["value"] == "x = 10/3 = 3.33"
    enter(driver, "x = 20/6 = 10/3")
    assert driver.screen.game.result.stars == ALL_STARS


def test_a_rounded_sum_is_no_mistake():
    driver = own("3x=10")
    driver.tap("#card-0-0")
    driver.do("choose", "share L0 3")
    driver.tap("#match")
    enter(driver, "3.33")
    assert "3.33 is close" in words(driver.one("#prompt"))
    enter(driver, "10/3")
    assert driver.screen.game.is_over
    assert not driver.screen.game.history.record.mistakes


def test_a_link_finds_its_game_among_many_without_reading_them(monkeypatch):
    driver = own("2x=8", "written")
    enter(driver, "x=8/2")
    for number in range(2 * RECENT_GAMES):
        deal = {"equation": f"x + 1 = {number}"}
        History.begin(driver.profile.games, BALANCE_GAME, "balance", deal, link="#/balance/own")
    read, decode = set(), documents.decode
    monkeypatch.setattr(
        documents, "decode", lambda name, text: read.add(name) or decode(name, text)
    )
    driver.open("#/balance?equation=5x=15")
    driver.open("#/balance?equation=2x=8&form=written")
    assert line(driver) == "x = 8/2"
    # The guiding hand looks through the recent ones.
    assert len([name for name in read if ":game:" in name]) <= RECENT_GAMES + 2
