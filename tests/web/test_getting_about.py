import pytest
from htpy import div

from swapsolve.web.shell import routes
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, field
from tests.support.driver import Driver


class Form(Screen):
    parent = "#/settings"
    goes_back = True

    def open(self):
        self.fields["name"] = "first"
        self.form.keep("test")

    def view(self):
        return div[field("Name", "name", self.fields), button("Save", act(self.form.done))]


@pytest.fixture(autouse=True)
def _form_route(monkeypatch):
    monkeypatch.setitem(routes.SCREENS, "form", "home:Form")
    monkeypatch.setattr("swapsolve.web.home.Form", Form, raising=False)


def test_a_form_keeps_what_was_typed_until_it_is_done():
    tab = Driver("#/form")
    tab.type("name", "Ada")
    tab.tap("#back")
    tab.reload()
    tab.open("#/form")
    assert tab.one("input")["value"] == "Ada"
    tab.do("done")
    tab.reload()
    assert tab.one("input")["value"] == "first"


def test_back_leads_to_where_the_player_came_from_and_never_in_a_circle():
    tab = Driver("#/form")
    assert tab.one("#back")["href"] == "#/settings"
    tab = Driver("#/")
    for link in ("#/progress", "#/form", "#/profiles", "#/form"):
        tab.open(link)
    assert tab.one("#back")["href"] == "#/progress"
