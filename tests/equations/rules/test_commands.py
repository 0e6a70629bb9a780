import pytest

from swapsolve.cli.main import main
from tests.equations.rules.commands import run

MAT = ("--goal", "23", "--required", "25", "--permitted", "33x", "--resources", "-*")


def test_value_fields():
    assert run("value", "√8")[1] == {
        "defined": True,
        "value": "2×√2",
        "approx": pytest.approx(8**0.5),
        "exact": True,
    }
    assert run("value", "9*(9*3)")[1]["approx"] is None
    assert run("value", "2^r2")[1]["value"] == "2*√2"
    assert run("value", "0-1/3")[1]["value"] == "-1/3"


def test_solve_gives_a_solution_that_check_accepts():
    _, found = run("solve", *MAT, "--challenge", "never")
    assert run("check", found["solution"], *MAT, "--challenge", "never")[1]["correct"]
    assert run("solve", *MAT, "--challenge", "forceout")[1]["verdict"] == "impossible"
    assert run("solve", *MAT, "--challenge", "now", "--open-now")[1]["verdict"] == "solved"


@pytest.mark.parametrize("words", [("--required", "--"), ("--required=--",)])
def test_two_minus_cubes_are_not_taken_for_the_end_of_the_flags(words):
    assert run("check", "9-3-2", "--goal", "4", "--permitted", "932", *words)[1]["correct"]


def test_an_illegal_tournament_goal_is_impossible():
    status, result = run("solve", "--goal", "1/0", "--permitted", "10/", "--rules", "middle")
    assert (status, result["verdict"]) == (0, "impossible")


def test_a_solution_that_is_too_large_gets_a_verdict():
    status, result = run("check", "9*(9*9)", *MAT)
    assert (status, result["correct"], result["mendable"]) == (0, False, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("value", "1", "--rules", "chess"), "no rules called"),
        (("value", "1", "--variation", "base=7"), "base=8"),
        (("value", "2x3+4", "--rules", "middle"), "2×(3+4) is 14"),
        (("check", "2+", *MAT), "needs a number"),
        (("check", "2*3*2", *MAT), "Add brackets"),
        (("check", "1+1", "--goal", "1/0"), "cannot be the Goal"),
        (("check", "1+1", "--goal", "2", "--required", "q"), "not on any cube"),
        (("solve", "--goal", "2", "--challenge", "soon"), "no challenge"),
        (("solve", "--goal", "2+"), "needs a number"),
        (("solve",), "--goal"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(words, cause):
    status, result = run(*words)
    assert status == 2
    assert cause in result["error"]


def test_plain_output(capsys):
    assert main(["equations", "check", "2*5-3x3", *MAT]) == 0
    assert capsys.readouterr().out == "Correct. It makes 23, the Goal.\n"
