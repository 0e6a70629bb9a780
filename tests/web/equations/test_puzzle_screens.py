import pytest

from swapsolve.equations.puzzles.bank import SHELF_SIZE, banked_deal
from swapsolve.equations.puzzles.game import WRITE, right_move
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.play.equations.puzzles import controller
from swapsolve.play.equations.puzzles.game import IDEAS
from swapsolve.play.mode import Opening
from swapsolve.play.stars import ALL_STARS, Star
from tests.support.driver import Driver
from tests.support.match_table import cube_button, faces_in

LINK = "#/equations?goal=23&required=25&permitted=33x&resources=*-&challenge=never"
HOPELESS = "#/equations?goal=9&required=2+&resources=345"


def tap_cube(app, face, zone="resources"):
    app.tap(app.select(cube_button(face, zone))[0])


def write(app, text):
    app.type("draft", text)
    app.tap("Check")


def solve(app):
    verb, _, detail = right_move(app.screen.game.puzzle).partition(" ")
    if verb == WRITE:
        write(app, detail)
    elif verb == "call":
        app.tap(app.select(f"#call-{detail}")[0])
    else:
        face, zone = detail.split()
        tap_cube(app, face)
        app.tap(f"Move to {zone.title()}")
    assert "Right!" in app.text


def test_a_linked_position_is_solved_through_a_reload_and_counted_once():
    app = Driver(LINK)
    assert [faces_in(app, zone) for zone in ("goal", "required", "permitted")] == [
        "23",
        "25",
        "33x",
    ]
    tap_cube(app, "2", "required")
    app.reload()
    assert app.screen.game.writer.draft.text == "2"
    write(app, "(2*5)-(3x3)")
    app.reload()
    assert "Right!" in app.text
    assert app.profile.total("equations.puzzles") == 1


@pytest.mark.parametrize("link", [LINK, "#/equations/daily", "#/equations/practice/sideways"])
def test_an_open_hint_outlasts_a_reload_and_is_counted_once(link):
    app = Driver(link)
    app.press("h")
    app.press("h")
    shown = app.text
    app.reload()
    assert app.text == shown
    app.press("h")
    assert app.screen.game.history.record.hints == 1
    app.do("close_hint")
    app.reload()
    assert not app.select("#hint-text")


def test_a_wrong_solution_is_explained_and_worked_out():
    app = Driver(LINK)
    write(app, "2*5-3")
    assert "It makes 29, not 23" in app.text
    app.tap("Show working")
    app.shell.run(lambda: None)  # The steps must outlast a redraw.
    assert "2*5 = 32" in app.text
    assert "32−3 = 29" in app.text


def test_the_player_may_say_that_there_is_no_solution():
    app = Driver(LINK)
    app.tap("There is no Solution")
    assert "There is a Solution" in app.text
    app.open(HOPELESS)
    assert faces_in(app, "required") == "2+"
    app.tap("There is no Solution")
    app.reload()
    assert "Right!" in app.text


def test_an_unsettled_claim_is_neither_right_nor_wrong(monkeypatch):
    monkeypatch.setattr(controller, "SOLVING_SECONDS", 0)
    app = Driver("#/equations?goal=997&required=23456789&permitted=xxx///*√&resources=77")
    app.tap("There is no Solution")
    assert "could not prove" in app.text
    assert not app.screen.game.state.tries


def test_a_link_carries_its_challenge_rules_and_variations():
    app = Driver("#/equations?goal=2&required=8&permitted=4sx&challenge=now")
    assert "not on any cube" in app.text
    app.open("#/equations?goal=2&required=8&resources=4x&challenge=now")
    assert "at most one cube" in app.text
    app.open(
        "#/equations?goal=2&required=8&permitted=4x&rules=middle&variation=sideways&variation=average"
    )
    write(app, "8x4s")
    assert "Right!" in app.text


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#/equations?goal=", "no Goal"),
        ("#/equations?goal=1/0", "cannot be the Goal"),
        ("#/equations?goal=5&challenge=soon", "no challenge"),
        ("#/equations/daily?day=soon", "not a date"),
        ("#/equations/practice/nothing", "no variation"),
        ("#/equations/practice/base?puzzle=0", "numbered from 1"),
    ],
)
def test_a_bad_link_names_its_cause_and_saves_nothing(link, cause):
    app = Driver(link)
    assert cause in app.text
    assert not app.profile.games.latest()


def test_hints_alone_solve_a_linked_puzzle():
    app = Driver(LINK)
    app.tap("Hint")
    assert len(app.select(".piece.lit")) == 1
    for _ in range(3):
        app.tap("More")
    app.tap("Do it")
    assert "Right!" in app.text
    assert app.screen.game.history.record.hints == 1


def test_endless_puzzles_are_fresh_vary_and_rise_with_the_player(monkeypatch):
    # Out of time, a busy machine would deal from the bank.
    monkeypatch.setattr("swapsolve.play.equations.jobs._MAKING_SECONDS", 60)
    app = Driver("#/equations/puzzles")
    app.profile.totals.add({f"idea.{idea.id}": 1 for idea in IDEAS.values()})
    app.tap("Play")
    kinds = []
    for _ in range(3):
        assert "Level 1" in app.text
        kinds.append(app.screen.game.puzzle.kind)
        solve(app)
        app.tap(app.select("#next")[0])
    assert kinds[0] is not kinds[1] is not kinds[2]
    assert "Level 2" in app.text
    deal, kind = app.screen.game.history.record.deal, app.screen.game.puzzle.kind
    assert deal not in [banked_deal(kind, 2, index) for index in range(SHELF_SIZE)]
    app.reload()
    assert app.screen.game.history.record.deal == deal


def test_a_missed_kind_comes_back():
    app = Driver("#/equations/puzzles/play?kind=call")
    wrong = next(call for call in Call if call is not app.screen.game.puzzle.right_call)
    app.tap(app.select(f"#call-{wrong}")[0])
    assert "Not quite" in app.text
    app.tap("Next puzzle")
    solve(app)
    app.tap("Next puzzle")
    assert app.screen.game.puzzle.kind is PuzzleKind.CALL


def test_the_level_can_be_chosen():
    app = Driver("#/equations/puzzles/play")
    app.open("#/equations/puzzles")
    app.tap("4")
    app.tap("Play")
    assert app.screen.game.puzzle.level == 4


def test_an_unsafe_move_is_shown_with_its_now_and_taken_back():
    app = Driver("#/equations/puzzles/play?kind=safe")
    face, zone = next(iter(app.screen.game.puzzle.nows)).split()
    before = faces_in(app, zone)
    app.press(face)
    app.press(zone[0])
    assert "allows a Now" in app.text
    assert faces_in(app, zone) == before + face
    app.tap("Try again")
    assert faces_in(app, zone) == before
    solve(app)


def test_of_two_like_cubes_the_tapped_one_moves_and_the_other_is_lit():
    app = Driver("#/equations/puzzles/play")
    mat = {"goal": "5", "required": "2", "resources": "red:3+ blue:3", "challenge": "never"}
    deal = {"kind": "safe", "mat": mat, "solution": "2+3", "safe": {"3 forbidden": "2+3"}}
    app.screen.dealer.begin(Opening(deal))
    app.app.redraw()
    tap_cube(app, "3")
    app.tap("Move to Forbidden")
    assert app.select("[data-zone=forbidden] .piece:not(.lit) .cube-red")
    assert app.select("[data-zone=resources] .lit .cube-blue")


def test_the_daily_puzzle_is_the_same_for_everyone_and_builds_a_streak():
    app, other = (Driver("#/equations/daily?day=2020-03-01", seed=seed) for seed in (1, 2))
    assert app.screen.game.puzzle == other.screen.game.puzzle
    solve(app)
    app.open("#/equations/daily?day=2020-03-02")
    solve(app)
    assert "2 days in a row" in app.text
    assert set(app.profile.stars("equations.daily").values()) == {ALL_STARS}


def take_the_answer(app):
    app.tap("Menu")
    app.do("show_answer")
    app.do("follow_hint")


def test_being_shown_the_answer_is_a_hint():
    app = Driver("#/equations/daily?day=2020-03-01")
    assert "March 1, 2020" in str(app.screen.title)
    take_the_answer(app)
    assert app.profile.stars("equations.daily") == {"2020-03-01": Star.WIN | Star.PAR}
    assert app.profile.total("equations.puzzles") == 1


def test_a_second_go_at_a_call_counts_as_shown():
    app = Driver("#/equations/daily?day=2020-03-01")
    app.screen.dealer.begin(Opening(banked_deal(PuzzleKind.CALL, 1, 0)))
    app.app.redraw()
    app.do("call", next(call for call in Call if call is not app.screen.game.puzzle.right_call))
    assert not app.profile.stars("equations.daily")
    app.do("restart")
    solve(app)
    assert app.profile.stars("equations.daily") == {"2020-03-01": Star.WIN}
    assert app.profile.total("equations.puzzles") == 1


def test_the_level_falls_when_every_puzzle_needs_the_answer():
    app = Driver("#/equations/puzzles")
    app.do("choose_level", 2)
    app.tap("Play")
    for _ in range(2):
        assert app.screen.game.puzzle.level == 2
        take_the_answer(app)
        app.reload()
        app.tap("#next")
    assert app.screen.game.puzzle.level == 1


@pytest.mark.parametrize("choice", ["base", "multiple-of", "exponent"])
def test_practice_names_the_base_number_or_colour_in_force(choice):
    app = Driver(f"#/equations/practice/{choice}")
    [chosen] = app.screen.game.puzzle.position.rules.variations
    app.press("h")
    assert app.one("#in-force").text == str(choice_title(chosen))


def test_a_practice_set_remembers_what_is_solved():
    app = Driver("#/equations/practice")
    assert len(app.select(".tile")) == len(VARIATIONS)
    app.tap('[href*="practice/sideways"]')
    solve(app)
    app.open("#/equations/practice")
    assert "1 of 6 solved" in app.text
    app.tap('[href*="practice/sideways"]')
    assert "Practice 2 of 6" in app.text


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_reload_after_midnight_keeps_a_daily_puzzle_that_was_begun(has_begun):
    app = Driver("#/equations/daily")
    day = app.screen.mode.day
    if has_begun:
        solve(app)
    app.wait(24 * 60 * 60)
    app.reload()
    assert (app.screen.mode.day == day) == has_begun
