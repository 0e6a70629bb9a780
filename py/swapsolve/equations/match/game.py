"""A match as a deal and moves: `start` reads the deal, and `play` makes one move."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read
from swapsolve.equations.match import challenges, moves, opening, turns, writing
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Move, NotAllowed, Verb, read_move
from swapsolve.equations.match.rolls import roll_faces
from swapsolve.equations.match.setup import Setup, check_setup, setup_from_json, setup_to_json

_PLAYED_BY: dict[Verb, Callable[[Match, Move], Match]] = {
    Verb.ROLL: opening.roll,
    Verb.PICK: opening.pick,
    Verb.GOAL: opening.set_goal,
    Verb.NO_GOAL: opening.declare_no_goal,
    Verb.BONUS: turns.bonus,
    Verb.FORBID: turns.place,
    Verb.PERMIT: turns.place,
    Verb.REQUIRE: turns.place,
    Verb.LATE: turns.run_late,
    Verb.STOP: turns.stop,
    Verb.NOW: challenges.challenge,
    Verb.NEVER: challenges.challenge,
    Verb.WITH: challenges.take_side,
    Verb.AGAINST: challenges.take_side,
    Verb.BEGIN: writing.begin,
    Verb.PAPER: writing.write_on_paper,
    Verb.PENCILS_DOWN: writing.pencils_down,
    Verb.WRITE: writing.write,
}


def deal_with_roll(setup: Setup, faces: str) -> JsonObject:
    check_setup(setup)
    return {**setup_to_json(setup), "roll": faces, "edition": moves.EDITION}


def new_deal(setup: Setup, random: Random) -> JsonObject:
    return deal_with_roll(setup, roll_faces(setup.rules, random))


def next_roll(match: Match, random: Random) -> str:
    """The move that starts the next shake, or rolls again after No Goal."""
    return moves.roll(roll_faces(match.setup.rules, random))


def start(deal: JsonObject) -> Match:
    setup, edition = setup_from_json(deal), read(deal, "edition", int, 1)
    return opening.first_shake(setup, read(deal, "roll", str), str(edition))


def with_ruling(match: Match, text: str) -> str:
    """A move as it is to be saved: a Solution carries its ruling, and is never judged again.

    Any other move, and one that `play` will refuse, comes back as it is.
    """
    with suppress(Refusal):
        move = read_move(text)
        if move.verb is Verb.WRITE:
            answer = play(match, str(move._replace(note=""))).shake.answer_of(move.seat)
            if answer and answer.ruling:
                return str(move._replace(note=answer.ruling.kind))
    return text


def play(match: Match, text: str) -> Match:
    move = read_move(text)
    if match.is_over:
        raise NotAllowed(_("The match is over."))
    if move.seat >= len(match.setup.seats):
        raise NotAllowed(_("Nobody sits in that seat."))
    return _PLAYED_BY[move.verb](replace(match, now=max(match.now, move.at or 0)), move)
