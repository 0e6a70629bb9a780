"""Buttons, switches and inputs."""

from collections.abc import Callable, Mapping
from typing import Literal, TypeVar, TypeVarTuple

import htpy as h
from htpy import Attribute, Node

from swapsolve.core.messages import Words, _
from swapsolve.web.ui.actions import Attributes, Upload, act, on_files
from swapsolve.web.ui.icons import icon

Kind = Literal["plain", "primary", "quiet", "danger"]
Value = TypeVar("Value")
Args = TypeVarTuple("Args")


def button(
    label: Node,
    action: Attributes,
    *,
    kind: Kind = "plain",
    picture: str | None = None,
    **attributes: Attribute,
) -> h.Element:
    return h.button(f".button.button-{kind}", {"type": "button", **action}, **attributes)[
        picture and icon(picture), h.span[label]
    ]


def submit_button(label: Words, *, kind: Kind = "primary", picture: str | None = None) -> h.Element:
    """The button of an `h.form(act(self.save))`."""
    return button(label, {"type": "submit"}, kind=kind, picture=picture)


def link_button(
    label: Node,
    link: str,
    *,
    kind: Kind = "plain",
    picture: str | None = None,
    **attributes: Attribute,
) -> h.Element:
    return h.a(f".button.button-{kind}", href=link, **attributes)[
        picture and icon(picture), h.span[label]
    ]


def icon_button(
    picture: str, label: Words, action: Attributes, **attributes: Attribute
) -> h.Element:
    named = {"type": "button", "aria-label": label, "title": label}
    return h.button(".icon-button", named, action, **attributes)[icon(picture)]


def icon_link(picture: str, label: Words, link: str, **attributes: Attribute) -> h.Element:
    return h.a(".icon-button", href=link, aria_label=label, title=label, **attributes)[
        icon(picture)
    ]


def menu_item(label: Words, action: Attributes, picture: str, **attributes: Attribute) -> h.Element:
    """A row of a menu. Its action is `act(…)`, or `{"href": link}`."""
    element = h.a if "href" in action else h.button
    return element(".menu-item", action, **attributes)[icon(picture), h.span[label]]


def tile(label: Words, note: Words, link: str, picture: str) -> h.Element:
    """A large link, for a `.tiles` grid."""
    return h.a(".tile", href=link)[icon(picture), h.span[h.strong[label], " ", h.small[note]]]


def switch(
    label: Words, on: bool, action: Attributes, *, note: Words = "", disabled: bool = False
) -> h.Element:
    state = {"type": "button", "role": "switch", "aria-checked": str(on).lower()}
    return h.button(".switch", state, action, disabled=disabled)[
        h.span[h.strong[label], note and [" ", h.small[note]]],
        h.span(".switch-track", aria_hidden="true"),
    ]


def choices(
    label: Words,
    options: Mapping[Value, Node],
    chosen: Value | None,
    action: Callable[[*Args, Value], object],
    *args: *Args,
) -> h.Element:
    """One of a few options. A tap calls the action with `args` and then the option's key."""
    return h.fieldset(".choices")[
        h.legend[label],
        h.div(data_arrows=True)[
            [
                h.button(
                    ".choice",
                    act(action, *args, value),
                    type="button",
                    aria_pressed=str(value == chosen).lower(),
                )[text]
                for value, text in options.items()
            ]
        ],
    ]


def stepper(
    label: Words,
    value: int,
    allowed: range,
    action: Callable[[*Args, int], object],
    *args: *Args,
) -> h.Element:
    """A number with − and + buttons. A tap calls the action with `args` and the new number."""

    def step(picture: str, name: Words, target: int) -> Node:
        tap = act(action, *args, target, repeat=True)
        return icon_button(picture, name, tap, disabled=target not in allowed)

    return h.div(".stepper", role="group", aria_label=label)[
        h.strong[label],
        step("minus", _("{setting}: less", setting=label), value - allowed.step),
        h.output[str(value)],
        step("plus", _("{setting}: more", setting=label), value + allowed.step),
    ]


def field(
    label: Words,
    name: str,
    fields: Mapping[str, str],
    action: Attributes | None = None,
    *,
    note: Words = "",
    rows: int = 0,
    **attributes: Attribute,
) -> h.Element:
    """A text input, or a text area if it has rows. What is typed lands in the screen's `fields`."""
    common: dict[str, Attribute] = {
        "id": f"field-{name}",
        "name": name,
        "autocomplete": "off",
        "spellcheck": "false",
        **(action or {}),
    }
    text = fields.get(name, "")
    # A parser drops the first newline of a text area, so one is given for it to drop.
    control = (
        h.textarea(common, rows=rows, **attributes)["\n", text]
        if rows
        else h.input(common, value=text, **attributes)
    )
    return h.label(".field")[h.strong[label], note and [" ", h.small[note]], control]


def file_button(
    label: Words,
    action: Callable[[list[Upload]], object],
    accept: str,
    *,
    multiple: bool = False,
) -> h.Element:
    """Picks files, and calls the action with a list of Uploads."""
    return h.label(".button.button-plain.file-button")[
        icon("upload"),
        h.span[label],
        h.input(".unseen", on_files(action), type="file", accept=accept, multiple=multiple),
    ]


def fold(name: str, summary: Words, *children: Node) -> h.Element:
    """Folded away until it is opened, and then open across redraws."""
    return h.details(".fold", id=f"fold-{name}")[h.summary[summary], h.div(".stack")[children]]
