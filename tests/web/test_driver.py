"""The driver never taps anything but what a test asked for."""

import re
from pathlib import Path

import pytest
from htpy import button, div, form

from swapsolve.web.shell.settings import Settings
from swapsolve.web.ui.actions import act
from tests.support.driver import Driver

AWKWARD = 'a "b" \\ é'


@pytest.fixture
def calls():
    return []


@pytest.fixture
def tab(monkeypatch, calls):
    def pick(*args):
        calls.append(args)

    def view(_screen):
        return div[
            button("#first", act(pick, 1))["Card"],
            button(act(pick, 12))["Card"],
            button(act(pick, 3), disabled=True)["Spent"],
            button(act(pick, AWKWARD, 4))["Take the card"],
            button(act(pick))["Pass"],
            button(act(pick))["Pass"],
            form(act(pick, "form"))[button(type="submit")["Send"]],
        ]

    monkeypatch.setattr(Settings, "view", view)
    return Driver("#/settings")


def test_a_control_is_found_by_its_action_its_id_or_its_whole_label(tab, calls):
    for args in ((12,), (AWKWARD, 4), (), ("form",)):
        tab.do("pick", *args)
    for target in ("#first", "Take the card", "Pass", "Send"):
        tab.tap(target)
    assert calls == [(12,), (AWKWARD, 4), (), ("form",), (1,), (AWKWARD, 4), (), ("form",)]
    assert [tab.can("pick", number) for number in (1, 2, 3)] == [True, False, False]


@pytest.mark.parametrize("target", ["Take", "Card", "#second", "Spent", "[data-action=pick]"])
def test_a_partial_ambiguous_or_missing_name_taps_nothing(tab, calls, target):
    with pytest.raises(AssertionError):
        tab.tap(target)
    assert calls == []


@pytest.mark.parametrize("number", [2, 3])
def test_an_action_that_is_missing_or_disabled_is_not_done(tab, calls, number):
    with pytest.raises(AssertionError):
        tab.do("pick", number)
    assert calls == []


def test_what_is_behind_a_dialog_is_out_of_reach(tab):
    tab.press("?")
    assert not tab.can("pick", 1)


def test_the_manuals_example_runs():
    manual = (Path(__file__).parents[2] / "docs" / "testing.md").read_text("utf-8")
    [example] = re.findall("```python\n(.*?)```", manual, re.S)
    exec(example, {})
