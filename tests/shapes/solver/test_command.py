import json

import pytest

from swapsolve.cli.main import main


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main(["shapes", "solve", *words, "--json"])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_a_win(run):
    status, result = run("ss", "--equations", "SC=S, CS=C")
    assert (status, result["verdict"], result["shortest"]) == (0, "winnable", True)
    assert result["rows"] == ["SS", "SCS", "SC", "S"]


def test_a_loss_comes_with_its_reason(run):
    status, result = run("TST", "--equations", "SC=S")
    assert (status, result["verdict"], result["rows"]) == (0, "unwinnable", [])
    assert "triangles" in result["reason"]


def test_colours_rectangles_and_goals(run):
    assert run("rSbC", "--equations", "SC=S,rb=g")[1]["rows"] == ["rSbC", "gS"]
    assert run("rSbC", "--equations", "SC=T", "--match", "either")[1]["rows"] == ["rSbC", "rT"]
    assert run("SC/SC", "--equations", "SC=S,SS=T")[1]["par"] == 3
    assert run("SCC", "--equations", "TT=T,CC=C,SC=S", "--goal", "few")[1]["equations"] == "SC=S"


def test_no_time_is_unknown(run):
    assert run("SS", "--equations", "SC=S,CS=C", "--seconds", "0")[1]["verdict"] == "unknown"


def test_more_time_is_suggested_only_when_time_ran_out(capsys, monkeypatch):
    words = ["shapes", "solve", "SS", "--equations", "SC=S,CS=C"]
    main([*words, "--seconds", "0"])
    assert "More --seconds" in capsys.readouterr().out
    monkeypatch.setattr("swapsolve.shapes.solver.solve.in_turns", lambda *_: iter([None]))
    main(words)
    assert "more time would not help" in capsys.readouterr().out


def test_the_tricks_that_a_reason_speaks_of_are_printed(capsys):
    main(["shapes", "solve", "CCSSCTST", "--equations", "SC=S,ST=C,TC=T"])
    assert "CC -> C" in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    "words",
    [
        ("SX", "--equations", "SC=S"),
        ("SC", "--equations", "SC"),
        ("S" * 41, "--equations", ""),
        ("SC",),
    ],
)
def test_unreadable_input(run, words):
    status, result = run(*words)
    assert status == 2
    assert result["error"]
