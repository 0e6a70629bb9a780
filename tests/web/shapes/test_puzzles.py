import pytest

from swapsolve.play.shapes.saved import keep_lemma, kept_lemmas, knows_growing
from swapsolve.shapes.puzzles.banks import bank_size
from swapsolve.shapes.puzzles.course import CHAPTERS, LESSONS
from swapsolve.shapes.rules.lemmas import read_lemma
from tests.support.driver import Driver, label_of, words
from tests.support.shape_tables import follow_hand, follow_hints, is_over, row_on

DAY = 24 * 60 * 60


def lesson_table(lesson):
    return Driver(f"#/shapes/course/{lesson.id}")


def test_the_first_lesson_is_taught_by_the_hand_and_its_stars_are_remembered():
    driver = Driver("#/shapes/course")
    driver.tap("Start")
    follow_hand(driver)
    driver.reload()
    driver.tap("Next puzzle")
    assert driver.screen.mode.lesson.id == LESSONS[1].id
    driver.open("#/shapes/course")
    stops = driver.select(".course-stop")
    assert len(stops) == len(LESSONS)
    assert "3 stars of 3" in label_of(stops[0])
    assert stops[1]["aria-current"] == "step"


def test_trying_again_can_earn_the_star_that_hints_cost():
    driver = lesson_table(LESSONS[0])
    follow_hints(driver)
    assert driver.profile.stars("shapes.course") == {LESSONS[0].id: 0b101}
    driver.tap("Try again")
    follow_hand(driver)
    assert driver.profile.stars("shapes.course") == {LESSONS[0].id: 0b111}


def test_hints_finish_a_lesson_of_every_chapter_at_par():
    for chapter in CHAPTERS:
        driver = lesson_table(chapter.lessons[0])
        assert bool(driver.select("#row .letter")) == chapter.letters
        follow_hints(driver)
        stars = 0b001 if driver.screen.game.state.claimed else 0b101
        assert list(driver.profile.stars("shapes.course").values()) == [stars], chapter.id
        assert knows_growing(driver.profile) == (chapter.id == "grow")


def test_the_lemma_of_one_lesson_is_a_shortcut_in_the_next():
    driver = Driver("#/shapes/course/lemmas-1")
    follow_hints(driver)
    assert driver.select(f"#{driver.device.focus}.button-primary") == [driver.control("keep_lemma")]
    driver.do("keep_lemma")
    driver.tap("Next puzzle")
    driver.tap('[data-action="bring_lemma"]')
    follow_hints(driver)
    assert "What a shortcut!" in driver.text


def test_a_kept_shortcut_is_removed_with_all_its_proofs_and_comes_back_on_undo():
    driver = Driver()
    lemmas = [read_lemma(proof) for proof in ("SCC=SC=S", "SCC=ST=S", "TTT=TT=T")]
    for lemma in lemmas:
        keep_lemma(driver.profile, lemma)
    driver.open("#/shapes/decks")
    assert len(driver.select(".equation-card")) == 2
    driver.do("remove", "SCC", "S")
    assert kept_lemmas(driver.profile) == lemmas[2:]
    driver.tap("Undo")
    assert set(kept_lemmas(driver.profile)) == set(lemmas)


def test_hints_still_win_when_a_lemma_is_taken_back():
    driver = Driver("#/shapes/course/lemmas-4")
    follow_hints(driver)
    driver.do("keep_lemma")
    driver.tap("Next puzzle")
    driver.tap('[data-action="bring_lemma"]')
    driver.tap("Undo")
    follow_hints(driver)
    assert "That’s par" in driver.text


def test_nothing_tells_which_lessons_of_a_mixed_chapter_can_be_won():
    chapter = next(c for c in CHAPTERS if len({each.puzzle.winnable for each in c.lessons}) == 2)
    for lesson in chapter.lessons:
        driver = lesson_table(lesson)
        assert driver.find("Can’t be won")
        assert "Par" not in words(driver.select("#score")[0])


def test_the_daily_puzzle_is_the_same_for_everyone_and_days_in_a_row_are_counted():
    driver = Driver("#/shapes/daily", seed=1)
    first_day = row_on(driver)
    assert row_on(Driver("#/shapes/daily", seed=2)) == first_day
    follow_hints(driver)
    driver.open("#/shapes/daily")
    assert is_over(driver)
    driver.wait(DAY)
    driver.open("#/shapes/daily")
    assert row_on(driver) != first_day
    follow_hints(driver)
    assert "2 days in a row" in driver.text


@pytest.mark.parametrize("hints", [0, 3])
def test_a_reload_after_midnight_keeps_a_daily_puzzle_that_was_begun(hints):
    driver = Driver("#/shapes/daily")
    for _ in range(hints):
        driver.tap("Hint")
    row = row_on(driver)
    driver.wait(DAY)
    driver.reload()
    assert (row_on(driver) == row) == bool(hints)


def test_endless_goes_on_past_the_end_of_its_bank():
    driver = Driver("#/shapes/endless/2")
    driver.profile.add("shapes.endless-2.dealt", bank_size("mixed", 2) - 2)
    deals = set()
    for _ in range(3):
        deals.add(driver.screen.game.history.state.deal)
        assert "Par" in words(driver.select("#score")[0])
        follow_hints(driver)
        driver.tap("Next puzzle")
    assert len(deals) == 3
    driver.open("#/shapes/endless")
    assert "3 solved" in driver.text


def test_a_link_to_no_puzzle_says_what_is_wrong():
    assert "levels are 1 to 4" in Driver("#/shapes/endless/9").text
    assert "not a date" in Driver("#/shapes/daily?day=soon").text
    assert "not out yet" in Driver("#/shapes/daily?day=9999-12-31").text


@pytest.mark.parametrize("already_dealt", [0, bank_size("mixed", 1)])
def test_skipping_an_endless_puzzle_can_be_undone(already_dealt):
    driver = Driver("#/shapes/endless/1")
    driver.profile.add("shapes.endless-1.dealt", already_dealt)
    for _ in range(3):
        driver.tap("Hint")
    begun = driver.screen.game.history.state
    driver.do("deal")
    assert driver.screen.game.history.state.deal != begun.deal
    driver.tap("Back to the last game")
    assert (driver.screen.game.history.state, begun.step_count) == (begun, 1)


def test_an_earlier_daily_puzzle_shows_its_date_and_a_begun_one_outlasts_a_clock_set_back():
    driver = Driver("#/shapes/daily")
    for _ in range(3):
        driver.tap("Hint")
    row, day = row_on(driver), driver.device.today()[:4]
    for days in (1, -3):
        driver.device.time += days * DAY
        driver.reload()
        assert (row_on(driver), day in words(driver.one("h1"))) == (row, True)
