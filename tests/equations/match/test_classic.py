from dataclasses import replace

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import moves
from swapsolve.equations.match.game import play, start
from swapsolve.equations.match.setup import Seat
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.match.writing import NeedsMending
from swapsolve.equations.rules.position import Zone
from swapsolve.equations.rules.rulesets import CLASSIC
from tests.support.matches import (
    CLASSIC_ROLL,
    fixed_deal,
    fixed_match,
    forbid_all_but,
    moved,
    played,
)


def goal_of_five(players=2, rules=CLASSIC, **settings):
    return play(fixed_match(rules, players, **settings), "goal0 5")


def two_and_plus_permitted(players=2, **settings):
    """One more cube, a 3, makes the Goal."""
    return moved(goal_of_five(players, **settings), "2+", Zone.PERMITTED)


def one_cube_left():
    return forbid_all_but(moved(goal_of_five(), "2+3", Zone.PERMITTED), 1)


def in_forceout():
    match = one_cube_left()
    return moved(match, "√", Zone.PERMITTED)


def test_goal_cubes_are_spent_and_the_next_player_moves():
    shake = play(fixed_match(), "goal0 (2*5)-9").shake
    assert [cube.face for cube in shake.cubes_at(shake.in_zone(Zone.GOAL))] == list("2*5-9")
    assert len(shake.resources) == 19
    assert (shake.phase, shake.mover, shake.waiting_for) == (Phase.MOVING, 0, (1,))


def test_the_goal_takes_the_very_cubes_that_were_tapped():
    shake = play(fixed_match(), moves.goal(0, "23", [7, 9])).shake
    assert shake.in_zone(Zone.GOAL) == (7, 9)


@pytest.mark.parametrize("goal", ["", "7/0", "01", "55", "1+2+3x4", "9*(8*7)", "2+"])
def test_an_illegal_goal_is_refused(goal):
    with pytest.raises(Refusal):
        play(fixed_match(), moves.goal(0, goal))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("permit0 1", "Ben’s turn"),
        ("permit1 13", "Only a cube in Resources"),
        ("never0", "cannot challenge yourself"),
        ("now1", "needs a cube in Required or Permitted"),
        ("bonus1 0", "no Bonus"),
        ("never2", "Nobody sits"),
        ("write1 2+3", "time to move"),
        ("late", "Nobody’s time is up"),
        ("stop", "still time"),
    ],
)
def test_a_move_that_is_not_allowed_says_why(move, reason):
    with pytest.raises(Refusal, match=reason):
        play(goal_of_five(), move)


def test_open_now_may_follow_the_goal_and_take_any_cubes():
    match = played(goal_of_five(rules=replace(CLASSIC, open_now=True)), "now1", "write1 2+3")
    assert match.totals == (6, 10)


@pytest.mark.parametrize(
    ("answer", "totals"), [("2+3", (6, 10)), ("2+4", (10, 6)), ("1+4", (10, 6)), ("", (10, 6))]
)
def test_now_is_written_by_the_challenger(answer, totals):
    match = play(two_and_plus_permitted(), "now1")
    assert match.shake.writers == (1,)
    assert play(match, moves.write(1, answer)).totals == totals


@pytest.mark.parametrize(("answer", "totals"), [("1+4", (10, 6)), ("", (6, 10))])
def test_never_is_written_by_the_last_mover(answer, totals):
    match = play(two_and_plus_permitted(), "never1")
    assert match.shake.writers == (0,)
    assert play(match, moves.write(0, answer)).totals == totals


@pytest.mark.parametrize(("answer", "totals"), [("2+3", (10, 10, 6, 6)), ("2+4", (6, 6, 10, 10))])
def test_out_of_turn_challenge_with_sides(answer, totals):
    match = play(two_and_plus_permitted(4), "now1")
    assert (match.shake.turn, match.shake.mover, match.shake.waiting_for) == (3, 2, (3, 0))
    assert played(match, "with0", "against3", moves.write(1, answer)).totals == totals


def test_unreadable_text_goes_back_to_be_mended():
    match = play(two_and_plus_permitted(), "now1")
    with pytest.raises(NeedsMending):
        play(match, "write1 (2+3")
    assert play(match, "write1 (2+3)=5").totals == (6, 10)


def test_with_one_cube_left_there_is_never_but_no_now_and_no_forbidden():
    match = one_cube_left()
    turn, last = match.shake.turn, match.shake.resources[0]
    with pytest.raises(Refusal, match="two or more cubes"):
        play(match, f"now{turn}")
    with pytest.raises(Refusal, match="Permitted or Required"):
        play(match, f"forbid{turn} {last}")
    assert play(match, f"never{turn}").shake.ending is Ending.NEVER


def test_a_forceout_has_no_challenges_and_scores_8_and_6():
    match = in_forceout()
    with pytest.raises(Refusal, match="no challenges"):
        play(match, f"never{match.shake.turn}")
    half = play(match, "write0 2+3")
    assert (half.shake.phase, half.totals) == (Phase.WRITING, (0, 0))
    assert play(half, "write1 3-2").totals == (8, 6)


def test_each_writer_has_exactly_two_minutes_from_lifting_the_cover():
    match = played(in_forceout(), "500@begin0")
    with pytest.raises(Refusal):
        play(match, "619@late")
    assert played(match, "620@late", "700@begin1", "819@write1 2+3").totals == (6, 8)


def test_on_paper_everyone_shares_one_clock_and_entering_is_untimed():
    match = played(in_forceout(), "10@paper")
    assert match.shake.clock == (None, 10, 130)
    match = played(match, "130@down", "begin0")
    with pytest.raises(Refusal):
        play(match, "9999@late")
    assert played(match, "write0 2+3", "begin1", "write1 3+2").totals == (8, 8)


def test_the_setter_changes_and_the_match_ends_after_its_shakes():
    match = played(goal_of_five(shakes=2), "never1", "write0 2+3", moves.roll(CLASSIC_ROLL))
    assert (match.shake.setter, match.is_over) == (1, False)
    match = played(match, "goal1 5", "never0", "write1")
    assert (match.totals, match.leaders, match.is_over) == ((20, 12), (0,), True)
    with pytest.raises(Refusal, match="match is over"):
        play(match, moves.roll(CLASSIC_ROLL))


def test_a_match_by_time_finishes_the_shake_in_hand():
    match = play(goal_of_five(minutes=10, shakes=0), "900@never1")
    assert not match.is_over
    assert play(match, "write0 2+3").is_over


def test_teammates_add_up():
    seats = (Seat("Ada", team="Owls"), Seat("Ben", team="Foxes"), Seat("Cy", team="Owls"))
    match = played(start(fixed_deal(seats=seats)), "goal0 5", "never1", "against2", "write0 2+3")
    assert match.team_totals(match.totals) == {"Owls": 20, "Foxes": 6}


def test_a_turn_that_runs_out_passes_when_no_extra_time_is_sold():
    rules = replace(CLASSIC, clocks=replace(CLASSIC.clocks, turn=20, first_turn=20))
    assert play(goal_of_five(3, rules), "20@late").shake.waiting_for == (2,)
