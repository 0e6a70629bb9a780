"""The parts that a page of rules is made of."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words


def part(heading: Words, *content: Node) -> Node:
    return h.section[h.h3[heading], content]


def points(*items: Node) -> Node:
    return h.ul[[h.li[item] for item in items]]


def named(name: Words, words: Words) -> Node:
    return [h.strong(".rules-name")[name], " ", words]
