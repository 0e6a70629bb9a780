import pytest

from tests.support.driver import Driver, words

HOSTILE = "<img src=x onerror=alert(1)>"
CLASS = f"Ada, Red\nBen, Blue\nCy, Red\nDee, Blue\n{HOSTILE}, <b>Gold</b>\n=1+1, 7-1"
NAME = "7B & <i>co</i>"


def texts(driver, css):
    return [words(element) for element in driver.select(css)]


def boxes(driver):
    return [box["name"] for box in driver.select(".chair input")]


def scores(driver):
    return [box["value"] or "" for box in driver.select(".chair input")]


def enter_scores(driver):
    for number, box in enumerate(boxes(driver)):
        driver.type(box, str(20 - number))


def tournament(driver):
    return driver.screen.stored.tournament


@pytest.fixture
def desk():
    driver = Driver("#/class/list?for=tournament")
    driver.type("names", CLASS)
    driver.type("name", NAME)
    for action in ("save", "start", "draw_round"):
        driver.do(action)
    return driver


@pytest.fixture
def projector(desk):
    desk.tap("Projector")
    desk.do("flip_clock")
    return desk


def test_the_choices_for_a_new_tournament_outlast_a_reload(desk):
    desk.open("#/class/tournaments")
    desk.do("pick", "size", 2)
    desk.do("pick", "minutes", 25)
    desk.reload()
    desk.do("start")
    assert (tournament(desk).table_size, tournament(desk).clock.minutes) == (2, 25)


def test_scores_are_saved_as_they_are_typed_and_can_be_corrected(desk):
    desk.do("draw_round")
    assert "First enter every score" in desk.text
    enter_scores(desk)
    desk.reload()
    assert texts(desk, ".chair-points") == ["6 pts", "4 pts", "2 pts"] * 2
    desk.do("draw_round")
    desk.do("show_round", 0)
    name = texts(desk, ".chair .named")[2]
    desk.type(boxes(desk)[2], "x")
    assert "A score is a whole number" in desk.text
    desk.type(boxes(desk)[2], "99")
    desk.do("show", "standings")
    assert texts(desk, ".standings tbody tr")[0] == f"1 {name} 6 99 1"
    desk.do("export_pupils")
    assert '"\'=1+1","\'7-1"' in desk.device.downloads["7B i co i pupils.csv"]


def test_enter_moves_to_the_next_score_then_to_any_that_is_missing_then_to_the_draw(desk):
    def enter(at):
        desk.tap(desk.select(".table-card form")[at])
        return desk.device.focus

    assert [enter(at) for at in range(6)] == [*boxes(desk)[1:], boxes(desk)[0]]
    enter_scores(desk)
    assert enter(5) == "draw"


def test_standings_say_when_they_are_not_final_and_print_with_their_name(desk):
    enter_scores(desk)
    last = boxes(desk)[-1]
    desk.type(last, "")
    desk.do("show", "standings")
    assert "table 2" in words(desk.one("#not-final"))
    assert texts(desk, ".print-only") == [NAME]
    assert len(desk.select("main button")) == len(desk.select("main .no-print button"))
    desk.do("show", "tables")
    desk.type(last, "3")
    desk.do("show", "standings")
    assert not desk.select("#not-final")


def test_an_unplayed_round_can_be_taken_back(desk):
    desk.do("take_back", 0)
    desk.reload()
    assert desk.select("#register")


def test_absent_and_late_pupils(desk):
    desk.do("show", "register")
    desk.do("flip_here", 0)
    desk.type("newcomer", "Zed")
    desk.do("add_newcomer")
    assert "Zed goes to table" in desk.text
    desk.do("show", "tables")
    seated = texts(desk, ".chair .named")
    assert "Zed" in seated
    assert "Ada Red" not in seated


@pytest.mark.parametrize("has_played", [True, False])
def test_marking_away_a_pupil_who_has_a_score_asks_whether_they_played(desk, has_played):
    desk.type("score-0-0", "18")
    desk.do("show", "register")
    desk.do("flip_here", 0)
    desk.do("mark_away", 0, has_played)
    desk.reload()
    assert ("score-0-0" in boxes(desk)) == ("18" in scores(desk)) == has_played
    assert len(desk.select(".away")) == has_played
    desk.tap("Projector")
    assert "Ada" not in texts(desk, ".table-names li")


def test_a_second_tap_on_a_pupil_puts_the_tables_back(desk):
    drawn = tournament(desk)
    desk.do("show", "register")
    for pupil in range(len(drawn.pupils)):
        desk.do("flip_here", pupil)
        assert tournament(desk).rounds != drawn.rounds
        desk.do("flip_here", pupil)
        assert tournament(desk) == drawn


def test_names_stay_text_everywhere(desk):
    for label in ("Standings", "Who is here", "Tables", "Projector", "Standings"):
        desk.tap(label)
        assert HOSTILE in desk.text
        assert not desk.select("img, b, i")


def test_a_round_drawn_while_storage_was_full_wipes_no_score_from_another_tab(desk):
    enter_scores(desk)
    other, storage = desk.second_tab(), desk.device.storage
    quota, storage.quota = storage.quota, 0
    desk.do("draw_round")
    storage.quota = quota
    other.type(boxes(other)[0], "55")
    desk.wait(10)
    for tab in (desk, other):
        tab.reload()
        assert len(tournament(tab).rounds) == 2
        assert tournament(tab).rounds[0][0].scores == (55, 19, 18)


@pytest.mark.parametrize(("choice", "score"), [("Use 11", "11"), ("Ignore it", "12")])
def test_the_teacher_settles_a_score_that_two_copies_disagree_on(desk, choice, score):
    other, storage, box = desk.second_tab(), desk.device.storage, boxes(desk)[0]
    quota, storage.quota = storage.quota, 0
    desk.type(box, "11")
    storage.quota = quota
    other.wait(1)
    other.type(box, "12")
    desk.wait(10)
    desk.reload()
    desk.tap(choice)
    desk.reload()
    assert (scores(desk)[0], desk.select("#other-scores")) == (score, [])


def test_the_clock_runs_on_through_a_reload_and_ends(projector):
    projector.wait(61.5)
    projector.reload()
    assert texts(projector, "#clock") == ["28:59"]
    projector.do("flip_clock")
    projector.wait(100)
    projector.do("add_minute")
    assert texts(projector, "#clock") == ["29:59"]
    projector.press(" ")
    projector.device.date_shift = 3600
    projector.wait(2)
    assert texts(projector, "#clock") == ["0:00"]
    projector.device.date_shift = 0
    projector.wait(2)
    assert texts(projector, "#clock") == ["0:00"]
    assert projector.device.announced.count("Time is up") == 1


@pytest.mark.parametrize("seconds", [5, 3600])
def test_the_clock_runs_on_when_the_time_of_day_is_set_back(projector, seconds):
    projector.wait(15.5)
    projector.device.date_shift = -seconds
    projector.wait(5)
    assert texts(projector, "#clock") == ["29:40"]


def test_the_clock_runs_on_when_the_time_of_day_was_set_back_while_it_was_closed(projector):
    projector.wait(20.5)
    projector.device.time -= 3600
    projector.reload()
    projector.wait(5.5)
    assert texts(projector, "#clock") == ["29:35"]


def test_the_projector_in_a_second_window_follows_the_desk(desk):
    projector = desk.second_tab()
    projector.tap("Projector")
    projector.do("flip_clock")
    enter_scores(desk)
    projector.do("show", "standings")
    projector.wait(2)
    assert texts(projector, "#clock") == ["29:59"]
    assert texts(projector, ".standings strong")[:3] == ["6", "6", "4"]


@pytest.mark.parametrize("path", ["list", "tournament", "projector"])
def test_a_link_to_something_on_another_device_says_so(path):
    assert "on this device" in Driver(f"#/class/{path}?name=7B").text
