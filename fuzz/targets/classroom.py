"""What teachers and pupils pass around: short codes, hand-ins, class lists and scores."""

import base64
import io
import json
import zipfile
import zlib
from pathlib import Path

from fuzz.target import Target, bytes_of, json_bytes, json_of, seeded, text_of
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.hand_in import read_hand_ins
from swapsolve.classroom.assignments.jobs import marked
from swapsolve.classroom.assignments.marks import mark_work
from swapsolve.classroom.assignments.short_code import (
    BANK_ROOM,
    MOST_PUZZLES,
    GameId,
    Own,
    Pick,
    write_code,
)
from swapsolve.classroom.assignments.work import Attempt, Struggle, Work
from swapsolve.classroom.rosters.pupils import pupils_from_json, pupils_to_json
from swapsolve.classroom.rosters.reading import Draft
from swapsolve.classroom.spreadsheets.files import decoded, open_file
from swapsolve.classroom.tournaments.event import read_score
from swapsolve.core.refusal import Refusal

_FIXTURES = Path(__file__).parents[2] / "tests/classroom/fixtures"
_BANKS_TRIED = 120


def _short_code(data: bytes) -> None:
    """A typed code. Few changes pass its check, so after "!" the bytes name banks and places."""
    if data.startswith(b"!"):
        pairs = list(zip(data[1::2], data[2::2], strict=False))[:MOST_PUZZLES]
        picks = tuple(Pick(bank % _BANKS_TRIED, place % BANK_ROOM) for bank, place in pairs)
        assert read_assignment(write_code(picks)).picks == picks
    else:
        assignment = read_assignment(text_of(data))
        assert read_assignment(assignment.code) == assignment


def _own_puzzle(data: bytes) -> None:
    """The text of a teacher's own puzzle, after a byte that names its game."""
    game = list(GameId)[int.from_bytes(data[:1]) % len(GameId)]
    assignment = read_assignment(write_code([Own(game, data[1:].decode(errors="replace"))]))
    [task] = assignment.tasks
    assert assignment.skills
    assert str(task.note)
    task.opening(assignment.tasks)
    task.legal_moves(task.start())


def _hand_ins(data: bytes) -> None:
    for work in read_hand_ins(decoded(data)):
        if isinstance(work, Refusal):
            raise work
        kept = marked(work).hand_in
        [again] = read_hand_ins(kept.text)
        assert isinstance(again, Work), "what a markbook keeps must be read again for a replay"
        assert kept.marks == mark_work(work)


def _hand_in_seeds() -> list[bytes]:
    old, new = ((_FIXTURES / f"hand-in-{version}.txt").read_text("utf-8") for version in (1, 2))
    return [old.encode(), new.encode(), new.encode("utf-16"), f"> {old}\r\n> {new}".encode()]


def _hand_in_bits(data: bytes) -> None:
    """The bits of a hand-in, given the checksum that a change to its code would spoil."""
    packed = base64.b32encode(data + zlib.crc32(data).to_bytes(4)).rstrip(b"=")
    _hand_ins(b"SWAP2-" + packed + b"-END")


def _bits_seeds() -> list[bytes]:
    works = [read_hand_ins(decoded(text))[0] for text in _hand_in_seeds()[:2]]
    bodies = [marked(work).hand_in.text.split("-")[1] for work in works]
    return [base64.b32decode(body + "=" * (-len(body) % 8))[:-4] for body in bodies]


def _hand_in_work(data: bytes) -> None:
    """The JSON inside a hand-in, which a change to the packed code would seldom reach."""
    _hand_ins(b"SWAP1-" + base64.b32encode(zlib.compress(data)).rstrip(b"=") + b"-END")


def _work_seeds() -> list[bytes]:
    [shipped] = read_hand_ins((_FIXTURES / "hand-in-1.txt").read_text("utf-8"))
    moves = {
        Pick(60, 0): ("write 1+2", "none", "show"),
        Pick(65, 0): ("call now",),
        Pick(70, 0): ("move 3 required", "move + permitted"),
        Pick(21, 0): ("draw", "draw", "0:TC>C:0", "keep:TCC=CC"),
        Pick(13, 0): ("claim",),
    }
    attempts = tuple(
        Attempt(played, Struggle(1, mistakes=(("order", 2),))) for played in moves.values()
    )
    mixed = Work("a1", write_code(list(moves)), "Ada", attempts, 1_900_000_000)
    return [json_bytes(work.to_json()) for work in (shipped, mixed)]


def _class_list(data: bytes) -> None:
    for read in open_file(data).sheets.values():
        draft = Draft(read())
        layouts = draft.doubt[1].values() if draft.doubt else [draft.layout]
        for pupils in filter(None, (Draft(draft.sheet, layout).pupils for layout in layouts)):
            saved = json.loads(json.dumps(pupils_to_json(pupils)))
            try:
                assert pupils_from_json(saved) == pupils
            except Refusal as refusal:
                raise AssertionError("a list that was read must load again") from refusal


def _class_list_seeds() -> list[bytes]:
    return [
        *((_FIXTURES / name).read_bytes() for name in ("class.csv", "class.xlsx")),
        'Class 7B\nSurname;First name;Team\n"Ng, Jr";Zoë;Red\nNoether;Emmy;\n'.encode("cp1252"),
        "Name\tHouse\r\nAda\tRed\r\nAlan\tBlue\r\nTotal\t2".encode("utf-16"),
        b"1. Ada Lovelace, Red\n2. Alan Turing, Blue\n- Emmy",
    ]


def _workbook(data: bytes) -> None:
    """The parts of an .xlsx file by name, since a change to the zip seldom gets past its sums."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in json_of(data).items():
            if name.isprintable() and 0 < len(name) < 200:
                archive.writestr(name, bytes_of(str(text)))
    _class_list(file.getvalue())


def _workbook_seeds() -> list[bytes]:
    with zipfile.ZipFile(_FIXTURES / "class.xlsx") as archive:
        names = [
            name for name in archive.namelist() if not name.startswith(("docProps", "xl/theme"))
        ]
        return [json_bytes({name: archive.read(name).decode() for name in names})]


SHORT_CODES = Target(
    _short_code,
    seeded(
        "C04J-52C",
        "c04j 52c",
        "#/join?code=C04J-52C&x",
        "!\1\1\1\2",
        "!A\3\5\7",
        "X3TV-PJPN-27XW-7",
    ),
)
OWN_PUZZLES = Target(
    _own_puzzle,
    seeded(
        *("\0002 SCC SC=S", "\0- ST SC=S goal=few"),
        *("\0012+3&5&&2+3&&&never&&", "\1&9&1&+&1&&now&middle&base=8"),
        *("\0022x+3=11", "\2x+y=7;y=2x&written", "\2x=y+1&dots&swap&y=2"),
    ),
)
HAND_IN_BITS = Target(_hand_in_bits, _bits_seeds)
HAND_INS = Target(_hand_ins, _hand_in_seeds)
HAND_IN_WORK = Target(_hand_in_work, _work_seeds)
CLASS_LISTS = Target(_class_list, _class_list_seeds)
SCORES = Target(lambda data: read_score(text_of(data)), seeded("12", " -3 ", "１２"))
WORKBOOKS = Target(_workbook, _workbook_seeds)
