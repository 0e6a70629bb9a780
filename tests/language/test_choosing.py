import re
from datetime import date

import pytest
from htpy import strong
from markupsafe import escape

from swapsolve.core.messages import _, alternatives, listed, ngettext
from tests.support.driver import Driver, words
from tests.support.fake_device import FakeDevice


def title(tab):
    return words(tab.one("h1"))


def test_the_browsers_language_is_the_default_and_only_it_is_fetched():
    device = FakeDevice()
    device.browser_language = "es"
    tab = Driver("#/settings", device=device)
    assert (title(tab), device.language, device.packs) == ("Ajustes", "es", {"es"})


def test_each_player_has_their_own_language():
    tab = Driver("#/settings")
    first = tab.profile
    tab.do("choose_language", "fr")
    tab.reload()
    assert title(tab) == "Réglages"
    for player, expected in ((tab.app.profiles.create("Ada"), "Settings"), (first, "Réglages")):
        tab.shell.run(lambda player=player: tab.app.switch_to(player))
        assert title(tab) == expected


def test_a_catalogue_that_does_not_come_leaves_english_and_can_be_tried_again():
    tab = Driver("#/settings")
    tab.device.packs_fail = True
    tab.do("choose_language", "es")
    assert (title(tab), tab.device.language) == ("Settings", "en")
    tab.device.packs_fail = False
    tab.do("take_offer")
    assert title(tab) == "Ajustes"


def test_numbers_and_dates_follow_the_language():
    Driver("#/settings").do("choose_language", "es")
    assert "80.000" in str(_("This link is too long. The most is {most:,} characters.", most=80000))
    assert "31 de enero de 2030" in str(_("Daily puzzle, {day}", day=date(2030, 1, 31)))


def test_a_teams_average_has_the_languages_decimal_sign():
    tab = Driver("#/class/list?for=tournament")
    tab.type("names", "Ada, Red\nBen, Red\nCy, Red\nDee, Blue")
    tab.type("name", "7A")
    tab.do("save")
    tab.do("pick", "size", 2)
    tab.do("start")
    tab.do("draw_round")
    for score, box in enumerate(tab.select(".chair input")):
        tab.type(box["name"], str(score))
    desk = tab.app.link
    tab.open("#/settings")
    tab.do("choose_language", "fr")
    tab.open(desk)
    tab.do("show", "standings")
    assert re.search(r"\d,(33|67)\b", words(tab.one("#standings")))


@pytest.mark.parametrize(("language", "forms"), [("ar", 4), ("fr", 2), ("zh-CN", 1)])
def test_plurals_follow_the_language(language, forms):
    Driver("#/settings").do("choose_language", language)
    said = {
        str(ngettext("{count} step", "{count} steps", count)).replace(str(count), "")
        for count in (1, 2, 3, 100)
    }
    assert len(said) == forms


def test_arabic_keeps_an_expression_apart_from_the_words_around_it():
    Driver("#/settings").do("choose_language", "ar")
    assert "\u20685−2\u2069" in str(_("Deleted {name}.", name="5−2"))


def test_an_open_worksheet_is_drawn_again_in_a_new_language():
    tab = Driver("#/print/worksheet")
    tab.shell.run(lambda: tab.app.set_preference("language", "ar"))
    tab.wait(0)
    assert "التاريخ" in words(tab.select(".sheet-heading")[0])


def test_spanish_changes_its_and_and_or_before_the_same_sound():
    tab = Driver("#/settings")
    tab.do("choose_language", "es")
    for name in ("Inés", "Íñigo", "Hilda", "Yvonne", "y"):
        assert str(listed(["Ana", "Luis", name])) == f"Ana, Luis e {name}"
    for name in ("Hierro", "Yago", "Óscar", "Ana y Inés"):
        assert str(listed(["Ana", name])) == f"Ana y {name}"
    for name in ("Óscar", "Horacio", "8", "80", "11", "11.000", "11/2"):
        assert str(alternatives(["7", name])) == f"7 u {name}"
    for name in ("Inés", "110", "18"):
        assert str(alternatives(["7", name])) == f"7 o {name}"
    assert escape(listed(["Ana", strong["Inés"]])) == "Ana e <strong>Inés</strong>"
    tab.do("choose_language", "en")
    assert str(listed(["Ana", "Inés"])) == "Ana and Inés"
