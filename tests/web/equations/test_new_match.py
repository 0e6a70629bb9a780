from dataclasses import replace

from swapsolve.equations.rules.rule_forms import rules_to_link
from swapsolve.equations.rules.rulesets import TIMES
from swapsolve.web.equations.house.shelf import house_shelf, own_rules
from tests.support.driver import Driver
from tests.support.match_table import faces_in, table_with, words_of
from tests.support.matches import fixed_deal
from tests.support.page import control

NEW = "#/equations/new"
OUR_RULES = replace(TIMES, own_title="Ours", largest_goal=20)


def started(driver):
    driver.tap("Start")
    return driver.screen.game.state.setup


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
        ("Vera", 4),
        ("Player 3", 0),
    ]
    assert (rules.name, rules.open_now, rules.bonus) == ("elementary", True, False)
    assert (setup.hints, rules.clocks.turn) == (False, 0)
    assert (setup.last_start, setup.last_play) == (25 * 60, 30 * 60)


def test_teams_share_a_seat_or_add_up_their_points():
    driver = Driver(NEW)
    driver.do("choose_player", 0, "team")
    driver.tap("Add a player")
    for name, text in (("name-2", "  Cy "), ("team-0", "Owls"), ("team-2", " owls")):
        driver.type(name, text)
    setup = started(driver)
    assert [(seat.name, seat.shared, seat.team) for seat in setup.seats] == [
        ("Team 1", True, "Owls"),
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
    house_shelf(driver.profile).add("Mine", replace(OUR_RULES, goal_cubes=1))
    driver.open(NEW)
    driver.do("choose_rules", "house:Mine")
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
    shelf, rules = house_shelf(driver.profile), replace(OUR_RULES, goal_cubes=1)
    ours = shelf.add("Ours", OUR_RULES)
    driver.open(NEW)
    driver.do("choose_rules", "house:Ours")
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
    pupil.open(teacher.find("Play Our rules")["href"])
    for _ in range(2):
        pupil.reload()
        assert pupil.screen.setup.rules.largest_goal == 20
        assert "from a link" in words_of(pupil, "[aria-pressed=true]")


def test_an_editors_address_replaces_only_its_owners_rules():
    teacher, pupil = with_our_rules(20, seed=1), with_our_rules(77, seed=2)
    teacher.tap("Edit Our rules")
    teacher.type("largest_goal", "30")
    pupil.open(teacher.device.link)
    teacher.reload()
    for driver, goals in ((teacher, [30]), (pupil, [77, 30])):
        driver.tap("Save")
        assert [rules.largest_goal for rules in own_rules(driver.profile).values()] == goals
