"""The buttons for whatever the people at the table have to do now."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.equations.match.allowed import why_not_bonus, why_not_no_goal
from swapsolve.equations.match.writing import may_use_paper
from swapsolve.equations.rules.position import Challenge
from swapsolve.web.equations.table.scene import Scene, Task, pad_of
from swapsolve.web.equations.table.seats import challenge_button, is_callable
from swapsolve.web.equations.table.verdict import ways_on
from swapsolve.web.equations.writer import keypad
from swapsolve.web.ui.actions import Attributes, act
from swapsolve.web.ui.controls import button, link_button


def _buttons(*buttons: Node) -> Node:
    return h.div(".dock-buttons")[buttons]


def _main(label: str, action: Attributes) -> Node:
    return button(label, action, kind="primary", data_autofocus=True)


def _keypad(scene: Scene) -> Node:
    pad = pad_of(scene.match)
    return keypad(pad, scene.draft) if pad else None


def bonus_button(scene: Scene) -> Node:
    """It keeps its place when it cannot be used, so that the mat does not jump."""
    if not scene.match.shake.rules.bonus:
        return None
    return button(
        "Bonus",
        act("bonus"),
        id="bonus",
        aria_pressed=str(scene.wants_bonus).lower(),
        aria_disabled="true" if why_not_bonus(scene.match, scene.seat) else None,
        disabled=scene.task is Task.WATCH,
    )


def _set_goal(scene: Scene) -> Node:
    may_pass = not why_not_no_goal(scene.match, scene.seat)
    return [
        _keypad(scene),
        _buttons(
            bonus_button(scene),
            button("No Goal", act("no_goal")) if may_pass else None,
            button("Set Goal", act("hand_in"), kind="primary", id="hand-in"),
        ),
        _welcome() if scene.is_newcomer else None,
    ]


def _welcome() -> Node:
    return h.div("#welcome.dock-buttons.welcome")[
        link_button("Learn to play", "#/equations/tutorial", kind="quiet", picture="help"),
        button("Easier game", act("first_step"), kind="quiet", picture="plus"),
    ]


def _take_side(scene: Scene) -> Node:
    return _buttons(
        button("I agree", act("side", scene.seat, "with"), picture="check", data_autofocus=True),
        button("I disagree", act("side", scene.seat, "against"), picture="close"),
    )


def _pass_device(scene: Scene) -> Node:
    paper = button("Write on paper", act("paper"), picture="edit")
    return _buttons(
        paper if may_use_paper(scene.match) else None,
        _main(f"I am {scene.match.name(scene.seat)}", act("begin", scene.seat)),
    )


def _write(scene: Scene) -> Node:
    match, seat = scene.match, scene.seat
    may_call = is_callable(match, seat, Challenge.NEVER)
    return [
        _keypad(scene),
        _buttons(
            challenge_button(match, seat, Challenge.NEVER) if may_call else None,
            button("I have no Solution", act("give_up"), id="give-up"),
            button("Hand in", act("hand_in"), kind="primary", id="hand-in"),
        ),
    ]


_DOCKS: dict[Task, Callable[[Scene], Node]] = {
    Task.SET_GOAL: _set_goal,
    Task.TAKE_SIDE: _take_side,
    Task.PASS_DEVICE: _pass_device,
    Task.WRITE_ON_PAPER: lambda _: _buttons(_main("Pencils down", act("pencils_down"))),
    Task.WRITE: _write,
    Task.ROLL_AGAIN: lambda _: _buttons(_main("Roll again", act("roll"))),
    Task.READ_VERDICT: ways_on,
}


def dock_view(scene: Scene) -> Node:
    return _DOCKS[scene.task](scene) if scene.task in _DOCKS else None
