"""The training room, played headless."""

from collections import Counter

import pytest

from swapsolve.equations.match import moves
from swapsolve.equations.puzzles.game import right_move
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.play.equations.training import jobs, misses
from swapsolve.play.equations.training.tallies import Share, Trend, Weeks, add_to, week_of
from swapsolve.storage.profile import Setting
from tests.support import matches, saving
from tests.support.driver import Driver
from tests.support.match_table import table_with

ROOM = "#/equations/training"
CALLS = f"{ROOM}/drill?rules=basic&kind=call"
RUSH = f"{ROOM}/rush?rules=basic&kind=call"


def puzzle_of(app):
    return app.screen.game.puzzle


def solve(app):
    puzzle = puzzle_of(app)
    if puzzle.kind is PuzzleKind.CALL:
        app.do("call", puzzle.right_call)
    else:
        app.type("draft", right_move(puzzle).partition(" ")[2])
        app.do("hand_in")
    assert app.screen.game.state.solved


def miss(app):
    app.do("call", next(call for call in Call if call is not puzzle_of(app).right_call))


def waiting(app):
    return len(misses.waiting(app.profile))


def with_clocks(scale, link):
    app = Driver()
    app.profile.set_setting(Setting("clock_scale", 1), scale)
    app.reload()
    app.open(link)
    return app


def test_the_room_deals_what_is_chosen_and_remembers_it():
    app = Driver("#/equations/puzzles")
    app.tap(f'[href="{ROOM}"]')
    app.do("choose_division", "middle")
    app.do("toggle", "base=8")
    app.do("choose_kind", "write")
    app.reload()
    app.tap("#drills")
    seen = set()
    for _drill in range(3):
        assert puzzle_of(app).position.rules.variations == ("base=8",)
        seen.add(puzzle_of(app).position)
        solve(app)
        app.tap("#next")
    assert len(seen) == 3
    assert not waiting(app)


def test_no_hand_points_at_the_answer_to_a_first_drill():
    assert not Driver(CALLS).select("[data-guide]")


def test_the_next_drill_is_ready_before_it_is_asked_for(monkeypatch):
    app = Driver(CALLS)
    first = puzzle_of(app)
    monkeypatch.setattr(jobs, "DEALING_SECONDS", 0)
    solve(app)
    app.tap("#next")
    assert puzzle_of(app) != first


def test_a_drill_that_cannot_be_dealt_says_so_and_changes_nothing(monkeypatch):
    app = Driver(CALLS)
    solve(app)
    monkeypatch.setattr(jobs, "DEALING_SECONDS", 0)
    app.reload()
    before = app.profile.games.latest()
    app.tap("#next")
    assert "could not deal" in app.text
    assert app.profile.games.latest() == before
    app.open(f"{ROOM}/drill?rules=middle")
    assert "could not deal" in app.text
    assert app.profile.games.latest() == before


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("drill?rules=senior", "senior"),
        ("drill?kind=safe", "safe"),
        ("rush?variation=sidways", "sidways"),
        ("drill?rules=basic&variation=sideways", "only in"),
        ("drill?rules=middle&variation=base=3", "base=8"),
        ("lessons/nothing", "nothing"),
        ("try/nothing", "nothing"),
    ],
)
def test_a_bad_link_names_its_cause_and_starts_nothing(link, cause):
    app = Driver(f"{ROOM}/{link}")
    assert cause in app.text
    assert not app.profile.games.latest()


@pytest.mark.parametrize("link", ["sideways?puzzle=6", "x-wild"])
def test_practice_never_ends(link):
    app = Driver(f"#/equations/practice/{link}")
    for _puzzle in range(2):
        solve(app)
        app.tap("#next")
        assert link.partition("?")[0] in puzzle_of(app).position.rules.variations


@pytest.mark.parametrize(("scale", "clock"), [(1, "1:00"), (2, "2:00"), (0, None)])
def test_the_clock_follows_the_players_setting(scale, clock):
    app = with_clocks(scale, f"{CALLS}&clock=on")
    assert [one.text for one in app.select("#clock")] == ([clock] if clock else [])


def test_the_clock_outlasts_a_reload_and_a_change_of_date_and_then_runs_out():
    app = Driver(f"{CALLS}&clock=on")
    app.wait(20)
    app.device.date_shift = 3600
    app.wait(5)
    app.reload()
    assert app.one("#clock").text == "0:35"
    app.wait(36)
    assert "Time is up" in app.text
    assert waiting(app) == 1


def test_the_clock_waits_out_of_sight_and_is_saved_then():
    app = Driver(f"{CALLS}&clock=on")
    app.wait(3)
    app.shell.set_visible(False)
    app.wait(100)
    app.shell.set_visible(True)
    app.wait(4)
    app.shell.set_visible(False)
    app.reload()
    assert app.one("#clock").text == "0:53"


def rush_of(app, solved):
    app.open(f"{RUSH}&new=1")
    for _puzzle in range(solved):
        solve(app)
        app.wait(1)
    for missed in range(3):
        if missed:
            app.tap("#next")
        miss(app)


def test_a_rush_ends_at_the_third_miss_and_keeps_the_best():
    app = Driver()
    rush_of(app, 2)
    assert "2 solved. A new best" in app.text
    app.reload()
    assert "2 solved. A new best" in app.text
    rush_of(app, 1)
    assert "1 solved. Your best is 2" in app.text
    app.tap("#next")
    assert app.screen.mode.score == (0, 0)


@pytest.mark.slow
def test_a_rush_has_one_clock_and_its_last_puzzle_is_no_miss():
    app = Driver(f"{RUSH}&new=1")
    app.wait(100)
    app.press("h")
    assert not app.screen.game.hint_step
    solve(app)
    app.wait(1)
    app.reload()
    assert (app.one("#clock").text, app.screen.mode.score) == ("1:20", (1, 0))
    app.wait(81)
    assert "Rush over: 1 solved" in app.text
    assert not waiting(app)


def test_a_miss_comes_back_until_it_is_solved_unaided():
    app = Driver(CALLS)
    missed = puzzle_of(app)
    miss(app)
    app.open(ROOM)
    app.tap(f'[href="{ROOM}/misses"]')
    miss(app)
    app.tap("#next")
    app.press("h")
    solve(app)
    assert waiting(app) == 1
    app.tap("#next")
    assert puzzle_of(app) == missed
    solve(app)
    app.tap("#next")
    assert app.select("#no-misses")


@pytest.mark.parametrize(
    ("link", "way_on"),
    [
        (f"{ROOM}/misses", ROOM),
        (f"{ROOM}/misses?game=last", ROOM),
        ("#/equations/review", "#/equations"),
        ("#/equations/again", "#/equations/review"),
    ],
)
def test_a_good_link_with_nothing_to_show_leads_on(link, way_on):
    app = Driver(link)
    assert not app.profile.games.latest()
    app.tap("#empty a")
    assert app.app.link == way_on


def devices_sharing(app):
    """A second device, and a way to bring each up to date from the other."""
    other = Driver(seed=2)
    saving.carry(app.app.profiles, other.app.profiles)

    def exchange():
        for source, target in [(app, other), (other, app)] * 2:
            saving.carry(source.app.profiles, target.app.profiles)

    return other, exchange


def test_a_best_survives_a_backup_and_an_older_copy_never_lowers_it():
    app = Driver()
    rush_of(app, 1)
    other, exchange = devices_sharing(app)
    rush_of(app, 3)
    rush_of(other, 2)
    exchange()
    for device in (app, other):
        rush_of(device, 0)
        assert "Your best is 3" in device.text


def test_a_miss_that_is_solved_on_one_device_is_solved_on_both():
    app = Driver(CALLS)
    miss(app)
    other, exchange = devices_sharing(app)
    for device, answer in [(app, solve), (other, miss)]:
        device.open(f"{ROOM}/misses")
        answer(device)
    exchange()
    assert (waiting(app), waiting(other)) == (0, 0)


@pytest.mark.slow
def test_a_matchs_misses_come_once_though_two_devices_find_them():
    deal = matches.fixed_deal(seats=matches.people(2))
    played = [moves.goal(0, "5")]
    match = matches.played(matches.fixed_match(), *played)
    for face in "2+":
        shake = match.shake
        played.append(moves.place(shake.turn, matches.cube_showing(shake, face), Zone.REQUIRED))
        match = matches.played(match, played[-1])
    # Ada has allowed 2+3, and Bo takes the Now.
    played += [moves.challenge(1, Challenge.NOW), moves.begin(1), moves.write(1, "2+3")]
    app = table_with(deal, *played)
    other, exchange = devices_sharing(app)
    for device in (app, other, app):
        device.open(ROOM)
        device.open("#/progress")
    found = waiting(app)
    exchange()
    assert waiting(app) == waiting(other) == found > 0
    assert Weeks(app.profile, app.app.today()).trend("#shakes").whole.tries == 1
    app.open(f"{ROOM}/misses")
    assert puzzle_of(app).position.goal == "5"


def test_a_lesson_steps_to_its_puzzle_and_earns_a_star():
    app = Driver(f"{ROOM}/lessons")
    app.tap('[href$="/cycles"]')
    app.press("ArrowRight")
    app.reload()
    assert app.screen.at == 1
    for _step in range(3):
        app.tap("#next")
    solve(app)
    assert app.profile.stars("equations.lessons") == {"cycles": 1}


def test_progress_draws_the_weeks_and_judges_nothing_on_a_few_tries():
    app = Driver(CALLS)
    miss(app)
    week = week_of(app.app.today())
    add_to(app.profile, "a", week - 2, Counter({"lcm": 6, "lcm!": 4, "gcf": 2, "gcf!": 2}))
    add_to(app.profile, "b", week - 8, Counter({"percent": 9, "percent!": 9}))
    app.open("#/progress")
    assert [one["id"] for one in app.select(".trend")] == ["trend-nows", "trend-calls", "trend-lcm"]
    assert "2 weeks ago 4 of 6" in app.one("#trend-lcm").text
    assert "Too little" in app.one("#trend-nows").text


@pytest.mark.parametrize(
    ("then", "now", "change"),
    [((12, 20), (2, 20), -1), ((2, 20), (12, 20), 1), ((8, 20), (6, 20), 0), ((4, 4), (0, 4), 0)],
)
def test_only_a_clear_change_is_called_one(then, now, change):
    assert Trend((Share(*then), Share(*now))).change == change
