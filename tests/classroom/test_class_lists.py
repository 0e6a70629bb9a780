import csv
import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.classroom.rosters.headings import Role
from swapsolve.classroom.rosters.pupils import Pupil, find_pupil
from swapsolve.classroom.rosters.reading import draft_of_text, drafts_of_file, editable_text
from swapsolve.classroom.sheets.export import write_csv
from swapsolve.core.refusal import Refusal

FIXTURES = Path(__file__).parent / "fixtures"
CSV = (FIXTURES / "class.csv").read_text("utf-8")
XLSX = (FIXTURES / "class.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"
CLASS = [
    ("Ada Lovelace", "Red"),
    ("Renée O’Brien", "Blue"),
    ("José de la Cruz", "Red"),
    ("Emmy Noether", "Blue"),
    ("Alan Turing", "Green"),
    ("Zoë Müller-Smith", "Green"),
]
NAMES = [("Ada Lovelace", ""), ("Alan Turing", ""), ("Emmy Noether", "")]
TEAMS = [("Ada Lovelace", "Red"), ("Alan Turing", "Blue"), ("Emmy Noether", "Red")]


def pasted(text):
    return list(draft_of_text(text).read().pupils.values())


def loaded(content):
    return list(next(iter(drafts_of_file(content).values())).read().pupils.values())


def workbook_with(path, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(XLSX)) as old, zipfile.ZipFile(out, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == path else old.read(name))
    return out.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_separator_and_encoding(separator, encoding):
    assert loaded(CSV.replace(",", separator).replace("\n", "\r\n").encode(encoding)) == CLASS


@pytest.mark.parametrize(
    "content",
    [
        XLSX,
        CSV.replace("\n", "\r").encode("mac_roman"),
        ("sep=:\n" + CSV.replace(",", ":")).encode(),
        ("Class 7B, autumn\n,,,,\nPupils\n" + CSV + "\n\nTotal,,,,6\n").encode(),
        (CSV + CSV.splitlines()[0] + "\n,,,," * 65_000).encode(),
        "".join(f",{line},,\n\n" for line in CSV.splitlines()).encode(),
        CSV.replace("Renée", "Rene\u0301e\0").replace("Ada", " Ａｄａ\xa0").encode(),
        CSV.replace("Cruz,Red", "Cruz,RED.").encode(),
    ],
    ids=["xlsx", "mac", "sep", "titles", "headings twice", "blanks", "unicode", "team case"],
)
def test_files_as_they_are_really_saved(content):
    assert loaded(content) == CLASS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada Lovelace\nAlan Turing\n\nEmmy Noether", NAMES),
        ("Ada Lovelace, Alan Turing, Emmy Noether", NAMES),
        ("1. Ada Lovelace\n2) Alan Turing\n- Emmy Noether", NAMES),
        ("Class 7B\nAda Lovelace\nAlan Turing\nEmmy Noether", NAMES),
        ("Lovelace, Ada\nTuring, Alan\nNoether, Emmy", NAMES),
        ('"Lovelace, Ada"\n"Turing, Alan"\n"Noether, Emmy"', NAMES),
        ("Name\nLovelace, Ada\nTuring, Alan\nNoether, Emmy", NAMES),
        ("Ada\tLovelace\nAlan\tTuring\nEmmy\tNoether", NAMES),
        ("7,Ada Lovelace,a@b.example\n8,Alan Turing,c@d.example\n9,Emmy Noether,", NAMES),
        ("Name;Vorname\nLovelace;Ada\nTuring;Alan\nNoether;Emmy", NAMES),
        ("Ada Lovelace, Red\nAlan Turing, Blue\nEmmy Noether, Red", TEAMS),
        ("Lovelace, Ada\tRed\nTuring, Alan\tBlue\nNoether, Emmy\tRed", TEAMS),
        ("Who,Team\nAda Lovelace,Red\nAlan Turing,Blue\nEmmy Noether,Red", TEAMS),
        (
            "House,Student ID,Pupil’s surname,Legal forename\n"
            "Red,1,Lovelace,Ada\nBlue,2,Turing,Alan\nRed,3,Noether,Emmy",
            TEAMS,
        ),
        ("Ada, Red\nBen, Blue", [("Ada", "Red"), ("Ben", "Blue")]),
        ("Ada, 1\nBen, 2\nCy, 1.0", [("Ada", "1"), ("Ben", "2"), ("Cy", "1")]),
        (
            "Ada Lovelace, Owls\nAlan Turing, Cats",
            [("Ada Lovelace", "Owls"), ("Alan Turing", "Cats")],
        ),
        ("Ada,Byron\nJulia,Child\nBo,Li", [("Ada Byron", ""), ("Julia Child", ""), ("Bo Li", "")]),
        ("Ada\nBen\nChild\nDee", [("Ada", ""), ("Ben", ""), ("Child", ""), ("Dee", "")]),
        ('Name\n"Sam Davis, Jr."\n=1+1', [("Sam Davis, Jr.", ""), ("=1+1", "")]),
    ],
)
def test_pasted_lists(text, expected):
    assert pasted(text) == expected


SIX = ["Ada Lovelace", "Alan Turing", "Bo Li", "Cy Wu", "Di Ng", "Ed Ho"]
SIDE_BY_SIDE = "switch off “Every cell is a pupil”"


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("Ada Lovelace, Alan Turing, Bo Li,\nCy Wu, Di Ng, Ed Ho", SIX, SIDE_BY_SIDE),
        ("Ada Lovelace\tAlan Turing\nBo Li\tCy Wu\nDi Ng\tEd Ho", SIX, SIDE_BY_SIDE),
        ("Ada Lovelace; Alan Turing; Bo Li; Cy Wu; Di Ng;\nEd Ho", SIX, SIDE_BY_SIDE),
        ("Ada, Bo, Cy,\nDi, Ed", ["Ada", "Bo", "Cy", "Di", "Ed"], SIDE_BY_SIDE),
        (
            "Ada, Owls\nBo, Foxes\nCy, Hawks\nDi, Bears\nEd, Owls",
            ["Ada/Owls", "Bo/Foxes", "Cy/Hawks", "Di/Bears", "Ed/Owls"],
            "is read as Ada, in team Owls. If it is all one name",
        ),
        ("Ada, Oak\nBo, Elm", ["Oak Ada", "Elm Bo"], "as Oak Ada. If it is a name and a team"),
        (
            "Owls;Bo Li\nFoxes;Cy Wu\nOwls;Di Ng\nHawks;Ed Ho",
            ["Bo Li/Owls", "Cy Wu/Foxes", "Di Ng/Owls", "Ed Ho/Hawks"],
            None,
        ),
        ("Ada, Red\nBo\nCy", ["Ada/Red", "Bo", "Cy"], None),
        ("Bo Li\nAda, Owls\nCy Wu", ["Bo Li", "Ada/Owls", "Cy Wu"], "in team Owls"),
        ("Li, Bo\nLi, Cy\nWu, Di", ["Bo Li", "Cy Li", "Di Wu"], "is read as Bo Li."),
        ("van Dyke, Di\nde la Cruz, Bo", ["Di van Dyke", "Bo de la Cruz"], "as Di van Dyke."),
        ("Ada Lovelace\nTuring, Alan\nBo Li\nCy Wu", SIX[:4], "is read as Alan Turing."),
        (
            "Bo Li, Red\nTuring, Alan\nCy Wu, Blue\nNg, Di, Red\nEd Ho, Red",
            ["Bo Li/Red", "Alan Turing", "Cy Wu/Blue", "Di Ng/Red", "Ed Ho/Red"],
            "is read as Alan Turing.",
        ),
        ("Ada\nCy Li, Jr.\nDi", ["Ada", "Cy Li, Jr.", "Di"], None),
        ("First Name\tLast Initial\nAda\tL\nAda\tM", ["Ada L", "Ada M"], None),
        ("Ada\tL\nAda\tM", ["Ada L", "Ada M"], "is read as Ada L."),
        ("Ada Lovelace <ada@x.org>\nAlan Turing <alan@x.org>", SIX[:2], None),
        ("Ada Lovelace (ada@x.org)\nAlan Turing - alan@x.org", SIX[:2], None),
        ("Ada Lovelace, ada@x.org\nAlan Turing, alan@x.org", SIX[:2], None),
        ('"Lovelace, Ada" <a@x.org>; Alan Turing <b@x.org>', SIX[:2], SIDE_BY_SIDE),
        ("Name,Crew,ID\nAda,,1\nBo,Oak,2\nCy,,3", ["Ada", "Bo", "Cy"], "Column 2 (“Crew”) is not"),
        ("Bo Li\t7\tAnn Li\tOak\nCy Wu\t8\tJo Wu\tElm", SIX[2:4], "3 (“Ann Li”) and 4 (“Oak”) are"),
    ],
)
def test_a_guess_or_an_unused_column_gets_a_note(text, expected, note):
    pupils, notes = draft_of_text(text).read()
    assert ["/".join(filter(None, pupil)) for pupil in pupils.values()] == expected
    assert note in notes[0] if note else notes == []


@pytest.mark.parametrize("title", ["7B", "Mrs Smith's", "Maths set", "Miss Jones", "Barn Owls\n"])
@pytest.mark.parametrize("body", ["Ada\nBo\nCy", "Bo Li\nCy Wu\nDi Ng", "Bo Li, Red\nCy Wu, Blue"])
def test_a_title_above_a_list_with_no_headings_gets_a_note(title, body):
    draft = draft_of_text(f"{title}\n{body}")
    [note] = draft.read().notes
    assert note.startswith(f"Row 1 (“{title.strip()}”)")
    assert "a title" in note
    assert len(draft.without(1).read().pupils) == len(body.splitlines())


@pytest.mark.parametrize(
    "text",
    ["1. Bo Li\n2. Cy Wu\n3. Di Ng", "Ada\n\nBo\n\nCy", "Ada\nBo Li\nCy", "Name\n7B\nAda\nBo"],
)
def test_a_first_pupil_who_is_like_the_others_or_under_a_heading_gets_none(text):
    assert draft_of_text(text).read().notes == []


def test_the_other_reading_is_got_as_the_note_says():
    draft = draft_of_text("Ada Lovelace, North Star\nBo Li, Sea Lion").with_side_by_side_flipped()
    pupils, notes = draft.read()
    assert list(pupils.values()) == [("Ada Lovelace", "North Star"), ("Bo Li", "Sea Lion")]
    assert notes == []
    assert pasted("Name, Team\nBo Li\nAda, Oak") == [("Bo Li", ""), ("Ada", "Oak")]


def test_nothing_is_left_out_or_doubled_in_silence():
    reading = draft_of_text(f"7B\nName,Team\nSam,A\n,B\nsam,B\n{'x' * 61},A").read()
    assert list(reading.pupils.values()) == [("Sam", "A"), ("sam (2)", "B")]
    assert [note.rpartition(": ")[2] for note in reading.notes] == [
        "it looks like a title.",
        "it has no name.",
        "sam is there again, in row 5, as sam (2).",
        "it is too long for a name, or cannot be shown.",
    ]


def test_the_teacher_can_overrule_the_guess():
    draft = draft_of_text("Kid,Crew\nAda,Owls\nBen,Cats").with_headings_flipped()
    draft = draft.with_role(1, Role.TEAM).without(3)
    assert list(draft.read().pupils.values()) == [("Ada", "Owls")]


def test_a_saved_list_reads_back_from_the_editor():
    pupils = [Pupil('Jo "JJ" Li; Jr', "A, B"), Pupil("Sam Davis, Jr."), Pupil("Sam (2)", "7")]
    assert pasted(editable_text(pupils)) == pupils


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Name,Team\n", "No names"),
        (b"a" * 1_000_001, "too large"),
        (b"a\n" * 1001, "too many rows"),
        ("\n".join(f"Pupil{n}" for n in range(201)).encode(), "too many pupils"),
        (b'Name\nAda\n"Ben\nCy\n', "Row 3 opens a quotation"),
        ("Renée\nZoë".encode()[:-1], "cut off"),
        (CSV.encode("utf-16")[:-1], "cut off"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01\x02", "not text"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Excel"),
        (XLSX[:-200], "cut off"),
        (workbook_with(SHEET, lambda xml: xml + b" " * 5_000_000), "too large"),
        (workbook_with(SHEET, lambda xml: xml.replace(b"<v>1<", b"<v>999<")), "damaged"),
        (workbook_with(SHEET, lambda xml: xml.replace(b"?>", b"?><!DOCTYPE w []>")), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        loaded(content)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.text('Aab ,;\t\n"=1.#é\0\ud800', max_size=30) | st.text(max_size=30), st.binary(max_size=30)
)
def test_any_input_gives_pupils_or_a_refusal(text, content):
    with suppress(Refusal):
        assert all(pupil.name for pupil in pasted(text))
    with suppress(Refusal):
        assert all(pupil.name for pupil in loaded(content))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("renee obrien", "Renée O’Brien"),
        ("Lovelace, Ada", "Ada Lovelace"),
        ("ADA L.", "Ada Lovelace"),
        ("Ada", None),
        ("Ben Green", "Ben"),
        ("A L", None),
        ("Ada Smith", None),
    ],
)
def test_a_typed_name_finds_its_pupil_or_nobody(typed, meant):
    pupils = [Pupil(name) for name in ("Ada Lovelace", "Ada Yonath", "Renée O’Brien", "Ben")]
    assert find_pupil(typed, pupils) == (meant and Pupil(meant))


def test_exported_text_never_starts_a_formula():
    text = write_csv([["=1+1", "+1", "-1", "@A1", " ＝1", "a;=1", "Zoë", -3, 4.0, None]])
    assert text.startswith("\ufeff")
    assert next(csv.reader([text[1:]])) == [
        *("'=1+1", "'+1", "'-1", "'@A1", "' ＝1", "a;'=1", "Zoë", "-3", "4", "")
    ]
    assert loaded(write_csv([["Name"], ["=1+1"]]).encode()) == [("=1+1", "")]
