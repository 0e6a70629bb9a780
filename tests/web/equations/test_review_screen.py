import pytest

from swapsolve.equations.match.game import deal_with_roll
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.rulesets import MIDDLE, PLUS_MINUS
from tests.support.match_table import table_with

ROLL = "13+24-53+61-"
SLIPS = ("goal0 5", "require1 3", "permit0 2", "forbid1 9")


def reviewing(*moves, rules=PLUS_MINUS, roll=ROLL):
    deal = deal_with_roll(Setup(rules, (Seat("Ada"), Seat("Bo")), shakes=2), roll)
    app = table_with(deal, *moves)
    app.open("#/equations/review")
    return app


def test_arrow_keys_step_through_the_marks_and_a_reload_keeps_the_place():
    app = reviewing(*SLIPS, "now0", "write0 2+4-3")
    assert "Ada set the Goal" in app.text
    assert "Safe." in app.text
    assert not app.select("[data-zone=required] [data-face]")
    app.press("ArrowRight")
    assert "Bo moved the 2 to Required" in app.text
    app.tap("Next slip")
    app.reload()
    assert "Allowed a Now" in app.text
    assert "Bo missed a chance to call Now" in app.text
    assert len(app.select(".piece.lit")) == 3
    app.press("ArrowLeft")
    assert "Turn 2 of 4" in app.text


def test_a_wrong_solution_is_worked_out_beside_a_right_one():
    app = reviewing(*SLIPS, "now0", "write0 2+4-3")
    app.press("End")
    assert [line.text for line in app.select(".working li strong")] == ["2+4 = 6", "6−3 = 3"]
    assert "There was a Solution" in app.text


def test_a_false_now_is_told_that_there_was_none():
    app = reviewing(*SLIPS[:2], "now0", "write0")
    app.press("End")
    assert "There was no Solution for a Now" in app.text


def test_the_list_of_turns_leads_to_each():
    app = reviewing(*SLIPS, "now0", "write0 2+3")
    app.tap("All turns")
    app.tap("Bo moved the 6 to Forbidden. Allowed a Now.")
    assert "Turn 4 of 4" in app.text


def test_an_objection_to_no_goal_has_only_its_ending():
    picks = ("pick0 sideways", "pick1 factorial", "pick1 average")
    objection = ("nogoal0", "against1", "write1 2x3=6")
    app = reviewing(*picks, *objection, rules=MIDDLE, roll="0123+-0123x/456*x-789√+/")
    assert "Bo objected to No Goal" in app.text
    assert "2×3 = 6" in app.text


def test_a_shake_in_play_is_not_given_away():
    assert "nothing to review" in reviewing(*SLIPS).text
    app = reviewing(*SLIPS, "now0", "write0 2+3", f"roll {ROLL}", "goal1 4")
    assert "Review shake 1" in app.text


@pytest.mark.parametrize("query", ["shake=2", "turn=0", "turn=x"])
def test_a_link_to_a_missing_shake_or_turn_is_refused(query):
    app = reviewing(*SLIPS, "now0", "write0 2+3")
    app.open(f"#/equations/review?{query}")
    assert "to review in your latest match" in app.text
