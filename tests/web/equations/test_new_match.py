from dataclasses import replace
from datetime import date

import pytest

from swapsolve.equations.rules.rule_forms import rules_to_link
from swapsolve.equations.rules.rulesets import BASIC, JUNIOR, MIDDLE, TIMES, is_odd_year
from swapsolve.web.equations.house.shelf import HOUSE_RULES, own_rules
from swapsolve.web.equations.new_match.screen import LAST_FORM
from tests.support.driver import Driver
from tests.support.match_table import faces_in, table_with, words_of
from tests.support.matches import fixed_deal
from tests.support.page import control

NEW = "#/equations/new"
OUR_RULES = replace(TIMES, own_title="Ours", largest_goal=20)


def started(driver):
    driver.tap("Start")
    return driver.screen.game.state.setup


def chosen(driver):
    return [card["data-args"] for card in driver.select(".rule-sets [aria-pressed=true]")]


def test_the_form_keeps_every_choice_across_reloads():
    driver = Driver(NEW)
    for label in (
        control("choose_rules", "elementary"),
        "Add a player",
        control("choose_level", 1, 4),
        "Hints",
        control("flip_rule", "open_now"),
        control("flip_rule", "bonus"),
        "Clocks",
    ):
        driver.tap(label)
        driver.reload()
    driver.tap("Minutes: less")
    setup = started(driver)
    rules = setup.rules
    assert [(seat.name, seat.level) for seat in setup.seats] == [
        ("", 0),
        ("", 4),
        ("", 0),
    ]
    assert (rules.name, rules.open_now, rules.bonus) == ("elementary", True, False)
    assert (setup.hints, rules.clocks.turn) == (False, 0)
    assert (setup.last_start, setup.last_play) == (25 * 60, 30 * 60)


def test_teams_share_a_seat_or_add_up_their_points():
    driver = Driver(NEW)
    driver.do("choose_player", 0, "team")
    driver.tap("Add a player")
    driver.do("flip_teams")
    for name, text in (("name-2", "  Cy "), ("team-0", "Owls"), ("team-2", " owls")):
        driver.type(name, text)
    setup = started(driver)
    assert [(seat.name, seat.shared, seat.team) for seat in setup.seats] == [
        ("", True, "Owls"),
        ("", False, ""),
        ("Cy", False, "Owls"),
    ]
    driver.tap("Menu")
    driver.tap("Score sheet")
    assert words_of(driver, "#team-totals") == "Owls Team 1 and Cy 0"


def test_a_match_that_cannot_be_played_is_refused_with_the_reason():
    driver = Driver(NEW)
    driver.tap(driver.select("#player-1 .choice")[0])
    driver.type("name-0", "pip")
    driver.type("name-1", "Pip")
    driver.tap("Start")
    assert "same name" in driver.text
    driver.type("name-0", "Ada")
    for label in ("Add a player", "Add a player", control("choose_rules", "middle"), "Start"):
        driver.tap(label)
    assert "2 to 3 players" in driver.text
    driver.tap("Remove Pip")
    assert len(started(driver).seats) == 3


def test_house_rules_come_from_the_shelf_or_a_link():
    driver = Driver(f"{NEW}?rules={rules_to_link(OUR_RULES)}")
    driver.tap("Hints")
    driver.do("flip_rule", "open_now")
    driver.reload()
    assert started(driver).rules == replace(OUR_RULES, open_now=True)
    mine = driver.profile.shelf(HOUSE_RULES).add("Mine", replace(OUR_RULES, goal_cubes=1))
    driver.open(NEW)
    driver.do("choose_rules", mine.id)
    assert started(driver).rules.goal_cubes == 1


def test_a_new_game_can_be_undone_at_once_or_after_a_reload():
    driver = table_with(fixed_deal(), "goal0 5")
    driver.open(NEW)
    driver.tap("Start")
    driver.do("take_offer")
    assert faces_in(driver, "goal") == "5"
    driver.open(NEW)
    driver.tap("Start")
    driver.reload()
    driver.tap("Menu")
    driver.tap("Back to the last game")
    assert faces_in(driver, "goal") == "5"


def test_house_rules_that_were_edited_are_played_as_they_are_now():
    driver = Driver(NEW)
    shelf, rules = driver.profile.shelf(HOUSE_RULES), replace(OUR_RULES, goal_cubes=1)
    ours = shelf.add("Ours", OUR_RULES)
    driver.open(NEW)
    driver.do("choose_rules", ours.id)
    shelf.update(ours, rules)
    driver.open(NEW)
    driver.do("flip_rule", "open_now")
    driver.reload()
    assert started(driver).rules == replace(rules, open_now=True)


def test_the_offer_to_undo_a_new_game_is_not_left_for_the_next_player():
    driver = table_with(fixed_deal(), "goal0 5")
    driver.open(NEW)
    driver.tap("Start")
    assert driver.can("take_offer")
    driver.app.profiles.create("Bo")
    driver.open("#/profiles")
    driver.tap("Bo")
    assert not driver.can("take_offer")


def with_our_rules(largest_goal, seed):
    driver = Driver("#/equations/house", seed=seed)
    driver.tap('[href$="rules=classic"]')
    driver.type("largest_goal", str(largest_goal))
    driver.tap("Save")
    return driver


def test_linked_rules_are_not_swapped_for_an_own_set_of_the_same_name():
    teacher, pupil = with_our_rules(20, seed=1), with_our_rules(77, seed=2)
    [rules] = own_rules(teacher.profile).values()
    pupil.open(f"{NEW}?rules={rules_to_link(rules)}")
    for _ in range(2):
        pupil.reload()
        assert pupil.screen.filling.setup.rules.largest_goal == 20
        assert chosen(pupil) == ["link"]


def test_an_editors_address_replaces_only_its_owners_rules():
    teacher, pupil = with_our_rules(20, seed=1), with_our_rules(77, seed=2)
    teacher.tap("Edit Our rules")
    pupil.open(teacher.device.link)
    for driver, goals in ((teacher, [30]), (pupil, [77, 30])):
        driver.type("largest_goal", "30")
        driver.reload()
        driver.tap("Save")
        assert [rules.largest_goal for rules in own_rules(driver.profile).values()] == goals


def test_names_length_and_switches_outlast_other_choices_and_other_screens():
    driver = Driver(NEW)
    driver.type("name-0", "Ada")
    driver.do("choose_player", 0, "team")
    driver.do("choose_length", "time")
    driver.do("choose_length", "shakes")
    driver.do("set_shakes", 4)
    driver.do("flip_rule", "clocks")
    driver.do("choose_rules", "middle")
    driver.tap("Change any other rule")
    driver.do("play")
    setup = started(driver)
    assert (setup.seats[0].name, setup.seats[0].shared, setup.shakes) == ("Ada", True, 4)
    assert (setup.rules.name, setup.rules.clocks.write) == ("middle", 0)


def test_teams_and_switches_from_the_last_match_are_in_sight():
    driver = Driver(NEW)
    driver.do("add_seat")
    driver.do("flip_teams")
    driver.do("flip_rule", "open_now")
    driver.type("team-0", "Room 1")
    started(driver)
    driver.open(NEW)
    assert driver.one("#field-team-0")["value"] == "Room 1"
    assert not driver.one("#field-team-0").find_parent("details")
    assert "Open Now" in driver.one("#switched").text
    driver.do("flip_teams")
    assert not any(seat.team for seat in started(driver).seats)


def test_house_rules_are_chosen_by_id_and_not_by_title():
    driver = Driver("#/")
    shelf = driver.profile.shelf(HOUSE_RULES)
    kept = shelf.add("Times", replace(OUR_RULES, own_title="Times"))
    driver.open(f"{NEW}?house={kept.id}")
    assert started(driver).rules.largest_goal == 20
    kept = shelf.update(kept, kept.value, name="Renamed")
    driver.open(NEW)
    assert chosen(driver) == [kept.id]
    assert "20" in driver.one("#differences").text
    shelf.remove(kept)
    driver.open(NEW)
    assert chosen(driver) == ["times"]
    assert started(driver).rules == TIMES


@pytest.mark.parametrize(("way", "minutes"), [("less", 10), ("more", 15)])
def test_a_limit_between_steps_can_be_stepped_from(way, minutes):
    rules = replace(OUR_RULES, clocks=replace(OUR_RULES.clocks, last_shake=12 * 60))
    driver = Driver(f"{NEW}?rules={rules_to_link(rules)}")
    driver.tap(f"Minutes: {way}")
    assert started(driver).last_start == minutes * 60


def test_the_form_opens_on_the_step_being_played():
    driver = Driver(NEW)
    driver.type("name-0", "Ada")
    driver.open("#/equations")
    driver.do("first_step")
    driver.open(NEW)
    assert chosen(driver) == ["plus-minus"]
    assert driver.one("#field-name-0")["value"] == "Ada"


def test_enter_in_a_name_has_no_form_to_send():
    assert not Driver(NEW).one("#field-name-0").find_parent("form")


@pytest.mark.parametrize("rules", [BASIC, JUNIOR])
def test_basic_and_junior_start_as_they_are_and_have_no_years(rules):
    driver = Driver(NEW)
    driver.do("choose_rules", rules.name)
    assert not driver.can("choose_years", "this")
    assert started(driver).rules == rules


@pytest.mark.parametrize("years", ["this", "next"])
def test_a_match_offers_one_years_list(years):
    driver = Driver(f"{NEW}?rules=middle")
    driver.do("choose_years", years)
    is_odd = is_odd_year(date.fromisoformat(driver.app.today())) == (years == "this")
    assert started(driver).rules == replace(MIDDLE, odd_year=is_odd, even_year=not is_odd)


def test_the_form_of_version_1_opens_without_its_made_up_names():
    driver = Driver("#/")
    rules = {"name": "middle", "bonus": False, "clocks.last_shake": 1500, "clocks.match": 1800}
    seats = [{"name": "Ada"}, {"name": "Vera", "level": 4}, {"name": "Player 3", "team": "Owls"}]
    form = {"rules": rules, "seats": seats, "shakes": 0, "hints": False, "made_from": "middle"}
    driver.profile.set_setting(LAST_FORM, form | {"is_linked": False})
    driver.open(NEW)
    assert chosen(driver) == ["middle"]
    setup = started(driver)
    assert [(seat.name, seat.team) for seat in setup.seats] == [("Ada", ""), ("", ""), ("", "Owls")]
    assert (setup.rules, setup.minutes, setup.hints) == (replace(MIDDLE, bonus=False), 25, False)
