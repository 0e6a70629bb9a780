import pytest

from swapsolve.core.budget import Budget
from swapsolve.equations.match import tutorial
from swapsolve.equations.match.game import start
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import STEPS
from swapsolve.equations.solver.answer import Verdict
from swapsolve.equations.solver.solve import solve
from swapsolve.play.equations.tutorial import TUTORIAL_LINK
from tests.support.driver import Driver
from tests.support.match_table import faces_in, move_cubes, tap_cubes, totals_shown, words_of


def done(app):
    return app.screen.game.state.lessons_done


def follow_the_hand(app, until):
    for _tap in range(40):
        if done(app) == until:
            return app
        app.tap(app.one("[data-guide]"))
    pytest.fail("The hand leads nowhere.")


def test_the_hand_leads_through_the_shake_with_a_reload_after_every_lesson():
    app = Driver(TUTORIAL_LINK)
    for lesson in range(1, len(tutorial.LESSONS)):
        follow_the_hand(app, lesson).reload()
    assert totals_shown(app) == "10 6"
    assert app.profile.total("equations.shakes") == 0
    app.do("restart")
    assert (done(app), len(faces_in(app, "resources"))) == (0, 12)


def test_it_ends_by_offering_the_first_step():
    app = follow_the_hand(Driver(TUTORIAL_LINK), len(tutorial.LESSONS) - 1)
    app.tap(app.one("[data-guide]"))
    assert (app.app.link, app.screen.game.state.setup.rules) == ("#/equations", STEPS[0])


def test_the_learner_sets_the_pace_and_can_go_back_a_step_at_a_time():
    app = follow_the_hand(Driver(TUTORIAL_LINK), 1)
    app.wait(600)
    assert (done(app), faces_in(app, "required")) == (1, "")
    follow_the_hand(app, 3)
    app.do("undo")
    assert (done(app), faces_in(app, "required")) == (2, "2")
    app.do("undo")
    assert (done(app), faces_in(app, "required")) == (1, "")


def test_a_wrong_step_is_explained_aloud_and_changes_nothing():
    app = Driver(TUTORIAL_LINK)
    tap_cubes(app, "4")
    app.do("hand_in")
    assert (done(app), app.one("[data-guide]")["id"]) == (0, "erase")
    move_cubes(follow_the_hand(app, 1), "2", "Required")
    assert done(app) == 1
    follow_the_hand(app, 5).do("call", "never")
    assert "there is another 3" in words_of(app, "#news")
    assert "there is another 3" in app.device.spoken[-1]
    follow_the_hand(app, 9).type("draft", "4+1")
    app.do("hand_in")
    assert "The 2 in Required is not used" in app.text


def test_what_the_lessons_say_of_the_mat_is_true():
    match = tutorial.play(start(tutorial.new_deal()), tutorial.NEXT)
    while match.shake.phase is Phase.MOVING:
        position, lesson = match.shake.position, tutorial.LESSONS[match.lessons_done]
        assert solve(position, Challenge.NEVER, Budget()).verdict is Verdict.SOLVED
        now = solve(position, Challenge.NOW, Budget()).verdict
        assert now is (Verdict.SOLVED if lesson.move == "now0" else Verdict.IMPOSSIBLE)
        match = tutorial.play(match, tutorial.NEXT)
