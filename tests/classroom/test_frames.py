"""A hand-in as the links of one or several QR codes."""

from base64 import b32encode
from random import Random
from zlib import crc32

import pytest

from swapsolve.classroom.assignments.hand_in import LARGEST_UNPACKED
from swapsolve.classroom.scan.frames import (
    LONGEST_WHOLE,
    MOST_FRAMES,
    MOST_UNFINISHED,
    frames_of,
    gather,
    read_frame,
)
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged


def some_text(length, seed=0):
    return b32encode(Random(seed).randbytes(length)).decode()[:length]


def links_of(text):
    return [f"https://school.example/games/{start}{rest}" for start, rest in frames_of(text)]


def checked(rest):
    return f"#/in?p={crc32(rest.encode()):08X}-{rest}"


@pytest.mark.parametrize(
    "length", [1, LONGEST_WHOLE, LONGEST_WHOLE + 1, 980, 981, 5000, LARGEST_UNPACKED * 8 // 5 + 20]
)
def test_work_of_any_length_comes_back_whole_from_frames_in_any_order(length):
    text = some_text(length)
    links = links_of(text)
    assert (len(links) == 1) == (length <= LONGEST_WHOLE)
    assert max(len(rest) for _start, rest in frames_of(text)) <= LONGEST_WHOLE
    Random(length).shuffle(links)
    unfinished = {}
    *earlier, last = [gather(unfinished, read_frame(link)) for link in links[1:4] + links[::-1]]
    assert (set(earlier) - {None}, last, unfinished) == (set(), text, {})


def test_two_pupils_frames_do_not_mix():
    texts, unfinished = [some_text(1200, seed) for seed in (1, 2)], {}
    in_turn = [link for pair in zip(*map(links_of, texts), strict=True) for link in pair]
    assert [gather(unfinished, read_frame(link)) for link in in_turn] == [None] * 4 + texts


def test_only_so_many_unfinished_works_are_held():
    unfinished = {}
    for seed in range(MOST_UNFINISHED + 5):
        gather(unfinished, read_frame(links_of(some_text(600, seed))[0]))
    assert len(unfinished) == MOST_UNFINISHED


def test_any_changed_or_lost_character_of_a_frame_is_caught():
    start, rest = frames_of(some_text(600))[0]
    for at, character in enumerate(rest):
        for spoilt in (rest[:at], rest[:at] + ("3" if character == "2" else "2") + rest[at + 1 :]):
            with pytest.raises(Damaged):
                read_frame(start + spoilt)


def test_frames_that_do_not_add_up_to_their_work_are_dropped():
    unfinished = {}
    gather(unfinished, read_frame(checked("0000000A-1-2-AB")))
    with pytest.raises(Damaged):
        gather(unfinished, read_frame(checked("0000000A-2-2-CD")))
    assert unfinished == {}


@pytest.mark.parametrize(
    ("link", "kind"),
    [
        ("", "foreign"),
        ("https://shop.example/offer", "foreign"),
        ("WIFI:S:School;T:WPA;;", "foreign"),
        ("https://school.example/games/#/join?code=C000-CP4", "foreign"),
        ("#/in?w=" + "A" * 9000, "oversized"),
        (checked(f"0000000A-1-{MOST_FRAMES + 1}-AB"), "oversized"),
        (checked("0000000A-1-2-" + "A" * 2000), "oversized"),
        (checked("0000000A-3-2-AB"), Damaged.kind),
        (checked("0000000A-0-0-AB"), Damaged.kind),
        ("#/in", Damaged.kind),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_no_frame_is_refused_for_its_own_reason(link, kind):
    with pytest.raises(Refusal) as refused:
        read_frame(link)
    assert refused.value.kind == kind
