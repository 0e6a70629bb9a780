"""Seeded equations, wrong lines and random play, for Balance's tests and its benchmark.

Equations and wrong lines are built here as text, with none of the game's own code.
"""

import re
from contextlib import suppress
from fractions import Fraction

from swapsolve.balance.puzzles.course import CHAPTERS
from swapsolve.balance.puzzles.endless import PATTERNS, numbered_deal
from swapsolve.balance.rules import game
from swapsolve.balance.rules.deal import read_deal
from swapsolve.balance.rules.mistakes import WrongLine
from swapsolve.balance.solver.hints import hint, own_deal, working
from swapsolve.core.refusal import Refusal

MOST_HINTS = 200


def _side(rng, letters, depth, decimals):
    text = ""
    for place in range(rng.randint(1, 3)):
        number = rng.choice([rng.randint(1, 9), rng.randint(1, 9), rng.randint(1, 500)])
        number = f"{number / 10}" if decimals and rng.random() < 0.5 else str(number)
        kind = rng.random()
        if kind < 0.4:
            term = number
        else:
            inner = f"({_side(rng, letters, depth - 1, decimals)})" if kind > 0.8 and depth else ""
            term = rng.choice(["", number, number, f"{number}*"]) + (inner or rng.choice(letters))
        term += f"/{rng.randint(2, 9)}" if rng.random() < 0.15 else ""
        text += rng.choice([" + ", "+", "-", " − "] if place else ["", "", "", "-"]) + term
    return text


def random_equation(rng):
    """One in ten is a pair, and one in seven has no solution or any."""
    letters = "xy" if rng.random() < 0.1 else rng.choice("xxyn")
    decimals = rng.random() < 0.15
    while True:
        sides = [_side(rng, letters, 3 - len(letters), decimals) for _ in range(2 * len(letters))]
        if rng.random() < 1 / 7:
            miss = rng.choice(["", "+1"])
            if len(letters) == 1:
                sides[1] = f"2({sides[0]})-({sides[0]}){miss}"
            else:
                sides[2:] = f"2({sides[0]})", f"2({sides[1]}){miss}"
        text = "; ".join(map("=".join, zip(sides[::2], sides[1::2], strict=True)))
        if set(letters) <= set(text) and len(text) < 180:
            return text


def _sympy_of(line):
    """The line's left side less its right, through sympy's own parser."""
    from sympy.parsing.sympy_parser import auto_number, auto_symbol, parse_expr, rationalize

    text = re.sub(r"(?<=[\d)])(?=[a-z(])", "*", line.replace("−", "-").replace("×", "*"))
    left, right = text.split("=")
    return parse_expr(
        f"({left})-({right})", transformations=(auto_symbol, auto_number, rationalize)
    )


def faults_against_sympy(text):
    """What is wrong with an equation's verdict, its answer or any line of its working."""
    from sympy import EmptySet, Rational, Symbol, linsolve

    deal = read_deal({"equation": text})
    symbols = [Symbol(letter) for letter in sorted(set(re.findall("[a-z]", text)))]

    def solved(rows):
        return linsolve([row.expand() for row in rows] + [symbols[0] * 0], symbols)

    held = [_sympy_of(line) for line in text.split(";")]
    if all(row.expand() == 0 for row in held):
        truth, verdict = None, "all"
    else:
        truth = solved(held)
        verdict = "none" if truth == EmptySet else "all" if truth.free_symbols else "one"
    faults = [] if deal.verdict == verdict else [f"{text}: {deal.verdict}, not {verdict}"]
    values = tuple(Rational(value) for value in deal.solutions.values.values())
    if verdict == "one" and values != next(iter(truth)):
        faults.append(f"{text}: {values}, not {truth}")
    steps = [step.text for step in working(deal)]
    pair = held[:]
    for step in steps:
        row = _sympy_of(step)
        # A line of a pair is right if it makes the same solutions with some earlier line.
        systems = [[row]] if len(held) == 1 else ([row, other] for other in reversed(pair))
        if not any(
            all(each.expand() == 0 for each in rows) if truth is None else solved(rows) == truth
            for rows in systems
        ):
            faults.append(f"{text}: the line {step}")
        pair.append(row)
    if verdict == "one" and not re.fullmatch(r"[a-z] = −?[\d./]+", steps[-1]):
        faults.append(f"{text}: ends at {steps[-1]}")
    return faults


def _plus(number, letter=""):
    return f"{'-' if number < 0 else '+'} {abs(number)}{letter}"


def wrong_line(cause, rng):
    """An equation, and a line that follows from it by a mistake of this kind."""
    while True:
        a, c, k = rng.sample(range(2, 10), 3)
        b, x = rng.choice([1, 1, -1]) * rng.randint(1, 15), rng.randint(-9, 12)
        d, e = a * x + b, (a - c) * x + b
        slip = rng.choice([-10, -3, -2, -1, 1, 2, 3, 10])
        simple, both = f"{a}x {_plus(b)} = {d}", f"{a}x {_plus(b)} = {c}x {_plus(e)}"
        bracket = f"{k}(x {_plus(b)}) = {k * (x + b)}"
        pairs = {
            "one-side": [
                (simple, f"{a}x = {d}"),
                (both, f"{a - c}x {_plus(b)} = {c}x {_plus(e)}"),
                (both, f"{a}x = {c}x {_plus(e)}"),
                (f"{a}x = {a * x}", f"x = {a * x}"),
                (f"x/{a} = {b}", f"x = {b}"),
                (bracket, f"x {_plus(b)} = {k * (x + b)}"),
            ],
            "sign": [
                (simple, f"{a}x = {d + b}"),
                (simple, f"{a}x = {d} {_plus(b)}"),
                (both, f"{a + c}x {_plus(b)} = {e}"),
                (both, f"{a}x - {c}x = {e} {_plus(b)}"),
                (f"-{a}x = {a * x}", f"x = {x}"),
                (f"{d} - {k}(x {_plus(b)}) = {c}", f"{d} - {k}x {_plus(k * b)} = {c}"),
            ],
            "bracket": [
                (bracket, f"{k}x {_plus(b)} = {k * (x + b)}"),
                (bracket, f"x {_plus(k * b)} = {k * (x + b)}"),
                (
                    f"{k}({a}x {_plus(b)}) = {c}x {_plus(e)}",
                    f"{k * a}x {_plus(b)} = {c}x {_plus(e)}",
                ),
            ],
            "unlike": [
                (simple, f"{a + b}x = {d}"),
                (both, f"{a + b}x = {c}x {_plus(e)}"),
                (both, f"{a}x {_plus(b)} = {c + e}x"),
            ],
            "one-term": [
                (f"{a}x {_plus(b)} = {a * k}", f"x {_plus(b)} = {k}"),
                (f"{a}x {_plus(a * b)} = {a * k}", f"x {_plus(a * b)} = {k}"),
                (f"{a}x = {a * k} {_plus(b)}", f"x = {k} {_plus(b)}"),
                (f"x/{a} {_plus(b)} = {k}", f"x {_plus(b)} = {a * k}"),
            ],
            "arithmetic": [
                (simple, f"{a}x = {d - b + slip}"),
                (f"{a}x = {a * x}", f"x = {x + slip}"),
                (both, f"{a - c + slip}x {_plus(b)} = {e}"),
                (bracket, f"{k}x {_plus(k * b + slip)} = {k * (x + b)}"),
            ],
        }
        before, line = rng.choice(pairs[cause])
        if x and d and e and _root(line) not in (None, _root(before)):
            return before, line


CAUSES = ("one-side", "sign", "bracket", "unlike", "one-term", "arithmetic")


def _root(line):
    """By Python's own arithmetic, on text that this module made."""
    text = re.sub(r"(?<=\d)(?=[x(])", "*", line).replace("=", "-(") + ")"
    at_0, at_1 = (eval(text, {"x": Fraction(x)}) for x in (0, 1))
    return at_0 / (at_0 - at_1) if at_0 != at_1 else None


def named_cause(before, line):
    """None if the line is accepted."""
    try:
        game.play(game.start({"equation": before}), game.line_move(line))
    except WrongLine as wrong:
        return wrong.kind
    return None


def random_start(rng):
    """A lesson, an endless puzzle, or an equation from homework on cards or in written form."""
    kind = rng.random()
    if kind < 0.35:
        chapter = rng.choice(CHAPTERS)
        lesson = rng.choice(chapter.lessons)
        return game.start(chapter.deal(lesson.text, lesson.look))
    if kind < 0.7:
        return game.start(numbered_deal(rng.choice(list(PATTERNS)), rng.randrange(10**6)))
    return game.begin(own_deal(random_equation(rng), written=rng.random() < 0.3))


def _random_line(state, rng):
    """A right line, though seldom a useful one."""
    sides = [line.text.split(" = ") for line in state.held]
    (left, right), (other_left, other_right) = rng.choice(sides), rng.choice(sides)
    k, term = rng.randint(2, 5), rng.choice(["3", *state.deal.letters])
    return rng.choice(
        [
            f"{right} = {left}",
            f"{left} + {k}*{term} = {right} + {k}*{term}",
            f"{k}({left}) = {k}({right})",
            f"({left})/{k} = ({right})/{k}",
            f"{left} - ({right}) = 0",
            f"{left} + {other_left} = {right} + {other_right}",
        ]
    )


def wander(state, rng, moves):
    """The states of a game of random legal moves, with a hint now and then."""
    states = [state]
    for _ in range(moves):
        if state.is_over:
            break
        with suppress(Refusal):
            if rng.random() < 0.25 and (found := hint(state)):
                move = found.text
            elif state.held:
                move = game.line_move(_random_line(state, rng))
            else:
                move = game.answered(state, rng.choice(game.on_offer(state)))
            state = game.play(state, move)
            states.append(state)
    return states


def hints_to_the_end(states):
    """Follow hints from the last state. Gives how many were undos, and how many moves."""
    states, undos, seen = list(states), 0, set()
    while not states[-1].is_over and hint(states[-1]) is None:
        states.pop()
        undos += 1
    state = states[-1]
    while not state.is_over:
        key = state.position, state.held
        assert key not in seen, f"a circle in {state.deal.text} at {state.working[-1].text}"
        assert len(seen) < MOST_HINTS, f"no end to {state.deal.text}"
        seen.add(key)
        state = game.play(state, hint(state).text)
    assert (
        state.position.claim
        or state.position.answers.items() <= state.deal.solutions.values.items()
    )
    return undos, len(seen)
