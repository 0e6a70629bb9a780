import pytest
from htpy import p

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import LONGEST_LINK, Route, link_to
from swapsolve.web.shell import job_queue
from swapsolve.web.shell import shell as app_module
from swapsolve.web.shell.job_queue import PATIENCE_SECONDS
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice, FakeStorage
from tests.support.page import control
from tests.support.saving import PILE


class Pile(Screen):
    def open(self):
        self.keys = (Key("t", "Take one", lambda: self.take(1)),)
        self.answers = []
        self.game = self.resume(PILE, "pile") or self.begin(
            PILE, "pile", {"pile": 5}, link="#/pile"
        )

    def view(self):
        takes = [button(f"Take {amount}", act(self.take, amount)) for amount in (1, 9, "oops")]
        return [p[f"{self.game.state} left"], takes, button("Think", act(self.think))]

    def take(self, amount):
        self.game.play(str(amount))

    def think(self):
        self.ask(pow, self.game.state, 2, then=self.answers.append)


@pytest.fixture(autouse=True)
def pile_route(monkeypatch):
    real = app_module.screen_for
    monkeypatch.setattr(
        app_module, "screen_for", lambda route: Pile if route.path == "pile" else real(route)
    )


def test_links_keep_plus_signs_and_repeat_fields():
    link = link_to("equations", [("variation", "a"), ("variation", "b=8")], goal="1+√4 &#%")
    route = Route.parse(link)
    assert (route.get("goal"), route.all("variation")) == ("1+√4 &#%", ["a", "b=8"])
    assert Route.parse("#/Shapes/?Row=S+C") == Route("shapes", (("row", "S+C"),))


@pytest.mark.parametrize(
    ("link", "cause"), [("#/nowhere", "no page"), ("#/?" + "x" * LONGEST_LINK, "too long")]
)
def test_a_bad_link_names_its_cause_and_leads_home(link, cause):
    tab = Driver(link)
    assert cause in tab.text
    tab.tap("Home")
    assert "Shape Exchange" in tab.text


def test_home_leads_back_into_an_unfinished_game():
    tab = Driver("#/pile")
    tab.press("t")
    tab.open("#/")
    tab.reload()
    tab.tap("Carry on pile")
    assert "4 left" in tab.text


def test_a_refusal_is_shown_and_heard_until_the_next_action():
    tab = Driver("#/pile")
    tab.tap("Take 9")
    assert "Too many." in tab.text
    assert tab.device.announced == ["Too many."]
    tab.tap("Take 1")
    assert "Too many." not in tab.text


def test_an_unexpected_error_gives_a_report_and_a_way_on():
    tab = Driver("#/pile", expect_errors=True)
    tab.tap("Take 1")
    tab.tap("Take oops")
    tab.tap("Copy the report")
    assert "ValueError" in tab.device.clipboard
    tab.tap("Carry on")
    assert "4 left" in tab.text


def test_an_answer_is_dropped_when_replaced_or_left():
    tab = Driver("#/pile")
    pile, tab.device.worker_seconds = tab.screen, 1
    for label in ("Think", "Take 1", "Think"):
        tab.tap(label)
    tab.wait(5)
    tab.tap("Think")
    tab.open("#/")
    tab.wait(5)
    assert pile.answers == [16]


def test_a_refusal_in_the_worker_reaches_the_player():
    tab = Driver("#/pile")
    with pytest.raises(Refusal) as refusal:
        PILE.play(0, "1")
    tab.screen.ask(PILE.play, 0, "1", then=print)
    tab.wait(0)
    assert str(refusal.value) in tab.text


@pytest.mark.parametrize("fault", ["fails", "hangs"])
def test_work_is_done_in_the_page_when_no_worker_answers(fault):
    tab = Driver("#/pile")
    tab.device.worker_fault = fault
    tab.tap("Think")
    tab.wait(2 * PATIENCE_SECONDS + 1)
    assert tab.screen.answers == [25]
    assert [worker.closed for worker in tab.device.workers] == [True, True]
    assert "will not start" in tab.device.announced[-1]


def test_a_tab_that_is_behind_catches_up_instead_of_overwriting():
    first = Driver("#/pile")
    second = first.second_tab()
    first.tap("Take 1")
    first.tap("Take 1")
    second.tap("Take 1")
    assert "3 left" in second.text
    assert "another tab" in second.text


@pytest.mark.parametrize(("fault", "notice"), [("quota", "is full"), ("blocked", "blocking")])
def test_storage_trouble_gets_a_notice_and_the_game_still_plays(fault, notice):
    storage = FakeStorage()
    setattr(storage, fault, 1)
    tab = Driver("#/pile", device=FakeDevice(storage))
    tab.tap("Take 1")
    assert "4 left" in tab.text
    assert notice in tab.text


def test_question_mark_lists_the_keys_and_letter_keys_can_be_turned_off():
    tab = Driver("#/pile")
    tab.press("?")
    assert "T Take one" in tab.text
    tab.press("Escape")
    for label in ("Menu", "Settings", control("flip_preference", "shortcuts"), "Close"):
        tab.tap(label)
    tab.press("t")
    assert "5 left" in tab.text


@pytest.mark.parametrize("fault", ["fails", "hangs"])
def test_a_job_that_killed_its_worker_is_never_run_again(fault):
    tab, heard = Driver(), []
    tab.wait(1)
    tab.device.worker_fault = fault
    tab.screen.ask(abs, -1, then=heard.append)
    tab.wait(0)
    tab.device.worker_fault = None
    tab.wait(job_queue.PATIENCE_SECONDS)
    assert (heard, "too much" in tab.text) == ([], True)
    tab.screen.ask(abs, -2, then=heard.append)
    tab.wait(0)
    assert (heard, [worker.closed for worker in tab.device.workers]) == ([2], [True, False])
