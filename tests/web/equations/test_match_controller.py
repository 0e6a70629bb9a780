"""What the match's controller promises: fair clocks and totals, secrets kept, and no stalling."""

import subprocess
import sys
from dataclasses import replace

import pytest

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.bot import choose
from swapsolve.equations.match.game import start
from swapsolve.equations.match.setup import Seat
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import BASIC, CLASSIC, JUNIOR, MIDDLE, STEPS
from swapsolve.equations.solver import slices
from swapsolve.equations.solver.answer import IMPOSSIBLE, OUT_OF_TIME
from swapsolve.play.equations.tasks import seen_by
from swapsolve.play.titles import title_of
from swapsolve.web.shell import jobs
from swapsolve.web.ui.board import patches
from tests.support.match_table import (
    call,
    faces_in,
    move_cubes,
    table_with,
    tap_cubes,
    words_of,
)
from tests.support.matches import fixed_deal, people, played

PLAIN = replace(MIDDLE, pick_variations=False)
WITH_PIP = (Seat(), Seat(level=1))


def shake_of(driver):
    return driver.screen.game.state.shake


@pytest.fixture
def worker_refuses(monkeypatch):
    monkeypatch.setattr(jobs, "answer", lambda _request: jobs.refusal_reply(Refusal("Too much.")))


@pytest.fixture
def slices_asked(monkeypatch):
    """The questions put to the background solver, which settles only Now."""
    asked = []

    def solve_further(position, challenge):
        asked.append((len(position.resources), challenge))
        return IMPOSSIBLE if challenge is Challenge.NOW else OUT_OF_TIME

    monkeypatch.setattr(slices, "solve_further", solve_further)
    return asked


# Clocks and totals.


@pytest.mark.parametrize("shift", [-3600, 3600])
def test_setting_the_date_neither_freezes_nor_spends_a_clock(shift):
    driver = table_with(fixed_deal(), "goal0 5", "never1", "begin0")
    driver.wait(10)
    driver.device.date_shift = shift
    driver.wait(10)
    assert words_of(driver, "#turn-time") == "turn 1:40"


def test_undo_cannot_reopen_a_match_or_lift_a_penalty_once_time_is_up():
    driver = table_with(fixed_deal(PLAIN, shakes=0), "goal0 5", "now1", "2095@permit1 0")
    driver.wait(5)
    before = driver.screen.game.state
    assert before.is_over
    assert not driver.can("undo")
    driver.press("z")
    driver.do("show_menu")
    assert not driver.can("restart")
    assert driver.screen.game.state == before


def test_totals_follow_an_undo_and_only_a_first_win_counts_towards_the_next_step():
    def totals():
        return [driver.profile.total(f"equations.{name}") for name in ("points", "step.classic")]

    driver = table_with(fixed_deal(seats=WITH_PIP), "goal0 5", "never1")
    for solution, wanted in (("2+3", [10, 1]), ("2+4", [6, 0])):
        driver.type("draft", solution)
        driver.do("hand_in")
        assert totals() == wanted
        driver.do("undo")
        assert totals() == [0, 0]
    driver = table_with(fixed_deal(seats=WITH_PIP), "goal0 5", "never1")
    driver.do("give_up")
    driver.do("undo")
    driver.type("draft", "2+3")
    driver.do("hand_in")
    assert totals() == [10, 0]


def test_a_solution_is_saved_with_its_ruling_even_when_time_hands_it_in():
    driver = table_with(fixed_deal(), "goal0 5", "never1", "begin0")
    driver.type("draft", "2+3")
    driver.wait(120)
    assert driver.screen.game.history.moves[-1] == "120@write0:correct 2+3"


# Seats.


def test_a_seat_sees_only_its_own_solution_until_all_have_written():
    match = played(start(fixed_deal(PLAIN, people(3))), "goal0 5", "never1", "write0 2+3")
    assert [seen_by(match, seat).shake.answers[0].solution for seat in (0, 2)] == ["2+3", ""]
    assert seen_by(match, 2).shake.waiting_for == (2,)
    assert seen_by(played(match, "write2"), 2).shake.answers[0].correct


def test_where_several_people_could_call_the_table_asks_who_and_holds_the_computer():
    seats = (Seat("Ada"), Seat(level=1), Seat("Cy"), Seat("Di"))
    driver = table_with(fixed_deal(seats=seats), "goal0 5")
    driver.do("call", "never")
    driver.wait(10)
    assert [driver.can("challenge", seat, "never") for seat in range(4)] == [
        False,
        False,
        True,
        True,
    ]
    assert not shake_of(driver).placements
    driver.do("cancel_call")
    call(driver, 3, "never")
    assert shake_of(driver).challenger == 3


def test_a_computers_face_follows_the_shake():
    def mood():
        return driver.one("#seat-1 .face")["class"][-1]

    driver = table_with(fixed_deal(seats=WITH_PIP), "goal0 5")
    assert mood() == "face-thinking"
    for solution, wanted in (("2+3", "face-sad"), ("2+4", "face-happy")):
        driver = table_with(fixed_deal(seats=WITH_PIP), "goal0 5", "never1")
        assert mood() == "face-keen"
        driver.type("draft", solution)
        driver.do("hand_in")
        assert mood() == wanted


def test_the_score_sheet_says_who_is_in_which_team():
    seats = (Seat("Ada", team="Owls"), Seat("Ben"), Seat("Cy", team="Owls"))
    driver = table_with(fixed_deal(seats=seats))
    driver.do("show_menu")
    driver.do("show_scores")
    assert words_of(driver, "thead th") == "Shake Ada Owls Ben Cy Owls"
    assert words_of(driver, "#team-totals") == "Owls Ada and Cy 0"


def test_a_person_named_like_the_computer_is_told_apart():
    driver = table_with(fixed_deal(seats=(Seat("pip"), Seat(level=1))))
    assert words_of(driver, ".seat-name") == "pip Pip 2"


def test_a_list_of_games_names_a_matchs_rules():
    driver = table_with(fixed_deal(JUNIOR))
    title = title_of(driver.screen.game.history.record, driver.profile)
    assert str(title) == "Equations: Tournament Junior"


# Thinking.


@pytest.mark.parametrize("rules", [CLASSIC, MIDDLE], ids=["classic", "middle"])
def test_computers_whose_every_job_is_refused_still_finish_a_shake(worker_refuses, rules):
    driver = table_with(fixed_deal(rules, (Seat(level=1), Seat(level=5)), shakes=1))
    driver.wait(30)
    assert driver.screen.game.is_over


def test_a_hint_that_is_refused_says_why_costs_nothing_and_frees_the_computer(worker_refuses):
    driver = table_with(fixed_deal(seats=(Seat("Ada"), Seat(level=1), Seat("Cy"))), "goal0 5")
    driver.do("hint")
    assert (words_of(driver, "#news"), driver.screen.game.history.record.hints) == ("Too much.", 0)
    driver.wait(2)
    assert shake_of(driver).placements


def test_a_refusal_that_covers_a_hint_does_not_leave_the_computer_waiting():
    driver = table_with(fixed_deal(seats=(Seat("Ada"), Seat(level=1), Seat("Cy"))), "goal0 5")
    driver.do("hint")
    assert driver.select("#hint-text")
    move_cubes(driver, "9", "Forbidden")
    assert not shake_of(driver).placements
    driver.wait(2)
    assert shake_of(driver).placements


def test_looking_for_a_hint_can_be_stopped_and_then_costs_nothing():
    driver = table_with(fixed_deal(), "goal0 5")
    driver.device.worker_seconds = 5
    driver.do("hint")
    driver.do("take_offer")
    driver.wait(6)
    assert (driver.select("#hint-text"), driver.screen.game.history.record.hints) == ([], 0)


def test_the_mat_is_worked_on_while_people_think_but_not_for_ever(slices_asked):
    driver = table_with(fixed_deal(), "goal0 5", "permit1 1")
    driver.wait(0.62)
    assert slices_asked == [(22, Challenge.NEVER), (22, Challenge.NOW), (22, Challenge.NEVER)]
    slices_asked.clear()
    move_cubes(driver, "9", "Forbidden")
    driver.wait(600)
    assert (len(slices_asked), {left for left, _challenge in slices_asked}) == (80, {21})


def test_only_the_strongest_computer_answers_from_what_was_worked_out_with_no_more_thought():
    match = played(start(fixed_deal()), "goal0 5", "permit1 1", "permit0 3")
    earlier = slices.Slices()
    earlier.solve(match.shake.position, Challenge.NOW, Budget())
    assert choose(match, 1, 5, seed=1, seconds=0, earlier=earlier) == "now1"
    assert choose(match, 1, 5, seed=1, seconds=0) != "now1"
    assert choose(match, 1, 4, seed=1, seconds=0, earlier=earlier) != "now1"


def test_nothing_is_worked_on_out_of_sight_or_without_a_worker(slices_asked):
    driver = table_with(fixed_deal(), "goal0 5")
    driver.shell.set_visible(False)
    driver.device.worker_fault = "fails"
    for _try in range(3):
        driver.screen.ask(abs, 0, then=abs, otherwise=repr)
        driver.wait(5)
    assert not driver.app.has_worker
    driver.shell.set_visible(True)
    driver.wait(5)
    assert not slices_asked


@pytest.mark.slow
def test_opening_the_table_does_not_load_the_solver():
    code = "import sys, swapsolve.web.equations.table.screen; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "swapsolve.equations.solver.solve" not in loaded


# The table.


def test_a_refusal_is_read_aloud_on_the_first_step_and_any_prompt_on_a_tap():
    driver = table_with(fixed_deal(replace(CLASSIC, read_aloud=STEPS[0].read_aloud)))
    driver.do("hand_in")
    assert driver.device.spoken[-1] == "Tap some cubes first, or type."
    driver = table_with(fixed_deal(), "goal0 5")
    driver.do("read_out")
    assert driver.device.spoken == ["Ada set the Goal: 5. Ben: Move a cube, or challenge."]


def test_the_five_areas_are_there_in_one_order_from_the_roll_to_the_verdict():
    moves = ["pick0 sideways", "pick1 factorial", "pick1 0-wild", "goal0 5", "permit1 1", "never0"]
    moves += ["begin1", "write1 2+3"]
    for count in {*range(len(moves) + 1)} - {moves.index("begin1")}:
        zones = table_with(fixed_deal(MIDDLE), *moves[:count]).select("#mat [data-zone]")
        order = [zone["data-zone"] for zone in zones]
        assert order == ["goal", "forbidden", "permitted", "required", "resources"], count


def test_a_move_redraws_only_the_cube_that_moved():
    driver, pages = table_with(fixed_deal(), "goal0 5"), []
    tap_cubes(driver, "9")
    driver.device.show = lambda page, *_title, **_focus: pages.append(page)
    driver.app.redraw()
    driver.do("place", "required")
    assert "".join(patch.html for patch in patches(pages[0], pages[-1])).count("data-face") == 1


def test_basic_has_no_picks_and_junior_only_those_that_can_matter():
    assert shake_of(table_with(fixed_deal(BASIC))).phase is Phase.GOAL
    driver = table_with(fixed_deal(JUNIOR))
    assert (driver.can("pick", "0-wild"), driver.can("pick", "sideways")) == (True, False)
    deal = fixed_deal(JUNIOR)
    driver = table_with(deal | {"roll": deal["roll"].replace("0", "1")})
    assert not driver.can("pick", "0-wild")
    for choice in ("multiple-of=7", "factorial", "base=9"):
        driver.do("pick", choice)
    assert "Multiple of: 7" in words_of(driver, "#in-force")
    driver.type("draft", "5^78")
    driver.do("hand_in")
    assert (faces_in(driver, "goal"), shake_of(driver).phase) == ("5*78", Phase.MOVING)
