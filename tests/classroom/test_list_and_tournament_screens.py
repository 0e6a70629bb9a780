from pathlib import Path

import pytest

from tests.support.driver import Driver, words

FIXTURES = Path(__file__).parent / "fixtures"
HOSTILE = "<img src=x onerror=alert(1)>"
CLASS = f"Ada, Red\nBen, Blue\nCy, Red\nDee, Blue\n{HOSTILE}, <b>Gold</b>\n=1+1, Green"


def names(driver, css):
    return [words(element) for element in driver.select(css)]


def with_list(text=CLASS, name="7B", link="#/class/list"):
    driver = Driver(link)
    driver.type("names", text)
    driver.type("name", name)
    driver.tap("Save list")
    return driver


@pytest.fixture
def desk():
    driver = with_list(link="#/class/list?for=tournament", name="7B & <i>co</i>")
    driver.tap("Start")
    driver.tap("Draw round 1")
    return driver


def enter_scores(driver):
    for number, control in enumerate(driver.select(".chair input")):
        driver.type(control["name"], str(20 - number))


def test_a_list_is_shown_before_it_is_saved_and_can_be_edited():
    driver = Driver("#/class/list")
    driver.upload("class.xlsx", (FIXTURES / "class.xlsx").read_bytes())
    assert "6 pupils in 3 teams" in driver.text
    assert not driver.app.documents.names(driver.profile.prefix + "kept:")
    driver.tap("Leave out Alan Turing")
    driver.tap("Save list")
    driver.reload()
    driver.tap(driver.one(".kept"))
    assert names(driver, "tbody th")[1:] == [
        *("Renée O’Brien", "José de la Cruz", "Emmy Noether", "Zoë Müller-Smith")
    ]
    driver.type("name", "7B")
    driver.tap("Save list")
    assert names(driver, ".kept") == ["7B 5 pupils in 3 teams"]


def test_columns_can_be_chosen_by_hand():
    driver = Driver("#/class/list")
    driver.type("names", "Lovelace\tAda\nTuring\tAlan")
    driver.do("set_role", 0, "last")
    driver.tap(driver.select("fieldset")[1].select("button")[1])
    assert names(driver, "tbody th") == ["Ada Lovelace", "Alan Turing"]


def add_line(driver, line):
    driver.type("names", f"{driver.screen.fields['names'].rstrip()}\n{line}")


def test_what_was_left_out_stays_out_as_the_box_is_edited():
    driver = Driver("#/class/list")
    driver.type("names", "Room 12\nAda\nSam\nSam")
    driver.tap("Leave out Room 12")
    driver.tap("Leave out Sam (2)")
    driver.type("names", '"Zed\nRoom 12\nAda\nSam\nSam')
    assert "never closes" in driver.text
    driver.type("names", "Zed\nRoom 12\nAda\nSam\nSam\nDi")
    assert names(driver, "tbody th") == ["Zed", "Ada", "Sam", "Di"]
    driver.tap("Undo")
    assert names(driver, "tbody th") == ["Zed", "Ada", "Sam", "Sam (2)", "Di"]


def test_chosen_columns_last_until_another_list_is_pasted():
    driver = Driver("#/class/list")
    driver.type("names", "Ada\tBo\nCy\tDi")
    driver.tap("Every cell is a pupil")
    driver.tap("Leave out Bo")
    add_line(driver, "Ed\tFay")
    assert names(driver, "tbody th") == ["Ada", "Cy", "Di", "Ed", "Fay"]
    driver.type("names", "Bo\tLi\nCy\tWu")
    assert names(driver, "tbody th") == ["Bo Li", "Cy Wu"]


def test_typing_adds_to_a_loaded_file():
    driver = Driver("#/class/list")
    driver.upload("c.csv", "ID,Name,Team\n1,Ada,Oak\n2,Bo,Elm\n3,Cy,Oak\n")
    driver.tap("Leave out Bo")
    assert words(driver.select("textarea")[0]) == "Name, Team Ada, Oak Cy, Oak"
    add_line(driver, "Di, Ash")
    assert names(driver, "tbody tr") == ["Ada Oak", "Cy Oak", "Di Ash"]
    driver.tap("Undo")
    assert names(driver, "tbody tr") == ["Ada Oak", "Cy Oak", "Di Ash", "Bo Elm"]


def test_loading_over_typed_names_can_be_undone():
    driver = Driver("#/class/list")
    driver.type("names", "Room 12\nZed\nYan")
    driver.tap("Leave out Room 12")
    driver.upload("c.csv", "Name\nAda\nBo\n")
    assert names(driver, "tbody th") == ["Ada", "Bo"]
    driver.tap("Undo")
    add_line(driver, "Di")
    assert names(driver, "tbody th") == ["Zed", "Yan", "Di"]


def test_a_bad_file_or_a_taken_name_changes_nothing():
    driver = with_list()
    driver.open("#/class/list")
    driver.type("names", "Zed\nYan")
    driver.upload("list.pdf", b"%PDF-1.4")
    assert "is a PDF" in driver.text
    assert names(driver, "tbody th") == ["Zed", "Yan"]
    driver.type("name", "7B")
    driver.tap("Save list")
    assert "called 7B already" in driver.text


def test_deleting_a_list_can_be_undone():
    driver = with_list()
    driver.tap("Delete 7B")
    assert not driver.select(".kept")
    driver.tap("Undo")
    assert names(driver, ".kept") == ["7B 6 pupils in 4 teams"]


def test_scores_are_saved_as_they_are_typed_and_can_be_corrected(desk):
    desk.tap("Draw round 2")
    assert "First enter the scores of tables 1, 2" in desk.text
    enter_scores(desk)
    desk.reload()
    assert names(desk, ".chair-points") == ["6 pts", "4 pts", "2 pts"] * 2
    desk.tap("Draw round 2")
    desk.tap("1")
    third = desk.select(".chair")[2]
    desk.type(third.select_one("input")["name"], "x")
    assert "A score is a whole number" in desk.text
    desk.type(third.select_one("input")["name"], "99")
    desk.tap("Standings")
    assert names(desk, ".standings tbody tr")[0] == f"1 {words(third.select_one('span'))} 6 99 1"
    desk.tap("Pupils as CSV")
    assert '"\'=1+1"' in desk.device.downloads["7B i co i pupils.csv"]


def test_an_unplayed_round_can_be_taken_back(desk):
    desk.tap("Take back this round")
    assert "6 of 6 are here" in desk.text


def test_absent_and_late_pupils(desk):
    desk.tap("Who is here")
    desk.tap("#here-0")
    desk.type("newcomer", "Zed")
    desk.tap("Add")
    assert "Zed goes to table" in desk.text
    desk.tap("Tables")
    seated = names(desk, ".chair .named")
    assert "Zed" in seated
    assert "Ada Red" not in seated


def test_names_stay_text_everywhere(desk):
    for label in ("Standings", "Who is here", "Tables", "Projector", "Standings"):
        desk.tap(label)
        assert HOSTILE in desk.text
        assert not desk.select("img, b, i")


def test_the_clock_runs_on_through_a_reload_and_ends(desk):
    desk.tap("Projector")
    desk.tap("Start")
    desk.wait(61.5)
    desk.reload()
    assert names(desk, "#clock") == ["28:59"]
    desk.tap("Pause")
    desk.wait(100)
    desk.tap("1 minute")
    assert names(desk, "#clock") == ["29:59"]
    desk.press(" ")
    desk.device.time += 3600
    desk.wait(2)
    assert names(desk, "#clock") == ["0:00"]
    assert desk.device.announced.count("Time is up.") == 1


def test_the_projector_in_a_second_window_follows_the_desk(desk):
    projector = desk.second_tab()
    projector.tap("Projector")
    projector.tap("Start")
    enter_scores(desk)
    projector.tap("Standings")
    projector.wait(2)
    assert names(projector, "#clock") == ["29:59"]
    assert names(projector, ".standings strong")[:3] == ["6", "6", "4"]


@pytest.mark.parametrize("path", ["list", "tournament", "projector"])
def test_a_link_to_something_on_another_device_says_so(path):
    assert "on this device" in Driver(f"#/class/{path}?name=7B").text


def test_a_second_tap_on_a_pupil_puts_the_tables_back(desk):
    drawn = desk.screen.tournament
    desk.tap("Who is here")
    for pupil in range(len(drawn.pupils)):
        desk.tap(desk.select(f"#here-{pupil}")[0])
        assert desk.screen.tournament.rounds != drawn.rounds
        desk.tap(desk.select(f"#here-{pupil}")[0])
        assert desk.screen.tournament == drawn
