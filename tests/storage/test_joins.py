"""Each kind of document's rule gives one result, in any order and any number of times."""

from random import Random

import pytest

from swapsolve.storage.copies import Copy
from swapsolve.storage.joins import RULES


def copies(random):
    writers = random.sample("abc", random.randint(1, 3))
    seen = {writer: random.randint(0, 2) for writer in writers}
    return [Copy(seen, random.choice([None, {"n": 1}, {"n": 2}]), random.choice("xy")).to_json()]


def timed(random):
    return [random.randint(0, 2), random.choice(["Ada", "Ben", True, 3])]


VALUES = {
    **dict.fromkeys(("device", "tab", "player"), timed),
    **dict.fromkeys(("settings", "kept", "game"), copies),
    "stars": lambda random: random.randint(0, 7),
    "totals": lambda random: {random.choice(["a", "b", "-a"]): random.randint(0, 9)},
    "recent": lambda random: random.randint(0, 50),
}
GAMES = [f"{slot}:{number}" for slot in ("a", "b", "a-daily/1") for number in range(20)]


@pytest.mark.parametrize("kind", RULES)
def test_a_join_is_commutative_associative_and_idempotent(kind):
    random, rule = Random(kind), RULES[kind]

    def document():
        keys = random.sample(GAMES, 25) if kind == "recent" else random.sample("xyz", 2)
        return rule.check({key: VALUES[kind](random) for key in keys})

    join = rule.join
    for _ in range(150):
        a, b, c = document(), document(), document()
        both = join(a, b)
        assert both == join(b, a) == join(both, b) == join(both, both)
        assert join(both, c) == join(a, join(b, c))
