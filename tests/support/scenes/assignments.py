"""Setting, doing and marking assignments."""

from pathlib import Path

_HAND_IN = (Path(__file__).parents[2] / "classroom/fixtures/hand-in-1.txt").read_text("utf-8")

NAMES = ("Zoë",)

SCENES = {
    "teachers": ("#/teachers",),
    "class-new": ("#/class/new",),
    "class-picking": ("#/class/new", "Equations", "Pick them myself", "css:button.puzzle-card"),
    "class-code": ("#/class/code?code=C04J-52C",),
    "class-join": ("#/join", ("code", "c04j 52c")),
    "class-summary": ("#/join?code=C04J-52C", ("pupil", "Ada"), "Start", "Hint", "Back"),
    "class-results": ("#/class/assignments", ("codes", _HAND_IN), "Add codes"),
}
