"""Steps for playing Shape Exchange through the headless driver."""

from tests.support.driver import Driver, words

FIVE = "SC=S,CS=C,TT=T,TC=C,CC=C"


def table(row, equations=FIVE, more=""):
    return Driver(f"#/shapes?row={row}&equations={equations}{more}")


def cards(driver):
    return driver.select("[data-zone=row] [data-shape]")


def row_on(driver):
    return "".join(card.get("data-colour", "") + card["data-shape"] for card in cards(driver))


def prompt(driver):
    return words(driver.select("#prompt p")[0])


def pick(driver, *things):
    """Tap cards by their index, and equations written as "e0", in the order given."""
    for thing in things:
        is_card = isinstance(thing, int)
        driver.tap(cards(driver)[thing] if is_card else driver.select(f"#equation-{thing[1:]}")[0])


def is_over(driver):
    return driver.screen.game.history.state.is_over


def follow_hand(driver):
    """Tap what the guiding hand points at, until it goes or the game ends."""
    while driver.select("[data-guide]") and not is_over(driver):
        driver.tap(driver.one("[data-guide]"))


def follow_hints(driver, most=400):
    """Ask for hints until the game ends. Drawing the page for each would only slow the tests."""
    for _ in range(most):
        if is_over(driver):
            return
        driver.press("h")
    raise AssertionError("the hints did not end the game")
