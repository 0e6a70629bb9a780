from swapsolve.core.budget import Budget
from swapsolve.equations.bots.eye import Eye
from swapsolve.equations.bots.safety import assess
from swapsolve.equations.bots.standing import Safety
from swapsolve.equations.match import tutorial
from tests.support.driver import Driver

LINK = "#/equations/tutorial"


def tap_lit(app):
    app.tap(app.select("button.lit")[0])


def wait(app):
    app.wait(3)


def tapping(label):
    return lambda app: app.tap(label)


def moving_to(zone):
    return lambda app: (tap_lit(app), app.tap(f"Move to {zone}"))


TO_THE_NOW = (
    *(tap_lit, wait, tapping("OK"), moving_to("Forbidden"), wait),
    *(tapping("Yes, I can"), moving_to("Permitted"), wait, tapping("Now!")),
)


def test_the_whole_shake_is_played_with_a_reload_after_every_step():
    app = Driver(LINK)
    for step in (*TO_THE_NOW, lambda app: app.type("draft", "3+2"), tapping("Hand in")):
        step(app)
        app.reload()
    assert "10 points to you" in app.text
    app.tap("Again")
    assert "Tap the 5" in app.text


def test_a_wrong_step_is_explained_and_changes_nothing():
    app = Driver(LINK)
    app.tap(app.select("#zone-resources button:not(.lit)")[0])
    assert not app.screen.history.moves
    for step in TO_THE_NOW[:5]:
        step(app)
    app.tap("Never!")
    assert "there is another 3" in app.text
    for step in TO_THE_NOW[5:]:
        step(app)
    app.type("draft", "4+1")
    app.tap("Hand in")
    assert "The 2 in Required is not used" in app.text


def test_what_the_lessons_say_of_the_mat_is_true():
    state = tutorial.play(tutorial.start(tutorial.new_deal()), tutorial.NEXT)
    while state.lesson.task is not tutorial.Task.WRITE:
        wanted = Safety.NOW if state.lesson.task is tutorial.Task.CALL_NOW else Safety.SAFE
        assert assess(state.match.shake.position, Eye(Budget())).safety is wanted
        state = tutorial.play(state, tutorial.NEXT)
