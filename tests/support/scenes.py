"""Every screen, in each state worth looking at, for the checks that run over all of them.

A scene is a link and the steps that follow it. A step is a label to tap (as Driver.find reads
it), "css:SELECTOR" to tap the first match, or a (field name, text) pair to type.
"""

SCENES = {
    "home": ("#/",),
    "menu": ("#/", "Menu"),
    "keys": ("#/", "Menu", "Keys"),
    "settings": ("#/settings",),
    "bad-link": ("#/nowhere",),
    "profiles": ("#/profiles", "New player", ("name", "Ada"), "Save", "change player"),
    "profile-editor": ("#/profiles", "Change Player"),
    "progress": ("#/progress",),
    "backup": ("#/backup",),
    # Shape Exchange
    # Equations
    # Classroom
    # Paper and rules
    "rules-shapes": ("#/rules/shapes",),
    "rules-equations": ("#/rules/equations",),
    "rules-tournament": ("#/rules/tournament",),
    "print": ("#/print",),
    "print-cards": ("#/print/equation-cards?sides=both",),
    "print-mat": ("#/print/mat",),
    "print-labels": ("#/print/labels",),
    "print-scores": ("#/print/scores?rules=tournament",),
}

#: Where the scenes start, for random play. Pages with nothing to change are left out.
LINKS = sorted(
    {link for link, *_ in SCENES.values() if not link.startswith(("#/print/", "#/rules"))}
)
#: What random play types into inputs.
TYPED = (
    *("", " ", "Ada", "Ada\nBo\nCy\nDi\nEd", "<b>x</b>", "=1+1", "é😀", "x" * 300),
    *("7", "12", "-1", "2+3", "(2*5)-(3x3)", "1/0", "9*(9*9)", "√", "((", "SCT", "SC=S,CS=C"),
)
