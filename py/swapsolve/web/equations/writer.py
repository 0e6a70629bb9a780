"""Writing a Goal or a Solution by tapping cubes or typing."""

from collections.abc import Collection
from functools import cache
from string import ascii_lowercase, punctuation

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.rules.cubes import DIGITS, Turn, face_label
from swapsolve.equations.rules.keypad import PadKey
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.web.equations.cubes import cube_name
from swapsolve.web.equations.draft import Draft, Pad
from swapsolve.web.equations.mat import ZONE_MEANINGS, mat_summary, zone_box, zone_heading
from swapsolve.web.equations.maths import maths, spoken
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button

#: A cube with more meanings than this gets one key, which opens them all.
_MOST_KEYS_A_FACE = 4

#: The table keeps the others for hint, undo, redo, pause and the list of keys.
_TYPED = sorted({*DIGITS, *ascii_lowercase, *punctuation, *"−×·÷√"} - {*"hzyk?"})

#: For a screen's `keys` while a draft is open, so that typing works wherever the focus is.
TYPING_KEYS = (
    *(Key(key, "", "type_key", (key,)) for key in _TYPED),
    Key("Backspace", "Rub out (digits and signs type themselves)", "erase"),
    Key("Enter", "Hand in what you wrote", "hand_in"),
)


class WritingScreen(Screen):
    """A screen with a draft. It supplies `pad` and `on_hand_in`, and draws with `solution_pad`."""

    draft = Draft()

    def pad(self) -> Pad | None:
        """What is being written with now, if anything."""
        raise NotImplementedError

    def set_draft(self, draft: Draft) -> None:
        """Extend this to save the draft."""
        self.draft = draft

    def write_draft(self, draft: Draft) -> None:
        """The player has changed the draft."""
        self.set_draft(draft)

    def on_write_cube(self, cube: str) -> None:
        if (pad := self.pad()) and int(cube) in pad.offered:
            draft = pad.tapped(self.draft, int(cube), self._tail())
            self._write(pad, draft, cube_name(pad.mat.cubes[int(cube)]))

    def on_write_key(self, text: str) -> None:
        self.app.close_dialog()
        if pad := self.pad():
            self._write(pad, pad.with_key(self.draft, text, self._tail()), text)

    def on_type_key(self, key: str) -> None:
        """The rest goes into the box, where a space or Enter presses no cube."""
        self.on_write_key(key)
        self.app.focus("draft")

    def on_erase(self) -> None:
        if pad := self.pad():
            self._write(pad, pad.erased(self.draft, self._tail()), "")

    def on_type_draft(self, text: str) -> None:
        if pad := self.pad():
            self.write_draft(pad.rewritten(self.draft, text))

    def on_show_meanings(self, face: str) -> None:
        if pad := self.pad():
            keys = [_key(key) for key in pad.meanings().get(face, [])]
            title = f"Use {face_label(face, pad.mat.rules.power_label)} as…"
            self.app.open_dialog(title, lambda: h.div(".keys", data_arrows=True)[keys])

    def _tail(self) -> str:
        """What follows a caret that was put inside the text. The box is focused, to show it."""
        if tail := self.app.device.text_after_caret("draft"):
            self.app.focus("draft")
        return tail

    def _write(self, pad: Pad, draft: Draft, added: str) -> None:
        grew = len(draft.text) > len(self.draft.text)
        self.write_draft(draft)
        self.sound("tap")
        # Never aloud: the other players must not hear a Solution.
        self.say(added if grew else spoken(draft.text, pad.mat.rules) or "Empty.", aloud=False)


def solution_pad(pad: Pad, draft: Draft, lit: Collection[int] = ()) -> Node:
    """The cubes that may be used, area by area, under the Solution so far."""
    mat, spent = pad.showing(draft), pad.spent(draft)

    def piece(cube: int) -> Markup:
        return mat.piece(
            cube, "write_cube", state="used" if cube in spent else "lit" * (cube in lit)
        )

    def row(zone: Zone) -> Node:
        pieces = Markup().join(map(piece, mat.in_order(mat.zones[zone])))
        return zone_box(zone, "cube-row")[zone_heading(zone, _allowance(pad, zone)), pieces]

    return h.div("#pad.pad")[
        _slate(pad, draft),
        h.div(".pad-cubes", data_arrows=True)[
            [row(zone) for zone in pad.zones if pad.mat.zones[zone]],
            mat_summary(pad.mat, (Zone.FORBIDDEN, Zone.GOAL)),
        ],
    ]


def _slate(pad: Pad, draft: Draft) -> Node:
    mat = pad.mat
    written = maths(draft.text, mat.rules) if draft.text.strip() else h.span(".blank")["?"]
    shows_goal = not pad.with_goal and "=" not in draft.text
    goal = [h.span(".slate-equals")["="], h.span(".slate-goal")[maths(mat.goal, mat.rules)]]
    return h.div("#slate.slate")[h.span[written], goal if shows_goal else None]


def _allowance(pad: Pad, zone: Zone) -> str:
    takes_one = pad.challenge is Challenge.NOW and not pad.mat.rules.open_now
    return ZONE_MEANINGS.get(zone, "may use one" if takes_one else "may use")


def keypad(pad: Pad, draft: Draft) -> Node:
    """The typed text, brackets, and a key for each other meaning. Enter calls `on_hand_in`."""
    label = "Goal" if pad.challenge is None else "Solution = Goal" if pad.with_goal else "Solution"
    signs = {"(": "Open bracket", ")": "Close bracket"} | ({"=": "Equals"} if pad.with_goal else {})
    others = [_keys_for(face, keys, pad) for face, keys in pad.meanings().items()]
    return h.form("#keypad.keypad", act("hand_in"))[
        h.div(".keys", data_arrows=True)[others] if others else None,
        h.div(".keypad-line")[
            h.input(
                "#draft",
                act("type_draft"),
                name="draft",
                value=draft.text,
                aria_label=label,
                placeholder="or type",
                maxlength=LONGEST_EXPRESSION,
                autocomplete="off",
                autocapitalize="off",
                spellcheck="false",
                enterkeyhint="done",
            ),
            [_key(PadKey(sign, sign, name, None)) for sign, name in signs.items()],
            icon_button("erase", "Rub out", act("erase", repeat=True), id="erase"),
        ],
    ]


def _keys_for(face: str | None, keys: list[PadKey], pad: Pad) -> Node:
    if face is None or len(keys) <= _MOST_KEYS_A_FACE:
        return [_key(key) for key in keys]
    label = face_label(face, pad.mat.rules.power_label)
    return h.button(".key", act("show_meanings", face), type="button")[f"{label} as…"]


@cache
def _key(key: PadKey) -> Markup:
    turns_a_digit = key.face is None and key.turn is not Turn.UPRIGHT
    # Speech input finds a key by the letters on it, so they are part of its name.
    is_abbreviated = str(key.label).isalpha() and str(key.label) not in str(key.spoken).split()
    name = f"{key.label}: {key.spoken}" if is_abbreviated else key.spoken
    named = {"type": "button", "aria-label": name, "title": key.spoken}
    sample = h.span(f".key-digit.key-{key.turn}")
    return Markup(
        h.button(".key", named, act("write_key", key.text, repeat=True))[
            sample if turns_a_digit else None, key.label
        ]
    )
