"""The manual's examples run as written, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from swapsolve.cli.main import main
from swapsolve.web.shell.problems import Unopened
from tests.support.driver import Driver

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = (ROOT / "docs" / "commands.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"^\$ swapsolve (.*)\n((?:[^$`].*\n)+)", COMMANDS, re.M)
)
def test_example_prints_what_the_manual_shows(command, output, capsys):
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("link", re.findall(r"`(#/[^`]*)`", COMMANDS))
def test_listed_route_opens(link):
    assert not isinstance(Driver(link).screen, Unopened)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_hold(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("cubes", ["-53", "--53", "-x53", "5-3"])
def test_cubes_that_begin_with_a_minus_are_not_taken_for_a_flag(cubes, capsys):
    assert main(["equations", "check", "5-3", "--goal", "2", "--permitted", cubes]) == 0
    assert capsys.readouterr().out.startswith("Correct")


@pytest.mark.parametrize("words", [[], ["juggle"], ["shapes", "solve"], ["equations", "value", ""]])
def test_bad_usage_is_a_json_error(words, capsys):
    assert main([*words, "--json"]) == 2
    assert capsys.readouterr().out.startswith('{"error": "')
