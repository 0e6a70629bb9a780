import base64
import json
import textwrap
import zlib
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.classroom.assignments import short_code
from swapsolve.classroom.assignments.hand_in import read_hand_ins, write_hand_in
from swapsolve.classroom.assignments.jobs import mark_text
from swapsolve.classroom.assignments.short_code import (
    ALPHABET,
    GameId,
    Own,
    Pick,
    read_code,
    write_code,
)
from swapsolve.classroom.assignments.work import Attempt, Struggle, Work
from swapsolve.core.refusal import Refusal
from swapsolve.storage.versions import Newer

RUN = tuple(Pick(1, place) for place in range(5, 10))
PICKED = (Pick(0, 3), Pick(61, 0), Pick(12, 39))
OWN_CODE = "X3TV-PJPN-27XW-7"
RUN_CODE, PICKED_CODE = "C04J-52C", "C003-FH52-7V7K"
WORK = Work(
    "abc123",
    PICKED_CODE,
    "Zoë",
    (
        Attempt(("0:SC>S:0",), Struggle(2, 1, 3, 1, (("order", 1),))),
        Attempt(("write 2+3", "none", "write:2 é😀")),
        Attempt(),
    ),
    1_900_000_000,
)
HAND_IN = write_hand_in(WORK)


def packed(data):
    text = data if isinstance(data, str) else json.dumps(data)
    return f"SWAP1-{base64.b32encode(zlib.compress(text.encode())).decode().rstrip('=')}-END"


def test_codes_keep_their_meaning():
    assert (write_code(RUN), write_code(PICKED)) == (RUN_CODE, PICKED_CODE)
    assert (read_code(RUN_CODE), read_code(PICKED_CODE)) == (RUN, PICKED)


def test_any_picks_come_back_in_order():
    random = Random(1)
    for count in range(1, 21):
        picks = tuple(Pick(*divmod(number, 100)) for number in random.sample(range(12_100), count))
        assert read_code(write_code(picks)) == picks


@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        lambda code: f"  {' '.join(code)}.\n",
        lambda code: code.replace("-", "–"),
        lambda code: code.translate(str.maketrans("012568V", "OlZSGBU")),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        lambda code: f"https://school.example/games/#/join?code={code}&from=mail",
    ],
)
def test_a_code_is_read_as_a_child_types_it(spell):
    assert read_code(spell(PICKED_CODE)) == PICKED


@pytest.mark.parametrize("code", [RUN_CODE, PICKED_CODE])
def test_every_wrong_character_swap_and_cut_is_caught(code):
    plain = code.replace("-", "")
    slips = {plain[:at] + new + plain[at + 1 :] for at in range(len(plain)) for new in ALPHABET}
    slips |= {
        plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(len(plain) - 1)
    }
    slips |= {plain[:at] for at in range(1, len(plain))}
    for slip in slips - {plain}:
        with pytest.raises(Refusal, match=r"slip|too short"):
            read_code(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type the code"),
        ("C0A1-234", "never has “A”"),
        ("C" * 64, "too long"),
        (HAND_IN, "hand-in"),
    ],
    ids=lambda text: text[:14],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_code(text)


def test_a_newer_code_is_told_from_a_slip(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(short_code, "_BANKED", "F")
        code = write_code(RUN)
    with pytest.raises(Newer):
        read_code(code)


def test_a_code_carries_a_teachers_own_puzzles():
    one = (Own(GameId.BALANCE, "2x+3=11"),)
    assert write_code(one) == OWN_CODE
    assert read_code(OWN_CODE.lower()) == one
    many = (*PICKED, *(Own(game, f"{game} √é {'9' * 40}") for game in GameId))
    assert read_code(f"https://school.example/#/join?code={write_code(many)}") == many
    with pytest.raises(Refusal, match="too much for one link"):
        write_code([Own(GameId.SHAPES, "é" * 100_000)])


def test_every_wrong_character_in_a_hand_in_is_caught():
    for at in range(len("SWAP2-"), len(HAND_IN) - len("X-END")):
        wrong = HAND_IN[:at] + ("A" if HAND_IN[at] != "A" else "B") + HAND_IN[at + 1 :]
        assert "damaged" in str(read_hand_ins(wrong)[0])


@pytest.mark.slow
def test_any_bits_with_a_true_checksum_give_work_or_a_refusal():
    body = HAND_IN[len("SWAP2-") : -len("-END")]
    sound, random, found = base64.b32decode(body + "=" * (-len(body) % 8))[:-4], Random(1), set()
    for _ in range(300):
        data = bytearray(sound)
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        text = base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")
        [result] = mark_text(f"SWAP2-{text}-END")
        found.add(isinstance(result, Refusal))
    assert found == {True, False}


def test_hand_ins_are_found_in_mail():
    other = replace(WORK, id="def456", name="Ben")
    quoted = "\r\n> ".join(textwrap.wrap(write_hand_in(other).lower().replace("-", "–"), 37))
    mail = f"Dear Miss,\nhere: {HAND_IN}. The END\n\nBen wrote:\n> {quoted}\nSent from my phone"
    assert read_hand_ins(mail) == [WORK, other]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (HAND_IN[:-30], "cut off"),
        (HAND_IN[:30] + HAND_IN[38:], "damaged"),
        (HAND_IN[:-12] + "-END", "damaged"),
        (HAND_IN.replace("SWAP2", "SWAP3"), "newer"),
        (packed(" " * 5_000_000), "too large"),
        (packed("[" * 100_000), "damaged"),
        (packed(WORK.to_json() | {"attempts": []}), "damaged"),
        (packed(WORK.to_json() | {"attempts": [{"hints": -1}, {}, {}]}), "damaged"),
        (packed(WORK.to_json() | {"attempts": [{"moves": ["a"] * 20_001}, {}, {}]}), "too large"),
        (write_hand_in(replace(WORK, attempts=(Attempt(("a",) * 7000),) * 3)), "too large"),
        (f"SWAP2-{'A' * 600_000}-END", "too large"),
    ],
    ids=lambda text: text[:14],
)
def test_a_bad_hand_in_names_its_cause_and_spoils_no_other(bad, cause):
    refusal, work = read_hand_ins(f"{bad}\n{HAND_IN}")
    assert isinstance(refusal, Refusal)
    assert cause in str(refusal)
    assert work == WORK


@pytest.mark.parametrize(
    ("text", "cause"),
    [("hello", "no hand-in"), ("x" * 1_000_001, "too long"), (HAND_IN * 401, "too many")],
    ids=lambda text: text[:14],
)
def test_text_that_cannot_be_taken_at_all(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_hand_ins(text)


@pytest.mark.slow
@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.text(max_size=20) | st.text(ALPHABET, max_size=12),
    st.sampled_from(list(WORK.to_json())),
    st.recursive(
        st.none() | st.integers() | st.floats() | st.text(max_size=5), st.lists, max_leaves=4
    ),
)
def test_any_input_gives_a_value_or_a_refusal(text, name, value):
    with suppress(Refusal):
        assert read_code(text)
    for hand_in in (
        f"SWAP1-{text}-END",
        f"SWAP2-{text}-END",
        packed(WORK.to_json() | {name: value}),
    ):
        assert all(isinstance(found, Work | Refusal) for found in read_hand_ins(hand_in))
