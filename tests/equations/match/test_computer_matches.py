"""Seeded matches under random rule sets run to the end, with every cube and point accounted for."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from swapsolve.equations.bots.bot import choose
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import may_challenge
from swapsolve.equations.match.clocks import move_due
from swapsolve.equations.match.game import new_deal, next_roll, play, start
from swapsolve.equations.match.scoring import earned
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.choices import allowed_in, toggled
from swapsolve.equations.rules.house_rules import check_playable
from swapsolve.equations.rules.position import Zone
from swapsolve.equations.rules.rulesets import READY_MADE
from tests.support.matches import NAMES, played

SWITCHES = (
    "open_now",
    "bonus",
    "no_goal",
    "side_by_writing",
    "pick_variations",
    "order_of_operations",
    "illegal_goal_stands",
    "negatives",
    "fractions",
)
MOST_MOVES = 600


def random_setup(random):
    rules = random.choice(list(READY_MADE.values()))
    flipped = {name: not getattr(rules, name) for name in SWITCHES if random.random() < 0.2}
    variations = random.sample(
        allowed_in(rules), min(len(allowed_in(rules)), random.choice([0, 0, 1, 2]))
    )
    choices = [random.choice(list(variation.choices)) for variation in variations]
    rules = reduce(toggled, choices, replace(rules, **flipped))
    check_playable(rules)
    names = NAMES[: random.randint(2, rules.most_players)]
    seats = tuple(Seat(name, level=random.choice([1, 1, 2, 2, 3])) for name in names)
    return Setup(rules, seats, shakes=random.choice([0, 2, 2]), minutes=6)


def next_move(match, random):
    shake = match.shake
    if not shake.waiting_for:
        return next_roll(match, random)
    keen = [seat for seat in range(shake.players) if random.random() < 0.2]
    watchers = [seat for seat in keen if shake.phase is Phase.MOVING and may_challenge(match, seat)]
    for seat in (*watchers, shake.waiting_for[0]):
        if move := choose(match, seat, match.setup.seats[seat].level, random.getrandbits(30)):
            return move
    pytest.fail(f"a computer had no move in {shake}")


def assert_scored_by_the_rules(shake):
    points = shake.rules.points
    scores = [earned(shake, seat) for seat in range(shake.players)]
    solvers = {answer.seat for answer in shake.answers if answer.correct}
    if shake.ending is Ending.STOPPED:
        assert not any(scores)
    elif shake.ending is Ending.FORCEOUT:
        paid = {True: points.forceout_right, False: points.forceout_wrong}
        assert scores == [paid[seat in solvers] for seat in range(shake.players)]
    else:
        writer = shake.writers[0]
        [opponent] = {shake.mover, shake.challenger} - {writer}
        assert scores[writer] == (points.right if writer in solvers else points.wrong)
        assert scores[opponent] == (points.wrong if solvers else points.right)
        assert set(scores) <= {points.right, points.agreeing, points.wrong}
    return scores


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.slow
def test_a_computer_match_runs_to_its_end(seed):
    random = Random(seed)
    deal = new_deal(random_setup(random), random)
    match, record = start(deal), []
    while not match.is_over:
        assert len(record) < MOST_MOVES
        now = match.now + random.choice([3, 10, 20, 20, 20, 75])
        record.append(moves.stamped(move_due(match, now) or next_move(match, random), now))
        match = play(match, record[-1])
        on_mat = [cube for zone in Zone for cube in match.shake.in_zone(zone)]
        assert sorted(on_mat) == list(range(match.setup.rules.cube_count))

    columns = zip(*map(assert_scored_by_the_rules, match.shakes), strict=True)
    totals = list(map(sum, columns))
    for shake in match.shakes:
        for penalty in shake.penalties:
            totals[penalty.seat] -= penalty.points
    assert match.totals == tuple(totals)
    assert sum(match.match_points) in (0, {2: 10}.get(len(totals), 12))
    assert played(start(deal), *record) == match
