"""Which control the guiding hand points at, by its id."""

from swapsolve.balance.rules.game import write_move
from swapsolve.balance.rules.moves import Move, Verb
from swapsolve.play.balance.controller import BalanceController

ENTER, ERASE = "enter", "key-erase"


def card_id(side: int, at: int) -> str:
    return f"card-{side}-{at}"


def move_id(move: Move) -> str:
    return "do-" + write_move(move).replace(" ", "_")


def key_id(key: str) -> str:
    return f"key-{ord(key)}"


def next_control(game: BalanceController) -> str:
    """Towards the teacher's move. It is shown in a guided lesson, and by a hint's second step."""
    if game.is_over or not (game.is_led or game.hint_step > 1):
        return ""
    if game.asking:
        answer = game.state.deal.writer.number(game.asking.question.result.amount)
        return _next_key(game.typed, answer) if game.is_led else ""
    advice = game.advice
    if advice is None:
        return "tool-undo"
    if advice.line or advice.turn is None:
        return _next_key(game.typed, advice.line) if game.is_led else ""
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


def _next_key(typed: str, wanted: str) -> str:
    typed, wanted = (text.replace(" ", "").replace("-", "−") for text in (typed, wanted))
    if not wanted.startswith(typed):
        return ERASE
    return ENTER if typed == wanted else key_id(wanted[len(typed)])
