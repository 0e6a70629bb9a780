"""Which control the guiding hand points at, by its id."""

from swapsolve.balance.rules.game import on_offer, write_move
from swapsolve.balance.rules.moves import Move, Verb
from swapsolve.play.balance.controller import BalanceController
from swapsolve.play.balance.game import GUIDED, IDEAS
from swapsolve.play.mode import Purpose

ENTER, ERASE = "enter", "key-erase"


def card_id(side: int, at: int) -> str:
    return f"card-{side}-{at}"


def move_id(move: Move) -> str:
    return "do-" + write_move(move).replace(" ", "_")


def key_id(key: str) -> str:
    return f"key-{ord(key)}"


def next_control(game: BalanceController) -> str:
    """Towards the teacher's move. It is shown in a guided lesson, and by a hint's second step."""
    if game.is_over or not ((is_led := _is_led(game)) or game.hint_step > 1):
        return ""
    if game.asking:
        answer = game.state.deal.writer.number(game.asking.question.result.amount)
        return _next_key(game.typed, answer) if is_led else ""
    advice = game.advice
    if advice is None:
        return "tool-undo"
    if advice.line or advice.turn is None:
        return _next_key(game.typed, advice.line) if is_led else ""
    move = advice.turn.move
    if move.at is None:
        return "match" if move.verb is Verb.MATCH else move_id(move)
    if game.picked_equation is not None and game.targets().get((move.side, move.at)) != move:
        return f"equation-{game.picked_equation}"
    if game.picked != (move.side, move.at):
        return card_id(move.side, move.at)
    if move.verb is Verb.JOIN:
        return card_id(move.side, int(move.number))
    return f"equation-{move.number // 2}" if move.verb is Verb.SWAP else move_id(move)


def _is_led(game: BalanceController) -> bool:
    """Whether the hand shows the next move unasked: all of a lesson's, or one of a new kind."""
    state = game.state
    if game.history.note(GUIDED) and game.mode.purpose is not Purpose.REVISION:
        return True
    if waiting := state.position.waiting:
        return not game.known.knows(IDEAS[waiting.verb])
    new = {verb for verb, idea in IDEAS.items() if game.known.should_show(idea)}
    # Finding the teacher's move takes time, so first see whether it could be new.
    if state.held or not (new and any(move.verb in new for move in on_offer(state))):
        return False
    move = game.advice.turn.move if game.advice and game.advice.turn else None
    return bool(move and move.verb in new and (not game.asking or game.asking.move == move))


def _next_key(typed: str, wanted: str) -> str:
    typed, wanted = (text.replace(" ", "").replace("-", "−") for text in (typed, wanted))
    if not wanted.startswith(typed):
        return ERASE
    return ENTER if typed == wanted else key_id(wanted[len(typed)])
