import csv
import io
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from swapsolve.classroom.rosters.columns import Role
from swapsolve.classroom.rosters.pupils import Pupil, pupils_fitting
from swapsolve.classroom.rosters.reading import Draft, Verdict, editable_text
from swapsolve.classroom.spreadsheets.delimited import read_delimited
from swapsolve.classroom.spreadsheets.export import write_csv
from swapsolve.classroom.spreadsheets.files import open_file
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
CHINESE_TEAMS = [("张小明", "红队"), ("李华", "蓝队"), ("王芳", "红队")]
CHINESE_NAMES = [(name, "") for name, _team in CHINESE_TEAMS]
ARABIC_TEAMS = [("مريم أحمد", "الأحمر"), ("يوسف خالد", "الأزرق"), ("ليلى حسن", "الأحمر")]


def draft_of(text):
    return Draft(read_delimited(text))


def pasted(text):
    return list(draft_of(text).pupils)


def loaded(content):
    file = open_file(content)
    assert file.is_unicode
    return list(Draft(next(iter(file.sheets.values()))()).pupils)


def short(pupils):
    return ["/".join(filter(None, pupil)) for pupil in pupils]


def workbook(rows, change=lambda _sheet: None):
    book, out = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(out)
    return out.getvalue()


def workbook_with(path, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(XLSX)) as old, zipfile.ZipFile(out, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == path else old.read(name))
    return out.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_separator_and_encoding(separator, encoding):
    assert loaded(CSV.replace(",", separator).replace("\n", "\r\n").encode(encoding)) == CLASS


@pytest.mark.parametrize(
    "content",
    [
        XLSX,
        CSV.replace("\n", "\r").encode(),
        ("sep=:\n" + CSV.replace(",", ":")).encode(),
        ("Class 7B, autumn\n,,,,\nPupils\n" + CSV + "\n\nTotal,,,,6\n").encode(),
        (CSV + CSV.splitlines()[0] + "\n,,,," * 65_000).encode(),
        "".join(f",{line},,\n\n" for line in CSV.splitlines()).encode(),
        CSV.replace("Renée", "Rene\u0301e\0").replace("Ada", " Ａｄａ\xa0").encode(),
        CSV.replace("Cruz,Red", "Cruz,RED.").encode(),
    ],
    ids=["xlsx", "cr", "sep", "titles", "headings twice", "blanks", "unicode", "team case"],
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
        ("Ada Lovelace\t2019-12-10\nAlan Turing\t2019-06-23\nEmmy Noether", NAMES),
        ("#1,Ada Lovelace\n#2,Alan Turing\n#3,Emmy Noether", NAMES),
        ("7B\nAda Lovelace\nAlan Turing\nEmmy Noether", NAMES),
        ("Lovelace, Ada\nTuring, Alan\nNoether, Emmy", NAMES),
        ('"Lovelace, Ada"\n"Turing, Alan"\n"Noether, Emmy"', NAMES),
        ("Name\nLovelace, Ada\nTuring, Alan\nNoether, Emmy", NAMES),
        ("Ada\tLovelace\nAlan\tTuring\nEmmy\tNoether", NAMES),
        ("7,Ada Lovelace,a@b.example\n8,Alan Turing,c@d.example\n9,Emmy Noether,", NAMES),
        ("Name;Vorname\nLovelace;Ada\nTuring;Alan\nNoether;Emmy", NAMES),
        ("Nom complet\nAda Lovelace\nAlan Turing\nEmmy Noether", NAMES),
        ("Prénom et nom\nAda Lovelace\nAlan Turing\nEmmy Noether", NAMES),
        ("Nom de l’élève;Prénom de l’élève\nLovelace;Ada\nTuring;Alan\nNoether;Emmy", NAMES),
        ("Nombre completo\nAda Lovelace\nAlan Turing\nEmmy Noether", NAMES),
        ("Estudiante;Equipo\nAda Lovelace;Red\nAlan Turing;Blue\nEmmy Noether;Red", TEAMS),
        ("Ada Lovelace, Red\nAlan Turing, Blue\nEmmy Noether, Red", TEAMS),
        ("Lovelace, Ada\tRed\nTuring, Alan\tBlue\nNoether, Emmy\tRed", TEAMS),
        ("Who,Team\nAda Lovelace,Red\nAlan Turing,Blue\nEmmy Noether,Red", TEAMS),
        (
            "House,Student ID,Pupil’s surname,Legal forename\n"
            "Red,1,Lovelace,Ada\nBlue,2,Turing,Alan\nRed,3,Noether,Emmy",
            TEAMS,
        ),
        ("张小明，红队\n李华，蓝队\n王芳，红队", CHINESE_TEAMS),
        ("张小明, 红队\n李华, 蓝队\n王芳, 红队", CHINESE_TEAMS),
        (
            "三年级2班名单\n序号,姓名,性别,小组\n1,张小明,男,红队\n2,李华,男,蓝队\n3,王芳,女,红队\n合计,3",
            CHINESE_TEAMS,
        ),
        ("姓名\n张小明\n李华\n王芳", CHINESE_NAMES),
        ("No,Name\n1,Ada Lovelace\n2,Alan Turing\n3,Emmy Noether\nTotal,3", NAMES),
        ("三年级2班名单\n张小明\n李华\n王芳", CHINESE_NAMES),
        ("张小明\t男\n李华\t男\n王芳\t女", CHINESE_NAMES),
        ("مريم أحمد، الأحمر\nيوسف خالد، الأزرق\nليلى حسن، الأحمر", ARABIC_TEAMS),
        (
            "الاسم الأول,اسم العائلة,الفريق\nمريم,أحمد,الأحمر\nيوسف,خالد,الأزرق\nليلى,حسن,الأحمر",
            ARABIC_TEAMS,
        ),
        ("اسم الطالب\nمريم أحمد\nيوسف خالد", [("مريم أحمد", ""), ("يوسف خالد", "")]),
        ("Ada, Red\nBen, Blue", [("Ada", "Red"), ("Ben", "Blue")]),
        ("Ada, 1\nBen, 2\nCy, 1.0", [("Ada", "1"), ("Ben", "2"), ("Cy", "1")]),
        (
            "Ada Lovelace, Owls\nAlan Turing, Cats",
            [("Ada Lovelace", "Owls"), ("Alan Turing", "Cats")],
        ),
        ("Ada,Byron\nJulia,Child\nBo,Li", [("Ada Byron", ""), ("Julia Child", ""), ("Bo Li", "")]),
        ("Ada\nBen\nChild\nDee", [("Ada", ""), ("Ben", ""), ("Child", ""), ("Dee", "")]),
        ("Legal name,Teacher name\nAda Lovelace,Ms Li\nAlan Turing,Mr Wu\nEmmy Noether,", NAMES),
        ("Name,First name\nAda Lovelace,Ada\nAlan Turing,Alan\nEmmy Noether,Emmy", NAMES),
        ("Time,Who are you?\n9:00,Ada Lovelace\n9:01,Alan Turing\n9:02,Emmy Noether", NAMES),
        ("Name,House\nAda Lovelace,Oak\nAlan Turing,Oak\nEmmy Noether,Oak\nTotal: 3", NAMES),
        ("Name,Mark\nAda Lovelace,5\nAlan Turing,7\nEmmy Noether,5\nClass average,6", NAMES),
        (
            "Name,Pupil first name,Pupil surname\n"
            "Ann Byron,Ada,Lovelace\nSara Turing,Alan,Turing\nMax Noether,Emmy,Noether",
            NAMES,
        ),
        ("Name,Team\nAda,Oak\nBo,Oak", [("Ada", "Oak"), ("Bo", "Oak")]),
        ("Student 1\nStudent 2", [("Student 1", ""), ("Student 2", "")]),
        ("Bo Li, 7-1\nCy Wu, 8.10", [("Bo Li", "7-1"), ("Cy Wu", "8.10")]),
        ('Name\n"Sam Davis, Jr."\n=1+1', [("Sam Davis, Jr.", ""), ("=1+1", "")]),
    ],
)
def test_pasted_lists(text, expected):
    assert pasted(text) == expected


SIX = ["Ada Lovelace", "Alan Turing", "Bo Li", "Cy Wu", "Di Ng", "Ed Ho"]


@pytest.mark.parametrize(
    ("text", "expected", "other"),
    [
        ("Ada Lovelace, Alan Turing, Bo Li,\nCy Wu, Di Ng, Ed Ho", SIX, "Ada Lovelace"),
        ("Ada Lovelace\tAlan Turing\nBo Li\tCy Wu\nDi Ng\tEd Ho", SIX, "Alan Turing"),
        ("Ada Lovelace; Alan Turing; Bo Li; Cy Wu; Di Ng;\nEd Ho", SIX, "Ada Lovelace"),
        ("Ada, Bo, Cy,\nDi, Ed", ["Ada", "Bo", "Cy", "Di", "Ed"], "Ada/Bo"),
        ("Bo Li, North Star", ["Bo Li", "North Star"], "Bo Li/North Star"),
        ("Ada, Owls\nBo, Foxes\nEd, Owls", ["Ada/Owls", "Bo/Foxes", "Ed/Owls"], "Owls Ada"),
        ("Ada, Oak\nBo, Elm", ["Oak Ada", "Elm Bo"], "Ada/Oak"),
        ("Li, Bo\nLi, Cy\nWu, Di", ["Bo Li", "Cy Li", "Di Wu"], "Li Bo"),
        ("van Dyke, Di\nde la Cruz, Bo", ["Di van Dyke", "Bo de la Cruz"], "van Dyke/Di"),
        ("Ada\tL\nAda\tM", ["Ada L", "Ada M"], "Ada/L"),
        ('"Lovelace, Ada" <a@x.org>; Alan Turing <b@x.org>', SIX[:2], "Alan Turing"),
        ("Bo Li\t7\tAnn Li\tOak\nCy Wu\t8\tJo Wu\tElm", SIX[2:4], "Ann Li"),
        ("Name,Crew\nAda,Oak\nBo,Elm\nCy,Oak\nDi,Elm", ["Ada", "Bo", "Cy", "Di"], "Ada/Oak"),
        ("Student,First,Last\nBo Li,Ann,Li\nCy Wu,Jo,Wu", SIX[2:4], "Ann Li"),
        ("Owls;Bo Li\nFoxes;Cy Wu\nOwls;Di Ng", ["Bo Li/Owls", "Cy Wu/Foxes", "Di Ng/Owls"], None),
        ("Ada, Red\nBo\nCy", ["Ada/Red", "Bo", "Cy"], None),
        ("Bo Li\nAda, Owls\nCy Wu", ["Bo Li", "Ada/Owls", "Cy Wu"], None),
        ("Ada\nCy Li, Jr.\nDi", ["Ada", "Cy Li, Jr.", "Di"], None),
        ("First Name\tLast Initial\nAda\tL\nAda\tM", ["Ada L", "Ada M"], None),
        ("Ada Lovelace <ada@x.org>\nAlan Turing <alan@x.org>", SIX[:2], None),
        ("Ada Lovelace (ada@x.org)\nAlan Turing - alan@x.org", SIX[:2], None),
        ("Ada Lovelace, ada@x.org\nAlan Turing, alan@x.org", SIX[:2], None),
    ],
)
def test_columns_that_are_in_doubt_get_a_question(text, expected, other):
    draft = draft_of(text)
    assert short(draft.pupils) == expected
    if other:
        assert [other] in map(short, draft.doubt[1])
    else:
        assert draft.doubt is None


def asked(draft):
    return [candidate for candidate in draft.candidates if candidate.options]


def test_a_name_with_a_comma_among_whole_names_gets_a_question():
    draft = draft_of("Bo Li, Red\nTuring, Alan\nCy Wu, Blue\nNg, Di, Red\nEd Ho, Red")
    assert short(draft.pupils)[1::2] == ["Alan Turing", "Di Ng/Red"]
    first, second = asked(draft)
    draft = draft.with_answer(first.key, Verdict.PUPIL)
    assert (draft.pupils[1], asked(draft)) == (("Turing", "Alan"), [second])


@pytest.mark.parametrize(
    "title", ["Room 12", "Mrs Smith's", "Maths set", "Miss Jones", "Barn Owls\n"]
)
@pytest.mark.parametrize("body", ["Ada\nBo\nCy", "Bo Li, Red\nCy Wu, Blue"])
def test_a_first_row_unlike_the_rest_gets_a_question(title, body):
    draft = draft_of(f"{title}\n{body}")
    [candidate] = asked(draft)
    assert candidate.pupil.name == title.strip()
    assert draft.with_answer(candidate.key, Verdict.LEFT_OUT).pupils == draft_of(body).pupils


def test_a_row_that_lacks_what_the_others_have_gets_a_question():
    rows = "".join(f"{name},{at},7B\n" for at, name in enumerate(SIX))
    assert [candidate.row for candidate in asked(draft_of(f"Name,ID,Class\nOut of,,\n{rows}"))] == [
        2
    ]


@pytest.mark.parametrize(
    "text",
    ["1. Bo Li\n2. Cy Wu\n3. Di Ng", "Ada\n\nBo\n\nCy", "Ada\nBo Li\nCy", "Name\n7B\nAda\nBo"],
)
def test_a_first_pupil_who_is_like_the_others_or_under_a_heading_gets_none(text):
    assert asked(draft_of(text)) == []


def test_nothing_is_left_out_or_doubled_in_silence():
    draft = draft_of(f"7B\nName,Team\nSam,A\n,B\nsam,B\n{'x' * 61},A\nTest Student,A")
    assert short(draft.pupils) == ["Sam/A", "sam (2)/B"]
    assert [candidate.row for candidate in draft.candidates if candidate.reason] == [1, 4, 6, 7]
    assert [candidate.row for candidate in asked(draft)] == [5]
    assert (
        draft.with_answer(draft.candidates[-1].key, Verdict.PUPIL).pupils[-1].name == "Test Student"
    )


def test_the_teacher_can_overrule_the_guess():
    draft = draft_of("Kid,Crew\nAda,Oak\nBen,Elm").with_role(0, Role.NAME).with_role(1, Role.TEAM)
    draft = draft.with_answer(draft.candidates[0].key, Verdict.LEFT_OUT)
    assert short(draft.pupils) == ["Ada/Oak", "Ben/Elm"]


def test_a_saved_list_reads_back_from_the_editor():
    pupils = (
        *(Pupil("Class 7B"), Pupil("Name", "Team"), Pupil('Jo "JJ" Li; Jr', "A, B")),
        *(Pupil("Sam Davis, Jr."), Pupil("Sam (2)", "7"), Pupil("Test Student", "Oak")),
    )
    assert Draft.settled(read_delimited(editable_text(pupils))).pupils == pupils


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (8.1, "0.00", "8.10"),
        (3, '"Set "0', "Set 3"),
        (0.5, "0%", "50%"),
        (date(2030, 7, 1), "m-d", "7-1"),
        (date(2030, 7, 1), "[$-809]dd/mm/yyyy;@", "01/07/2030"),
        (date(2030, 7, 1), "mm-dd-yy", "2030-07-01"),
        ("#N/A", "General", ""),
    ],
)
def test_a_workbook_gives_the_value_that_it_shows(value, form, shown):
    rows = [["Name", "Team"], ["Ada", value]]
    content = workbook(rows, lambda sheet: setattr(sheet["B2"], "number_format", form))
    assert loaded(content) == [("Ada", shown)]


def test_hidden_rows_and_columns_do_not_count_even_towards_the_limit():
    def hide(sheet):
        sheet.column_dimensions["A"].hidden = True
        for row in range(4, 1104):
            sheet.row_dimensions[row].hidden = True

    rows = [["Name", "Name"], ["Old", "Ada"], ["Older", "Bo"], *[[None, "Cy"]] * 1100]
    assert short(loaded(workbook(rows, hide))) == ["Ada", "Bo"]


def test_a_merged_range_of_billions_of_cells_costs_nothing():
    merged = b'</sheetData><mergeCells><mergeCell ref="F9:XFD1048576"/></mergeCells>'
    assert loaded(workbook_with(SHEET, lambda xml: xml.replace(b"</sheetData>", merged))) == CLASS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<!doctype html><table>", "web page"),
        ("\n<HTML>".encode("utf-16"), "web page"),
        (b"a" * 1_000_001, "too large"),
        (b"a\n" * 1001, "too many rows"),
        ("\n".join(f"Pupil{n}" for n in range(201)).encode(), "too many pupils"),
        (b'Name\nAda\n"Ben\nCy\n', "Row 3 opens a quotation"),
        ("Renée\nZoë".encode("utf-8-sig")[:-1], "cut off"),
        (CSV.encode("utf-16")[:-1], "cut off"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01\x02", "not text"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Excel"),
        (XLSX[:-200], "cut off"),
        (workbook_with(SHEET, lambda xml: xml + b" " * 9_000_000), "too large"),
        (workbook_with(SHEET, lambda xml: xml.replace(b"<v>1<", b"<v>999<")), "damaged"),
        (workbook_with(SHEET, lambda xml: xml.replace(b"?>", b"?><!DOCTYPE w []>")), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        loaded(content)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.text('Aab ,;\t\n"=1.#é\0\ud800', max_size=30) | st.text(max_size=30), st.binary(max_size=30)
)
def test_any_input_gives_pupils_or_a_refusal(text, content):
    with suppress(Refusal):
        assert all(pupil.name for pupil in pasted(text))
    with suppress(Refusal):
        for read in open_file(content).sheets.values():
            assert all(pupil.name for pupil in Draft(read()).pupils)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("renee obrien", "Renée O’Brien"),
        ("Renee O´Brien", "Renée O’Brien"),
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
    found = pupils_fitting(typed, pupils)
    assert (found[0].name if len(found) == 1 else None) == meant


def test_exported_text_never_starts_a_formula():
    text = write_csv([["=1+1", "+1", "-1", "@A1", " ＝1", "a;=1", "Zoë", -3, 4.0, None]])
    assert text.startswith("\ufeff")
    assert next(csv.reader([text[1:]])) == [
        *("'=1+1", "'+1", "'-1", "'@A1", "' ＝1", "a;'=1", "Zoë", "-3", "4", "")
    ]
    assert loaded(write_csv([["Name"], ["=1+1"]]).encode()) == [("=1+1", "")]


@pytest.mark.parametrize(
    "text",
    ["7-1", "7/1", "007", "8.10", "1E3", "9:30", "7A", "(3)", "5%", "1 Okt", "Mar 1", "TRUE"],
)
def test_exported_text_never_opens_as_a_number_or_a_date(text):
    written = write_csv([["Name", "Team"], ["Ada", text]])
    assert written.splitlines()[1] == f'"Ada","\'{text}"'
    assert loaded(written.encode()) == [("Ada", text)]


@pytest.mark.parametrize("text", ["7B", "Room 1", "Sam (2)", "May", "C04J-52C"])
def test_other_exported_text_is_left_alone(text):
    assert write_csv([[text]]) == f'\ufeff"{text}"\r\n'
