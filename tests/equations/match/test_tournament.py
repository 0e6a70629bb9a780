from dataclasses import replace

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import why_not_bonus
from swapsolve.equations.match.clocks import move_due
from swapsolve.equations.match.game import play
from swapsolve.equations.match.scoring import match_points
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.position import Zone
from swapsolve.equations.rules.rulesets import ELEMENTARY, MIDDLE
from tests.support.matches import TOURNAMENT_ROLL, fixed_match, forbid_all_but, moved, played

PLAIN = replace(MIDDLE, pick_variations=False)


def goal_of_five(players=3, **settings):
    return play(fixed_match(PLAIN, players, **settings), "goal0 5")


def in_forceout():
    match = forbid_all_but(moved(goal_of_five(2), "2+3", Zone.PERMITTED), 1)
    return moved(match, "/", Zone.PERMITTED)


@pytest.mark.parametrize(("players", "pickers"), [(3, [0, 1, 2]), (2, [0, 1, 1])])
def test_three_variations_are_picked_before_the_goal(players, pickers):
    match = fixed_match(MIDDLE, players)
    for seat, choice in zip(pickers, ["sideways", "base=8", "factorial"], strict=True):
        assert match.shake.phase is Phase.PICKING
        match = play(match, moves.pick(seat, choice))
    assert match.shake.phase is Phase.GOAL
    assert match.shake.position.rules.variations == ("base=8", "factorial", "sideways")


@pytest.mark.parametrize(("choice", "reason"), [("lcm", "already"), ("base=8", "Middle")])
def test_a_variation_cannot_be_picked_twice_or_from_another_division(choice, reason):
    with pytest.raises(Refusal, match=reason):
        played(fixed_match(ELEMENTARY), "pick0 lcm", moves.pick(1, choice))


def test_variations_last_for_one_shake():
    picks = ["pick0 sideways", "pick1 average", "pick1 factorial"]
    match = played(fixed_match(MIDDLE), *picks, "goal0 5", "never1", "write0")
    assert play(match, moves.roll(TOURNAMENT_ROLL)).shake.rules.variations == ()


@pytest.mark.parametrize(
    ("call", "first", "third", "totals"),
    [
        ("now", "2+3", "3+2", (6, 4, 2)),
        ("now", "2+3", "", (6, 2, 2)),
        ("now", "2+3", "2+4", (6, 2, 2)),
        ("now", "2+4", "2+3", (2, 6, 2)),
        ("now", "2+4", "", (2, 6, 6)),
        ("now", "", "2+4", (2, 2, 6)),
        ("never", "2+3", "1+4", (2, 6, 6)),
        ("never", "2+3", "", (2, 2, 6)),
        ("never", "", "", (6, 4, 2)),
        ("never", "2+4", "1+4", (2, 6, 2)),
        ("never", "2+4", "2+4", (6, 2, 2)),
    ],
)
def test_the_third_player_sides_by_writing_or_not(call, first, third, totals):
    # Ada challenges Cy, and Ben is the third player.
    match = play(moved(goal_of_five(), "2+", Zone.PERMITTED), f"{call}0")
    writer = 0 if call == "now" else 2
    assert match.shake.writers == (writer, 1)
    assert played(match, moves.write(writer, first), moves.write(1, third)).totals == totals


@pytest.mark.parametrize("goal", ["123", "7/0"])
def test_an_illegal_goal_stands_and_is_answered_by_impossible(goal):
    match = played(fixed_match(PLAIN), moves.goal(0, goal), "never1", "write0 4+5")
    assert match.totals == (2, 6)


def test_when_all_agree_to_no_goal_the_same_setter_rolls_again():
    match = played(fixed_match(PLAIN, 3), "nogoal0", "with2", "with1")
    assert match.shake.phase is Phase.REROLL
    match = play(match, moves.roll(TOURNAMENT_ROLL))
    assert (match.shake.phase, match.shake.setter, len(match.shakes)) == (Phase.GOAL, 0, 1)


@pytest.mark.parametrize(
    ("solution", "goal", "totals"),
    [("2+3", "5", (2, 2, 6)), ("2+3", "6", (6, 6, 2)), ("5+0", "5", (6, 6, 2))],
)
def test_an_objector_to_no_goal_writes_a_goal_and_a_solution(solution, goal, totals):
    match = played(fixed_match(PLAIN, 3), "nogoal0", "with1", "against2")
    with pytest.raises(Refusal, match="Write a Goal too"):
        play(match, moves.write(2, solution))
    assert play(match, moves.write(2, f"{solution}={goal}")).totals == totals


def test_an_objector_may_write_the_goal_first():
    shake = played(fixed_match(PLAIN), "nogoal0", "against1", "write1 5=2+3").shake
    assert [(one.solution, one.goal, one.correct) for one in shake.answers] == [("2+3", "5", True)]


def test_an_objectors_goal_leaves_the_cube_that_the_solution_needs_by_colour():
    rules = with_variations(PLAIN, ["exponent=red"])
    assert played(fixed_match(rules), "nogoal0", "against1", "write1 2 exp 1=1x2").totals == (2, 6)


def test_a_bonus_is_one_extra_cube_in_the_same_turn():
    match = play(goal_of_five(), "bonus1 0")
    assert (match.shake.in_zone(Zone.FORBIDDEN), match.shake.turn) == ((0,), 1)
    for move, reason in [("bonus1 1", "had your Bonus"), ("never2", "finish the turn")]:
        with pytest.raises(Refusal, match=reason):
            play(match, move)
    assert not why_not_bonus(play(match, "permit1 1"), 2)


def test_the_sole_leader_has_no_bonus():
    match = played(goal_of_five(2), "never1", "write0", moves.roll(TOURNAMENT_ROLL))
    assert "lead" in str(why_not_bonus(match, 1))
    assert not why_not_bonus(play(match, "goal1 5"), 0)


def test_a_challenge_that_is_not_allowed_costs_a_point_and_play_goes_on():
    match = played(goal_of_five(), "now1", "never0")
    assert (match.totals, match.shake.phase) == ((-1, -1, 0), Phase.MOVING)


def test_after_the_countdown_a_point_buys_one_more_minute():
    match = fixed_match(PLAIN)
    assert (move_due(match, 129), move_due(match, 130)) == (None, moves.LATE)
    match = play(match, "130@late")
    assert (match.totals, match.shake.clock.ends) == ((-1, 0), 190)
    match = play(match, "150@goal0 5")
    assert match.shake.clock == (1, 150, 270)
    assert play(match, "160@permit1 0").shake.clock == (0, 160, 220)


def test_a_forceout_scores_4_and_2():
    assert played(in_forceout(), "write0 2+3", "write1").totals == (4, 2)


def test_impossible_may_be_called_in_a_forceouts_first_minute():
    match = in_forceout()
    other, mover = match.shake.turn, match.shake.mover
    match = play(match, f"100@begin{other}")
    called = play(match, f"159@never{other}").shake
    assert (called.ending, called.writers) == (Ending.NEVER, (mover,))
    late = play(match, f"160@never{other}")
    assert (late.shake.ending, late.totals[other]) == (Ending.FORCEOUT, -1)


def test_no_shake_starts_after_30_minutes():
    match = played(goal_of_five(2, shakes=0), "never1", "1700@write0")
    assert (match.is_over, move_due(match, 1799), move_due(match, 1800)) == (False, None, "stop")
    with pytest.raises(Refusal, match="no more shakes"):
        play(match, "1800@" + moves.roll(TOURNAMENT_ROLL))
    assert play(match, "1800@stop").is_over


def test_play_stops_at_35_minutes_but_a_challenge_is_finished():
    match = play(goal_of_five(2, shakes=0), "2090@permit1 0")
    stopped = play(match, "2100@" + move_due(match, 2100))
    assert (stopped.is_over, stopped.totals) == (True, (0, 0))
    assert move_due(play(match, "2099@never0"), 2100) is None


@pytest.mark.parametrize(
    ("totals", "paid"),
    [
        ((9, 20, 12), (2, 6, 4)),
        ((20, 20, 12), (5, 5, 2)),
        ((20, 12, 12), (6, 3, 3)),
        ((8, 8, 8), (4, 4, 4)),
        ((8, 9), (4, 6)),
        ((8, 8), (5, 5)),
    ],
)
def test_match_points(totals, paid):
    assert match_points(totals, MIDDLE.points) == paid
