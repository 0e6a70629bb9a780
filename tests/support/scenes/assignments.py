"""Setting, doing and marking assignments."""

from pathlib import Path

from tests.support.page import control

_FIXTURES = Path(__file__).parents[2] / "classroom/fixtures"
_OLD, _NEW = ((_FIXTURES / f"hand-in-{version}.txt").read_text("utf-8") for version in (1, 2))
_RESULTS = ("#/class/assignments", ("codes", _NEW), "css:#inbox [type=submit]")
_WITH_LIST = (
    *_RESULTS,
    "css:#who-is-in a",
    ("names", "Ada Li\nAda Ng\nBen Oz"),
    "css:.button-primary",
    "css:#who-is-in .choice",
)
_BEGUN = ("#/join?code=C04J-52C", ("pupil", "Ada"), "css:.big-question [type=submit]")

#: A month is named by the language's own habits, and not by its catalogue.
NAMES = ("Zoë", "Ada", "CSV", "SWAP", "END", "txt", "March")

SCENES = {
    "teachers": ("#/teachers",),
    "class-new": ("#/class/new",),
    "class-picking": (
        "#/class/new",
        control("pick_game", "equations"),
        control("flip_by_hand"),
        "css:button.puzzle-card",
    ),
    "class-own": ("#/class/new?own=balance&equation=2x+3=11",),
    "class-code": ("#/class/code?code=C04J-52C",),
    "class-join": ("#/join", ("code", "c04j 52c")),
    "class-help": (*_BEGUN, "#help-me"),
    "class-summary": (*_BEGUN, "#tool-hint", "#back"),
    "class-hand-in": (*_BEGUN, "#back", control("show_hand_in")),
    "class-namesake": (*_BEGUN, "#back", control("change_pupil"), ("pupil", "Ada"), _BEGUN[-1]),
    "class-link": (f"#/in?w={_OLD.split()[-1]}",),
    "class-link-refused": ("#/in?w=SWAP2-AAAA",),
    "class-results": _RESULTS,
    "class-pupil": (*_RESULTS, "css:.pupil-link"),
    "class-matching": _WITH_LIST,
    "class-gradebook": (*_WITH_LIST, "css:[data-action=tie]", 'css:[href*="gradebook"]'),
    "class-gradebook-empty": ("#/class/gradebook",),
    "class-who": (*_WITH_LIST, "css:[data-action=ask_who]"),
    **{
        f"class-watch-{game}": (*_RESULTS, f'[href$="puzzle={number}"]', "#replay-on", "#replay-on")
        for game, number in (("shapes", 2), ("equations", 6), ("balance", 9))
    },
}
