"""Home, the menu and settings."""

SCENES = {
    "home": ("#/",),
    "menu": ("#/", "Menu"),
    "keys": ("#/", "Menu", "Keys"),
    "settings": ("#/settings",),
    "bad-link": ("#/nowhere",),
}
