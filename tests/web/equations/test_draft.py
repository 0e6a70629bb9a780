import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.cubes import Turn, read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import CLASSIC
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.writer import Writer
from swapsolve.web.equations.writing import Writing

RED_2, BLUE_2, FOUR, PLUS, DIVIDE = range(5)


def pad_with(*variations, cubes="red:2 blue:24+/01x*√"):
    rules = with_variations(CLASSIC, variations)
    position = Position("6", resources=read_cubes(cubes), rules=rules)
    return Pad(Mat.of_position(position), Challenge.NEVER)


def tapping(pad, *cubes, draft=Draft()):  # noqa: B008
    for cube in cubes:
        draft = pad.tapped(draft, cube)
    return draft


def test_the_tapped_cube_is_the_one_spent():
    assert tapping(pad_with(), BLUE_2, PLUS, FOUR) == Draft("2+4", (BLUE_2, PLUS, FOUR))


def test_a_second_tap_takes_a_cube_back_with_its_mark():
    pad = pad_with("sideways")
    draft = pad.rewritten(Draft(), "(2+4s)/2")
    assert pad.spent(draft)[FOUR] is Turn.SIDEWAYS
    assert tapping(pad, FOUR, RED_2, draft=draft) == Draft("(+)/2", (PLUS, DIVIDE, BLUE_2))


@pytest.mark.parametrize("text", ["6=4", "(6) ＝ 4", "4=6", "4 = (6", "4="])
def test_only_the_solutions_side_of_an_equals_spends_cubes(text):
    pad = pad_with(cubes="red:2 blue:24+/6")
    draft = pad.rewritten(Draft(), text)
    assert draft.cubes == (FOUR,)
    assert tapping(pad, FOUR, draft=draft) == Draft(text.replace("4", ""))


def test_a_sign_is_written_again_under_multiple_operations():
    pad = pad_with("multiple-operations")
    assert tapping(pad, RED_2, PLUS, BLUE_2, PLUS, FOUR).text == "2+2+4"


@pytest.mark.parametrize(
    ("text", "left"), [("4 rem ", "4"), ("2+1e-12", "2+"), ("7w", ""), ("", "")]
)
def test_rubbing_out_removes_one_key(text, left):
    pad = pad_with("remainder", "powers-of-base", "0-wild")
    assert pad.erased(Draft(text)).text == left


def test_keys_cubes_and_rubbing_out_work_before_a_tail():
    pad = pad_with("remainder")
    assert pad.with_key(Draft("24"), " rem ", tail="4").text == "2 rem 4"
    assert pad.erased(Draft("2 rem 4"), tail="4").text == "24"
    assert pad.erased(Draft("24"), tail="24").text == "24"
    assert pad.tapped(Draft("24"), PLUS, tail="4").text == "2+4"
    full = Draft("(" * (LONGEST_EXPRESSION - 1) + "4")
    assert pad.with_key(full, "(", tail="4").text == full.text


@pytest.mark.parametrize(
    ("variation", "key"),
    [
        ("sideways", "s"),
        ("upside-down", "u"),
        ("0-wild", "7w"),
        ("factorial", "!"),
        ("remainder", "rem"),
        ("lcm", "lcm"),
        ("gcf", "gcf"),
        ("smallest-prime", "prime"),
        ("factors", "factors"),
        ("percent", "%"),
        ("decimal-point", "."),
        ("base=12", "B"),
        ("exponent=red", "exp"),
        ("powers-of-base", "1e-2"),
    ],
)
def test_each_meaning_has_a_key(variation, key):
    assert key in [
        key.text.strip() for keys in pad_with(variation).meanings(Draft()).values() for key in keys
    ]


def test_there_is_no_key_for_a_plain_cube_or_one_that_is_not_there():
    assert pad_with("remainder", cubes="12+").meanings(Draft()) == {}


@settings(derandomize=True, deadline=None)
@given(st.text("0124+/x*√()=sw!.remgcfq <", max_size=14) | st.text(max_size=8), st.integers(0, 9))
def test_any_text_can_be_drawn_and_any_cube_tapped(text, cube):
    pad = pad_with(
        *(list(variation.choices)[-1] for variation in VARIATIONS if variation.name != "x-wild")
    )
    draft = pad.tapped(pad.rewritten(Draft(), text), cube)
    writing = Writing(None, Writer(None, lambda: pad, print, draft), print)
    assert writing.mat().html.count(" used") == len(draft.cubes)
    assert "<input" in writing.keypad().html
