"""The example in docs/adding-a-variation.md, pasted as it stands into a copy of the source."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
PLAY = """
from swapsolve.equations.match.allowed import pickable
from swapsolve.play.equations.keypad import keys_of
from tests.equations.rules import test_variations as tests
from tests.equations.rules.commands import run
from tests.support.driver import Driver
from tests.support.matches import fixed_match

for case in {CASES}["distance"]:
    tests.test_alone("distance", *case)
assert "distance" in pickable(fixed_match(tests.MIDDLE).shake)
assert " to " in [key.text for key in keys_of(tests.rules_for("distance"))]
mat = ["--goal", "5", "--required", "38-", "--variation", "distance"]
assert run("check", "3 to 8", *mat)[1]["correct"]
assert run("solve", *mat)[1]["verdict"] == "solved"

tab = Driver()
tab.open("#/equations/practice")
links = [link["href"] for link in tab.select('a[href*="equations/practice/"]')]
assert links
for link in links:
    tab.open(link)
    assert tab.select("[data-face]"), link
tab.open("#/equations/practice/distance")
assert "distance" in tab.screen.game.puzzle.position.rules.variations
tab.open("#/equations/training/lessons/distance")
assert " to " in tab.screen.steps[0].written
"""


@pytest.mark.slow
def test_the_example_can_be_pasted_and_played(tmp_path):
    page = (ROOT / "docs/adding-a-variation.md").read_text(encoding="utf-8")
    record, cases = re.findall(r"```\n(.*?)```", page, re.DOTALL)
    shutil.copytree(ROOT / "py", tmp_path / "py")
    file = tmp_path / "py/swapsolve/equations/rules/variations.py"
    source = file.read_text(encoding="utf-8")
    end = source.index("\n)\n", source.index("\nVARIATIONS")) + 1
    file.write_text(source[:end] + record + source[end:], encoding="utf-8")

    path = os.pathsep.join([str(tmp_path / "py"), str(ROOT)])
    script = PLAY.replace("CASES", cases)
    subprocess.run(
        [sys.executable, "-c", script], env={**os.environ, "PYTHONPATH": path}, check=True
    )
