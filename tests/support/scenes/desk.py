"""The referee's desk and house rules."""

from tests.support.page import control

#: Signs that are typed as letters.
NAMES = ("exp", "gcf", "lcm", "rem")

SCENES = {
    "desk": ("#/equations/desk",),
    "desk-full": (
        "#/equations/desk?goal=2^5-9&required=red:25&permitted=blue:33x&forbidden=black:7"
        "&resources=red:0011++- green:456^-x black:89√/&rules=middle&variation=exponent=red",
        "#fill-permitted",
    ),
    "desk-rules": ("#/equations/desk", control("choose_rules")),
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
