"""A pupil's work as text that survives being mailed, wrapped and pasted among other text.

It is `SWAP2-`, the work's bits and a checksum in base 32, and `-END`. docs/classroom-formats.md
gives the bits, and the form of `SWAP1-`.
"""

import base64
import json
import re
import zlib
from collections import Counter
from typing import Any

from swapsolve.classroom.assignments.assignment import Assignment, task_at
from swapsolve.classroom.assignments.bits import BitReader, BitWriter
from swapsolve.classroom.assignments.mistakes import kind_at, number_of
from swapsolve.classroom.assignments.short_code import label_of, read_code, read_picks, write_picks
from swapsolve.classroom.assignments.task import Task
from swapsolve.classroom.assignments.work import LATEST_TIME, Attempt, Struggle, Work
from swapsolve.classroom.rosters.pupils import pupil_name
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.core.saved import Damaged
from swapsolve.storage.versions import Newer

VERSION = 2
LONGEST_TEXT = 1_000_000
MOST_AT_ONCE = 400
#: In all its puzzles. At a move a second, that is over five hours with no undo.
MOST_MOVES = 20_000
LARGEST_UNPACKED = 300_000

#: Editors turn hyphens into dashes.
_DASH = "[-‐-―−]"
_START = re.compile(rf"SWAP([0-9]{{1,3}}){_DASH}")
_END = re.compile(rf"{_DASH}END")
_USUAL_ID = re.compile("w[0-9a-f]{12}")
_ID_BITS, _CHECK_BYTES = 48, 4
#: What a move that is spelled out may begin with: a line, or a Solution.
_VERBS = ("write ", "write:2 ")
_DAMAGED = _("A hand-in is damaged: some of it was changed or lost. Ask for it again.")
_TOO_LARGE = _("A hand-in is too large to be real work.")


def write_hand_in(work: Work) -> str:
    writer, picks = BitWriter(), read_code(work.code)
    write_picks(writer, picks)
    if writer.flag(_USUAL_ID.fullmatch(work.id)):
        writer.fixed(int(work.id[1:], 16), _ID_BITS)
    else:
        writer.name(work.id)
    writer.name(work.name)
    writer.fixed(work.time, LATEST_TIME.bit_length())
    for pick, attempt in zip(picks, work.attempts, strict=True):
        _write_attempt(writer, task_at(pick), attempt)
    size = -(-len(writer.bits) // 8)
    data = int(writer.bits.ljust(8 * size, "0"), 2).to_bytes(size)
    return f"SWAP{VERSION}-{base64.b32encode(data + _check(data)).decode().rstrip('=')}-END"


def hand_in_file(work: Work) -> str:
    """The code under a line for people, which the reader passes over."""
    heading = _("Swap & Solve: work on assignment {code}", code=label_of(work.code))
    return f"{heading}\n\n{write_hand_in(work)}\n"


def read_hand_ins(text: str) -> list[Work | Refusal]:
    """Each hand-in in the text, or why it cannot be read. One bad code spoils no other."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            _("That is too long. The most at once is {most:,} characters.", most=LONGEST_TEXT),
            "oversized",
        )
    # Mail wraps lines and quotes them with ">", anywhere in a code.
    squeezed = re.sub(r"[\s>\u200b\xad]+", "", text).upper()
    _before, *parts = _START.split(squeezed)
    if not parts:
        raise Refusal(
            _("There is no hand-in code in that. One begins with SWAP and ends in -END."), "foreign"
        )
    if len(parts) > 2 * MOST_AT_ONCE:
        raise Refusal(
            _("That is too many hand-ins. The most at once is {most}.", most=MOST_AT_ONCE),
            "oversized",
        )
    codes = zip(parts[::2], parts[1::2], strict=True)
    return [or_refusal(_read_one, int(version), rest) for version, rest in codes]


def _read_one(version: int, rest: str) -> Work:
    if version > VERSION:
        raise Newer(_("A hand-in is from a newer Swap & Solve. Update the game to read it."))
    body, *after = _END.split(rest, maxsplit=1)
    if not after:
        raise Damaged(_("A hand-in is cut off: it should end in -END. Ask for all of it."))
    try:
        data = base64.b32decode(body + "=" * (-len(body) % 8))
    except ValueError:
        raise Damaged(_DAMAGED) from None
    return _read_bits(data) if version == VERSION else _read_json(data)


def _read_bits(data: bytes) -> Work:
    data, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
    if len(data) > LARGEST_UNPACKED:
        raise Refusal(_TOO_LARGE, "oversized")
    if check != _check(data):
        raise Damaged(_DAMAGED)
    reader = BitReader(f"{int.from_bytes(data):0{8 * len(data)}b}")
    assignment = Assignment.of(read_picks(reader))
    work_id = f"w{reader.fixed(_ID_BITS):012x}" if reader.flag() else reader.name()
    name, time = pupil_name(reader.name()), reader.fixed(LATEST_TIME.bit_length())
    attempts: list[Attempt] = []
    for task in assignment.tasks:
        room = MOST_MOVES - sum(len(attempt.moves) for attempt in attempts)
        attempts.append(_read_attempt(reader, task, room))
    return Work(work_id, assignment.code, name, tuple(attempts), time)


def _read_json(data: bytes) -> Work:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(data, LARGEST_UNPACKED)
        saved = json.loads(text) if unpacker.eof else {}
    except (ValueError, RecursionError, zlib.error):
        raise Damaged(_DAMAGED) from None
    if not unpacker.eof:
        is_large = len(text) == LARGEST_UNPACKED
        raise Refusal(_TOO_LARGE, "oversized") if is_large else Damaged(_DAMAGED)
    work = Work.from_json(saved)
    if sum(len(attempt.moves) for attempt in work.attempts) > MOST_MOVES:
        raise Refusal(_TOO_LARGE, "oversized")
    return work


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES)


def _write_attempt(writer: BitWriter, task: Task, attempt: Attempt) -> None:
    if writer.flag(any(attempt.struggle)):
        for count in attempt.struggle.counts:
            writer.number(count)
        writer.number(len(attempt.struggle.mistakes))
        for kind, times in attempt.struggle.mistakes:
            writer.number(number_of(kind), 2)
            writer.number(times - 1)
    writer.number(len(attempt.moves), 2)
    state = task.start()
    for move in attempt.moves:
        if not writer.among(_legal(task, state), move):
            verb = next((verb for verb in _VERBS if move.startswith(verb)), "")
            writer.among(_VERBS, verb)
            writer.text(move.removeprefix(verb).encode(errors="replace").decode())
        state = _after(task, state, move)


def _read_attempt(reader: BitReader, task: Task, room: int) -> Attempt:
    counts, mistakes = [0, 0, 0, 0], Counter[str]()
    if reader.flag():
        counts = [reader.number() for _count in counts]
        for _kind in range(reader.number()):
            kind = kind_at(reader.number(2))
            mistakes[kind] += reader.number() + 1
    count = reader.number(2)
    if count > room or max([*counts, *mistakes.values()]) >= LATEST_TIME:
        raise Refusal(_TOO_LARGE, "oversized")
    state, moves = task.start(), []
    for _move in range(count):
        move = reader.among(_legal(task, state))
        if move is None:
            move = (reader.among(_VERBS) or "") + reader.text()
        moves.append(move)
        state = _after(task, state, move)
    return Attempt(tuple(moves), Struggle.of(counts, mistakes))


def _legal(task: Task, state: Any) -> list[str]:
    return [] if state is None else task.legal_moves(state)


def _after(task: Task, state: Any, move: str) -> Any:
    """None once a move has broken the rules. Those after it are spelled out."""
    try:
        return state and task.play(state, move)
    except Refusal:
        return None
