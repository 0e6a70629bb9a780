from random import Random

import pytest

from swapsolve.play.shapes import jobs
from swapsolve.play.shapes.saved import keep_lemma
from swapsolve.play.stars import Star
from swapsolve.shapes.rules.game import start
from swapsolve.shapes.rules.lemmas import read_lemma
from swapsolve.shapes.solver.knowledge import Knowledge
from tests.support.driver import Driver, address_of
from tests.support.page import control
from tests.support.shape_tables import follow_hints, is_over, pick, prompt, row_on, table


def hinted(driver):
    return [element.get("data-shape") or element["id"] for element in driver.select(".is-hinted")]


def test_a_hint_shows_the_cards_then_the_equation_then_makes_the_move():
    driver = table("TTC", "TT=S,SC=S")
    for expected in (["T", "T"], ["T", "T", "equation-0"]):
        driver.tap("Hint")
        driver.reload()
        assert hinted(driver) == expected
    driver.tap("Hint")
    assert (row_on(driver), hinted(driver)) == ("SC", [])
    follow_hints(driver)
    assert driver.select('#ending [aria-label="2 stars of 3: Solved, Par"]')


def test_a_hint_marks_which_way_to_grow_a_card():
    driver = table("SS/", "SC=S,CS=C")
    for _ in range(2):
        driver.tap("Hint")
    move = driver.screen.game.tutor.hinted
    for piece in driver.select(".is-hinted"):
        driver.tap(piece)
    assert len(driver.select(".shapes-choice")) == 2
    driver.tap(*driver.select(".shapes-choice.is-hinted"))
    assert driver.screen.game.history.state.last_step.move == move


def test_hints_win_with_no_circle_after_detours_and_reloads():
    rng = Random(3)
    driver = table("TSSCTTTC", "TS=C,CT=S,TC=C,CC=C,SS=T")
    for _ in range(4):
        pick(driver, f"e{rng.randrange(4)}")
        for card in driver.select(".can-grow:not(.fits)")[:1]:
            driver.tap(card)
        driver.press("Escape")
    wandered = driver.screen.game.history.state.step_count
    assert wandered > 1
    while not is_over(driver):
        driver.press("h")
        driver.reload()
    boards = driver.screen.game.history.state.boards[wandered:]
    assert len(set(boards)) == len(boards)


def test_a_right_claim_ends_the_game_with_the_reason():
    driver = table("TSCTSSTC", "SC=S,CS=C,SS=C")
    driver.tap("Can’t be won")
    assert "triangle" in driver.select("#dialog")[0].get_text()
    driver.reload()
    assert "Right: it can’t be won!" in driver.text
    driver.tap("Why?")
    assert "triangle" in driver.select("#dialog")[0].get_text()
    assert (driver.profile.total("shapes.claims"), driver.profile.total("shapes.wins")) == (1, 0)


def test_par_does_not_give_away_a_winnable_deal_until_a_wrong_claim_has():
    driver = table("SS")
    assert "Par" not in driver.text
    driver.tap("Can’t be won")
    assert prompt(driver) == "It can be won! Keep looking."
    assert "Par 3" in driver.text
    assert driver.screen.game.history.record.mistakes == {"wrong-claim": 1}


def test_hints_on_an_unwinnable_deal_lead_to_the_claim():
    driver = table("CS", "SC=S")
    follow_hints(driver)
    assert driver.screen.game.history.state.claimed
    assert driver.screen.game.result.stars == Star.WIN
    assert driver.profile.total("shapes.claims") == 0


def test_a_wrong_claim_costs_the_star_for_no_hints():
    driver = table("SC", "SC=S")
    driver.do("claim")
    pick(driver, 0, 1, "e0")
    assert driver.screen.game.result.stars == Star.WIN | Star.PAR


def test_thinking_can_be_stopped_and_costs_nothing():
    driver = table("CS", "SC=S")
    driver.device.worker_seconds = 3
    driver.do("hint")
    driver.tap("#offer")
    driver.wait(10)
    assert (driver.select("#offer"), driver.screen.game.history.record.hints) == ([], 0)


@pytest.fixture
def no_time(monkeypatch):
    for name in ("ADVICE_SECONDS", "PAR_SECONDS_IN_PLAY", "PAR_SECONDS_AFTER"):
        monkeypatch.setattr(jobs, name, 0)


@pytest.mark.usefixtures("no_time")
@pytest.mark.parametrize("question", ["Hint", "Can’t be won"])
def test_a_solver_out_of_time_says_that_it_does_not_know(question):
    driver = table("SCTTCSSTCSTCCST", "SS=S,SC=T,ST=T,TS=T")
    driver.tap(question)
    record = driver.screen.game.history.record
    assert "I don’t know" in prompt(driver)
    assert (record.over, record.hints, record.mistakes) == (False, 0, {})


@pytest.mark.usefixtures("no_time")
def test_a_win_with_no_proved_par_earns_no_par_star():
    driver = table("SS")
    pick(driver, 0, "e0", 1, 2, "e1", 0, 1, "e0")
    assert "par is not known" in driver.text
    assert driver.select('#ending [aria-label="2 stars of 3: Solved, No hints"]')


def test_an_answer_is_dropped_when_its_position_has_gone():
    driver = table("SCTT", "SC=S,TT=T")
    driver.shell.act(address_of(driver.control("claim")))
    driver.screen.game.choose("0:SC>S:0")
    driver.wait(1)
    assert not is_over(driver)


def spoilt_rectangle(warnings=False):
    driver = table("TSS/TTT", "TSS=C,TTT=C,CC=D")
    if warnings:
        driver.tap("Menu")
        driver.tap(control("toggle_warnings"))
    # Closing the bottom row first makes the top row fall apart.
    pick(driver, 3, 4, 5, "e1")
    return driver


@pytest.mark.parametrize("asking", [["Menu", "Can I still win?"], ["Hint"], ["Can’t be won"], []])
def test_a_spoilt_rectangle_goes_back_to_a_winnable_position(asking):
    driver = spoilt_rectangle(warnings=not asking)
    for label in asking:
        driver.tap(label)
    assert prompt(driver) == "It can’t be won from here. It could 1 step ago."
    driver.tap("Go back")
    assert driver.screen.game.history.state.step_count == 0
    follow_hints(driver)
    assert driver.screen.game.history.state.is_won


def test_a_warning_is_given_again_after_a_reload_or_a_redo():
    driver = spoilt_rectangle(warnings=True)
    driver.reload()
    driver.tap("Go back")
    driver.tap("Redo")
    assert driver.find("Go back")


def test_a_warning_that_was_called_off_costs_no_star():
    driver = spoilt_rectangle()
    driver.device.worker_seconds = 1
    for label in ("Menu", control("toggle_warnings"), "Menu", "Stop warning me"):
        driver.tap(label)
    driver.wait(2)
    assert (prompt(driver), driver.screen.game.history.record.hints) == ("No warnings.", 0)


def test_draw_is_scored_by_the_cards_drawn():
    driver = table("SS", "TT=T,SC=S,CS=C,SS=T", "&goal=draw")
    assert not driver.select("[id^=equation-]")
    follow_hints(driver)
    assert "3 equations. That’s par" in driver.text


def test_few_equations_is_scored_by_the_cards_used():
    driver = table("SCCC", "CC=C,SC=S", "&goal=few")
    pick(driver, 1, 2, "e0", 0, 1, "e1")
    assert len(driver.select(".is-used")) == 2
    follow_hints(driver)
    assert "2 equations. Par is 1." in driver.text
    driver.tap("Restart")
    follow_hints(driver)
    assert "1 equation. That’s par" in driver.text


@pytest.mark.parametrize("picks", [(0, 1, "e1"), (1, 2, "e3")])
def test_hints_keep_to_par_whichever_few_equations_the_player_began_with(picks):
    driver = table("CSST", "ST=T,CS=C,TT=T,SS=T,CT=S", "&goal=few")
    pick(driver, *picks)
    follow_hints(driver)
    assert "2 equations. That’s par" in driver.text


@pytest.mark.parametrize("lesson", ["few-5", "draw-4"])
def test_a_hint_asked_for_before_the_best_win_is_found_still_leads_to_par(lesson):
    driver = Driver()
    driver.device.worker_seconds = 1
    driver.open(f"#/shapes/course/{lesson}")
    driver.tap("Hint")
    driver.wait(3)
    follow_hints(driver)
    assert "That’s par" in driver.text


def test_hints_draw_no_more_than_par_after_a_lemma_is_taken_back():
    driver = table("SCCCC", "SC=S,TT=T,SS=T", "&goal=draw")
    keep_lemma(driver.profile, read_lemma("SCC=SC=S"))
    driver.reload()
    for label in ("#pile", '[data-action="bring_lemma"]', "Undo"):
        driver.tap(label)
    follow_hints(driver)
    assert "1 equation. That’s par" in driver.text


def test_the_greatest_shortcut_is_offered_however_many_are_kept():
    driver = table("SCCCC", "SC=S,CC=C")
    for proof in ("CCC=CC=C", "SCC=SC=S", "SCCCC=SCCC=SCC=SC=S"):
        keep_lemma(driver.profile, read_lemma(proof))
    driver.reload()
    driver.do("bring_lemma", "SCCCC=SCCC=SCC=SC=S")
    pick(driver, 0, 1, 2, 3, 4, "e2")
    assert "What a shortcut!" in driver.text


@pytest.mark.parametrize(("detour", "made"), [(("SCC", "SC", "S"), "S"), (("SCC", "T"), "SC")])
def test_a_shorter_line_is_followed_only_if_it_adds_no_equation(detour, made):
    state = start({"row": "SCC", "equations": "SC=S,SCC=T,CCC=C", "goal": "few"})
    knowledge = Knowledge(("SCC", "SCCC", "SC", "S"), (0, 2), detour=detour)
    assert knowledge.next_move(state).swap.new == made


def test_a_better_win_does_not_strand_a_player_who_is_following_the_old_one():
    old = Knowledge(("SCC", "SCCC", "SCC", "SC", "S"), score=4)
    found = Knowledge(("SCC", "SC", "S"), score=2, proved=True)
    assert old.bettered_by(found, "SCC") == found
    better = old.bettered_by(found, "SCCC")
    assert (better.par, better.way_on("SCCC")) == (2, old.best[1:])
