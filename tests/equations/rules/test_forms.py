"""Cubes, rule sets and positions as text, links and JSON."""

import contextlib
import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.cubes import Colour, Cube, dice_set, faces, read_cubes
from swapsolve.equations.rules.house_rules import SETTINGS, Unplayable, check_playable, with_setting
from swapsolve.equations.rules.position import (
    Challenge,
    Position,
    position_from_link,
    position_to_link,
)
from swapsolve.equations.rules.rule_forms import rules_from_json, rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, READY_MADE

HOUSE = replace(
    with_setting(MIDDLE, "clocks.turn", 45),
    own_title="Zoë’s <rules>",
    dice=dice_set("0123+-", "111222", "4567x*", "6789+√", each=4),
)


def test_cubes():
    assert faces(read_cubes("１, 2 X×·÷:^** –r sqrt")) == "12xxx//***-√√"
    assert read_cubes("7 RED:1 2 black：r") == (
        Cube("7"),
        Cube("1", Colour.RED),
        Cube("2", Colour.RED),
        Cube("√", Colour.BLACK),
    )


@pytest.mark.parametrize(
    ("text", "reason"), [("pink:1", "pink"), ("1(", "not on"), ("1" * 49, "48")]
)
def test_bad_cubes(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_cubes(text)


@pytest.mark.parametrize("rules", [*READY_MADE.values(), HOUSE], ids=lambda rules: str(rules.title))
def test_rules_are_playable_and_travel(rules):
    check_playable(rules)
    assert rules_from_link(rules_to_link(rules)) == rules == pickle.loads(pickle.dumps(rules))


def test_a_link_keeps_its_meaning():
    assert rules_from_link("classic.eyJvcGVuX25vdyI6dHJ1ZX0") == replace(CLASSIC, open_now=True)


def test_a_position_travels():
    rules = with_variations(HOUSE, ["base=8", "sideways"])
    position = Position("1+2", read_cubes("red:1 blue:+"), read_cubes("√"), rules=rules)
    fields = position_to_link(position, Challenge.NOW)
    assert (fields["variation"], fields["challenge"]) == ("base=8,sideways", "now")
    assert position_from_link(fields) == position


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"own_title": " "}, "name"),
        ({"goal_cubes": 0}, "from 1 to 8"),
        ({"dice": dice_set(*["123456"] * 4)}, "No cube has a sign"),
        ({"dice": dice_set(*["++--xx"] * 4)}, "need digits"),
        ({"dice": dice_set(*["12+"] * 4)}, "six faces"),
        ({"dice": dice_set(*["0123+-"] * 4, each=1)}, "from 6 to 32"),
        ({"dice": dice_set(*["0123+-"] * 4, each=2)}, "too few for a Solution"),
        ({"dice": dice_set(*["6789+-"] * 4), "largest_goal": 5}, "small enough"),
        ({"dice": dice_set(*["8989+-"] * 4), "variations": ("base=8",)}, "need digits"),
        ({"points": replace(CLASSIC.points, right=6)}, "score more"),
    ],
)
def test_unplayable_rules_say_why(changes, reason):
    with pytest.raises(Unplayable, match=reason):
        check_playable(replace(CLASSIC, **changes))


def test_cut_off_and_newer_links_are_named():
    with pytest.raises(Refusal, match="cut off"):
        rules_from_link(rules_to_link(HOUSE)[:-5])
    with pytest.raises(Refusal, match="newer version"):
        rules_from_json({"name": "classic", "jokers": 2})


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=6) | st.just("red"),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["title", "dice", "variations", "name", *list(SETTINGS)[::6]]), JSON)
def test_any_json_gives_playable_rules_or_a_refusal(name, value):
    rules = CLASSIC
    with contextlib.suppress(Refusal):
        rules = rules_from_json({"name": "classic", name: value})
    assert rules_from_link(rules_to_link(rules)) == rules
