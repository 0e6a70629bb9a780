"""The maths display, the house-rule editor and the referee's desk."""

import pytest

from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.house_rules import SETTINGS
from swapsolve.equations.rules.rulesets import MIDDLE
from swapsolve.equations.solver import slices
from swapsolve.equations.solver.answer import OUT_OF_TIME, Answer, Verdict, Why
from swapsolve.web.equations.house.shelf import own_rules
from swapsolve.web.equations.maths import maths
from tests.support.driver import Driver
from tests.support.page import control, parse

MAT = "#/equations/desk?goal=23&required=25&permitted=33x&resources=*-&step=check"


def drawn(text, css):
    return [part.text for part in parse(maths(text)).select(css)]


def test_powers_are_raised_and_roots_barred():
    assert drawn("2*(1+3)+4", "sup") == ["1+3"]
    assert drawn("1+3r(4x2)+1", ".maths-index, .maths-radicand") == ["3", "4×2"]
    assert drawn("2*3*2", ".maths") == ["23*2"]
    assert len(drawn("√(2*", ".maths-gap")) == 1
    assert drawn("<b>1</b>" + "(" * 400, "b") == []


def test_spoken():
    assert str(spoken("3√8-2*5")) == "the cube root of 8 minus 2 to the power 5"
    rules = with_variations(MIDDLE, ["sideways", "upside-down"])
    assert str(spoken("4s x 3u", rules)) == "1 over 4 times negative 3"


def tap_all(app, *labels):
    for label in labels:
        app.tap(label)


def test_a_mat_is_entered_by_tapping_and_a_solution_checked():
    app = Driver("#/equations/desk")
    tap_all(app, "Put 6", "Next", "#palette-2", "Put 9", "Take 9 off Required", "Next", "Put 3")
    app.reload()
    tap_all(app, "Resources", "Put times", "Done", "2", "×", "3", "Check")
    assert "It makes 6, the Goal." in app.text
    tap_all(app, "Close", "Forceout")
    app.reload()
    app.tap("Check")
    assert "A forceout allows no cube from Resources" in app.text


def test_a_mat_is_entered_by_keyboard():
    app = Driver("#/equations/desk")
    for key in ["3", "Enter", "r", "(", "Enter", "9", "8", "Backspace", "Enter", "Enter"]:
        app.press(key)
    for key in ["r", "9", "Enter"]:
        app.press(key)
    assert "It makes 3, the Goal." in app.text


@pytest.mark.parametrize("button", ["Check", "Find one"])
@pytest.mark.parametrize(
    ("mat", "caution"),
    [
        ("required=23&resources=x", "Now needs two or more cubes in Resources."),
        ("resources=23x", "Now needs a cube in Required or Permitted."),
        ("required=23&resources=x7", ""),
        ("required=23&resources=x&challenge=never", ""),
    ],
)
def test_the_desk_says_when_now_could_not_be_called(button, mat, caution):
    app = Driver(f"#/equations/desk?goal=6&{mat}&solution=2x3&step=check")
    app.tap(button)
    assert caution in app.text
    assert ("could not be called" in app.text) == bool(caution)


def test_the_solver_is_asked():
    app = Driver(MAT)
    app.tap("Find one")
    assert "Every way to use these cubes has been ruled out" in app.text
    tap_all(app, "Close", "Never", "Find one")
    assert "23" in app.select("#dialog .working li")[-1].text


def test_rules_and_variations_reach_the_ruling_and_the_link():
    app = Driver("#/equations/desk?goal=25")
    tap_all(
        app,
        control("show_rules"),
        "Tournament Middle",
        "Colour exponent: blue",
        "Close",
        "Permitted",
    )
    tap_all(app, "#palette-5", control("choose_colour", "blue"), "#palette-2", "Next", "Done")
    app.type("draft", "5 exp 2")
    app.tap("Share this position")
    assert "solution=" not in app.one("#share-link").text
    app.do("flip_sharing")
    other = Driver("#" + app.select("#share-link")[0].text.partition("#")[2])
    other.tap("Check")
    assert "It makes 25, the Goal." in other.text


def test_a_bad_goal_is_refused_and_a_cleared_mat_comes_back():
    app = Driver("#/equations/desk?goal=1/0&required=12")
    app.tap("Next")
    assert "That cannot be the Goal. You cannot divide by 0." in app.text
    tap_all(app, "Menu", "Clear the mat")
    assert not app.select("#zone-required .piece")
    app.tap("Undo")
    assert len(app.select("#zone-required .piece")) == 2


def test_house_rules_are_made_saved_renamed_and_deleted():
    app = Driver("#/equations/house")
    tap_all(
        app,
        '[href$="rules=plus-minus"]',
        "Red cubes: more",
        "Change face 1: red 0",
        "Put red times",
    )
    app.type("largest_goal", " ２0 ")
    app.type("title", "<b>Gran’s</b>")
    app.reload()
    tap_all(app, "Negative values", control("toggle", "factorial"), "Save")
    [rules] = own_rules(app.profile).values()
    assert (rules.title, rules.cube_count, rules.dice[0].faces) == ("<b>Gran’s</b>", 13, "x123+-")
    assert (rules.largest_goal, rules.negatives, rules.variations) == (20, True, ("factorial",))
    assert not app.select("b")

    app.tap("Edit <b>Gran’s</b>")
    app.type("title", "Ours")
    tap_all(app, "Save", "Delete Ours")
    assert not own_rules(app.profile)
    app.tap("Undo")
    assert [rules.title for rules in own_rules(app.profile).values()] == ["Ours"]


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [("title", " ", "Type a name"), ("clocks.write", "1.5", "from 0 to 3,600")],
)
def test_a_bad_field_is_not_saved(name, text, reason):
    app = Driver("#/equations/house?rules=classic")
    app.type(name, text)
    app.tap("Save")
    assert reason in app.select(".house-actions .problem")[0].text
    assert not own_rules(app.profile)


def test_an_unplayable_draft_survives_a_reload_but_is_not_saved():
    app = Driver("#/equations/house?rules=classic")
    tap_all(app, *["Winning a challenge: less"] * 4)
    app.reload()
    app.tap("Save")
    assert "must score more than losing" in app.text
    assert not own_rules(app.profile)


def test_shared_rules_never_replace_others_of_that_name():
    friend = Driver("#/equations/house?rules=times")
    friend.tap("Share these rules")
    app = Driver("#/equations/house?rules=classic")
    app.tap("Save")
    for _ in range(2):
        app.open("#" + friend.select("#share-link")[0].text.partition("#")[2])
        app.tap("Save")
    saved = {rules.title: rules.name for rules in own_rules(app.profile).values()}
    assert saved == {"Our rules": "classic", "Our rules (2)": "times"}


def test_the_editor_has_every_setting():
    text = Driver("#/equations/house?rules=middle").text
    assert [path for path, setting in SETTINGS.items() if str(setting.label) not in text] == []


def test_back_from_the_editor_loses_nothing_until_it_is_discarded():
    app = Driver("#/equations/house")
    app.tap('[href$="rules=times"]')
    app.type("title", "Half done")
    app.type("clocks.write", "1.5")
    app.do("flip", "negatives")
    tap_all(app, "Back", '[href$="rules=times"]')
    assert app.one("#field-title")["value"] == "Half done"
    assert app.select('[name="clocks.write"]')[0]["value"] == "1.5"
    assert app.control("flip", "negatives")["aria-checked"] == "true"
    app.do("take_offer")
    assert app.control("flip", "negatives")["aria-checked"] == "false"


def test_back_from_the_desk_leads_to_where_the_player_was_and_keeps_the_mat():
    app = Driver("#/teachers")
    tap_all(app, '[href="#/equations/desk"]', "Put 6", "Next", "Put 2", "Back")
    assert app.device.link == "#/teachers"
    app.tap('[href="#/equations/desk"]')
    assert len(app.select("#zone-required .piece")) == 1


def test_a_goal_of_seven_cubes_gets_no_ruling():
    app = Driver("#/equations/desk?goal=12%2B13%2B1&permitted=832x%2B&step=check")
    app.type("draft", "(8x3)+2")
    app.tap("Check")
    assert "That takes 7 cubes" in app.text
    assert not app.select("#dialog")


def test_colours_are_asked_for_when_the_variation_comes_after_the_cubes():
    app = Driver("#/equations/desk?goal=25&required=52&step=check&solution=5 exp 2")
    tap_all(app, "#desk-rules", control("toggle", "exponent=red"), "Close", "Check")
    tap_all(app, "#paint-green", "#paint-red")
    assert "It makes 25, the Goal." in app.text
    assert "Colour exponent: red" in app.one("#dialog").text


def test_variations_outlast_a_change_of_rule_set_or_their_loss_is_told():
    app = Driver(f"{MAT}&variation=factorial,lcm")
    tap_all(app, "#desk-rules", control("choose_rules", "junior"))
    assert "Not played under these rules: Least common multiple." in app.text
    assert not app.can("toggle", "sideways")
    assert "Factorial, Sideways cube, Upside-down cube" in app.one("#desk-rules").text


WILD = "#/equations/desk?goal=10&required=53x&rules=middle&variation=0-wild&step=check"


def test_the_writer_reads_the_goal_by_keys():
    app = Driver(f"{WILD}&solution=5x3")
    tap_all(app, "#read-goal", control("read_goal", "15w"), "Done", "Check")
    assert app.select("#dialog .good")
    tap_all(app, "Close", "Mat", "Put 1")
    assert "15w" not in app.device.link


def test_the_solvers_answer_shows_its_reading_of_the_goal():
    app = Driver(WILD)
    app.tap("#solve")
    assert "15w" in app.one(".desk-solution").text
    assert app.select("#dialog .working")


def test_the_solver_works_in_slices_until_it_is_stopped(monkeypatch):
    asked = []
    monkeypatch.setattr(slices, "solve_further", lambda *args: asked.append(args) or OUT_OF_TIME)
    app = Driver(MAT)
    app.device.worker_seconds = 0.25
    app.tap("#solve")
    app.wait(5)
    assert sum(seconds for *_, seconds in asked) == 3
    app.tap("Keep looking")
    app.wait(1)
    app.do("stop")
    app.wait(30)
    assert sum(seconds for *_, seconds in asked) < 5
    assert not app.select("#dialog")


def test_more_time_is_not_offered_where_it_cannot_help(monkeypatch):
    answer = Answer(Verdict.UNKNOWN, why=Why.NO_PROOF)
    monkeypatch.setattr(slices, "solve_further", lambda *_: answer)
    app = Driver(MAT)
    app.tap("#solve")
    assert str(Why.NO_PROOF.reason) in app.text
    assert not app.select("#dialog [data-action=solve]")
