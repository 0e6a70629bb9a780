"""Drawn HTML, parsed as a browser would parse it."""

import re
from enum import Enum

from selectolax.lexbor import LexborHTMLParser

from swapsolve.web.ui.actions import SEPARATOR


class Element:
    """`element["href"]` is an attribute, and `element["class"]` a list."""

    def __init__(self, node):
        self.node = node
        self.name = node.tag

    def __getitem__(self, attribute):
        value = self.node.attrs[attribute] or ""
        return value.split() if attribute == "class" else value

    def __eq__(self, other):
        return isinstance(other, Element) and str(self) == str(other)

    def __hash__(self):
        return hash(str(self))

    def __repr__(self):
        return self.node.html

    def get(self, attribute, default=None):
        return self[attribute] if self.has_attr(attribute) else default

    def has_attr(self, attribute):
        return attribute in self.node.attrs

    def get_text(self, separator=""):
        return self.node.text(separator=separator)

    text = property(get_text)

    @property
    def parent(self):
        return Element(self.node.parent)

    @property
    def children(self):
        return [Element(node) for node in self.node.iter()]

    def find_parent(self, name):
        node = self.node.parent
        while node is not None and node.tag != name:
            node = node.parent
        return None if node is None else Element(node)

    def select(self, css):
        # Lexbor also matches the element itself, and once for each selector of a list.
        found = {node.mem_id: node for node in self.node.css(css)}
        found.pop(self.node.mem_id, None)
        return [Element(node) for node in found.values()]

    def select_one(self, css):
        return next(iter(self.select(css)), None)


def parse(html):
    return Element(LexborHTMLParser(str(html)).root)


def control(action, *args):
    """A CSS selector for the controls made by `act(action, *args)`. The action may be its name."""
    name = getattr(action, "__name__", action)
    text = SEPARATOR.join(str(arg.value if isinstance(arg, Enum) else arg) for arg in args)
    if not text:
        return f'[data-action="{name}"]:is(:not([data-args]), [data-args=""])'
    escaped = "".join(one if one.isalnum() else f"\\{ord(one):06x}" for one in text)
    return f'[data-action="{name}"][data-args="{escaped}"]'


def is_selector(target):
    """Whether a test's name for a control is CSS, and not a label."""
    return bool(re.match(r"[#\[][a-z]", target))
