"""The Equations table under the headless driver, opened on a match that a test has laid out."""

from swapsolve.play.equations.matches import MATCH, SLOT, TABLE_LINK
from swapsolve.storage.history import History
from tests.support.driver import Driver, words


def table_with(deal, *moves):
    driver = Driver("#/settings")
    history = History.begin(driver.profile.games, MATCH, SLOT, deal, link=TABLE_LINK)
    for move in moves:
        history.play(move)
    driver.open(TABLE_LINK)
    return driver


def faces_in(driver, zone):
    return "".join(cube["data-face"] for cube in driver.select(f"[data-zone={zone}] [data-face]"))


def cube_button(face, zone=""):
    """A selector for the cubes with this face that can be tapped and are not yet used."""
    within = f"[data-zone={zone}]" if zone else "[data-zone]:not(.zone-goal)"
    return f'{within} button[aria-pressed=false]:has([data-face="{face}"])'


def tap_cubes(driver, faces):
    for face in faces:
        driver.tap(driver.select(cube_button(face))[0])


def move_cubes(driver, faces, zone):
    for face in faces:
        tap_cubes(driver, face)
        driver.do("place", zone.lower())


def call(driver, seat, kind):
    """Tap a challenge button and, if asked who did, say."""
    driver.do("call", kind)
    if driver.can("challenge", seat, kind):
        driver.do("challenge", seat, kind)


def words_of(driver, css):
    return " ".join(words(element) for element in driver.select(css))


def totals_shown(driver):
    return words_of(driver, "#seats .seat-total")
