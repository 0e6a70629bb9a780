import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from swapsolve.classroom.rosters.pupils import CLASS_LISTS
from tests.support.cases import CASES
from tests.support.driver import Driver, words

FIXTURES = Path(__file__).parent / "fixtures"
SIX = ["Mira Holt", "Jon Pike", "Tess Vane", "Omar Reed", "Lena Frost", "Ivo Marsh"]


def in_teams(*teams):
    return [f"{name} {team}" for name, team in zip(SIX, teams, strict=True)]


#: The rows of the preview.
READ_AT_ONCE = {
    **dict.fromkeys(("name-and-last.csv", "guardian.csv", "canvas.csv", "forms.csv"), SIX),
    **dict.fromkeys(("school.csv", "bigother.xlsx"), SIX),
    "preferred-blank.csv": [SIX[0], "Jonny Pike", *SIX[2:]],
    "acute.csv": ["Mira O´Holt", *SIX[1:3]],
    "filtered.xlsx": SIX[::2],
    "active.xlsx": SIX[3:],
    "merged.xlsx": in_teams(*["Owls"] * 3, *["Foxes"] * 3),
    "moodle.csv": in_teams(*["Foxes", "Owls"] * 3),
    "float.xlsx": in_teams(*["8.3", "8.2"] * 3),
    "date.xlsx": in_teams(*["2-Jul", "1-Jul"] * 3),
}
NOT_UNICODE = {
    "mac-roman-crlf.csv": ["José Peña", "Zoë Müller", "Renée Holt"],
    "cp850.csv": ["José Peña", "Renée Holt", "Mira Holt"],
    "cp1250.csv": ["Łucja Wąsik", "Paweł Król", "Mira Holt"],
    "cp1251.csv": ["Мира Холт", "Иван Пайк", "Mira Holt"],
}


def shown(driver):
    return [row["data-pupil"] for row in driver.select("[data-pupil]")]


def rows(driver):
    return [words(row) for row in driver.select("[data-pupil]")]


def typed(text, link="#/class/list"):
    driver = Driver(link)
    driver.type("names", text)
    return driver


def with_case(name):
    driver = Driver("#/class/list")
    driver.upload(name, (CASES / "rosters" / name).read_bytes())
    return driver


def add_line(driver, line):
    driver.type("names", f"{driver.screen.fields['names'].rstrip()}\n{line}")


def leave_out(driver, name):
    driver.tap(driver.one(f'[data-pupil="{name}"] button'))


def saved(driver):
    return driver.profile.shelf(CLASS_LISTS).all()


def test_every_reference_file_is_tested():
    files = {path.name for path in (CASES / "rosters").iterdir() if path.suffix != ".md"}
    assert files == {*READ_AT_ONCE, *NOT_UNICODE, "html2.xls"}


@pytest.mark.parametrize("name", READ_AT_ONCE)
def test_a_reference_file_is_read(name):
    assert rows(with_case(name)) == READ_AT_ONCE[name]


@pytest.mark.parametrize(("name", "pupils"), NOT_UNICODE.items())
def test_a_file_that_is_not_unicode_waits_for_the_teacher_to_pick_a_reading(name, pupils):
    driver = with_case(name)
    assert "not saved as Unicode" in driver.text
    assert not shown(driver)
    assert not driver.can("save")
    options = driver.select(".readings button")
    assert len({words(option) for option in options}) == len(options)
    [right] = [option for option in options if words(option).startswith(", ".join(pupils[:2]))]
    driver.tap(right)
    assert shown(driver) == pupils


def test_no_reading_is_asked_for_when_all_give_the_same_names():
    driver = Driver("#/class/list")
    driver.upload("c.csv", "Name,Notes\nAda,élève doué\nBo,\n".encode("cp1252"))
    assert shown(driver) == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("canvas.csv", ["Points Possible", "Student, Test"]),
        ("filtered.xlsx", ["3 rows are hidden"]),
    ],
)
def test_what_is_left_out_is_named(name, notes):
    lines = with_case(name).select("#left-out li")
    assert all(note in words(line) for note, line in zip(notes, lines, strict=True))


@pytest.mark.parametrize(
    "cover",
    [[], ["Exported on Monday"], ["Exported from the office", "Do not edit"], ["Pupil"] * 1100],
    ids=len,
)
def test_an_open_sheet_that_holds_no_class_is_passed_over(cover):
    book, file, driver = Workbook(), io.BytesIO(), Driver("#/class/list")
    for sheet, lines in ((book.active, cover), (book.create_sheet("7B"), SIX)):
        for line in lines:
            sheet.append([line])
    book.save(file)
    driver.upload("school.xlsx", file.getvalue())
    assert shown(driver) == SIX
    assert driver.control("pick_sheet", "7B")["aria-pressed"] == "true"


def test_other_sheets_are_a_tap_away():
    driver = with_case("active.xlsx")
    driver.do("pick_sheet", "Last year")
    assert shown(driver) == SIX[:3]
    driver = with_case("bigother.xlsx")
    driver.tap(driver.select('[data-action="pick_sheet"]')[1])
    assert "too many rows" in driver.text
    assert shown(driver) == SIX


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((CASES / "rosters/html2.xls").read_bytes(), "web page"),
        (b"%PDF-1.4", "is a PDF"),
        (b"", "No names"),
        (b"Name,Team\n", "No names"),
    ],
    ids=["web page", "pdf", "empty", "headings"],
)
def test_a_bad_file_changes_nothing(content, cause):
    driver = typed("Zed\nYan")
    driver.upload("list.xls", content)
    assert cause in driver.text
    assert shown(driver) == ["Zed", "Yan"]


def test_only_a_workbook_fetches_its_reader():
    assert "xlsx" not in with_case("moodle.csv").device.packs
    assert "xlsx" in with_case("merged.xlsx").device.packs


def test_a_corrected_list_stays_the_same_list():
    driver = Driver("#/class/list")
    driver.upload("class.xlsx", (FIXTURES / "class.xlsx").read_bytes())
    assert not saved(driver)
    leave_out(driver, "Alan Turing")
    driver.do("save")
    [first] = saved(driver)
    driver.reload()
    driver.tap(driver.one(".kept"))
    assert shown(driver) == [pupil.name for pupil in first.value]
    add_line(driver, "Bo Li, Red")
    driver.type("name", "7B")
    driver.do("save")
    [second] = saved(driver)
    assert (second.id, second.name) == (first.id, "7B")
    assert second.value == (*first.value, ("Bo Li", "Red"))


def test_a_name_that_is_taken_replaces_that_list_only_if_asked():
    driver = typed("Ada\nBo")
    driver.do("save")
    [first] = saved(driver)
    driver.open("#/class/list")
    driver.type("names", "Zed\nYan")
    driver.type("name", first.name.upper())
    driver.do("save")
    assert saved(driver) == [first]
    driver.tap("Replace its pupils")
    assert [(kept.id, kept.value[0].name) for kept in saved(driver)] == [(first.id, "Zed")]


def test_a_question_or_the_columns_change_how_rows_are_read():
    driver = typed("Lovelace\tAda\nTuring\tAlan")
    driver.tap("Ada Lovelace")
    assert shown(driver) == ["Ada Lovelace", "Alan Turing"]
    driver.do("set_role", 0, "team")
    assert rows(driver) == ["Ada Lovelace", "Alan Turing"]
    assert shown(driver) == ["Ada", "Alan"]


def test_what_was_left_out_stays_out_as_the_box_is_edited():
    driver = typed("Room 12\nAda\nSam\nSam")
    leave_out(driver, "Room 12")
    leave_out(driver, "Sam (2)")
    driver.type("names", '"Zed\nRoom 12\nAda\nSam\nSam')
    assert "never closes" in driver.text
    driver.type("names", "Zed\nRoom 12\nAda\nSam\nSam\nDi")
    assert shown(driver) == ["Zed", "Ada", "Sam", "Di"]
    driver.tap("Put back Sam")
    assert shown(driver) == ["Zed", "Ada", "Sam", "Sam (2)", "Di"]


def test_chosen_columns_last_until_another_list_is_pasted():
    driver = typed("Ada\tBo\nCy\tDi")
    driver.do("flip_every_cell")
    leave_out(driver, "Bo")
    add_line(driver, "Ed\tFay")
    assert shown(driver) == ["Ada", "Cy", "Di", "Ed", "Fay"]
    driver.type("names", "Bo\tLi\nCy\tWu")
    assert shown(driver) == ["Bo Li", "Cy Wu"]


def test_typing_adds_to_a_loaded_file():
    driver = Driver("#/class/list")
    driver.upload("c.csv", "ID,Name,Team\n1,Ada,Oak\n2,Bo,Elm\n3,Cy,Oak\n")
    leave_out(driver, "Bo")
    add_line(driver, "Di, Ash")
    assert rows(driver) == ["Ada Oak", "Cy Oak", "Di Ash"]


@pytest.mark.parametrize("content", [b"Name\nAda\nBo\n", b"Name\nZo\xeb\nBo\n"])
def test_loading_over_typed_names_can_be_undone(content):
    driver = typed("Room 12\nZed\nYan")
    leave_out(driver, "Room 12")
    driver.upload("c.csv", content)
    assert "Zed" not in shown(driver)
    driver.tap("Undo")
    add_line(driver, "Di")
    assert shown(driver) == ["Zed", "Yan", "Di"]


def back_and_again(driver):
    link = driver.device.link
    driver.open("#/class/lists")
    driver.open(link)


@pytest.mark.parametrize("leave", [Driver.reload, back_and_again])
@pytest.mark.parametrize("is_file", [False, True])
def test_the_editor_keeps_what_was_typed_and_answered(leave, is_file):
    text = "Li\tBo\nWu\tCy\nNg\tDi"
    driver = Driver("#/class/list")
    driver.upload("c.txt", text) if is_file else driver.type("names", text)
    driver.tap("Bo Li")
    leave_out(driver, "Cy Wu")
    driver.type("name", "8C")
    leave(driver)
    assert (shown(driver), driver.one("#field-name")["value"]) == (["Bo Li", "Di Ng"], "8C")
    driver.do("save")
    driver.open("#/class/list")
    assert not shown(driver)


def test_unsaved_changes_to_a_list_can_be_thrown_away():
    driver = typed("Ada\nBo")
    driver.do("save")
    driver.tap(driver.one(".kept"))
    add_line(driver, "Cy")
    driver.reload()
    driver.do("discard")
    assert shown(driver) == ["Ada", "Bo"]
    driver.tap("Undo")
    assert shown(driver) == ["Ada", "Bo", "Cy"]


def test_unsaved_changes_hide_nothing_that_another_tab_has_saved_since():
    driver = typed("Ada\nBo")
    driver.do("save")
    driver.tap(driver.one(".kept"))
    add_line(driver, "Cy")
    other = driver.second_tab()
    other.type("names", "Bo\nDi")
    other.do("save")
    driver.reload()
    driver.do("save")
    assert [[pupil.name for pupil in kept.value] for kept in saved(driver)] == [["Bo", "Cy", "Di"]]


def test_with_no_room_a_list_is_not_called_saved_and_stays_in_the_box():
    driver = typed("Ada\nBo")
    driver.device.storage.quota = 0
    driver.do("save")
    assert "no room" in driver.text
    assert "Saved" not in driver.text
    driver.reload()
    assert (shown(driver), saved(driver)) == (["Ada", "Bo"], [])


def test_deleting_a_list_can_be_undone():
    driver = typed("Ada\nBo")
    driver.do("save")
    [kept] = saved(driver)
    driver.do("delete", kept.id)
    assert not driver.select(".kept")
    driver.tap("Undo")
    assert [each.value for each in saved(driver)] == [kept.value]
