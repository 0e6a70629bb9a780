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
}
