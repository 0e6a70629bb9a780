"""Every screen, in each state worth looking at, for the checks that run over all of them.

Each file here is a group of screens, with its `SCENES`. A scene is a link and then its steps:

    control("pick", 3)    tap the control with this action and these arguments
    "#hand-in"            tap the one match of a selector that starts with # or [
    "css:.choice"         tap the first match of any selector
    "Save"                tap the control with exactly this label
    ("name", "Ada")       type into the field of this name

A file may also list `NAMES`: words on its screens that are the same in every language, such as a
pupil's name in a fixture. What a scene types need not be listed.
"""

import pkgutil
import re
from importlib import import_module

_FILES = {
    one.name: import_module(f"{__name__}.{one.name}") for one in pkgutil.iter_modules(__path__)
}
GROUPS = {name: file.SCENES for name, file in _FILES.items()}
NAMES = [name for file in _FILES.values() for name in getattr(file, "NAMES", ())]
SCENES = {name: scene for group in GROUPS.values() for name, scene in group.items()}
assert len(SCENES) == sum(map(len, GROUPS.values())), "two scenes have one name"

#: Where random play starts: one link of each form. Pages with nothing to change are left out.
LINKS = sorted(
    {
        re.sub("=[^&]*", "", link): link
        for link, *_ in SCENES.values()
        if not link.startswith(("#/print/", "#/rules"))
    }.values()
)
#: What random play types into inputs.
TYPED = (
    *("", " ", "Ada", "Ada\nBo\nCy\nDi\nEd", "<b>x</b>", "=1+1", "é😀", "x" * 300),
    *("7", "12", "-1", "2+3", "(2*5)-(3x3)", "1/0", "9*(9*9)", "√", "((", "SCT", "SC=S,CS=C"),
)


def play(driver, steps):
    """Take a scene's steps in a headless Driver."""
    for step in steps:
        if isinstance(step, tuple):
            driver.type(*step)
        elif step.startswith("css:"):
            driver.tap(driver.tappable(step.removeprefix("css:"))[0])
        else:
            driver.tap(step)
    return driver
