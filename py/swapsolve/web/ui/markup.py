"""Turns htpy's elements into HTML, in a third of the calls that htpy itself takes.

In the browser each Python call costs microseconds, and htpy made most of a tap's. This is the only
module that reaches inside the pinned htpy, and a test checks that both write the same HTML.
"""

from collections.abc import Mapping
from functools import lru_cache
from types import GeneratorType
from typing import Any, TypeVar

from htpy import Element, _attributes, _elements, fragment
from markupsafe import Markup, escape

from swapsolve.core.messages import Message

Whole = TypeVar("Whole")

_PLAIN = {str, int, bool, Markup}
_LISTS = {list, tuple, GeneratorType}


def write(node: Any, parts: list[str | Whole], left_whole: type[Whole]) -> None:
    """Add a node's HTML to `parts`. Children of the type `left_whole` are added as they are."""
    kind = type(node)
    if kind is Element:
        parts.append(f"<{node._name}{node._attrs}>")
        write(node._children, parts, left_whole)
        parts.append(f"</{node._name}>")
    elif kind in _LISTS:
        for child in node:
            if type(child) is left_whole:
                parts.append(child)
            elif child is not None:
                write(child, parts, left_whole)
    elif kind is Markup or kind is left_whole:
        parts.append(node)
    elif kind is str or kind is Message:
        parts.append(escape(node))
    elif node is not None and kind is not bool:
        parts.extend(fragment[node].iter_chunks())


@lru_cache(maxsize=4096, typed=True)
def _attribute(name: str, value: str | int) -> str:
    return _attributes.attrs_string({name: value})


def _all_attributes(attributes: Mapping[str, Any]) -> str:
    written = ""
    for name, value in attributes.items():
        if type(value) in _PLAIN:
            written += _attribute(name, value)
        elif type(value) is Message:
            written += _attribute(name, str(value))
        elif value is not None:
            written += _attributes.attrs_string({name: value})
    return written


vars(_elements).update(
    attrs_string=_all_attributes,
    id_class_names_from_css_str=lru_cache(maxsize=512)(_attributes.id_class_names_from_css_str),
    _python_to_html_name=lru_cache(maxsize=512)(_elements._python_to_html_name),
    # A child of the wrong type is refused in any case, when it is written.
    _validate_children=id,
)
