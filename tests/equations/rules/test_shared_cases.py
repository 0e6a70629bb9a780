"""The reference cases, through the same code as the commands."""

import pytest

from tests.equations.rules.commands import flags, run
from tests.support.cases import shared_cases


@pytest.mark.parametrize("case", shared_cases("values"))
def test_value(case):
    status, result = run("value", case["expr"], *flags(case))
    if case["expect"] == "error":
        assert status == 2
        assert result["error"]
        return
    assert status == 0
    assert result["defined"] == (case["expect"] == "value")
    if "approx" in case:
        assert result["approx"] == pytest.approx(case["approx"], rel=1e-14)
    if "value" in case:
        assert result["value"] == case["value"]


@pytest.mark.parametrize("case", shared_cases("referee"))
def test_ruling(case):
    status, result = run("check", case["solution"], *flags(case))
    assert status == 0
    assert result["correct"] == case["correct"], result["reason"]
    assert result["exact"]


@pytest.mark.parametrize(
    "case", [case for case in shared_cases("league") if case["ask"] != "solve"]
)
def test_league_ruling(case):
    """The cases that ask for a Solution are with the solver's tests."""
    if case["ask"] == "check":
        status, result = run("check", case["solution"], *flags(case))
        assert (status, result["correct"]) == (0, case["correct"]), result
    else:
        status, result = run("value", case["expr"], *flags(case))
        assert (status, result["value"]) == (0, case["value"]), result


@pytest.mark.parametrize(
    "case", [case for case in shared_cases("league") if case.get("verdict") == "solved"]
)
def test_league_witness(case):
    assert run("check", case["note"], *flags(case))[1]["correct"]
