"""The fixture and the digest were made by running the first release."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

import pytest

from swapsolve.classroom.assignments.assignment import task_at
from swapsolve.classroom.assignments.short_code import Pick
from swapsolve.core.refusal import Refusal
from swapsolve.equations.puzzles.game import right_move
from swapsolve.play.equations.puzzles.modes import learner_of
from swapsolve.play.equations.training.practice import still_to_practise
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice, FakeStorage
from tests.support.saving import carry

SAVED = Path(__file__).with_name("fixtures") / "puzzles-1.json"
REMAINDER = "#/equations?goal=0&required=03/&rules=elementary&variation=remainder"
PERCENT = "#/equations?goal=4&required=508√&rules=elementary&variation=percent"


@pytest.fixture
def app():
    return Driver(device=FakeDevice(FakeStorage(json.loads(SAVED.read_text("utf-8")))))


def puzzle_at(pick):
    with suppress(Refusal):
        return task_at(pick).puzzle.to_json()


@pytest.mark.slow
def test_every_class_code_opens_the_same_puzzles():
    deals = [puzzle_at(Pick(bank, place)) for bank in range(60, 99) for place in range(120)]
    digest = hashlib.sha256(json.dumps(deals, sort_keys=True).encode()).hexdigest()
    assert (sum(map(bool, deals)), digest[:16]) == (1314, "23cc593eb4b54adb")


def test_solved_puzzles_open_solved_and_are_not_counted_again(app):
    solved = ("daily?day=2020-03-01", "practice/sideways?puzzle=1", "puzzles/play")
    for link in (REMAINDER, *(f"#/equations/{path}" for path in solved)):
        app.open(link)
        assert app.screen.game.state.solved
    assert app.profile.total("equations.puzzles") == 4
    assert list(app.profile.stars("equations.daily")) == ["2020-03-01"]
    assert still_to_practise(app.profile, "sideways") == [1, 2, 3, 4, 5]
    assert learner_of(app.profile)[:2] == (3, 1)


def test_a_puzzle_that_was_impossible_is_marked_by_todays_rules(app):
    app.open(PERCENT)
    assert app.screen.game.state.keyed.impossible
    app.do("say_no_solution")
    assert app.screen.game.state.slips == ["missed-solution"]


def test_the_level_survives_a_backup_onto_a_device_that_has_played(app):
    other = Driver("#/equations/puzzles/play", seed=2)
    other.app.run(lambda: other.screen.game.play(right_move(other.screen.game.puzzle)))
    carry(app.app.profiles, other.app.profiles, {app.profile.id: other.profile.id})
    profile = other.app.profiles.current
    assert (profile.total("equations.puzzles"), learner_of(profile).level) == (5, 3)
