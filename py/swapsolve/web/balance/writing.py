"""Where the player writes: the answer to a sum, or the next line. Each has its keypad."""

from collections.abc import Callable

from htpy import Node, button, div, form, input, mark, span

from swapsolve.balance.notation.cards import SIDES, Balance, Card
from swapsolve.balance.notation.tokens import LONGEST
from swapsolve.balance.notation.writing import MINUS, Writer
from swapsolve.balance.rules.deal import Tool
from swapsolve.balance.rules.game import lean, may_claim
from swapsolve.balance.rules.mistakes import Place
from swapsolve.core.messages import Words, _
from swapsolve.play.balance.controller import ENTRY, BalanceController
from swapsolve.play.balance.guide import ENTER, ERASE, key_id
from swapsolve.play.balance.sums import Asking, sum_text
from swapsolve.web.balance.cards import claim_buttons
from swapsolve.web.balance.pieces import maths, scale
from swapsolve.web.device import Device
from swapsolve.web.ui.actions import act, on_typing
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.icons import icon

_SPACED = "+=×" + MINUS
#: Stands for the key that rubs out.
_RUB = "⌫"


class Entry:
    def __init__(self, game: BalanceController, device: Device) -> None:
        self._game = game
        self._device = device

    def press(self, key: str) -> None:
        """The key goes in at the caret."""
        game = self._game
        tail = self._device.text_after_caret(ENTRY)
        head = game.typed.removesuffix(tail)
        if key == _RUB:
            head = head.rstrip()[:-1].rstrip()
        elif key in _SPACED and head.strip() and head.rstrip()[-1] not in "(/" + _SPACED:
            head = f"{head.rstrip()} {key} "
        else:
            head += key
        game.type(head + tail)
        game.app.sound("tap")
        if tail:
            game.app.focus(ENTRY)

    def sum_view(self, asking: Asking, guide: str) -> Node:
        game, question = self._game, asking.question
        tools, writer = game.state.deal.tools, game.state.deal.writer
        text, of = sum_text(question, writer), Card(1, question.result.of)
        unit = not of.is_number and maths(writer.card(of), game.shapes)
        minus = MINUS if Tool.BALLOONS in tools else ""
        slash = "/" if Tool.FRACTIONS in tools else ""
        keys = f"12345{minus}{_RUB}67890{slash or ' ' * len(minus)}"
        return form("#dock.balance-dock.balance-entry", act(game.enter))[
            div(".balance-sum", dir="ltr")[
                maths(f"{text} =", game.shapes),
                self._box(_("The answer to {sum}", sum=text), is_long=False),
                unit,
            ],
            _keypad(keys, 6 + len(minus), guide, self.press, has_enter=True),
        ]

    def line_view(self, guide: str) -> Node:
        game = self._game
        first, *second = game.state.deal.letters
        keys = f"789+{MINUS}()456×/{first}{''.join(second)}1230.={_RUB}"
        return form("#dock.balance-dock.balance-entry", act(game.enter))[
            may_claim(game.state) and div(".balance-moves")[claim_buttons(game, guide)],
            div(".balance-sum.is-line", dir="ltr")[
                self._box(_("The next line"), is_long=True), _enter(guide == ENTER)
            ],
            _keypad(keys, 7, guide, self.press, has_enter=False),
        ]

    def _box(self, label: Words, *, is_long: bool) -> Node:
        # The keypad stands in for a phone's keyboard, which would cover the scale.
        return input(
            on_typing(self._game.type),
            id=ENTRY,
            name=ENTRY,
            value=self._game.typed,
            maxlength=4 * LONGEST if is_long else 20,
            inputmode="none",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            aria_label=label,
            data_autofocus=True,
        )


def _enter(guided: bool) -> Node:
    return button(
        ".balance-key.is-enter", id=ENTER, type="submit", aria_label=_("Done"), data_guide=guided
    )[icon("check")]


@piece
def _keypad(
    keys: str, columns: int, guide: str, press: Callable[[str], None], has_enter: bool
) -> Node:
    letters = list(filter(str.isalpha, keys))
    wide = letters[0] if len(letters) == 1 else ""

    def key(sign: str) -> Node:
        if sign == " ":
            return span
        name = ERASE if sign == _RUB else key_id(sign)
        return button(
            act(press, sign, repeat=True),
            id=name,
            type="button",
            class_=["balance-key", {"is-sign": not sign.isalnum(), "is-wide": sign == wide}],
            aria_label=_("Rub out") if sign == _RUB else None,
            data_guide=guide == name,
        )[icon("erase") if sign == _RUB else maths(sign)]

    return div(f"#keypad.balance-keypad.of-{columns}", dir="ltr", data_arrows=True)[
        map(key, keys), has_enter and _enter(guide == ENTER)
    ]


def written_scale(game: BalanceController) -> Node:
    """The line that stands. A wrong one takes its place, tipping, under the terms to blame."""
    state, wrong = game.state, game.wrong
    writer = state.deal.writer
    if wrong is None:
        sides = state.held[0].text.split(" = ")
        tips = lean(state.position.scale, state.deal) if state.position.claim else 0
        sign = "✓" if game.is_over and not state.position.claim else ""
        return scale((div(".balance-pan")[_slip(maths(side))] for side in sides), tips, sign)
    pans = (
        div(".balance-pan")[
            span(".balance-before")[_marked(wrong.before, side, wrong.blamed, writer)],
            _slip(maths(writer.pan(wrong.line[side])), is_wrong=True),
        ]
        for side in SIDES
    )
    return scale(pans, lean(wrong.line, state.deal), "?")


def _slip(text: Node, *, is_wrong: bool = False) -> Node:
    return span(class_=["balance-slip", {"is-wrong": is_wrong}])[text]


def _marked(line: Balance, side: int, blamed: tuple[Place, ...], writer: Writer) -> Node:
    terms = (
        (maths(writer.added(card) if at else writer.card(card)), (side, at) in blamed)
        for at, card in enumerate(line[side])
    )
    return [[mark[term] if is_blamed else term, " "] for term, is_blamed in terms] or "0"
