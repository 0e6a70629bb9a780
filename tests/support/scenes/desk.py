"""A new match, house rules and the referee's desk."""

from tests.support.page import control

#: Signs that are typed as letters.
NAMES = ("exp", "gcf", "lcm", "rem", "Our rules")

_WILD = "#/equations/desk?goal=10&required=53x&rules=junior&variation=0-wild&step=check"

SCENES = {
    "match-new": (
        "#/equations/new",
        control("choose_rules", "elementary"),
        control("add_seat"),
        control("flip_teams"),
        control("flip_rule", "clocks"),
        ("team-0", "Owls"),
    ),
    "match-new-house": (
        "#/equations/house?rules=times",
        control("set_count", 0, 5),
        control("flip", "negatives"),
        control("play"),
    ),
    "match-new-refused": (
        "#/equations/new",
        *[control("add_seat")] * 2,
        control("choose_rules", "basic"),
    ),
    "desk-reading": (_WILD, ("draft", "5x3"), "#read-goal"),
    "desk-answer": (_WILD, "#solve"),
    "desk-share": (_WILD, ("draft", "5x3"), control("share")),
    "desk-colours": (
        "#/equations/desk?goal=25&required=52&variation=exponent=red&step=check",
        "#solve",
    ),
    "desk": ("#/equations/desk",),
    "desk-full": (
        "#/equations/desk?goal=2^5-9&required=red:25&permitted=blue:33x&forbidden=black:7"
        "&resources=red:0011++- green:456^-x black:89√/&rules=middle&variation=exponent=red",
        "#fill-permitted",
    ),
    "desk-rules": ("#/equations/desk", control("show_rules")),
    "desk-check": (
        "#/equations/desk?goal=23&required=25&permitted=338x+√√&resources=*-14&step=check"
        "&variation=sideways&solution=3√8*(1+4s)-√(3x2*5)",
    ),
    "desk-ruling": (
        "#/equations/desk?goal=23&required=25&permitted=33x*&resources=-&step=check"
        "&solution=(2*5)-(3x3)",
        "Check",
    ),
    "house-list": ("#/equations/house?rules=times", "Save"),
    "house-editor": ("#/equations/house?rules=plus-minus", ("title", "")),
    "house-face": ("#/equations/house?rules=classic", "#face-0-0"),
}
