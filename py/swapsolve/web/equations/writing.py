"""A Writer on the screen: the mat to tap, the Solution so far, the keypad and the keyboard."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache, partial
from string import ascii_lowercase, punctuation

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.equations.notation.numerals import wild_symbols
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.referee.goals import goal_readings
from swapsolve.equations.rules.cubes import DIGITS, Turn, face_label, plain
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.play.equations.draft import Pad
from swapsolve.play.equations.keypad import PadKey, exponent_keys, goal_keys
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.writer import Writer
from swapsolve.web.equations.mat import Touch, goal_tray, is_plain_goal, mat_view
from swapsolve.web.equations.maths import maths
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act, on_typing
from swapsolve.web.ui.board import Piece, piece
from swapsolve.web.ui.controls import button, icon_button
from swapsolve.web.ui.icons import icon

#: A cube with more meanings than this gets one key, which opens them all.
_MOST_KEYS_A_FACE = 2
#: Past each of these lengths, what is written is drawn smaller.
_LENGTHS = (7, 13, 24)
#: Tables keep the others for hint, undo, redo, pause and the list of keys.
_TYPED = sorted({*DIGITS, *ascii_lowercase, *punctuation, *"−×·÷√"} - {*"hzyk?"})
BRACKETS = (PadKey("(", "(", _("Open bracket"), None), PadKey(")", ")", _("Close bracket"), None))
_EQUALS = PadKey("=", "=", _("Equals"), None)


class Writing:
    """A screen holds one for as long as it holds the writer."""

    def __init__(self, app: App, writer: Writer, hand_in: Callable[[], None]) -> None:
        self._app = app
        self._writer = writer
        self._hand_in = hand_in
        #: The screen's keys while a draft is open, so that typing works wherever the focus is.
        self.keys = (
            *(Key(key, "", partial(self.type_key, key)) for key in _TYPED),
            Key("Backspace", _("Rub out (digits and signs type themselves)"), self.erase),
            Key("Enter", _("Hand in what you wrote"), hand_in),
        )

    # Drawing.

    def mat(
        self,
        lit: Collection[int] = (),
        guide: int | None = None,
        also_tappable: Collection[Zone] = (),
        below_goal: Piece | None = None,
    ) -> Piece | None:
        """A Goal is laid in its area. A Solution is written there, and its cubes stay put."""
        pad, draft = self._writer.pad(), self._writer.draft
        if pad is None:
            return None
        mat, touch = pad.showing(draft), Touch(self.write_cube, lit=lit, guide=guide)
        if pad.challenge is None:
            both = (Zone.RESOURCES, Zone.GOAL)
            return mat_view(mat, touch._replace(tappable=both, open_zones=(Zone.GOAL,)))
        goal = None if pad.with_goal or "=" in plain(draft.text) else self._goal(pad)
        zones = (*pad.zones, *also_tappable)
        touch = touch._replace(tappable=zones, used=pad.spent(draft), allowance=_allowance(pad))
        slate = _slate(draft.text, mat.rules, goal)
        return mat_view(mat, touch, slate=slate, below_goal=below_goal)

    def _goal(self, pad: Pad) -> Piece:
        mat, reading = pad.mat, self._writer.draft.goal
        if _has_readings(mat.goal, mat.rules):
            return _goal_button(reading or mat.goal, mat.rules, self.show_readings)
        if is_plain_goal(mat) and len(mat.goal) <= 2:
            return goal_tray(replace(mat, turns={}))
        return _goal_text(mat.goal, mat.rules)

    def keypad(self, *, guides_to_erase: bool = False, guided_key: str = "") -> Piece | None:
        """The typed text, brackets, and a key for each meaning that a cube's tap does not give."""
        pad, draft = self._writer.pad(), self._writer.draft
        if pad is None:
            return None
        rules, keys = pad.mat.rules, []
        for face, meanings in pad.meanings(draft).items():
            if face is None or len(meanings) <= _MOST_KEYS_A_FACE:
                keys += [key_button(key, self.write_key) for key in meanings]
            else:
                keys.append(_meanings_key(face, rules.power_label, self.show_meanings))
        if exponent_keys(rules, draft.text):
            keys.append(_exponent_key(self.show_exponents))
        signs = [*BRACKETS, _EQUALS] if pad.with_goal else BRACKETS
        label = _("Solution = Goal") if pad.with_goal else _("Solution")
        box = _box(draft.text, label if pad.challenge else _("Goal"), self._writer.type_draft)
        line = (box, *(key_button(key, self.write_key, key.text == guided_key) for key in signs))
        return _keypad(tuple(keys), (*line, _erase(self.erase, guides_to_erase)), self._hand_in)

    # Actions.

    def write_cube(self, cube: int) -> None:
        self._writer.write_cube(cube, self._tail())

    def write_key(self, text: str) -> None:
        self._app.close_dialog()
        self._writer.write_key(text, self._tail())

    def type_key(self, key: str) -> None:
        """The rest goes into the box, where a space or Enter presses no cube."""
        self.write_key(key)
        self._app.focus("draft")

    def erase(self) -> None:
        self._writer.erase(self._tail())

    def _tail(self) -> str:
        """What follows a caret that was put inside the text. The box is focused, to show it."""
        if tail := self._app.device.text_after_caret("draft"):
            self._app.focus("draft")
        return tail

    def show_meanings(self, face: str) -> None:
        if pad := self._writer.pad():
            title = _("Use {face} as…", face=face_label(face, pad.mat.rules.power_label))
            self._offer(title, pad.meanings(self._writer.draft).get(face, []))

    def show_exponents(self) -> None:
        if pad := self._writer.pad():
            keys = exponent_keys(pad.mat.rules, self._writer.draft.text)
            self._offer(_("The exponent’s next digit"), keys)

    def _offer(self, title: Words, keys: list[PadKey]) -> None:
        self._app.open_dialog(
            title, lambda: _keys([key_button(key, self.write_key) for key in keys])
        )

    def show_readings(self) -> None:
        self._app.open_dialog(_("Read the Goal your way"), self._readings)

    def _readings(self) -> Node:
        """First what the wild cube stands for, and then where the ! signs go."""
        pad, chosen = self._writer.pad(), self._writer.draft.goal
        if pad is None:
            return None
        goal, rules = pad.mat.goal, pad.mat.rules

        def wild_in(reading: str) -> object:
            return wild_symbols(cubes_spent(reading or goal, rules), vocabulary_of(rules).effect)

        def key(reading: str) -> Node:
            pressed = {"type": "button", "aria-pressed": str(reading == chosen).lower()}
            action = act(self._writer.read_goal, reading)
            return h.button(".key", pressed, action)[maths(reading or goal, rules)]

        wilds, wild = goal_keys(goal, rules).wild.values(), wild_in(chosen)
        signed = [one.text for one in goal_readings(goal, rules) if one.signs]
        signed = [reading for reading in signed if wild_in(reading) == wild]
        return h.div(".stack.readings")[
            h.h3[_("As it lies")],
            _keys(key("")),
            [h.h3[_("With a wild cube")], _keys(map(key, wilds))] if wilds else None,
            [h.h3[_("With ! signs")], _keys(map(key, signed))] if signed else None,
            button(_("Done"), act(self._app.close_dialog), kind="primary"),
        ]


@lru_cache(maxsize=8)
def _has_readings(goal: str, rules: RuleSet) -> bool:
    return bool(goal) and any(goal_keys(goal, rules))


def _allowance(pad: Pad) -> Words:
    if pad.challenge is Challenge.FORCEOUT:
        return pgettext("zone", "can’t use")
    takes_one = pad.challenge is Challenge.NOW and not pad.mat.rules.open_now
    return pgettext("zone", "may use one") if takes_one else pgettext("zone", "may use")


def ruled_slate(solution: str, mat: Mat) -> Piece:
    """A Solution that the referee has accepted, beside a plain Goal."""
    return _slate(solution, mat.rules, goal_tray(mat), "slate is-ruled")


@piece
def _slate(text: str, rules: RuleSet, goal: Piece | None, classes: str = "slate") -> Node:
    size = sum(len(text.replace(" ", "")) > length for length in _LENGTHS)
    written = maths(text, rules) if text.strip() else h.span(".blank")["?"]
    return h.div("#slate", class_=f"{classes} slate-{size}")[
        h.span(".slate-solution")[written], goal and [h.span(".slate-equals")["="], goal]
    ]


@piece
def _goal_text(goal: str, rules: RuleSet) -> Node:
    return h.span("#slate-goal.slate-goal")[maths(goal, rules)]


@piece
def _goal_button(reading: str, rules: RuleSet, show_readings: Callable[[], None]) -> Node:
    label = _("Read the Goal your way: {goal}", goal=spoken(reading, rules))
    return h.button(
        "#read-goal.slate-goal.key", act(show_readings), type="button", aria_label=label
    )[maths(reading, rules), icon("edit")]


@piece
def _keypad(keys: tuple[Piece, ...], line: tuple[Piece, ...], hand_in: Callable[[], None]) -> Node:
    return h.form("#keypad.keypad", act(hand_in))[
        _keys(keys) if keys else None, h.div(".keypad-line")[line]
    ]


def _keys(keys: Node) -> Node:
    return h.div(".keys", data_arrows=True)[keys]


@piece
def _box(text: str, label: Words, type_draft: Callable[[str], None]) -> Node:
    return h.input(
        "#draft",
        on_typing(type_draft),
        name="draft",
        dir="ltr",
        value=text,
        aria_label=label,
        placeholder=_("or type"),
        maxlength=LONGEST_EXPRESSION,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="done",
    )


@piece
def _erase(erase: Callable[[], None], is_guided: bool) -> Node:
    action = act(erase, repeat=True)
    return icon_button("erase", _("Rub out"), action, id="erase", data_guide=is_guided)


@piece
def _meanings_key(face: str, power_label: str, show: Callable[[str], None]) -> Node:
    label = pgettext("key", "{face} as…", face=face_label(face, power_label))
    return h.button(".key", act(show, face), type="button")[label]


@piece
def _exponent_key(show: Callable[[], None]) -> Node:
    return h.button(".key", act(show), type="button", aria_label=_("Make the exponent longer"))[
        "e…"
    ]


@piece
def key_button(key: PadKey, write: Callable[[str], None], is_guided: bool = False) -> Node:
    label: Node = key.label
    name = key.spoken
    if key.face is None and key.turn is not Turn.UPRIGHT:
        label = [h.span(class_=f"key-digit key-{key.turn}"), h.span(".key-words")[key.label]]
    elif (
        isinstance(key.label, str) and any(map(str.isalpha, key.label)) and key.label != key.spoken
    ):
        # Speech input finds a key by the letters on it, so they are part of its name.
        label = h.span(translate="no")[key.label]
        name = pgettext("key", "{letters}: {meaning}", letters=key.label, meaning=key.spoken)
    named = {"type": "button", "aria-label": name, "title": key.spoken}
    return h.button(".key", named, act(write, key.text, repeat=True), data_guide=is_guided)[label]
