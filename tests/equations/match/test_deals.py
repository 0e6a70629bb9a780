from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.game import deal_with_roll, play, start
from swapsolve.equations.match.moves import Verb, read_move
from swapsolve.equations.match.rolls import roll_faces
from swapsolve.equations.match.setup import Seat, Setup, setup_from_json, setup_to_json
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.cubes import dice_set
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, STEPS
from tests.support.matches import fixed_deal, fixed_match, people


@pytest.mark.parametrize("rules", STEPS[:-1], ids=lambda rules: rules.name)
def test_every_roll_at_a_low_step_allows_a_goal_that_can_be_made(rules):
    random = Random(1)
    for _ in range(200):
        faces = roll_faces(rules, random)
        digits = [int(face) for face in faces if face.isdigit()]
        assert any(
            (a + b == c and set("+-") & set(faces)) or (a * b == c and set("x/") & set(faces))
            for a, b, c in permutations(filter(None, digits), 3)
        )


def test_a_roll_with_no_digit_can_be_rolled_again_under_any_rules():
    rules = replace(CLASSIC, dice=dice_set(*["123+++"] * 4, each=3))
    match = start(deal_with_roll(Setup(rules, people(2)), "+" * 12))
    assert play(play(match, "nogoal0"), "with1").shake.phase is Phase.REROLL
    with pytest.raises(Refusal, match="no No Goal"):
        play(fixed_match(), "nogoal0")


def test_a_setup_is_read_back_as_it_was_saved():
    seats = (Seat("Owls", shared=True), Seat("Pip", level=2, team="Robots"))
    setup = Setup(replace(MIDDLE, open_now=True), seats, shakes=0, hints=False)
    assert setup_from_json(setup_to_json(setup)) == setup


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seats": [{"name": "Ada"}]}, "2 to 6 players"),
        ({"seats": [{"name": "Ada"}, {"name": "ADA"}]}, "same name"),
        ({"seats": [{"name": "Ada"}, {"name": " "}]}, "needs a name"),
        ({"seats": [{"name": "Ada"}, {"name": "Pip", "level": 9}]}, "levels"),
        ({"shakes": 0}, "time limit"),
        ({"shakes": -1, "rules": {"name": "middle"}}, "shakes"),
        ({"roll": "123"}, "24 faces"),
        ({"roll": "9" * 24}, "no red 9"),
        ({"roll": None}, "damaged"),
    ],
)
def test_a_damaged_deal_is_refused_with_its_cause(change, reason):
    with pytest.raises(Refusal, match=reason):
        start({**fixed_deal(), **change})


@pytest.mark.parametrize("text", ["roll 12+", "95@now0", "write1", "goal0 7,9|2@3", "3@late"])
def test_a_move_is_written_as_it_was_read(text):
    assert str(read_move(text)) == text


move_texts = st.text(max_size=12) | st.builds(
    "{}{}{} {}".format,
    st.sampled_from(["", "0@", "5000@"]),
    st.sampled_from(list(Verb)),
    st.sampled_from(["", "0", "1", "2"]),
    st.text("0125+x/()|,= ", max_size=4),
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(move_texts, max_size=30))
def test_any_text_is_played_or_refused(texts):
    match = play(fixed_match(replace(MIDDLE, pick_variations=False), 3), "goal0 5")
    for text in texts:
        with suppress(Refusal):
            match = play(match, text)
        assert match.shake.waiting_for or match.shake.phase is Phase.OVER
