"""Each fuzz target on its seeds and on seeded changes to them, with no atheris."""

import json
import math
from pathlib import Path
from random import Random

import pytest

from fuzz.engine import Run, Trials
from fuzz.mutation import mutated
from fuzz.target import Target
from fuzz.targets import NAMES, target_named
from swapsolve.web.paper.hub import PrintHub

#: These run the whole app for each input, so they get fewer.
_TRIES = {"links": 100, "saves": 60, "backups": 50}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in _TRIES)) for name in NAMES]
)
def test_seeds_are_accepted_and_changed_ones_give_a_value_or_a_refusal(name):
    target, random = target_named(name), Random(name)
    seeds = list(target.seeds())
    assert [seed for seed in seeds if not target.accepts(seed)] == []
    outcomes = set()
    for _ in range(_TRIES.get(name, 400)):
        data = random.choice(seeds)
        for _ in range(random.randint(1, 3)):
            data = mutated(data, random)
        try:
            outcomes.add(target.accepts(data))
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
    assert outcomes == {True, False}


def findings_of(tmp_path, function, inputs, input_seconds):
    run = Run("planted", str(tmp_path), 1, math.inf, input_seconds, 512)
    run.path("").mkdir()
    trials = Trials(run, Target(function, list))
    for data in inputs:
        trials.try_one(data)
    findings = json.loads(run.path("tally.json").read_text())["findings"]
    return {kind.split(" at ")[0]: Path(file).read_bytes() for kind, file in findings.items()}


def test_the_first_input_of_each_kind_of_error_is_kept(tmp_path):
    found = findings_of(tmp_path, lambda data: 1 / int(data), [b"1", b"x", b"y", b"0"], math.inf)
    assert found == {"ValueError": b"x", "ZeroDivisionError": b"0"}


def test_a_slow_input_is_kept(tmp_path):
    found = findings_of(tmp_path, lambda data: sum(range(int(data))), [b"3000000"], 0)
    assert found == {"too slow": b"3000000"}


def test_a_crash_inside_a_screen_is_not_lost_in_its_error_page(monkeypatch):
    monkeypatch.setattr(PrintHub, "view", lambda screen: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        target_named("links").accepts(b"#/print")
