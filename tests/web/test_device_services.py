"""Voices, shared links and the one-file download."""

import pytest

from swapsolve.web.voices import Voice, best_voice, for_the_voice
from tests.support.driver import Driver

SAFARI = [
    Voice("com.apple.speech.synthesis.voice.Albert", "en-US", True, True),
    Voice("com.apple.eloquence.en-US.Eddy", "en-US", True, True),
    Voice("com.apple.voice.compact.en-GB.Daniel", "en-GB", True, True),
    Voice("com.apple.voice.compact.en-US.Samantha", "en-US", True, True),
    Voice("com.apple.voice.compact.es-ES.Monica", "es-ES", True, True),
]


@pytest.mark.parametrize(
    ("language", "home", "name"),
    [("en", "en-US", "Samantha"), ("en", "en-GB", "Daniel"), ("es", "en-US", "Monica")],
)
def test_where_every_voice_is_the_default_a_natural_one_is_picked(language, home, name):
    assert best_voice(SAFARI, language, home).id.endswith(name)


def test_a_real_default_is_kept_unless_it_needs_the_network():
    david, zira = Voice("David", "en-US", True, False), Voice("Zira", "en_US", True, True)
    assert best_voice([david, zira], "en", "en-US") == zira
    assert best_voice([david, zira._replace(is_local=False)], "en", "en-US") == david
    assert best_voice([david], "ar", "ar") is None


@pytest.mark.parametrize(
    ("host", "is_warned"),
    [
        *((host, True) for host in ("127.0.0.1:8427", "localhost", "[::1]:80", "0.0.0.0:8427")),
        *((host, False) for host in ("192.168.1.20:8427", "localhost.example", "127.example")),
    ],
)
def test_a_shared_link_that_opens_only_here_has_a_warning_and_no_qr_code(host, is_warned):
    driver = Driver()
    driver.device.address = f"http://{host}/"
    driver.shell.run(lambda: driver.app.share("Rules", "#/rules"))
    assert bool(driver.select("#link-warning")) == is_warned
    assert bool(driver.select(".qr svg")) != is_warned


def test_the_one_file_download_says_when_it_fails_and_can_be_tried_again():
    driver = Driver("#/teachers")
    driver.device.online = False
    driver.do("save_single_file")
    assert driver.select(".toast-problem")
    driver.device.online = True
    driver.do("take_offer")
    assert "swap-and-solve.html" in driver.device.downloads


def test_the_one_file_does_not_offer_itself():
    driver = Driver()
    driver.device.offline.origin_kind = "file"
    driver.open("#/teachers")
    assert not driver.can("save_single_file")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("■ = 3 1 move.", "square equals 3, 1 move."),
        ("Join 7 and −3.", "Join 7 and negative 3."),
        ("32−9 ÷ (−2x)", "32 minus 9 divided by (negative 2x)"),
        ("Check: 3 = 3 ✓", "Check: 3 equals 3"),
        ("Use these cubes: + − 2 3", "Use these cubes: plus minus 2, 3"),
    ],
)
def test_signs_and_shapes_are_said_in_words(text, said):
    assert for_the_voice(text) == said


def test_signs_are_said_in_the_language_of_the_page():
    tab = Driver("#/balance/course/balloons-8")
    tab.app.set_preference("language", "zh-CN")
    tab.reload()
    for control in ("#tool-hint", "#tool-hint", "#speak"):
        tab.tap(control)
    assert tab.device.spoken[-1] == "合并7和负3。"
