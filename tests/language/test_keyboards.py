"""What an Arabic, Persian or Chinese keyboard types reads as the same text typed in English."""

import pytest

from swapsolve.balance.notation.tokens import normalised
from swapsolve.classroom.assignments.short_code import Pick, read_code, write_code
from swapsolve.classroom.tournaments.event import read_score
from swapsolve.equations.notation.tokens import tokens_of
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.cubes import plain, read_cubes
from swapsolve.equations.rules.rulesets import MIDDLE
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.shapes.rules.notation import read_equations, read_row
from swapsolve.storage.names import clean_name
from swapsolve.web.equations.house.editor import _read_number
from tests.support.driver import Driver

KEYBOARDS = {
    "Arabic": str.maketrans("0123456789.,;%", "٠١٢٣٤٥٦٧٨٩٫،؛٪"),
    "Persian": str.maketrans("0123456789.,;%", "۰۱۲۳۴۵۶۷۸۹٫،؛٪"),
    "full-width": {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)},
    "Chinese": str.maketrans(".,[]", "。、【】"),
}
VARIED = vocabulary_of(with_variations(MIDDLE, ["percent", "decimal-point"]))
READERS = {
    "equations": (normalised, "0.5x+3=[11-y]; y=2"),
    "expression": (lambda text: tokens_of(text, VARIED), "[2.5x4]-(50%8)"),
    "cubes": (read_cubes, "red:1,2 black:9+"),
    "row": (read_row, "S,C,T"),
    "equation cards": (read_equations, "SC=S,CS=C;TT=T"),
    "score": (read_score, "-12"),
    "house rule": (lambda text: _read_number(text, "largest_goal"), "1,000"),
    "variation": (lambda text: with_variations(MIDDLE, [text]), "base=8"),
    "class code": (read_code, write_code([Pick(1, place) for place in range(5)])),
}


@pytest.mark.parametrize("keyboard", KEYBOARDS)
@pytest.mark.parametrize("reader", READERS)
def test_each_reader_takes_each_keyboard(reader, keyboard):
    read, text = READERS[reader]
    assert read("\N{RIGHT-TO-LEFT MARK}" + text.translate(KEYBOARDS[keyboard])) == read(text)


def test_a_raised_digit_is_still_a_power():
    assert plain("٢²") == "2²"


def test_a_name_stays_as_typed():
    assert clean_name("مريم ٢") == "مريم ٢"


def test_an_arabic_question_mark_lists_the_keys():
    tab = Driver("#/")
    tab.press("؟")
    assert tab.select(".key-list")


@pytest.mark.parametrize(("language", "onward"), [("en", "ArrowRight"), ("ar", "ArrowLeft")])
def test_the_arrow_that_points_like_next_steps_on(language, onward):
    tab = Driver("#/equations/training/lessons/goals")
    tab.shell.run(lambda: tab.app.set_preference("language", language))
    tab.wait(0)
    first = tab.text
    tab.press(onward)
    assert tab.text != first
    tab.do("back")
    assert tab.text == first
